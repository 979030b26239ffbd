use std::{fmt, str::FromStr};

use crate::Point;

/// The number of lines each way. It is written `9`, or `9x13` with the width first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Size {
    width: u8,
    height: u8,
}

/// A board size that cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// The text is neither one number nor two.
    #[error("a size is a number, such as 9, or two, such as 9x13")]
    Malformed,
    /// A side is below [`Size::MIN`] or above [`Size::MAX`].
    #[error("a board has 2 to 25 lines each way")]
    OutOfRange,
}

impl Size {
    /// The fewest lines on a side.
    pub const MIN: u8 = 2;
    /// The most lines on a side.
    pub const MAX: u8 = 25;
    /// 9×9, for first games.
    pub const SMALL: Self = Self { width: 9, height: 9 };
    /// 13×13.
    pub const MEDIUM: Self = Self { width: 13, height: 13 };
    /// 19×19.
    pub const STANDARD: Self = Self { width: 19, height: 19 };

    /// A board of `width` columns and `height` rows.
    pub fn new(width: u8, height: u8) -> Result<Self, SizeError> {
        let fits = |lines| (Self::MIN..=Self::MAX).contains(&lines);
        (fits(width) && fits(height)).then_some(Self { width, height }).ok_or(SizeError::OutOfRange)
    }

    /// A square board.
    pub fn square(lines: u8) -> Result<Self, SizeError> {
        Self::new(lines, lines)
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> u8 {
        self.height
    }

    /// The number of points.
    #[inline]
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Whether the point is on a board of this size.
    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        point.column() < self.width && point.row() < self.height
    }

    /// The point `x` from the left and `y` from the top, both from 0, as SGF and screens count.
    #[inline]
    pub const fn point(self, x: u8, y: u8) -> Option<Point> {
        if x < self.width && y < self.height { Point::new(x, self.height - 1 - y) } else { None }
    }

    /// The inverse of [`point`](Self::point), for a point on the board.
    #[inline]
    pub const fn xy(self, point: Point) -> (u8, u8) {
        (point.column(), (self.height - 1).saturating_sub(point.row()))
    }

    /// The line that a point is on, counted from 1 at the nearest edge.
    #[inline]
    pub fn line(self, point: Point) -> u8 {
        self.lines(point)[0]
    }

    /// A point's lines from the two nearest edges, the lower first: `[3, 4]` for a 3-4 point.
    #[inline]
    pub fn lines(self, point: Point) -> [u8; 2] {
        let from_edge = |place: u8, lines: u8| (place + 1).min(lines.saturating_sub(place));
        let (across, up) =
            (from_edge(point.column(), self.width), from_edge(point.row(), self.height));
        [across.min(up), across.max(up)]
    }

    /// Every point in reading order: row by row from the top left.
    #[inline]
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        let row = move |row| (0..self.width).filter_map(move |column| Point::new(column, row));
        (0..self.height).rev().flat_map(row)
    }

    /// The width and the height that a text names, whether or not a board can have them. A number
    /// that no byte holds becomes 255.
    pub fn sides(text: &str) -> Option<(u8, u8)> {
        let lines =
            |text: &str| Some(text.trim().parse::<i64>().ok()?.try_into().unwrap_or(u8::MAX));
        let sides = text.split_once(['x', 'X', '×', ':', '*', 'х', 'Х']);
        let (width, height) = sides.unwrap_or((text, text));
        lines(width).zip(lines(height))
    }

    pub(crate) const fn transposed(self) -> Self {
        Self { width: self.height, height: self.width }
    }
}

/// Reads `9` or `9x13`; the separator may also be `×`, `:` or a Cyrillic `х`.
impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (width, height) = Self::sides(text).ok_or(SizeError::Malformed)?;
        Self::new(width, height)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
