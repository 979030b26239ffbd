//! A position as one flat array, which is all that captures and the search need.

use dvaoka_rules::{ByColor, Color};

use crate::{Point, Size};

/// A place in the array: row by row from the top, with a border one cell wide.
pub(crate) type Index = usize;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Cell {
    pub dot: Option<Color>,
    /// Whose outermost base it lies in.
    pub cover: Option<Color>,
    /// It belongs to the border, beyond the edge of the field.
    pub outside: bool,
}

impl Cell {
    /// Whose base or uncaptured dot is here.
    pub fn owner(self) -> Option<Color> {
        self.cover.or(self.dot)
    }

    pub fn is_playable(self) -> bool {
        !self.outside && self.owner().is_none()
    }

    /// Who has captured the dot here, if anyone has.
    fn captor(self) -> Option<Color> {
        self.cover.filter(|&cover| self.dot == Some(!cover))
    }
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Grid {
    pub size: Size,
    cells: Vec<Cell>,
    /// The dots that each player holds in bases.
    pub captured: ByColor<u32>,
}

impl Grid {
    pub fn new(size: Size) -> Self {
        let length = (usize::from(size.width()) + 2) * (usize::from(size.height()) + 2);
        let cells = vec![Cell { outside: true, ..Cell::default() }; length];
        let mut grid = Self { size, cells, captured: ByColor::default() };
        for at in size.points() {
            grid.set(grid.index(at), Cell::default());
        }
        grid
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn stride(&self) -> usize {
        usize::from(self.size.width()) + 2
    }

    pub fn index(&self, at: Point) -> Index {
        let (x, y) = self.size.xy(at);
        (usize::from(y) + 1) * self.stride() + usize::from(x) + 1
    }

    pub fn point(&self, index: Index) -> Point {
        let (x, y) = (index % self.stride(), index / self.stride());
        Point { row: self.size.height() - y as u8, column: x as u8 - 1 }
    }

    pub fn indices(&self) -> impl Iterator<Item = Index> {
        (0..self.len()).filter(|&index| !self.cells[index].outside)
    }

    pub fn cell(&self, index: Index) -> Cell {
        self.cells[index]
    }

    pub fn owns(&self, color: Color, index: Index) -> bool {
        self.cells[index].owner() == Some(color)
    }

    /// The neighbours along the lines, clockwise from the one above.
    pub fn straight(&self, index: Index) -> [Index; 4] {
        [index - self.stride(), index + 1, index + self.stride(), index - 1]
    }

    /// The straight and the diagonal neighbours.
    pub fn around(&self, index: Index) -> [Index; 8] {
        let [up, right, down, left] = self.straight(index);
        [up, right, down, left, up + 1, down + 1, down - 1, up - 1]
    }

    /// The places of [`straight`](Self::straight), with the one towards the nearest edge last. A
    /// flood that takes the latest first then leaves an open field in a straight line.
    pub fn outwards(&self, index: Index) -> [usize; 4] {
        let (x, y) = (index % self.stride(), index / self.stride());
        let rows = self.len() / self.stride();
        let distances = [y, self.stride() - 1 - x, rows - 1 - y, x];
        let nearest = (0..4).min_by_key(|&side| distances[side]).unwrap_or(0);
        [2, 1, 3, 0].map(|turn| (nearest + turn) % 4)
    }

    /// Changes a cell, and the score with it.
    pub fn set(&mut self, index: Index, cell: Cell) {
        if let Some(captor) = self.cells[index].captor() {
            self.captured[captor] -= 1;
        }
        if let Some(captor) = cell.captor() {
            self.captured[captor] += 1;
        }
        self.cells[index] = cell;
    }

    /// The cells that straight steps reach from `starts` through those that `passes`.
    pub fn flood(&self, starts: Vec<Index>, passes: impl Fn(Index) -> bool) -> Vec<Index> {
        let mut seen = vec![false; self.len()];
        let (mut reached, mut waiting) = (Vec::new(), starts);
        while let Some(index) = waiting.pop() {
            if !seen[index] && !self.cells[index].outside && passes(index) {
                seen[index] = true;
                reached.push(index);
                waiting.extend(self.straight(index));
            }
        }
        reached
    }

    /// The score if this player grounded: the dots that have no path to the edge are given up, and
    /// the prisoners among them are freed.
    pub fn after_grounding(&self, color: Color) -> ByColor<u32> {
        let mut after = self.clone();
        for index in self.ungrounded(color) {
            after.set(index, Cell { cover: Some(!color), ..self.cell(index) });
        }
        after.captured
    }

    /// The cells of this player's that have no path to the edge.
    pub fn ungrounded(&self, color: Color) -> impl Iterator<Item = Index> {
        let is_edge = |&index: &Index| self.straight(index).iter().any(|&it| self.cell(it).outside);
        let edge = self.indices().filter(is_edge).collect();
        let mut grounded = self.flood(edge, |index| self.owns(color, index));
        grounded.sort_unstable();
        self.indices().filter(move |&index| {
            self.owns(color, index) && grounded.binary_search(&index).is_err()
        })
    }
}
