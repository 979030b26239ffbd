//! Where a beginner is looking: at the last stone or, once that part of the board has filled up,
//! at a wide open place elsewhere.

use dvaoka_rules::{Board, Point, PointSet};

/// A point is in the open if no stone is nearer than this along either axis.
const ROOM: u8 = 3;
/// The stones within this many steps of the last one make its part of the board feel played out.
const NEARBY: u8 = 5;

/// The points on the third and fourth lines with room around them: those of the empty corners or,
/// when there is none, of the sides.
pub(super) fn open_places(board: &Board) -> PointSet {
    let size = board.size();
    let stones: Vec<_> = size.points().filter(|&at| !board.is_vacant(at)).collect();
    let is_open = |&at: &Point| {
        let is_far = |stone: &Point| {
            stone.column().abs_diff(at.column()).max(stone.row().abs_diff(at.row())) >= ROOM
        };
        matches!(size.line(at), 3 | 4) && stones.iter().all(is_far)
    };
    let open: PointSet = size.points().filter(is_open).collect();
    let corners: PointSet = open.iter().filter(|&at| size.lines(at)[1] <= 4).collect();
    if corners.is_empty() { open } else { corners }
}

/// The chance of looking away from the last stone, when there is an open place to look at.
pub(super) fn restlessness(board: &Board, last: Point) -> f64 {
    let is_near = |&at: &Point| !board.is_vacant(at) && at.distance(last) <= NEARBY;
    let crowd = board.size().points().filter(is_near).count() as f64;
    let touches =
        board.neighbors(last).any(|next| board.stone(next) == board.stone(last).map(|it| !it));
    // Nothing needs an answer where a lone stone has been played.
    let chance = if crowd <= 1.0 { 0.7 } else { (0.15 + 0.04 * crowd).min(0.6) };
    if touches { chance / 2.0 } else { chance }
}
