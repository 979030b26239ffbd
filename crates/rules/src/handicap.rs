//! Star points, and the handicap stones that go on them.

use crate::{Point, PointSet, Size};

/// More handicap stones than the board has places for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this board takes a handicap of at most {max}")]
#[non_exhaustive]
pub struct HandicapError {
    /// The largest handicap of that kind on this board.
    pub max: u16,
}

impl Size {
    /// The largest fixed handicap: 9 on odd boards from 9×9 up, 4 on other boards from 7×7 up, and
    /// below that 1, which places no stone.
    pub const fn max_fixed_handicap(self) -> u16 {
        let (width, height) = (self.width(), self.height());
        if width < 7 || height < 7 {
            1
        } else if width < 9 || height < 9 || width % 2 == 0 || height % 2 == 0 {
            4
        } else {
            9
        }
    }

    /// Where a fixed handicap goes, in the order of the Go Text Protocol; nowhere for 0 or 1.
    pub fn fixed_handicap(self, stones: u16) -> Result<Vec<Point>, HandicapError> {
        let max = self.max_fixed_handicap();
        if stones > max {
            return Err(HandicapError { max });
        }
        if stones < 2 {
            return Ok(Vec::new());
        }
        let lines = |count: u8| {
            let near = if count < 13 { 2 } else { 3 };
            (near, count / 2, count - 1 - near)
        };
        let (left, centre, right) = lines(self.width());
        let (bottom, middle, top) = lines(self.height());
        let mut places = vec![(left, bottom), (right, top), (left, top), (right, bottom)];
        places.extend([(left, middle), (right, middle), (centre, bottom), (centre, top)]);
        places.truncate(stones.into());
        if stones >= 5 && stones % 2 == 1 {
            places.truncate(usize::from(stones) - 1);
            places.push((centre, middle));
        }
        Ok(places.into_iter().filter_map(|(column, row)| Point::new(column, row)).collect())
    }

    /// The points that a board marks with a dot.
    pub fn star_points(self) -> PointSet {
        let (width, height) = (self.width(), self.height());
        let sides = if width.min(height) < 15 { 4 } else { 8 };
        let stars = self.fixed_handicap(self.max_fixed_handicap().min(sides));
        let has_centre = width % 2 == 1 && height % 2 == 1 && width.min(height) >= 5;
        let centre = Point::new(width / 2, height / 2).filter(|_| has_centre);
        stars.into_iter().flatten().chain(centre).collect()
    }
}
