use std::{fmt, str::FromStr};

/// The points that White adds for moving second: a multiple of 0.5, which may be negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Komi(i16);

/// A number that cannot be komi.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum KomiError {
    /// The text is not a number.
    #[error("komi is a number, such as 5.5")]
    Malformed,
    /// It is not a multiple of 0.5.
    #[error("komi is a multiple of 0.5")]
    Fraction,
    /// It is further than [`Komi::LIMIT`] from zero.
    #[error("komi lies between -1000 and 1000")]
    OutOfRange,
}

impl Komi {
    /// The most points that are read either way; more than the largest board holds.
    pub const LIMIT: i16 = 1000;

    /// The usual komi of a handicap game: just the half point that rules out a draw.
    pub const HANDICAP: Self = Self(1);

    /// Komi of so many half points: 11 is 5.5.
    pub const fn from_halves(halves: i16) -> Self {
        Self(halves)
    }

    /// The number of half points.
    pub const fn halves(self) -> i16 {
        self.0
    }

    /// The number of points.
    pub fn points(self) -> f64 {
        f64::from(self.0) / 2.0
    }
}

impl TryFrom<f64> for Komi {
    type Error = KomiError;

    fn try_from(points: f64) -> Result<Self, KomiError> {
        if !points.is_finite() {
            Err(KomiError::Malformed)
        } else if points.abs() > f64::from(Self::LIMIT) {
            Err(KomiError::OutOfRange)
        } else if (points * 2.0).fract() != 0.0 {
            Err(KomiError::Fraction)
        } else {
            Ok(Self((points * 2.0) as i16))
        }
    }
}

/// Reads a decimal point or a decimal comma.
impl FromStr for Komi {
    type Err = KomiError;

    fn from_str(text: &str) -> Result<Self, KomiError> {
        let number = text.trim().replace(',', ".").replace(['−', '–'], "-");
        number.parse::<f64>().map_err(|_| KomiError::Malformed)?.try_into()
    }
}

impl fmt::Display for Komi {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.points().fmt(f)
    }
}
