//! Changing a board: stones join groups and leave, and liberty counts follow exactly.
//!
//! Empty and edge cells all have head 0, and `counts[0]` is scratch space. So "each distinct
//! neighbouring group loses a liberty" needs no branch on what the neighbours are.

use super::{Board, Cell, Counts, Played, around, zobrist};
use crate::{Color, Point, PointSet};

impl Board {
    /// Plays a move as SGF does, with no questions asked: the stone replaces whatever was there,
    /// captures, and leaves with its group if that has no liberty. Off the board it does nothing.
    #[inline]
    pub fn play_unchecked(&mut self, color: Color, at: Point) -> Played {
        let mut played = Played::default();
        self.ko = None;
        if !self.is_vacant(at) {
            if !self.size.contains(at) {
                return played;
            }
            self.edit([(at, None)]);
        }
        let index = at.index();
        if self.add(color, index) {
            for next in around(index) {
                let has_none = self.counts[self.head_of(next)].liberties == 0;
                if has_none && self.cells[next] == (!color).into() {
                    self.remove(!color, next, &mut played.captured);
                }
            }
            let own = self.counts[self.head_of(index)];
            if own.liberties == 0 {
                self.remove(color, index, &mut played.captured);
                played.suicide = true;
            } else if own.stones == 1 && own.liberties == 1 && played.captured.len() == 1 {
                self.ko = played.captured.first().map(|point| (point, !color));
            }
        }
        played
    }

    /// Sets up a position: puts stones on points or, with `None`, clears them. Nothing is captured,
    /// points off the board are ignored, and any ko is forgotten.
    ///
    /// It costs a pass over the whole board, so make many changes in one call.
    pub fn edit(&mut self, changes: impl IntoIterator<Item = (Point, Option<Color>)>) {
        for (at, stone) in changes {
            if self.size.contains(at) {
                self.cells[at.index()] = stone.map_or(Cell::Empty, Cell::from);
            }
        }
        self.regroup();
    }

    fn regroup(&mut self) {
        let mut fresh = Self::new(self.size);
        for at in self.size.points() {
            if let Some(color) = self.stone(at) {
                fresh.add(color, at.index());
            }
        }
        *self = fresh;
    }

    /// Puts a stone on an empty point, and says whether some group may now have no liberty.
    #[inline]
    fn add(&mut self, color: Color, at: usize) -> bool {
        let near = around(at);
        let heads = self.distinct_heads(near);
        let mut starved = false;
        let mut friends = 0u8;
        for (side, (head, next)) in heads.into_iter().zip(near).enumerate() {
            let liberties = self.counts[head].liberties.wrapping_sub(1);
            self.counts[head].liberties = liberties;
            starved |= (head != 0) & (liberties == 0);
            friends |= u8::from((head != 0) & (self.cells[next] == color.into())) << side;
        }
        self.cells[at] = color.into();
        self.hash ^= zobrist::key(color, at);
        self.next[at] = at as u16;

        if friends == 0 {
            let liberties = near.iter().map(|&next| u16::from(self.cells[next] == Cell::Empty));
            let liberties = liberties.sum();
            self.head[at] = at as u16;
            self.counts[at] = Counts { stones: 1, liberties };
            return starved | (liberties == 0);
        }
        let mut head = heads[friends.trailing_zeros() as usize % 4];
        self.adopt(head, at);
        self.next.swap(head, at);
        friends &= friends - 1;
        while friends != 0 {
            head = self.merge(head, heads[friends.trailing_zeros() as usize % 4]);
            friends &= friends - 1;
        }
        starved
    }

    /// The heads on four points, with 0 in place of a repeat.
    #[inline]
    fn distinct_heads(&self, points: [usize; 4]) -> [usize; 4] {
        let [a, b, c, d] = points.map(|at| self.head_of(at));
        let unless = |repeat: bool, head: usize| std::hint::select_unpredictable(repeat, 0, head);
        [
            a,
            unless(b == a, b),
            unless((c == a) | (c == b), c),
            unless((d == a) | (d == b) | (d == c), d),
        ]
    }

    /// Counts a stone, and the liberties that only it brings, into a group.
    #[inline]
    fn adopt(&mut self, head: usize, stone: usize) {
        let mut gained = 0;
        for liberty in around(stone) {
            // An edge cell's own neighbours can lie outside the grid.
            let is_empty = self.cells[liberty] == Cell::Empty;
            let probe = std::hint::select_unpredictable(is_empty, liberty, stone);
            let shared =
                around(probe).iter().fold(false, |any, &at| any | (self.head_of(at) == head));
            gained += u16::from(is_empty & !shared);
        }
        self.head[stone] = head as u16;
        self.counts[head].stones += 1;
        self.counts[head].liberties += gained;
    }

    /// Joins two groups, walking only the smaller, and returns the head of the whole.
    fn merge(&mut self, a: usize, b: usize) -> usize {
        let (large, small) =
            if self.counts[a].stones < self.counts[b].stones { (b, a) } else { (a, b) };
        let mut stone = small;
        for _ in 0..self.counts[small].stones {
            self.adopt(large, stone);
            stone = self.next[stone].into();
        }
        self.next.swap(large, small);
        large
    }

    /// Takes the group on a point off the board.
    fn remove(&mut self, color: Color, mut stone: usize, removed: &mut PointSet) {
        for _ in 0..self.counts[self.head_of(stone)].stones {
            self.cells[stone] = Cell::Empty;
            self.head[stone] = 0;
            self.hash ^= zobrist::key(color, stone);
            removed.insert(Point::from_index(stone));
            for head in self.distinct_heads(around(stone)) {
                self.counts[head].liberties = self.counts[head].liberties.wrapping_add(1);
            }
            stone = self.next[stone].into();
        }
    }
}
