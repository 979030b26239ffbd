//! Lifts one group out of a game, as a book would print it.

use dvaoka_rules::{Board, Point, PointSet, Size};
use dvaoka_solver::{Leeway, Solver};

use crate::{stones, widened};

const MOST_STONES: usize = 30;
const LINES: u8 = 19;

/// The group and its walls on an empty 19×19 board, with the target's new place. `with_friends` also
/// keeps its owner's stones just outside, with enough behind them to be safe.
pub fn lifted(game: &Board, target: Point, with_friends: bool) -> Option<(Board, Point)> {
    let defender = game.stone(target)?;
    let region = Solver::fenced(game, target, Leeway::new(1, false))?.region();
    let kin = region & game.stones(defender);
    let inner = region - game.stones(!defender);
    let is_sized = (4..=16).contains(&kin.len()) && (7..=18).contains(&(inner - kin).len());
    (is_sized && inner.iter().filter(|&at| game.size().line(at) == 1).count() >= 2).then_some(())?;

    let ring = widened(game, inner);
    let mut kept = kin | (ring | region) & game.stones(!defender);
    if with_friends {
        let friends = (ring & game.stones(defender)) - kin;
        (!friends.is_empty()).then_some(())?;
        kept |= widened(game, friends) & game.stones(defender);
    }
    let mut board = Board::new(game.size());
    board.edit(kept.iter().map(|at| (at, game.stone(at))));
    thin(&mut board, widened(game, kin) | inner);
    (stones(&board).len() <= MOST_STONES).then(|| on_large_board(&board, target))?
}

/// Takes away the outer stones that only thicken a chain.
pub fn thin(board: &mut Board, needed: PointSet) {
    for at in stones(board) - needed {
        let color = board.stone(at);
        let own: Vec<_> = board.neighbors(at).filter(|&next| board.stone(next) == color).collect();
        let touches =
            board.neighbors(at).any(|next| !board.is_vacant(next) && board.stone(next) != color);
        let mut without = board.clone();
        without.edit([(at, None)]);
        let holds = |&next: &Point| {
            without.group_id(next) == without.group_id(own[0])
                && without.liberty_count(next) > 3
                && without.group_size(next) > 1
        };
        if !touches && !own.is_empty() && own.iter().all(holds) {
            *board = without;
        }
    }
}

/// The same stones at the same distance from the edges that they are near.
fn on_large_board(board: &Board, target: Point) -> Option<(Board, Point)> {
    let all = stones(board);
    let shift = |of: fn(Point) -> u8, length: u8| {
        let (before, after) = (all.iter().map(of).min()?, length - 1 - all.iter().map(of).max()?);
        match (before < 4, after < 4) {
            (true, true) => None,
            (true, false) => Some(0),
            (false, true) => Some(LINES - length),
            (false, false) => Some((LINES - length) / 2),
        }
    };
    let (x, y) =
        (shift(Point::column, board.size().width())?, shift(Point::row, board.size().height())?);
    let moved = |at: Point| Point::new(at.column() + x, at.row() + y);
    let mut large = Board::new(Size::square(LINES).ok()?);
    large.edit(all.iter().filter_map(|at| Some((moved(at)?, board.stone(at)))));
    Some((large, moved(target)?))
}
