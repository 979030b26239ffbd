use std::{fmt, num::NonZeroU16, str::FromStr};

use crate::Size;

/// Points lie in a grid one column wider than the widest board. Column 0 and the rows below and
/// above are a border, so every point has all eight neighbours in the grid.
pub(crate) const STRIDE: usize = Size::MAX as usize + 1;

const LETTERS: &[u8; Size::MAX as usize] = b"ABCDEFGHJKLMNOPQRSTUVWXYZ";

/// An intersection, written as in GTP: `D4`, with no letter I and row 1 at the bottom.
///
/// A point means the same on every board that is large enough to hold it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point(NonZeroU16);

/// What a player does on their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Move {
    /// Places a stone.
    Play(Point),
    /// Places nothing.
    Pass,
}

/// Text that names no point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePointError {
    /// It is not a letter followed by a number.
    #[error("a point is a letter and a number, such as D4")]
    Malformed,
    /// Boards skip the letter I.
    #[error("there is no column I")]
    ColumnI,
    /// The row is 0, or past the largest board.
    #[error("rows run from 1 to 25")]
    NoSuchRow,
}

impl Point {
    /// The length of a table that [`index`](Self::index) can address.
    pub const INDICES: usize = 704;

    /// The point at a column from the left and a row from the bottom, both counted from 0.
    #[inline]
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < Size::MAX && row < Size::MAX {
            Some(Self::from_index((row as usize + 1) * STRIDE + column as usize + 1))
        } else {
            None
        }
    }

    /// The column, from 0 at the left.
    #[inline]
    pub const fn column(self) -> u8 {
        (self.index() % STRIDE - 1) as u8
    }

    /// The row, from 0 at the bottom.
    #[inline]
    pub const fn row(self) -> u8 {
        (self.index() / STRIDE - 1) as u8
    }

    /// The column's letter.
    pub const fn letter(self) -> char {
        LETTERS[self.column() as usize] as char
    }

    /// A number below [`INDICES`](Self::INDICES) that no other point has, for lookup tables.
    #[inline]
    pub const fn index(self) -> usize {
        self.0.get() as usize
    }

    /// The number of steps along the lines to another point.
    #[inline]
    pub const fn distance(self, other: Self) -> u8 {
        self.column().abs_diff(other.column()) + self.row().abs_diff(other.row())
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        Self(NonZeroU16::new(index as u16).expect("index 0 is in the border"))
    }
}

impl Move {
    /// Where the stone goes, unless this is a pass.
    #[inline]
    pub const fn point(self) -> Option<Point> {
        match self {
            Self::Play(point) => Some(point),
            Self::Pass => None,
        }
    }
}

impl From<Point> for Move {
    #[inline]
    fn from(point: Point) -> Self {
        Self::Play(point)
    }
}

/// The Latin capital that a letter from a Ukrainian keyboard looks like.
fn latin(letter: char) -> char {
    let capital = letter.to_uppercase().next().unwrap_or(letter);
    let mut look_alikes = "АВСЕНІКМОРТХУ".chars().zip("ABCEHIKMOPTXY".chars());
    look_alikes.find(|&(cyrillic, _)| cyrillic == capital).map_or(capital, |(_, latin)| latin)
}

/// Reads either case, and the Cyrillic letters that look like Latin ones.
impl FromStr for Point {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Self, ParsePointError> {
        let mut chars = text.trim().chars();
        let letter = latin(chars.next().ok_or(ParsePointError::Malformed)?);
        let digits = chars.as_str().trim_start();
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(ParsePointError::Malformed);
        }
        if letter == 'I' {
            return Err(ParsePointError::ColumnI);
        }
        let column = LETTERS.iter().position(|&known| char::from(known) == letter);
        let column = column.ok_or(ParsePointError::Malformed)?;
        let row = digits.parse::<u8>().ok().and_then(|number| number.checked_sub(1));
        row.and_then(|row| Self::new(column as u8, row)).ok_or(ParsePointError::NoSuchRow)
    }
}

/// Reads a point or `pass`, in either case.
impl FromStr for Move {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Self, ParsePointError> {
        if text.trim().eq_ignore_ascii_case("pass") {
            Ok(Self::Pass)
        } else {
            text.parse().map(Self::Play)
        }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.width().is_some() {
            return f.pad(&format!("{}{}", self.letter(), self.row() + 1));
        }
        write!(f, "{}{}", self.letter(), self.row() + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play(point) => point.fmt(f),
            Self::Pass => f.pad("pass"),
        }
    }
}
