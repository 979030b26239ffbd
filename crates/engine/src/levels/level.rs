//! The ten levels, and how each one thinks.

use std::{fmt, str::FromStr, time::Duration};

use crate::Limits;

/// How well an [`Opponent`](crate::Opponent) plays: from 1, for a first game, to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// Something that is not a whole number from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is a whole number from 1 to 10")]
#[non_exhaustive]
pub struct LevelError;

/// The failings of a player who does not read ahead.
#[derive(Clone, Copy, Debug)]
pub(super) struct Temperament {
    /// The power to which the network's probabilities are raised: 0 ignores them.
    pub knowledge: f32,
    /// The weight of a beginner's habits.
    pub habit: f32,
    /// The chance, on each turn, of not counting liberties.
    pub oversight: f64,
}

/// How long a level below 10 may search on a slow or busy machine.
const PATIENCE: Duration = Duration::from_millis(400);
/// The same for level 10.
const FULL_PATIENCE: Duration = Duration::from_secs(5);

impl Level {
    /// Level 1.
    pub const WEAKEST: Self = Self(1);
    /// Level 10, which makes no mistake on purpose.
    pub const STRONGEST: Self = Self(10);

    /// The level with this number.
    pub const fn new(number: u8) -> Result<Self, LevelError> {
        if matches!(number, 1..=10) { Ok(Self(number)) } else { Err(LevelError) }
    }

    /// Every level, weakest first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (Self::WEAKEST.0..=Self::STRONGEST.0).map(Self)
    }

    /// Its number, from 1 to 10.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// How far it searches, if it does.
    pub(super) fn limits(self) -> Option<Limits> {
        let (visits, time) = match self.0 {
            ..6 => return None,
            6 => (6, PATIENCE),
            7 => (20, PATIENCE),
            8 => (80, PATIENCE),
            9 => (280, PATIENCE),
            _ => (1600, FULL_PATIENCE),
        };
        Some(Limits { visits: Some(visits), time: Some(time), ..Limits::default() })
    }

    /// Whether it looks ahead.
    pub(crate) fn searches(self) -> bool {
        self.limits().is_some()
    }

    /// Whether it may give up. The lower levels play on, so that a learner gets to the count.
    pub(super) const fn resigns(self) -> bool {
        self.0 >= 8
    }

    /// How it picks a move where it does not search.
    pub(super) const fn temperament(self) -> Temperament {
        let (knowledge, habit, oversight) = match self.0 {
            1 => (0.08, 1.0, 0.5),
            2 => (0.24, 0.94, 0.36),
            3 => (0.48, 0.83, 0.2),
            4 => (0.92, 0.6, 0.085),
            5 => (2.2, 0.22, 0.012),
            _ => (5.0, 0.0, 0.0),
        };
        Temperament { knowledge, habit, oversight }
    }

    /// The chance of not counting liberties in Capture Go, where one capture can end a first game.
    pub(super) const fn capture_oversight(self) -> f64 {
        if self.0 == 1 { 0.7 } else { self.temperament().oversight }
    }

    /// How many forcing moves it reads in Capture Go.
    pub(super) const fn capture_reading(self) -> u8 {
        [0, 0, 1, 2, 3, 5, 7, 11, 21, 61][self.0 as usize - 1]
    }
}

impl TryFrom<u8> for Level {
    type Error = LevelError;

    fn try_from(number: u8) -> Result<Self, LevelError> {
        Self::new(number)
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        text.trim().parse().map_err(|_| LevelError).and_then(Self::new)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
