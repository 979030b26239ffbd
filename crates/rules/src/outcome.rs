use std::{fmt, str::FromStr};

use crate::Color;

/// How a game ended. It displays as in SGF: `B+3.5`, `W+R`, `B+T`, `0`, `Void`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Outcome {
    /// This player won.
    Win(Color, Victory),
    /// The scores are equal.
    Draw,
    /// No result, after a long cycle.
    Void,
}

/// How the winner won.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Victory {
    /// By this many points.
    Points(f64),
    /// The opponent resigned.
    Resignation,
    /// The opponent ran out of time.
    Time,
    /// By reaching the goal of Capture Go. SGF has no word for it, so it is a bare `B+`.
    Captures,
}

/// Text that is not an [`Outcome`] as it is displayed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a result")]
pub struct ParseOutcomeError;

impl Outcome {
    /// The winner, if there is one.
    pub const fn winner(self) -> Option<Color> {
        match self {
            Self::Win(color, _) => Some(color),
            Self::Draw | Self::Void => None,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Win(color, Victory::Points(margin)) => write!(f, "{}+{margin}", color.letter()),
            Self::Win(color, Victory::Resignation) => write!(f, "{}+R", color.letter()),
            Self::Win(color, Victory::Time) => write!(f, "{}+T", color.letter()),
            Self::Win(color, Victory::Captures) => write!(f, "{}+", color.letter()),
            Self::Draw => f.write_str("0"),
            Self::Void => f.write_str("Void"),
        }
    }
}

/// Reads what [`Display`](fmt::Display) writes.
impl FromStr for Outcome {
    type Err = ParseOutcomeError;

    fn from_str(text: &str) -> Result<Self, ParseOutcomeError> {
        let (winner, how) = match text {
            "0" => return Ok(Self::Draw),
            "Void" => return Ok(Self::Void),
            _ => text.split_once('+').ok_or(ParseOutcomeError)?,
        };
        let victory = match how {
            "" => Victory::Captures,
            "R" => Victory::Resignation,
            "T" => Victory::Time,
            _ => {
                let margin = how.parse().ok().filter(|&it: &f64| it.is_finite() && it > 0.0);
                Victory::Points(margin.ok_or(ParseOutcomeError)?)
            }
        };
        Ok(Self::Win(winner.parse().map_err(|_| ParseOutcomeError)?, victory))
    }
}
