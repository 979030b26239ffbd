//! The ten levels.

use std::{fmt, str::FromStr};

use super::Strength;

/// How well an [`Opponent`](crate::Opponent) plays: from 1, for a first game, to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// Something that is not a whole number from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is a whole number from 1 to 10")]
#[non_exhaustive]
pub struct LevelError;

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

    /// Whether it looks ahead.
    pub(crate) fn searches(self) -> bool {
        Strength::from(self).searching() > 0.0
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
