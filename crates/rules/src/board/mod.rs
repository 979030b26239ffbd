//! A position, and the questions that can be asked of it.

#![expect(clippy::needless_bitwise_bool, reason = "branches on a Go board are unpredictable")]

mod groups;
mod zobrist;

use std::iter;

use crate::{Color, IllegalMove, Point, PointSet, Size, point::STRIDE};

const CELLS: usize = Point::INDICES;

/// Stones on a board, with each group's liberties kept up to date.
///
/// A board owns no heap memory, so `clone` is one copy of about 6 kB. It knows the simple ko but
/// neither turns nor older history; for those, see [`Game`](crate::Game). Two boards are equal when
/// they have the same size and stones.
#[derive(Clone)]
pub struct Board {
    cells: [Cell; CELLS],
    /// For a stone, the stone that stands for its group; 0 elsewhere.
    head: [u16; CELLS],
    /// For a stone, the next one of its group, in a ring.
    next: [u16; CELLS],
    /// Valid at each group's head.
    counts: [Counts; CELLS],
    hash: u64,
    size: Size,
    /// The ko point, and who may not play there.
    ko: Option<(Point, Color)>,
}

/// What a move did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// The stones that left the board.
    pub captured: PointSet,
    /// Whether those were the mover's own.
    pub suicide: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cell {
    Black,
    White,
    Empty,
    Edge,
}

#[derive(Clone, Copy, Default)]
struct Counts {
    stones: u16,
    liberties: u16,
}

impl From<Color> for Cell {
    #[inline]
    fn from(color: Color) -> Self {
        match color {
            Color::Black => Self::Black,
            Color::White => Self::White,
        }
    }
}

#[inline]
const fn around(at: usize) -> [usize; 4] {
    [at - STRIDE, at - 1, at + 1, at + STRIDE]
}

impl Board {
    /// An empty board.
    pub fn new(size: Size) -> Self {
        let mut cells = [Cell::Edge; CELLS];
        for row in 1..=usize::from(size.height()) {
            cells[row * STRIDE + 1..][..usize::from(size.width())].fill(Cell::Empty);
        }
        let counts = [Counts::default(); CELLS];
        Self { cells, head: [0; CELLS], next: [0; CELLS], counts, hash: 0, size, ko: None }
    }

    /// The number of lines each way.
    #[inline]
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The color of the stone on a point.
    #[inline]
    pub const fn stone(&self, at: Point) -> Option<Color> {
        match self.cells[at.index()] {
            Cell::Black => Some(Color::Black),
            Cell::White => Some(Color::White),
            Cell::Empty | Cell::Edge => None,
        }
    }

    /// Whether a point is on the board and has no stone.
    #[inline]
    pub fn is_vacant(&self, at: Point) -> bool {
        self.cells[at.index()] == Cell::Empty
    }

    /// All the stones of one color.
    pub fn stones(&self, color: Color) -> PointSet {
        self.size.points().filter(|&point| self.stone(point) == Some(color)).collect()
    }

    /// A Zobrist hash of the stones, the same in every run.
    #[inline]
    pub const fn hash(&self) -> u64 {
        self.hash
    }

    /// The point where this player may not retake a ko just now.
    #[inline]
    pub fn ko(&self, color: Color) -> Option<Point> {
        self.ko.filter(|&(_, banned)| banned == color).map(|(at, _)| at)
    }

    /// The two to four points next to this one along the lines.
    #[inline]
    pub fn neighbors(&self, at: Point) -> impl Iterator<Item = Point> + Clone {
        self.on_board(around(at.index()))
    }

    /// The one to four points diagonally next to this one.
    #[inline]
    pub fn diagonals(&self, at: Point) -> impl Iterator<Item = Point> + Clone {
        let (below, above) = (at.index() - STRIDE, at.index() + STRIDE);
        self.on_board([below - 1, below + 1, above - 1, above + 1])
    }

    /// The stones of the group on a point, starting there; none if the point is empty.
    #[inline]
    pub fn group(&self, at: Point) -> impl Iterator<Item = Point> + Clone {
        iter::successors(self.stone(at).map(|_| at), move |stone| {
            let next = usize::from(self.next[stone.index()]);
            (next != at.index()).then(|| Point::from_index(next))
        })
    }

    /// One stone that stands for the whole group on a point, until the board changes.
    #[inline]
    pub fn group_id(&self, at: Point) -> Option<Point> {
        self.stone(at).map(|_| Point::from_index(self.head_of(at.index())))
    }

    /// The [`group_id`](Self::group_id) of every group.
    pub fn groups(&self) -> impl Iterator<Item = Point> + Clone {
        self.size.points().filter(|point| self.head_of(point.index()) == point.index())
    }

    /// The number of stones in the group on a point; 0 if it is empty.
    #[inline]
    pub fn group_size(&self, at: Point) -> usize {
        self.counts[self.head_of(at.index())].stones.into()
    }

    /// The number of liberties of the group on a point, in constant time; 0 if it is empty.
    #[inline]
    pub fn liberty_count(&self, at: Point) -> usize {
        self.stone(at).map_or(0, |_| self.counts[self.head_of(at.index())].liberties.into())
    }

    /// The liberties of the group on a point.
    pub fn liberties(&self, at: Point) -> PointSet {
        let mut liberties = PointSet::new();
        for stone in self.group(at) {
            liberties.extend(self.neighbors(stone).filter(|&next| self.is_vacant(next)));
        }
        liberties
    }

    /// The points that can be reached from `start` along the lines, through points that `include`
    /// accepts. `start` itself is always in.
    pub fn flood(&self, start: Point, include: impl Fn(Point) -> bool) -> PointSet {
        let mut reached = PointSet::from_iter([start]);
        let mut stack = [start; CELLS];
        let mut waiting = 1;
        while waiting > 0 {
            waiting -= 1;
            for next in self.neighbors(stack[waiting]) {
                if !reached.contains(next) && include(next) {
                    reached.insert(next);
                    stack[waiting] = next;
                    waiting += 1;
                }
            }
        }
        reached
    }

    /// Splits a set of points into the parts that hang together along the lines.
    pub fn regions(&self, mut points: PointSet) -> impl Iterator<Item = PointSet> {
        iter::from_fn(move || {
            let region = self.flood(points.first()?, |point| points.contains(point));
            points = points - region;
            Some(region)
        })
    }

    /// The points next to a set that are not in it.
    pub fn border(&self, points: &PointSet) -> PointSet {
        points.iter().flat_map(|point| self.neighbors(point)).collect::<PointSet>() - *points
    }

    /// Whether a stone on this empty point would capture nothing and have no liberty.
    #[inline]
    pub fn is_suicide(&self, color: Color, at: Point) -> bool {
        let near = around(at.index());
        if near.iter().fold(false, |any, &next| any | (self.cells[next] == Cell::Empty)) {
            return false;
        }
        near.into_iter().all(|next| {
            let in_atari = self.counts[self.head_of(next)].liberties == 1;
            self.cells[next] == Cell::Edge || (self.cells[next] == color.into()) == in_atari
        })
    }

    /// Whether [`play`](Self::play) would accept this move.
    #[inline]
    pub fn is_legal(&self, color: Color, at: Point) -> bool {
        self.is_vacant(at) && self.ko != Some((at, color)) && !self.is_suicide(color, at)
    }

    /// Why [`play`](Self::play) would refuse this move, if it would.
    #[inline]
    pub fn check(&self, color: Color, at: Point) -> Result<(), IllegalMove> {
        if self.is_legal(color, at) { Ok(()) } else { Err(self.refusal(color, at)) }
    }

    /// Places a stone and removes what it captures. Refuses suicide and retaking a ko.
    #[inline]
    pub fn play(&mut self, color: Color, at: Point) -> Result<Played, IllegalMove> {
        self.check(color, at)?;
        Ok(self.play_unchecked(color, at))
    }

    /// Lifts the ko ban, as a pass does.
    #[inline]
    pub const fn pass(&mut self) {
        self.ko = None;
    }

    #[cold]
    fn refusal(&self, color: Color, at: Point) -> IllegalMove {
        if !self.size.contains(at) {
            return IllegalMove::OffBoard { at };
        }
        if !self.is_vacant(at) {
            return IllegalMove::Occupied { at };
        }
        if let Some(captor) = self.victims(color, at).first() {
            return IllegalMove::Ko { at, captor };
        }
        IllegalMove::Suicide { at, group: self.flood(at, |point| self.stone(point) == Some(color)) }
    }

    /// The opponent's stones that a stone on this empty point would capture.
    pub fn victims(&self, color: Color, at: Point) -> PointSet {
        self.neighbors(at)
            .filter(|&next| self.stone(next) == Some(!color) && self.liberty_count(next) == 1)
            .flat_map(|next| self.group(next))
            .collect()
    }

    /// The [`hash`](Self::hash) that a stone on this empty point would lead to.
    pub fn hash_after(&self, color: Color, at: Point) -> u64 {
        let (owner, leaving) = if self.is_suicide(color, at) {
            (color, self.flood(at, |point| self.stone(point) == Some(color)))
        } else {
            (!color, self.victims(color, at))
        };
        let placed = self.hash ^ zobrist::key(color, at.index());
        leaving.iter().fold(placed, |hash, stone| hash ^ zobrist::key(owner, stone.index()))
    }

    #[inline]
    fn on_board(&self, indices: [usize; 4]) -> impl Iterator<Item = Point> + Clone {
        indices.into_iter().filter(|&at| self.cells[at] != Cell::Edge).map(Point::from_index)
    }

    #[inline]
    fn head_of(&self, at: usize) -> usize {
        self.head[at].into()
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash && self.cells == other.cells
    }
}

impl Eq for Board {}
