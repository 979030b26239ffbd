use std::ops::Index;

use dvaoka_rules::{Color, Point, PointSet, Size};

use crate::position::sign;

/// Whose each point is expected to be at the end: from 1 for Black's to −1 for White's.
///
/// Index it with a [`Point`] on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Ownership {
    size: Size,
    values: Vec<f32>,
}

impl Ownership {
    pub(crate) fn from_fn(size: Size, value: impl FnMut(Point) -> f32) -> Self {
        Self { size, values: size.points().map(value).collect() }
    }

    /// The size of the board.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// Every point's value, row by row from the top left.
    pub fn values(&self) -> &[f32] {
        &self.values
    }

    /// The mean over some points, from 1 if they are all this player's to −1; 0 for no points.
    pub fn share(&self, color: Color, points: PointSet) -> f32 {
        sign(color) * points.iter().map(|at| self[at]).sum::<f32>() / points.len().max(1) as f32
    }
}

impl Index<Point> for Ownership {
    type Output = f32;

    fn index(&self, at: Point) -> &f32 {
        assert!(self.size.contains(at), "{at} is off the board");
        &self.values[reading_index(self.size, at)]
    }
}

/// A point's place in [`Size::points`], which is how networks order points too.
pub(crate) const fn reading_index(size: Size, at: Point) -> usize {
    let (x, y) = size.xy(at);
    y as usize * size.width() as usize + x as usize
}
