//! Cutting stones that are about to run. Games seldom leave one that only a net will catch.

use dvaoka_rules::{
    Board,
    Color::{Black, White},
    Point, PointSet, Size,
};
use rand::{RngExt, rngs::StdRng, seq::IteratorRandom};

/// A few white stones hemmed in by Black, with two ways out and friends nearby, and their head.
pub fn draw(random: &mut StdRng) -> Option<(Board, Point)> {
    let mut board = Board::new(Size::SMALL);
    let (column, row) = (random.random_range(2..=4), random.random_range(2..=4));
    let head = Point::new(column, row)?;
    let exits = PointSet::from_iter([Point::new(column + 1, row)?, Point::new(column, row + 1)?]);
    let mut runner = PointSet::from_iter([head]);
    for _ in 0..random.random_range(0..=2) {
        let behind = |at: &Point| at.column() <= column && at.row() <= row;
        runner.insert(board.border(&runner).iter().filter(behind).choose(random)?);
    }
    let shoulders = [Point::new(column - 1, row + 1)?, Point::new(column + 1, row - 1)?];
    let hunters = (board.border(&runner) - exits) | PointSet::from_iter(shoulders);
    board.edit(runner.iter().map(|at| (at, Some(White))));
    board.edit(hunters.iter().map(|at| (at, Some(Black))));

    let breaker =
        Point::new(column + random.random_range(2..=3), row + random.random_range(2..=3))?;
    board.play(White, breaker).ok()?;
    for _ in 0..random.random_range(1..=3) {
        let behind = |at: &Point| at.column() <= column + 1 || at.row() <= row + 1;
        let contact = (board.border(&hunters) - exits).iter().filter(behind).choose(random)?;
        board.play(White, contact).ok()?;
    }
    Some((board, head))
}
