//! Showing a part of the board.

use std::ops::RangeInclusive;

use dvaoka_rules::{Point, Size};

use crate::Diagram;

/// The part of the board that a diagram shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Crop {
    /// All of it.
    #[default]
    Whole,
    /// The stones and marks with a margin, reaching to any edge that is near.
    Auto,
    /// The rectangle with these opposite corners.
    Between(Point, Point),
}

/// Columns and rows from the top left.
pub(crate) struct Area {
    pub columns: RangeInclusive<u8>,
    pub rows: RangeInclusive<u8>,
    size: Size,
}

impl Area {
    pub fn contains(&self, at: Point) -> bool {
        let (x, y) = self.size.xy(at);
        self.size.contains(at) && self.columns.contains(&x) && self.rows.contains(&y)
    }
}

impl Diagram {
    pub(crate) fn area(&self) -> Area {
        let size = self.size;
        let (points, margin): (Vec<Point>, _) = match self.crop {
            Crop::Whole => (Vec::new(), 0),
            Crop::Between(from, to) => (vec![from, to], 0),
            Crop::Auto => {
                let ends = self.links.iter().flat_map(|link| [link.from, link.to]);
                (self.stones.keys().chain(self.marks.keys()).copied().chain(ends).collect(), 2)
            }
        };
        let cells: Vec<_> = points.into_iter().map(|at| size.xy(at)).collect();
        let [columns, rows] = span(&cells, margin, size.width(), size.height());
        Area { columns, rows, size }
    }
}

/// The columns and the rows that hold these cells with a margin; with no cells, all of them.
pub(crate) fn span(
    cells: &[(u8, u8)],
    margin: u8,
    width: u8,
    height: u8,
) -> [RangeInclusive<u8>; 2] {
    let along = |last: u8, line: fn(&(u8, u8)) -> u8| {
        let used = || cells.iter().map(|cell| line(cell).min(last));
        let low = used().min().map_or(0, |low| low.saturating_sub(margin));
        let high = used().max().map_or(last, |high| (high + margin).min(last));
        // A position near an edge depends on it, so the edge is shown.
        (if low <= margin { 0 } else { low })..=(if last - high <= margin { last } else { high })
    };
    [along(width - 1, |it| it.0), along(height - 1, |it| it.1)]
}
