//! The part of a large board that a problem needs.

use dvaoka_rules::{Board, Color, Point, PointSet};

/// Fewer lines than these would make the stones look huge.
const LEAST: u8 = 7;
/// A position depends on an edge that is this near, so the edge is shown.
const NEAR_EDGE: u8 = 3;

/// The top left and bottom right corners of what holds the stones with a margin, and these points.
/// `None` if that is the whole board.
pub(crate) fn around(board: &Board, points: PointSet) -> Option<[Point; 2]> {
    let (size, stones) = (board.size(), board.stones(Color::Black) | board.stones(Color::White));
    let shown = stones | board.border(&stones) | points;
    let along = |length: u8, line: fn((u8, u8)) -> u8| {
        let lines = || shown.iter().map(|at| line(size.xy(at)));
        let (mut first, mut last) = (lines().min()?, lines().max()?);
        if first < NEAR_EDGE {
            first = 0;
        }
        if length - 1 - last < NEAR_EDGE {
            last = length - 1;
        }
        last = last.max(first + LEAST - 1).min(length - 1);
        Some((first.min((last + 1).saturating_sub(LEAST)), last))
    };
    let ((left, right), (top, bottom)) =
        (along(size.width(), |it| it.0)?, along(size.height(), |it| it.1)?);
    let is_whole = (right - left + 1, bottom - top + 1) == (size.width(), size.height());
    Some([size.point(left, top)?, size.point(right, bottom)?]).filter(|_| !is_whole)
}

pub(crate) fn shows([first, last]: [Point; 2], at: Point) -> bool {
    (first.column()..=last.column()).contains(&at.column())
        && (last.row()..=first.row()).contains(&at.row())
}
