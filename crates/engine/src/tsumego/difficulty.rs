//! How hard a problem is for the levels.

use dvaoka_rules::{Board, Color, Point, PointSet};

use super::{Tsumego, stage::Stage};
use crate::{Level, Opponent, Options, finish};

/// A level that does not search draws its move, so it has several tries, and most must be right.
const TRIES: u64 = 5;

impl Tsumego {
    /// The weakest level that finds one of the answers, as the next one does too. They choose among
    /// the points `near` the fight.
    ///
    /// With an `attacker`, the stones are put on a small board behind that player's wall.
    pub fn weakest_to_find(
        &mut self,
        board: &Board,
        turn: Color,
        answers: PointSet,
        near: PointSet,
        attacker: Option<Color>,
    ) -> Level {
        let fight = match attacker {
            Some(_) => board.stones(Color::Black) | board.stones(Color::White),
            None => board.size().points().collect(),
        };
        let stage = finish(Stage::new(&mut self.evaluator, board, fight, attacker.unwrap_or(turn)));
        let (game, near) = (stage.game(turn), stage.all_staged(near | answers));
        let is_right = |at: Option<Point>| {
            at.and_then(|at| stage.real(at.into())).is_some_and(|at| answers.contains(at))
        };
        let finds = |level: Level| {
            let tries = if level.searches() { 1 } else { TRIES };
            let mut opponent = Opponent::new(self.evaluator.network(), level, Options::default());
            let right =
                (0..tries).filter(|&seed| is_right(opponent.choose_among(&game, near, seed)));
            2 * right.count() as u64 > tries
        };
        let mut found = None;
        for level in Level::all().filter(|&level| level < Level::STRONGEST) {
            match (finds(level), found) {
                (true, Some(weaker)) => return weaker,
                (finds, _) => found = finds.then_some(level),
            }
        }
        found.unwrap_or(Level::STRONGEST)
    }
}
