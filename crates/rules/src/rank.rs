//! Kyu, dan and professional ranks.

use std::{fmt, str::FromStr};

/// A rank from 30 kyu to 9 dan, or a professional's. It is written `12k`, `2d` or `1p`.
///
/// ```
/// use dvaoka_rules::Rank;
///
/// let (pupil, teacher): (Rank, Rank) = ("3 кю".parse()?, "2d".parse()?);
/// assert_eq!(teacher.stones() - pupil.stones(), 4.0);
/// assert_eq!(pupil.to_string(), "3k");
/// # Ok::<(), dvaoka_rules::ParseRankError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(i8);

/// Text that is not a [`Rank`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a rank runs from 30k to 1k, and then from 1d to 9d")]
#[non_exhaustive]
pub struct ParseRankError;

const KYUS: u8 = 30;
const DANS: u8 = 9;

impl Rank {
    /// 30 kyu, where everybody starts.
    pub const WEAKEST: Self = Self::kyu(KYUS);

    /// So many kyu, kept within 1 to 30.
    pub const fn kyu(number: u8) -> Self {
        Self(1 - within(number, KYUS))
    }

    /// So many dan, kept within 1 to 9.
    pub const fn dan(number: u8) -> Self {
        Self(within(number, DANS))
    }

    /// The amateur rank that is nearest to a strength in [`stones`](Self::stones).
    pub fn nearest(stones: f64) -> Self {
        Self(stones.round().clamp(Self::WEAKEST.0.into(), DANS.into()) as i8)
    }

    /// How many handicap stones on 19×19 it is stronger than 1 kyu. As in Europe's ratings,
    /// professional ranks begin at 7 dan and are 0.3 of a stone apart.
    pub fn stones(self) -> f64 {
        let professional = self.0 - DANS as i8;
        if professional > 0 { 7.0 + 0.3 * f64::from(professional - 1) } else { self.0.into() }
    }

    /// Its number, and `k`, `d` or `p`.
    pub const fn parts(self) -> (u8, char) {
        match self.0 {
            ..=0 => ((1 - self.0) as u8, 'k'),
            1..=9 => (self.0 as u8, 'd'),
            _ => (self.0 as u8 - DANS, 'p'),
        }
    }
}

const fn within(number: u8, most: u8) -> i8 {
    (if number == 0 {
        1
    } else if number > most {
        most
    } else {
        number
    }) as i8
}

/// Reads `12k`, `12 kyu`, `2 Dan` and their like, also in Ukrainian, with any `?` or `*` of a server.
impl FromStr for Rank {
    type Err = ParseRankError;

    fn from_str(text: &str) -> Result<Self, ParseRankError> {
        let text = text.trim().trim_end_matches(['?', '*', '.']).to_lowercase();
        let digits = text.find(|c: char| !c.is_ascii_digit()).ok_or(ParseRankError)?;
        let number: u8 = text[..digits].parse().map_err(|_| ParseRankError)?;
        match (number, text[digits..].trim_start_matches('-').trim()) {
            (1..=KYUS, "k" | "kyu" | "к" | "кю") => Ok(Self::kyu(number)),
            (1..=DANS, "d" | "dan" | "д" | "дан") => Ok(Self::dan(number)),
            (1..=DANS, "p" | "pro" | "п" | "про") => Ok(Self((DANS + number) as i8)),
            _ => Err(ParseRankError),
        }
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (number, letter) = self.parts();
        f.pad(&format!("{number}{letter}"))
    }
}
