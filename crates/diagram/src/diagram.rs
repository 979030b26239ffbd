//! What a diagram shows.

use std::collections::BTreeMap;

use dvaoka_rules::{Board, Color, Move, Point, PointSet, Size};

use crate::{Crop, sheet::Sheet};

/// A sign on a stone or an empty point.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// ○
    Circle,
    /// □
    Square,
    /// △
    Triangle,
    /// ×
    Cross,
    /// A small block of this color, for territory.
    Territory(Color),
    /// A letter or a few.
    Label(String),
}

/// How a diagram is colored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// A wooden board and shaded stones; for Dots, blue and red ink.
    #[default]
    Wood,
    /// Black ink on white paper.
    Print,
}

/// The words of the notes under a diagram. The default is English.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Words {
    /// As in "12 at 7".
    pub at: String,
    /// As in "12 pass".
    pub pass: String,
    /// As in "12 elsewhere", for a move outside the crop.
    pub elsewhere: String,
}

impl Default for Words {
    fn default() -> Self {
        Self { at: "at".into(), pass: "pass".into(), elsewhere: "elsewhere".into() }
    }
}

/// A numbered move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Numbered {
    pub number: usize,
    pub color: Color,
    pub mv: Move,
}

/// An arrow, or a line if it has no head.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Link {
    pub from: Point,
    pub to: Point,
    pub head: bool,
}

/// A picture of a position and the moves played from it.
#[derive(Clone, Debug)]
pub struct Diagram {
    /// The colors.
    pub style: Style,
    /// The part of the board that is shown.
    pub crop: Crop,
    /// Whether letters and numbers stand beside the board. They do by default.
    pub coordinates: bool,
    /// Plain text under the board, and the picture's title for screen readers.
    pub caption: String,
    /// The words of the notes.
    pub words: Words,
    /// Points that are drawn faintly.
    pub dimmed: PointSet,
    pub(crate) size: Size,
    pub(crate) stones: BTreeMap<Point, Color>,
    pub(crate) numbers: BTreeMap<Point, usize>,
    pub(crate) marks: BTreeMap<Point, Mark>,
    pub(crate) links: Vec<Link>,
    pub(crate) moves: Vec<Numbered>,
    /// A field of Dots, which is drawn in place of the board.
    pub(crate) sheet: Option<Sheet>,
}

impl Diagram {
    /// The whole board with these stones, on wood.
    pub fn new(board: &Board) -> Self {
        let size = board.size();
        Self {
            style: Style::default(),
            crop: Crop::default(),
            coordinates: true,
            caption: String::new(),
            words: Words::default(),
            dimmed: PointSet::new(),
            size,
            stones: size.points().filter_map(|at| Some((at, board.stone(at)?))).collect(),
            numbers: BTreeMap::new(),
            marks: BTreeMap::new(),
            links: Vec::new(),
            moves: Vec::new(),
            sheet: None,
        }
    }

    /// Whether the board or the field is large enough to have this point.
    pub fn has_point(&self, at: Point) -> bool {
        let on_sheet = |sheet: &Sheet| sheet.field.size().contains(at.into());
        self.sheet.as_ref().map_or(self.size.contains(at), on_sheet)
    }

    /// Adds a numbered move. Nothing is captured: a pass, or a move on a point that already shows a
    /// stone, goes into the notes.
    pub fn play(&mut self, number: usize, color: Color, mv: Move) {
        if let Some(at) =
            mv.point().filter(|at| self.size.contains(*at) && !self.stones.contains_key(at))
        {
            self.stones.insert(at, color);
            self.numbers.insert(at, number);
        }
        self.moves.push(Numbered { number, color, mv });
    }

    /// Puts a mark on a point, in place of any other. A move's number is drawn instead of it.
    pub fn mark(&mut self, at: Point, mark: Mark) {
        if self.size.contains(at) {
            self.marks.insert(at, mark);
        }
    }

    /// Draws an arrow between two points.
    pub fn arrow(&mut self, from: Point, to: Point) {
        self.links.push(Link { from, to, head: true });
    }

    /// Draws a line between two points.
    pub fn line(&mut self, from: Point, to: Point) {
        self.links.push(Link { from, to, head: false });
    }

    /// The sign that a point shows: a move's number, or else its mark.
    pub(crate) fn sign(&self, at: Point) -> Option<Mark> {
        let number = self.numbers.get(&at).map(|number| Mark::Label(number.to_string()));
        number.or_else(|| self.marks.get(&at).cloned())
    }
}
