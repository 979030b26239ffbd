use crate::{Board, Point, Size};

/// One of the eight ways to turn or mirror a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Symmetry(u8);

impl Symmetry {
    /// All eight, the identity first. In a symmetry's position here, bit 0 swaps top and bottom,
    /// bit 1 swaps left and right, and bit 2 then mirrors in the diagonal from the top left.
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// The size that a board has afterwards.
    pub const fn size(self, size: Size) -> Size {
        if self.0 & 4 == 0 { size } else { size.transposed() }
    }

    /// Where a point goes. One that is not on a board of this size stays where it is.
    #[inline]
    pub fn point(self, point: Point, size: Size) -> Point {
        if !size.contains(point) {
            return point;
        }
        let (x, y) = size.xy(point);
        let y = if self.0 & 1 == 0 { y } else { size.height() - 1 - y };
        let x = if self.0 & 2 == 0 { x } else { size.width() - 1 - x };
        let (x, y) = if self.0 & 4 == 0 { (x, y) } else { (y, x) };
        self.size(size).point(x, y).unwrap_or(point)
    }

    /// The stones of a board, moved. A ko is not carried over.
    pub fn board(self, board: &Board) -> Board {
        let size = board.size();
        let mut moved = Board::new(self.size(size));
        moved.edit(size.points().map(|point| (self.point(point, size), board.stone(point))));
        moved
    }

    /// The symmetry that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Self {
        match self.0 {
            5 => Self(6),
            6 => Self(5),
            _ => self,
        }
    }
}
