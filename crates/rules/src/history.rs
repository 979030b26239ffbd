//! Every position of a game, indexed by hash so that finding a repeat takes constant time.

use std::iter;

use crate::Color;

const NONE: u32 = u32::MAX;

/// Position `n` is the one after `n` moves. The index is two flat vectors, a chained hash table,
/// which a search clones much faster than a `HashMap`.
#[derive(Clone, Debug)]
pub(crate) struct History {
    positions: Vec<Position>,
    /// The latest position in each bucket. The length is a power of two.
    buckets: Vec<u32>,
}

#[derive(Clone, Copy, Debug)]
struct Position {
    hash: u64,
    turn: Color,
    /// The position before it in the same bucket.
    earlier: u32,
}

impl History {
    pub(crate) const CAPACITY: usize = 512;

    pub(crate) fn new(hash: u64, turn: Color) -> Self {
        let mut history = Self::with_buckets(Self::CAPACITY);
        history.push(hash, turn);
        history
    }

    fn with_buckets(count: usize) -> Self {
        Self { positions: Vec::with_capacity(count), buckets: vec![NONE; count] }
    }

    #[inline]
    pub(crate) fn push(&mut self, hash: u64, turn: Color) {
        if self.positions.len() == self.buckets.len() {
            self.grow();
        }
        let bucket = self.bucket(hash);
        let earlier = std::mem::replace(&mut self.buckets[bucket], self.positions.len() as u32);
        self.positions.push(Position { hash, turn, earlier });
    }

    #[cold]
    fn grow(&mut self) {
        let mut larger = Self::with_buckets(self.buckets.len() * 2);
        for position in &self.positions {
            larger.push(position.hash, position.turn);
        }
        *self = larger;
    }

    /// The number and the player to move of each position with this hash, latest first.
    pub(crate) fn visits(&self, hash: u64) -> impl Iterator<Item = (usize, Color)> {
        let at = |number: u32| Some((number as usize, self.positions.get(number as usize)?));
        iter::successors(at(self.buckets[self.bucket(hash)]), move |(_, last)| at(last.earlier))
            .filter(move |(_, position)| position.hash == hash)
            .map(|(number, position)| (number, position.turn))
    }

    #[inline]
    fn bucket(&self, hash: u64) -> usize {
        hash as usize & (self.buckets.len() - 1)
    }
}
