use std::{fmt, str::FromStr};

use dvaoka_rules as go;

use crate::Size;

/// The letters that name columns.
const LETTERS: u8 = go::Size::MAX;

/// An intersection, written as in Go: `D4`, with no letter I and row 1 at the bottom. After column
/// `Z` come `AA`, `AB` and so on.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    pub(crate) row: u8,
    pub(crate) column: u8,
}

/// Text that names no point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePointError {
    /// It is not one or two letters followed by a number.
    #[error("a point is one or two letters and a number, such as D4 or AB30")]
    Malformed,
    /// No field is large enough to have it.
    #[error("a field has at most 52 lines each way")]
    OutOfRange,
}

impl Point {
    /// The point at a column from the left and a row from the bottom, both counted from 0.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < Size::MAX && row < Size::MAX { Some(Self { row, column }) } else { None }
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The row, from 0 at the bottom.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The column's one or two letters.
    pub fn letters(self) -> String {
        let digits = [(self.column / LETTERS).checked_sub(1), Some(self.column % LETTERS)];
        let letter = |digit| go::Point::new(digit, 0).map(go::Point::letter);
        digits.into_iter().flatten().filter_map(letter).collect()
    }
}

impl From<go::Point> for Point {
    fn from(point: go::Point) -> Self {
        Self { row: point.row(), column: point.column() }
    }
}

/// Reads either case, and the Cyrillic letters that look like Latin ones.
impl FromStr for Point {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Self, ParsePointError> {
        let text = text.trim();
        let letters = text.trim_end_matches(|it: char| it.is_ascii_digit());
        let digits = &text[letters.len()..];
        let column = |letter| format!("{letter}1").parse().map(go::Point::column).ok();
        let columns: Option<Vec<_>> = letters.trim_end().chars().map(column).collect();
        let column = match columns.as_deref() {
            _ if digits.is_empty() => return Err(ParsePointError::Malformed),
            Some(&[only]) => only,
            Some(&[first, second]) => (first + 1).saturating_mul(LETTERS).saturating_add(second),
            _ => return Err(ParsePointError::Malformed),
        };
        let row = digits.parse::<u8>().ok().and_then(|number| number.checked_sub(1));
        row.and_then(|row| Self::new(column, row)).ok_or(ParsePointError::OutOfRange)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letters(), self.row + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
