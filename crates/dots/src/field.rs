//! A position: dots, rings and bases.

use std::{fmt, str::FromStr};

use dvaoka_rules::{ByColor, Color};

use crate::{
    Point, Size, SizeError,
    capture::Enclosure,
    grid::{Cell, Grid},
};

/// The dots and the bases. It knows nothing of turns.
#[derive(Clone, PartialEq, Eq)]
pub struct Field {
    pub(crate) grid: Grid,
    bases: Vec<Base>,
}

/// A ring that has captured, and the points that it took out of play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Base {
    /// Whose ring it is.
    pub color: Color,
    /// Its dots, clockwise.
    pub ring: Vec<Point>,
    /// Every point inside it, with a dot or not.
    pub inside: Vec<Point>,
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The field is too small to have this point.
    #[error("{0} is off the field")]
    OffField(Point),
    /// A dot is there already.
    #[error("{0} is occupied")]
    Occupied(Point),
    /// The point lies in a base.
    #[error("{0} is inside a base")]
    InBase(Point),
    /// The game is over.
    #[error("the game is over")]
    Over,
}

/// Text that is not a picture of a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseFieldError {
    /// A character other than `X`, `O` and `.`, or a row that is not as long as the first.
    #[error("row {0} is not as many X, O and full stops as the first")]
    Row(usize),
    /// There are too few or too many rows or columns.
    #[error(transparent)]
    Size(#[from] SizeError),
}

impl IllegalMove {
    /// A stable name for the kind of refusal, which is Go's where Go has one.
    pub const fn code(self) -> &'static str {
        match self {
            Self::OffField(_) => "off_board",
            Self::Occupied(_) => "occupied",
            Self::InBase(_) => "in_base",
            Self::Over => "not_playing",
        }
    }

    /// The refused point, where the refusal is about one.
    pub const fn at(self) -> Option<Point> {
        match self {
            Self::OffField(at) | Self::Occupied(at) | Self::InBase(at) => Some(at),
            Self::Over => None,
        }
    }
}

impl Field {
    /// A field with no dots.
    pub fn new(size: Size) -> Self {
        Self { grid: Grid::new(size), bases: Vec::new() }
    }

    /// The number of lines each way.
    pub fn size(&self) -> Size {
        self.grid.size
    }

    /// The dot on a point, captured or not.
    pub fn dot(&self, at: Point) -> Option<Color> {
        self.cell(at)?.dot
    }

    /// The bases that no other base encloses, the oldest first.
    pub fn bases(&self) -> &[Base] {
        &self.bases
    }

    /// The score: how many enemy dots lie in each player's outermost bases.
    pub fn captured(&self) -> ByColor<u32> {
        self.grid.captured
    }

    /// What the score would be if this player grounded.
    pub fn after_grounding(&self, color: Color) -> ByColor<u32> {
        self.grid.after_grounding(color)
    }

    /// The dots that this player would give up by grounding: those with no path to the edge.
    pub fn ungrounded(&self, color: Color) -> Vec<Point> {
        let has_dot = |&index: &_| self.grid.cell(index).dot == Some(color);
        self.grid.ungrounded(color).filter(has_dot).map(|index| self.grid.point(index)).collect()
    }

    /// Whether no point is left to play on.
    pub fn is_full(&self) -> bool {
        !self.grid.indices().any(|index| self.grid.cell(index).is_playable())
    }

    /// Whether a dot may be put on this point.
    pub fn check(&self, at: Point) -> Result<(), IllegalMove> {
        match self.cell(at) {
            None => Err(IllegalMove::OffField(at)),
            Some(Cell { dot: Some(_), .. }) => Err(IllegalMove::Occupied(at)),
            Some(Cell { cover: Some(_), .. }) => Err(IllegalMove::InBase(at)),
            Some(_) => Ok(()),
        }
    }

    /// Puts a dot down, and gives the bases that this makes: the mover's, or else the house that
    /// the dot was put into.
    pub fn play(&mut self, color: Color, at: Point) -> Result<&[Base], IllegalMove> {
        self.check(at)?;
        let mut kept = self.bases.len();
        for Enclosure { color, ring, inside } in self.grid.play(color, self.grid.index(at)) {
            let points = |cells: Vec<_>| cells.into_iter().map(|it| self.grid.point(it)).collect();
            let mut base = Base { color, ring: points(ring), inside: points(inside) };
            base.inside.sort_unstable();
            let stays = |older: &Base| base.inside.binary_search(&older.inside[0]).is_err();
            kept = self.bases[..kept].iter().filter(|older| stays(older)).count();
            self.bases.retain(stays);
            self.bases.push(base);
        }
        Ok(&self.bases[kept..])
    }

    /// Adds, changes or removes a dot with no capture, as a record's set-up does. It leaves a
    /// base's ring alone, and ignores a point off the field.
    pub fn set_up(&mut self, at: Point, dot: Option<Color>) {
        let Some(cell) = self.cell(at) else { return };
        let index = self.grid.index(at);
        let is_covered = |index| self.grid.cell(index).cover.is_some();
        if is_covered(index) || !self.grid.straight(index).into_iter().any(is_covered) {
            self.grid.set(index, Cell { dot, ..cell });
        }
    }

    /// The rows from the top, with `X` blue, `O` red and `.` empty. Captured dots are shown too.
    pub fn rows(&self) -> Vec<String> {
        let symbol = |at| match self.dot(at) {
            Some(Color::Black) => 'X',
            Some(Color::White) => 'O',
            None => '.',
        };
        let symbols: Vec<_> = self.size().points().map(symbol).collect();
        symbols.chunks(self.size().width().into()).map(String::from_iter).collect()
    }

    fn cell(&self, at: Point) -> Option<Cell> {
        self.size().contains(at).then(|| self.grid.cell(self.grid.index(at)))
    }
}

/// Reads what [`Field::rows`] gives, one row a line, as dots that are set up. Spaces are skipped.
impl FromStr for Field {
    type Err = ParseFieldError;

    fn from_str(text: &str) -> Result<Self, ParseFieldError> {
        let packed = text.lines().map(|line| line.split_whitespace().collect::<String>());
        let rows: Vec<_> = packed.filter(|row| !row.is_empty()).collect();
        let width = rows.first().map_or(0, String::len);
        let is_sound =
            |row: &String| row.len() == width && row.chars().all(|it| "XO.".contains(it));
        if let Some(faulty) = rows.iter().position(|row| !is_sound(row)) {
            return Err(ParseFieldError::Row(faulty + 1));
        }
        let lines = |count| u8::try_from(count).unwrap_or(u8::MAX);
        let mut field = Self::new(Size::new(lines(width), lines(rows.len()))?);
        for (at, symbol) in field.size().points().zip(rows.concat().chars()) {
            field.set_up(at, "XO".find(symbol).map(|place| Color::ALL[place]));
        }
        Ok(field)
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{}\n", self.rows().join("\n"))
    }
}
