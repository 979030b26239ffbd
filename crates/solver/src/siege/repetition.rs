//! Lines that repeat.
//!
//! Such a line is a loss for the prover, so a position that is met again on the path is assumed to
//! be one. If the prover wins it after all, the results that leaned on it are retracted. A result
//! names its assumptions by one of 32 bits each, so a retraction may take a few others with it.

use rustc_hash::FxHashMap;

use super::stones::Stones;

/// Past this many assumptions all are dropped, which bounds their memory.
const MOST: usize = 1 << 14;

#[derive(Debug, Default)]
pub(super) struct Repetitions<const W: usize> {
    /// By key, with the question that each belongs to.
    assumed: FxHashMap<u64, (u64, Stones<W>)>,
    retractions: u32,
    /// For each bit, the count of retractions after its last one.
    retracted: [u32; 32],
}

impl<const W: usize> Repetitions<W> {
    pub const fn retractions(&self) -> u32 {
        self.retractions
    }

    /// Assumes that the prover loses a position, and returns the assumption's bit.
    pub fn assume(&mut self, question: u64, key: u64, stones: &Stones<W>) -> u32 {
        if self.assumed.len() >= MOST {
            self.assumed.clear();
            self.retractions += 1;
            self.retracted = [self.retractions; 32];
        }
        self.assumed.insert(key, (question, *stones));
        1 << (key % 32)
    }

    /// Notes that the prover wins a position.
    #[inline]
    pub fn retract(&mut self, key: u64) {
        if !self.assumed.is_empty() && self.assumed.remove(&key).is_some() {
            self.retractions += 1;
            self.retracted[(key % 32) as usize] = self.retractions;
        }
    }

    /// Whether none of these assumptions has been retracted since the count was `made`.
    #[inline]
    pub fn stand(&self, bits: u32, made: u32) -> bool {
        bits == 0 || (0..32).all(|bit| bits >> bit & 1 == 0 || self.retracted[bit] <= made)
    }

    /// The positions that these bits may stand for.
    pub fn assumed(&self, question: u64, bits: u32) -> Vec<Stones<W>> {
        let named = self.assumed.iter().filter(|(key, _)| bits >> (*key % 32) & 1 == 1);
        let mut found: Vec<_> = named.filter(|(_, (asked, _))| *asked == question).collect();
        // The map's order differs between machines.
        found.sort_unstable_by_key(|(key, _)| **key);
        found.into_iter().map(|(_, (_, stones))| *stones).collect()
    }
}
