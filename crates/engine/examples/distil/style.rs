//! Players from the teacher's own strength down to a first-day beginner.

use dvaoka_rules::{Game, Move};
use rand::{RngExt, seq::IndexedRandom};

use crate::{Random, sample::Sample};

/// How far one player strays from the teacher's policy.
#[derive(Clone, Copy)]
pub struct Style {
    temperature: f32,
    /// The chance of a move that ignores the teacher, mostly one close to the last.
    whim: f64,
}

impl Style {
    /// The teacher at nearly its best.
    pub const CAREFUL: Self = Self { temperature: 0.6, whim: 0.0 };

    pub fn random(random: &mut Random) -> Self {
        let (temperatures, whim) = match random.random_range(0..20) {
            0..12 => (0.4..0.9, 0.01),
            12..16 => (0.9..1.4, 0.04),
            16..19 => (1.4..2.2, 0.2),
            _ => (1.4..2.2, 0.6),
        };
        Self { temperature: random.random_range(temperatures), whim }
    }

    pub fn choose(self, game: &Game, sample: &Sample, random: &mut Random) -> Move {
        let last = game.moves().last().and_then(|(_, mv)| mv.point());
        let on_a_whim = random.random_bool(self.whim);
        let weight = |&(mv, log): &(Move, f32)| match (on_a_whim, mv.point(), last) {
            (false, ..) => (log / self.temperature).exp(),
            (true, None, _) => 4.0,
            (true, Some(at), Some(last)) if at.distance(last) <= 2 => 12.0,
            (true, ..) => 81.0 / game.size().area() as f32,
        };
        sample.policy.choose_weighted(random, weight).map_or(Move::Pass, |&(mv, _)| mv)
    }
}
