//! The marks that a node puts on the board.

use dvaoka_rules::{ByColor, Point, PointSet, Size};

use crate::{Node, Value};

/// What is drawn on the board at one node. Points off the board are left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Markup {
    /// `CR`.
    pub circles: PointSet,
    /// `SQ`.
    pub squares: PointSet,
    /// `TR`.
    pub triangles: PointSet,
    /// `MA`, and FF\[1\]'s `M`.
    pub crosses: PointSet,
    /// `SL`.
    pub selected: PointSet,
    /// `TB` and `TW`.
    pub territory: ByColor<PointSet>,
    /// `LB`, and FF\[1\]'s `L`, whose points are lettered in order.
    pub labels: Vec<(Point, String)>,
    /// `AR`, each from its tail to its head.
    pub arrows: Vec<(Point, Point)>,
    /// `LN`.
    pub lines: Vec<(Point, Point)>,
    /// `DD`, from this node or the last one before it that has it.
    pub dimmed: PointSet,
    /// `VW`, the part of the board to show, inherited in the same way. Empty means all of it.
    pub view: PointSet,
}

impl Node<'_> {
    /// The node's marks. It takes time in step with the node's depth, for the inherited ones.
    pub fn markup(self, size: Size) -> Markup {
        let ends = |value: Value<'_>| {
            let (from, to) = value.split()?;
            from.point(size).zip(to.point(size))
        };
        let inherited = |name| {
            let mut path = std::iter::successors(Some(self), |node| node.parent());
            path.find(|node| node.get(name).is_some()).map(|node| node.points(name, size))
        };
        let labels = self.values("LB").filter_map(|value| {
            let (at, text) = value.split()?;
            Some((at.point(size)?, text.line()))
        });
        let letters = self.values("L").zip('A'..='Z');
        let letters = letters.filter_map(|(at, letter)| Some((at.point(size)?, letter.into())));
        Markup {
            circles: self.points("CR", size),
            squares: self.points("SQ", size),
            triangles: self.points("TR", size),
            crosses: self.points("MA", size) | self.points("M", size),
            selected: self.points("SL", size),
            territory: ByColor { black: self.points("TB", size), white: self.points("TW", size) },
            labels: labels.chain(letters).collect(),
            arrows: self.values("AR").filter_map(ends).collect(),
            lines: self.values("LN").filter_map(ends).collect(),
            dimmed: inherited("DD").unwrap_or_default(),
            view: inherited("VW").unwrap_or_default(),
        }
    }
}
