//! The search done plainly: replay a game, and compare each position in each form.

use dvaoka_record::{Replay, Tree};
use dvaoka_rules::{Board, Color, Point, Symmetry};

/// Each form, as the game's points with the stones wanted there.
pub struct Plain(Vec<Vec<(Point, Option<Color>)>>);

impl Plain {
    pub fn new(board: &Board, area: &[Point]) -> Self {
        let form = |turn: Symmetry, swap: bool| {
            let stone = |at| board.stone(at).map(|color: Color| if swap { !color } else { color });
            let mut points: Vec<_> =
                area.iter().map(|&at| (turn.point(at, board.size()), stone(at))).collect();
            // Stones are rarer than empty points, so they fail sooner.
            points.sort_by_key(|it| it.1.is_none());
            points
        };
        Self(Symmetry::ALL.iter().flat_map(|&turn| [form(turn, false), form(turn, true)]).collect())
    }

    /// The moves played when a game on the same square board first shows it.
    pub fn find(&self, tree: &Tree) -> Option<usize> {
        let mut replay = Replay::new(tree.settings().ok()?);
        tree.main_line().find_map(|node| {
            replay.apply(node);
            let board = replay.game().board();
            let fits =
                self.0.iter().any(|form| form.iter().all(|&(at, stone)| board.stone(at) == stone));
            fits.then_some(replay.moves())
        })
    }
}
