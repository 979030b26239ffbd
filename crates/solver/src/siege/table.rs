//! What is known of the positions read so far, in bounded memory.

use super::bits::Bits;

/// The cost of what cannot be done.
pub(super) const NEVER: u32 = u32::MAX / 2;

const WAYS: usize = 4;
const FIRST_LENGTH: usize = 256;

/// The state of a position, for the player to move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Value {
    /// How much reading it should take to show a win: 0 once it is shown.
    pub win: u32,
    /// The same for a loss.
    pub lose: u32,
    /// In a result that assumes the prover loses some repeated positions, one bit for each.
    pub leans_on: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry<const W: usize> {
    pub key: u64,
    pub value: Value,
    /// The positions that went into it; 0 in an unused entry. Dear entries are kept longest.
    pub work: u32,
    /// When it was made, by the count of retracted assumptions.
    pub made: u32,
    /// Once it is decided, its relevance zone.
    pub zone: Bits<W>,
}

/// A hash table that doubles up to its limit, and then forgets what was cheap to find.
#[derive(Debug, Default)]
pub(super) struct Table<const W: usize> {
    entries: Vec<Entry<W>>,
    used: usize,
}

impl Value {
    pub const fn decided(wins: bool) -> Self {
        let (win, lose) = if wins { (0, NEVER) } else { (NEVER, 0) };
        Self { win, lose, leans_on: 0 }
    }

    pub const fn is_decided(self) -> bool {
        self.win == 0 || self.lose == 0
    }
}

impl<const W: usize> Table<W> {
    const UNUSED: Entry<W> =
        Entry { key: 0, value: Value::decided(false), work: 0, made: 0, zone: Bits::NONE };

    #[inline]
    fn bucket(&self, key: u64) -> std::ops::Range<usize> {
        let first = (key >> 32) as usize & self.entries.len().wrapping_sub(WAYS);
        first..first + WAYS
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<&Entry<W>> {
        self.entries.get(self.bucket(key))?.iter().find(|entry| entry.key == key)
    }

    /// Stores an entry, growing the table while it stays within `memory` bytes.
    pub fn put(&mut self, entry: Entry<W>, memory: usize) {
        let length = FIRST_LENGTH.max(2 * self.entries.len());
        let fits = length == FIRST_LENGTH || length * size_of::<Entry<W>>() <= memory;
        if 2 * self.used >= self.entries.len() && fits {
            let old = std::mem::replace(&mut self.entries, vec![Self::UNUSED; length]);
            self.used = 0;
            old.into_iter().filter(|entry| entry.work > 0).for_each(|entry| self.place(entry));
        }
        self.place(entry);
    }

    fn place(&mut self, entry: Entry<W>) {
        let bucket = self.bucket(entry.key);
        let worth = |old: &&mut Entry<W>| (old.key != entry.key, old.work);
        if let Some(slot) = self.entries[bucket].iter_mut().min_by_key(worth) {
            self.used += usize::from(slot.work == 0);
            *slot = entry;
        }
    }
}
