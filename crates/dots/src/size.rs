use std::{fmt, str::FromStr};

use crate::Point;

/// The number of lines each way. It is written `20`, or `39x32` with the width first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

/// A field that cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// The text is neither one number nor two.
    #[error("a size is a number, such as 20, or two, such as 39x32")]
    Malformed,
    /// A side is below [`Size::MIN`] or above [`Size::MAX`].
    #[error("a field has 2 to 52 lines each way")]
    OutOfRange,
}

impl Size {
    /// The fewest lines on a side.
    pub const MIN: u8 = 2;
    /// The most lines on a side, which is all that SGF can name.
    pub const MAX: u8 = 52;
    /// 15×15, which suits a phone.
    pub const SMALL: Self = Self { width: 15, height: 15 };
    /// 39×32, a page of an exercise book.
    pub const STANDARD: Self = Self { width: 39, height: 32 };

    /// A field of `width` columns and `height` rows.
    pub fn new(width: u8, height: u8) -> Result<Self, SizeError> {
        let fits = [width, height].iter().all(|lines| (Self::MIN..=Self::MAX).contains(lines));
        fits.then_some(Self { width, height }).ok_or(SizeError::OutOfRange)
    }

    /// The number of columns.
    pub const fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> u8 {
        self.height
    }

    /// Whether the point is on a field of this size.
    pub const fn contains(self, point: Point) -> bool {
        point.column < self.width && point.row < self.height
    }

    /// The point `x` from the left and `y` from the top, both from 0, as SGF and screens count.
    pub fn point(self, x: u8, y: u8) -> Option<Point> {
        (x < self.width && y < self.height).then(|| Point { row: self.height - 1 - y, column: x })
    }

    /// The inverse of [`point`](Self::point), for a point on the field.
    pub const fn xy(self, point: Point) -> (u8, u8) {
        (point.column, (self.height - 1).saturating_sub(point.row))
    }

    /// Every point in reading order: row by row from the top left.
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        let row = move |row| (0..self.width).map(move |column| Point { row, column });
        (0..self.height).rev().flat_map(row)
    }
}

/// Reads what [`dvaoka_rules::Size`] reads, with sides of up to 52 lines.
impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (width, height) = dvaoka_rules::Size::sides(text).ok_or(SizeError::Malformed)?;
        Self::new(width, height)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
