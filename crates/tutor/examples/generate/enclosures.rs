//! Groups shut into a corner or against a side, as the middle game leaves them.

use dvaoka_rules::{
    Board,
    Color::{Black, White},
    Point, PointSet, Size,
};
use dvaoka_solver::liberties_after;
use rand::{RngExt, rngs::StdRng, seq::IteratorRandom};

/// A white group behind a black wall.
pub struct Enclosed {
    pub board: Board,
    /// A stone of the largest white group.
    pub target: Point,
    /// The points behind the wall.
    pub inside: PointSet,
}

/// Draws a territory with flaws in its border, walls it in, and plays a few moves in it.
pub fn draw(random: &mut StdRng) -> Option<Enclosed> {
    let mut board = Board::new(Size::SMALL);
    let space = eye_space(random);
    let touching = |points: PointSet| -> PointSet {
        let around = points.iter().flat_map(|at| board.neighbors(at).chain(board.diagonals(at)));
        around.collect::<PointSet>() - points
    };
    let sides = board.border(&space);
    let corners = (touching(space) - sides).iter().filter(|_| random.random_bool(0.75));
    let border = sides | corners.collect();
    let mut inside = space | border;
    if random.random_bool(0.2) {
        inside.insert(board.border(&inside).iter().choose(random)?);
    }
    let wall = touching(inside);
    board.edit(wall.iter().map(|at| (at, Some(Black))));
    let gap = |at: Point| if at.row() == 0 { 0.45 } else { 0.1 };
    board
        .edit(border.iter().filter(|&at| !random.random_bool(gap(at))).map(|at| (at, Some(White))));
    if board.groups().any(|group| board.liberty_count(group) == 0) {
        return None;
    }

    let mut turn = if random.random() { Black } else { White };
    for _ in 0..random.random_range(0..=4) {
        let sensible =
            |&at: &Point| board.is_legal(turn, at) && liberties_after(&board, turn, at) > 1;
        board.play_unchecked(turn, inside.iter().filter(sensible).choose(random)?);
        turn = if random.random_bool(0.75) { !turn } else { turn };
    }
    board.pass();

    let white = board.stones(White);
    let target = white.iter().max_by_key(|&at| board.group_size(at))?;
    let one_wall = board.regions(wall).count() == 1;
    for spare in wall - board.border(&inside) {
        let mut thinner = board.clone();
        thinner.edit([(spare, None)]);
        if thinner.groups().count() == board.groups().count() {
            board = thinner;
        }
    }
    let clumped = has_clump(white) || has_clump(board.stones(Black));
    let sound = one_wall && board.group_size(target) >= 3 && !clumped;
    sound.then_some(Enclosed { board, target, inside })
}

/// Up to eight points along the bottom edge, in a corner or on the side.
fn eye_space(random: &mut StdRng) -> PointSet {
    let start = if random.random_bool(0.65) { 0 } else { 2 };
    let mut height: u8 = random.random_range(1..=if start == 0 { 3 } else { 2 });
    let mut space = PointSet::new();
    for column in start..start + random.random_range(2..=5) {
        space.extend((0..height).filter_map(|row| Point::new(column, row)));
        if space.len() >= 7 {
            break;
        }
        height = match random.random_range(0..6) {
            0 | 1 => (height - 1).max(1),
            2 => 2,
            _ => height,
        };
    }
    space
}

/// Whether the stones hold a solid square of four, which players avoid.
fn has_clump(stones: PointSet) -> bool {
    stones.iter().any(|at| {
        [(1, 0), (0, 1), (1, 1)].into_iter().all(|(across, up)| {
            Point::new(at.column() + across, at.row() + up)
                .is_some_and(|next| stones.contains(next))
        })
    })
}
