//! A board as text: rows from the top, with `X` black, `O` white and `.` empty.

use std::{fmt, str::FromStr};

use crate::{Board, Color, Size, SizeError};

/// Text that is not a picture of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseBoardError {
    /// A character other than `X`, `O` and `.`.
    #[error("`{0}` is not X, O or a full stop")]
    Symbol(char),
    /// This row, counted from 1 at the top, is not as long as the first.
    #[error("row {0} is not as long as the first")]
    Ragged(usize),
    /// There are too few or too many rows or columns.
    #[error(transparent)]
    Size(#[from] SizeError),
}

impl Board {
    /// Reads rows from the top, with `X` black, `O` white and `.` empty. Spaces are skipped.
    pub fn from_rows(
        rows: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, ParseBoardError> {
        let stone = |symbol| match symbol {
            'X' => Ok(Some(Color::Black)),
            'O' => Ok(Some(Color::White)),
            '.' => Ok(None),
            other => Err(ParseBoardError::Symbol(other)),
        };
        let row = |text: &str| text.chars().filter(|c| !c.is_whitespace()).map(stone).collect();
        let rows: Vec<Vec<_>> =
            rows.into_iter().map(|text| row(text.as_ref())).collect::<Result<_, _>>()?;
        let width = rows.first().map_or(0, Vec::len);
        if let Some(ragged) = rows.iter().position(|row| row.len() != width) {
            return Err(ParseBoardError::Ragged(ragged + 1));
        }
        let lines = |count| u8::try_from(count).unwrap_or(u8::MAX);
        let size = Size::new(lines(width), lines(rows.len()))?;
        let mut board = Self::new(size);
        board.edit(size.points().zip(rows.into_iter().flatten()));
        Ok(board)
    }

    /// The rows from the top, with `X` black, `O` white and `.` empty.
    pub fn rows(&self) -> Vec<String> {
        let size = self.size();
        let symbol = |x, y| match size.point(x, y).and_then(|at| self.stone(at)) {
            Some(Color::Black) => 'X',
            Some(Color::White) => 'O',
            None => '.',
        };
        (0..size.height()).map(|y| (0..size.width()).map(|x| symbol(x, y)).collect()).collect()
    }
}

/// Reads one row a line, as [`Board::from_rows`] does. Blank lines are skipped.
impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        Self::from_rows(text.lines().filter(|line| !line.trim().is_empty()))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rows().join("\n"))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}\n")
    }
}
