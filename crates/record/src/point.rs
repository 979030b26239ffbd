//! SGF's way of writing points, and what a node says about the board.

use dvaoka_rules::{Color, Move, Point, PointSet, Size};

use crate::{Node, Value};

/// A point as SGF writes it: two letters, counted from the top left.
pub fn point_name(size: Size, point: Point) -> String {
    let (x, y) = size.xy(point);
    letters(x, y)
}

pub(crate) fn letters(x: u8, y: u8) -> String {
    let letter = |line: u8| char::from(if line < 26 { b'a' + line } else { b'A' + line % 26 });
    String::from_iter([letter(x), letter(y)])
}

/// The column and row that two letters name, on a board of up to 52 lines.
#[inline]
pub(crate) fn xy(raw: &str) -> Option<(u8, u8)> {
    let line = |letter: u8| match letter {
        b'a'..=b'z' => Some(letter - b'a'),
        b'A'..=b'Z' => Some(letter - b'A' + 26),
        _ => None,
    };
    let &[x, y] = raw.as_bytes() else { return None };
    line(x).zip(line(y))
}

impl Value<'_> {
    /// The point that this value names, if it is on the board.
    #[inline]
    pub fn point(self, size: Size) -> Option<Point> {
        xy(self.raw()).and_then(|(x, y)| size.point(x, y))
    }

    /// The points of the board in this value: one point, or a rectangle such as `aa:cc`.
    pub fn points(self, size: Size) -> impl Iterator<Item = Point> + use<> {
        self.cells(size.width(), size.height()).filter_map(move |(x, y)| size.point(x, y))
    }

    /// The columns and rows of [`points`](Self::points), within a width and a height.
    pub(crate) fn cells(self, width: u8, height: u8) -> impl Iterator<Item = (u8, u8)> + use<> {
        let (from, to) = self.split().unwrap_or((self, self));
        let corners = xy(from.raw()).zip(xy(to.raw())).into_iter();
        corners.flat_map(move |((x0, y0), (x1, y1))| {
            let columns = x0.min(x1)..width.min(x0.max(x1) + 1);
            let rows = y0.min(y1)..height.min(y0.max(y1) + 1);
            rows.flat_map(move |y| columns.clone().map(move |x| (x, y)))
        })
    }

    /// The move that this value names; `None` if that is off the board.
    #[inline]
    pub fn to_move(self, size: Size) -> Option<Move> {
        let old_pass = || self.raw() == "tt" && size.width().max(size.height()) <= 19;
        self.point(size)
            .map(Move::Play)
            .or_else(|| (self.raw().is_empty() || old_pass()).then_some(Move::Pass))
    }
}

impl<'a> Node<'a> {
    /// Who moves in this node, and the value that says where.
    #[inline]
    pub fn played(self) -> Option<(Color, Value<'a>)> {
        self.moves().next()
    }

    /// Every value of `B` and `W`. Only Dots has several in a node.
    #[inline]
    pub(crate) fn moves(self) -> impl Iterator<Item = (Color, Value<'a>)> {
        self.pairs().filter_map(|(name, value)| match name {
            "B" => Some((Color::Black, value)),
            "W" => Some((Color::White, value)),
            _ => None,
        })
    }

    /// The number to show for this node's move, when the move before it had `before`. `MN` sets it.
    pub fn move_number(self, before: usize) -> usize {
        let given = self.get("MN").and_then(|number| number.raw().trim().parse::<u32>().ok());
        given.map_or(before + usize::from(self.played().is_some()), |number| number as usize)
    }

    /// The points of the board that a property such as `AB` or `TR` lists.
    pub fn points(self, name: &str, size: Size) -> PointSet {
        self.values(name).flat_map(|value| value.points(size)).collect()
    }

    /// The stones that this node adds or removes without a move, in the order of the file.
    pub fn set_up(self, size: Size) -> impl Iterator<Item = (Point, Option<Color>)> {
        let lists = self.set_up_lists();
        lists.flat_map(move |(value, stone)| value.points(size).map(move |at| (at, stone)))
    }

    pub(crate) fn set_up_lists(self) -> impl Iterator<Item = (Value<'a>, Option<Color>)> {
        self.pairs().filter_map(|(name, value)| match name {
            "AB" => Some((value, Some(Color::Black))),
            "AW" => Some((value, Some(Color::White))),
            "AE" => Some((value, None)),
            _ => None,
        })
    }

    /// Whose turn the node says it is. FF\[1\] writes the colors as 1 and 2.
    pub fn player(self) -> Option<Color> {
        match self.get("PL")?.raw().trim() {
            "1" => Some(Color::Black),
            "2" => Some(Color::White),
            other => other.parse().ok(),
        }
    }
}
