//! One scale for every opponent, on which the levels are the whole numbers, and how a player at
//! each place on it thinks.

use std::time::Duration;

use dvaoka_rules::Rank;

use super::Level;
use crate::Limits;

/// How well an [`Opponent`](crate::Opponent) plays, from 0 to 10. Make it from a [`Level`] or a [`Rank`].
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Strength(f32);

/// The failings of a player who does not read ahead.
#[derive(Clone, Copy, Debug)]
pub(super) struct Temperament {
    /// The power to which the network's probabilities are raised: 0 ignores them, and below that
    /// it leans to slow moves.
    pub knowledge: f32,
    /// The weight of a beginner's habits.
    pub habit: f32,
    /// The chance, on each turn, of not counting liberties.
    pub oversight: f64,
}

/// At strengths 0 to 7.
const KNOWLEDGE: [f32; 8] = [-0.15, -0.02, 0.185, 0.41, 0.82, 1.6, 4.2, 6.0];
const HABIT: [f32; 8] = [1.0, 1.0, 0.945, 0.85, 0.65, 0.37, 0.06, 0.0];
const OVERSIGHT: [f32; 8] = [0.85, 0.57, 0.385, 0.23, 0.11, 0.04, 0.003, 0.0];

/// At strengths 7 to 10. Between 6 and 7 only some moves are searched.
const VISITS: [f32; 4] = [8.0, 24.0, 72.0, 240.0];
const FULL_SEARCH: f32 = 7.0;

/// How long a search may take on a slow or busy machine, up to level 9 and at level 10.
const PATIENCE: [f32; 2] = [0.4, 5.0];

/// The strength that plays at each of these ranks, as the `ranks` example fits it.
/// docs/levels.md says how sure each part is.
const RANKS: [(Rank, f32); 8] = [
    (Rank::kyu(30), 1.0),
    (Rank::kyu(22), 3.25),
    (Rank::kyu(18), 3.53),
    (Rank::kyu(14), 3.97),
    (Rank::kyu(10), 4.37),
    (Rank::kyu(6), 5.1),
    (Rank::kyu(2), 6.16),
    (Rank::dan(5), 10.0),
];

impl Strength {
    /// The rank of level 10. Any higher rank plays as that does.
    pub const BEST_RANK: Rank = RANKS[RANKS.len() - 1].0;

    /// A place on the scale, kept within it.
    pub fn new(place: f32) -> Self {
        Self(if place > 0.0 { place.min(10.0) } else { 0.0 })
    }

    /// Its place on the scale.
    pub const fn place(self) -> f32 {
        self.0
    }

    /// The nearest level.
    pub fn level(self) -> Level {
        Level::new(self.0.round() as u8).unwrap_or(Level::WEAKEST)
    }

    /// The nearest rank.
    pub fn rank(self) -> Rank {
        Rank::nearest(
            along(RANKS.map(|(rank, place)| (place, rank.stones() as f32)), self.0).into(),
        )
    }

    /// The share of its moves for which it searches.
    pub(super) fn searching(self) -> f64 {
        (self.0 + 1.0 - FULL_SEARCH).clamp(0.0, 1.0).into()
    }

    /// How far it searches when it does.
    pub(super) fn limits(self) -> Limits {
        let visits = between(&VISITS.map(f32::ln), self.0 - FULL_SEARCH).exp().round() as u32;
        let time = Duration::from_secs_f32(between(&PATIENCE, self.0 - 9.0));
        Limits { visits: Some(visits), time: Some(time), ..Limits::default() }
    }

    /// Whether it may give up. Weaker players play on, so that a learner gets to the count.
    pub(super) fn resigns(self) -> bool {
        self.0 >= 8.0
    }

    /// How it picks a move where it does not search.
    pub(super) fn temperament(self) -> Temperament {
        Temperament {
            knowledge: between(&KNOWLEDGE, self.0),
            habit: between(&HABIT, self.0),
            oversight: between(&OVERSIGHT, self.0).into(),
        }
    }

    /// The chance of not counting liberties in Capture Go, where one capture can end a first game.
    pub(super) fn capture_oversight(self) -> f64 {
        self.temperament().oversight.max(between(&[0.7, 0.0], self.0 - 1.0).into())
    }

    /// How many forcing moves it reads in Capture Go.
    pub(super) fn capture_reading(self) -> u8 {
        [0, 0, 1, 2, 3, 5, 7, 11, 21, 61][usize::from(self.level().number()) - 1]
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Self {
        Self(level.number().into())
    }
}

impl From<Rank> for Strength {
    fn from(rank: Rank) -> Self {
        Self(along(RANKS.map(|(rank, place)| (rank.stones() as f32, place)), rank.stones() as f32))
    }
}

/// The value at `place` among those given for 0, 1, 2 and so on.
fn between(values: &[f32], place: f32) -> f32 {
    along((0u8..).map(f32::from).zip(values.iter().copied()), place)
}

/// The height at `x` of the broken line through these points, which is level beyond its ends.
fn along(points: impl IntoIterator<Item = (f32, f32)>, x: f32) -> f32 {
    let mut before: Option<(f32, f32)> = None;
    for (right, high) in points {
        if x <= right {
            return before
                .map_or(high, |(left, low)| high + (low - high) * (right - x) / (right - left));
        }
        before = Some((right, high));
    }
    before.map_or(0.0, |(_, last)| last)
}
