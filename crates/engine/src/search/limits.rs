//! What a search may spend, and what it may look at.

use std::time::Duration;

use dvaoka_rules::{Color, Move};

/// How a [`Search`](crate::Search) is built. Start from the default and change what differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The threads that search, the caller's included. The default is 1.
    pub threads: usize,
    /// Decides under which symmetry each position is seen, and so varies the play.
    pub seed: u64,
    /// About how many bytes the tree and the cache may hold together. The default is 96 MiB.
    pub memory: usize,
    /// Whether reports give [`Candidate::ownership`](crate::Candidate::ownership).
    pub ownership_by_move: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { threads: 1, seed: 0, memory: 96 << 20, ownership_by_move: false }
    }
}

/// When a search stops: at the first limit that it reaches. The default runs until cancelled.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The positions in the tree, those kept from earlier searches included.
    pub visits: Option<u32>,
    /// The time from the call, pauses included. The first position is evaluated however short it is.
    pub time: Option<Duration>,
    /// Moves to leave out. If they leave a player nothing, that player passes.
    pub bans: Vec<Ban>,
}

impl Limits {
    /// So many visits. With one thread the result then depends on nothing but the calls made.
    pub fn visits(visits: u32) -> Self {
        Self { visits: Some(visits), ..Self::default() }
    }

    /// So much time.
    pub fn time(time: Duration) -> Self {
        Self { time: Some(time), ..Self::default() }
    }
}

/// Moves that one player may not make at the start of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ban {
    color: Color,
    /// Sorted.
    moves: Vec<Move>,
    depth: usize,
}

impl Ban {
    /// Forbids `moves` to `color` within the first `depth` moves of every line.
    pub fn new(color: Color, moves: impl IntoIterator<Item = Move>, depth: usize) -> Self {
        let mut moves: Vec<_> = moves.into_iter().collect();
        moves.sort_unstable();
        Self { color, moves, depth }
    }

    /// Whether it forbids a move that would follow `made` others.
    pub(super) fn forbids(&self, color: Color, mv: Move, made: usize) -> bool {
        made < self.depth && color == self.color && self.moves.binary_search(&mv).is_ok()
    }

    /// Whether it shapes the tree below the first move, so that another search cannot reuse it.
    pub(super) const fn is_deep(&self) -> bool {
        self.depth > 1
    }
}
