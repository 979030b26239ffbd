//! The arena as a small board of its own, with the rest of the real one reduced to what it lends.
//!
//! No move is made outside, so a chain with a liberty there can never be captured. The cells that
//! give a player's stone such a liberty are that player's *anchors*.

use dvaoka_rules::{Board, Color, Point, PointSet};

use super::bits::Bits;
use crate::enclosure::Enclosure;

/// Indexes what each player has.
pub(super) const ATTACKER: usize = 0;
pub(super) const DEFENDER: usize = 1;

/// The rectangle around the points that can change.
#[derive(Clone, Copy, Debug)]
pub(super) struct Extent {
    points: PointSet,
    left: u8,
    bottom: u8,
    width: u8,
    height: u8,
}

#[derive(Clone, Debug)]
pub(super) struct Window<const W: usize> {
    extent: Extent,
    pub cells: Bits<W>,
    /// All but the rectangle's first column, and all but its last.
    inner: [Bits<W>; 2],
    pub anchors: [Bits<W>; 2],
    /// The cells that are open to the outside, where there can be no eye.
    pub open: Bits<W>,
    /// Where a proof of capture may put no stone.
    pub rim: Bits<W>,
    pub target: u16,
    pub edge: Bits<W>,
    /// The cells with one diagonal that the defender has lost to the outside, and with two.
    lost_diagonals: [Bits<W>; 2],
    /// Whether the defender's stones could go all round a part of the outside, and so live with
    /// false eyes.
    is_ring: bool,
    /// Tells this window's positions from those of any other.
    pub salt: u64,
}

impl Extent {
    /// The arena, with the groups beside it that have no liberty elsewhere.
    pub fn of(board: &Board, enclosure: &Enclosure) -> Self {
        let mut points = enclosure.arena;
        while let Some(stone) = (board.border(&points).iter())
            .find(|&at| !board.is_vacant(at) && (board.liberties(at) - points).is_empty())
            .filter(|_| enclosure.fence.is_none())
        {
            points.extend(board.group(stone));
        }
        let span = |of: fn(Point) -> u8| {
            let least = points.iter().map(of).min().unwrap_or(0);
            (least, points.iter().map(of).max().unwrap_or(0) - least + 1)
        };
        let ((left, width), (bottom, height)) = (span(Point::column), span(Point::row));
        Self { points, left, bottom, width, height }
    }

    pub fn area(&self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    fn cell(&self, at: Point) -> u16 {
        u16::from(at.row() - self.bottom) * u16::from(self.width)
            + u16::from(at.column() - self.left)
    }

    fn those<const W: usize>(&self, accept: impl Fn(Point) -> bool) -> Bits<W> {
        let accepted = self.points.iter().filter(|&at| accept(at));
        accepted.fold(Bits::NONE, |all, at| all | Bits::one(self.cell(at)))
    }
}

impl<const W: usize> Window<W> {
    pub fn new(
        board: &Board,
        enclosure: &Enclosure,
        extent: &Extent,
        target: Point,
        defender: Color,
    ) -> Self {
        let is_out = |at| !extent.points.contains(at);
        let lends = |color: Color| {
            extent.those(|at| {
                board.neighbors(at).any(|next| is_out(next) && board.stone(next) != Some(!color))
            })
        };
        let anchors = match &enclosure.fence {
            Some(fence) => [fence.held, fence.exits].map(|set| extent.those(|at| set.contains(at))),
            None => [lends(!defender), lends(defender)],
        };
        let is_lost = |&at: &Point| match &enclosure.fence {
            Some(fence) => is_out(at) && !fence.friends.contains(at),
            None => is_out(at) && board.stone(at) != Some(defender),
        };
        let lost = |least| extent.those(|at| board.diagonals(at).filter(is_lost).count() >= least);
        let right = extent.left + extent.width - 1;
        let mut window = Self {
            extent: *extent,
            cells: extent.those(|_| true),
            inner: [extent.left, right].map(|column| {
                let rectangle = board.size().points().filter(|at| {
                    (extent.left..=right).contains(&at.column())
                        && (extent.bottom..extent.bottom + extent.height).contains(&at.row())
                });
                Extent { points: rectangle.collect(), ..*extent }.those(|at| at.column() != column)
            }),
            anchors,
            open: anchors[ATTACKER]
                | extent.those(|at| enclosure.spoiled.contains(at) && enclosure.fence.is_some()),
            rim: extent.those(|at| enclosure.rim.contains(at)),
            target: extent.cell(target),
            edge: extent.those(|at| board.neighbors(at).count() < 4),
            lost_diagonals: [lost(1), lost(2)],
            is_ring: enclosure.is_ring,
            salt: u64::from_le_bytes([extent.left, extent.bottom, extent.width, 0, 0, 0, 0, 0]),
        };
        for set in [[window.cells, window.rim], window.anchors, window.lost_diagonals].concat() {
            window.salt = set.hash(window.salt);
        }
        window
    }

    pub fn cell(&self, at: Point) -> Option<u16> {
        self.extent.points.contains(at).then(|| self.extent.cell(at))
    }

    pub fn stones(&self, board: &Board, color: Color) -> Bits<W> {
        self.extent.those(|at| board.stone(at) == Some(color))
    }

    #[inline]
    fn sideways(&self, set: Bits<W>) -> [Bits<W>; 2] {
        [(set & self.inner[0]).down(1), (set & self.inner[1]).up(1)]
    }

    #[inline]
    fn upright(&self, set: Bits<W>) -> [Bits<W>; 2] {
        let row = self.extent.width.into();
        [set.down(row), set.up(row)]
    }

    /// The cells next to one of the set.
    #[inline]
    pub fn near(&self, set: Bits<W>) -> Bits<W> {
        let ([a, b], [c, d]) = (self.sideways(set), self.upright(set));
        (a | b | c | d) & self.cells
    }

    /// The cells next to two or more of the set.
    #[inline]
    pub fn near_two(&self, set: Bits<W>) -> Bits<W> {
        let ([a, b], [c, d]) = (self.sideways(set), self.upright(set));
        (a & b | c & d | (a | b) & (c | d)) & self.cells
    }

    /// The cells diagonal to one or more of the set, and to two or more.
    #[inline]
    pub fn diagonal(&self, set: Bits<W>) -> [Bits<W>; 2] {
        let [[a, b], [c, d]] = self.sideways(set).map(|moved| self.upright(moved));
        [(a | b | c | d) & self.cells, (a & b | c & d | (a | b) & (c | d)) & self.cells]
    }

    /// The cells of `within` that are connected to `seed`.
    #[inline]
    pub fn flood(&self, seed: Bits<W>, within: Bits<W>) -> Bits<W> {
        let mut reached = seed & within;
        loop {
            let further = reached | self.near(reached) & within;
            if further == reached {
                return reached;
            }
            reached = further;
        }
    }

    /// The connected parts of `within` that meet `seeds`.
    #[inline]
    pub fn parts(&self, seeds: Bits<W>, within: Bits<W>) -> impl Iterator<Item = Bits<W>> {
        let mut left = seeds & within;
        std::iter::from_fn(move || {
            let part = self.flood(Bits::one(left.first()?), within);
            left -= part;
            Some(part)
        })
    }

    /// Where an eye would be false, given the attacker's stones that cannot be captured.
    #[inline]
    pub fn false_eyes(&self, walls: Bits<W>) -> Bits<W> {
        if self.is_ring {
            return Bits::NONE;
        }
        let ([one, two], [one_out, two_out]) = (self.diagonal(walls), self.lost_diagonals);
        two | two_out | one & one_out | (one | one_out) & self.edge
    }
}
