//! One thread's work: down the tree, evaluate, and back up.
//!
//! The tree is under one lock, held only to choose a line and to record its value. Replaying the
//! line and running the network, which take nearly all the time, happen outside it.

use std::{
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use dvaoka_rules::{Move, Phase, Symmetry};
use web_time::Instant;

use super::{
    Limits,
    leaf::{self, Cache, Leaf},
    tree::{ROOT, Tree},
};
use crate::{Evaluator, Position};

/// What the threads of one search share.
pub(super) struct Work<'a> {
    pub(super) tree: Mutex<&'a mut Tree>,
    pub(super) cache: Mutex<&'a mut Cache>,
    /// First moves that each get a visit before any other, whatever the visit limit.
    pub(super) insisted: Mutex<&'a mut Vec<Move>>,
    pub(super) root: &'a Position,
    pub(super) limits: &'a Limits,
    pub(super) started: Instant,
    /// How long one evaluation takes, so as not to start one that would overrun.
    pub(super) pace: Duration,
    pub(super) cancel: &'a AtomicBool,
    pub(super) max_nodes: usize,
    pub(super) seed: u64,
}

/// Why a thread has stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stop {
    Done,
    TreeIsFull,
}

/// A panic in another thread reaches the caller when that thread is joined.
pub(super) fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The symmetry under which the position with this key is seen.
pub(super) const fn symmetry(key: u64) -> Symmetry {
    Symmetry::ALL[(key >> 61) as usize]
}

impl Work<'_> {
    /// Makes one visit, unless it is time to stop.
    pub(super) fn visit(&self, evaluator: &mut Evaluator) -> Result<(), Stop> {
        let is_late = |time| self.started.elapsed() + self.pace >= time;
        if self.cancel.load(Ordering::Relaxed) || self.limits.time.is_some_and(is_late) {
            return Err(Stop::Done);
        }
        let descent = {
            let mut tree = lock(&self.tree);
            if tree.nodes.len() >= self.max_nodes {
                return Err(Stop::TreeIsFull);
            }
            let first = lock(&self.insisted).pop();
            let begun = tree.nodes[ROOT].visits.saturating_add(tree.nodes[ROOT].pending);
            if first.is_none() && begun >= self.limits.visits.unwrap_or(u32::MAX) {
                return Err(Stop::Done);
            }
            tree.descend(first, &self.limits.bans)
        };
        let Some(descent) = descent else {
            thread::yield_now();
            return Ok(());
        };
        let mut position = self.root.clone();
        for &mv in &descent.moves {
            position.play_unchecked(mv);
            position.hide_harmless_passes();
        }
        let leaf = match Leaf::decided(position.game()) {
            Some(exact) => Arc::new(exact),
            // Where two passes lead to a talk about dead stones, either player can insist on
            // playing it out. So such an end is worth what the network makes of the board.
            None => self.evaluate(&position, evaluator),
        };
        let is_end = position.game().phase() != Phase::Playing;
        lock(&self.tree).back_up(&descent.nodes, leaf, is_end);
        Ok(())
    }

    fn evaluate(&self, position: &Position, evaluator: &mut Evaluator) -> Arc<Leaf> {
        let key = leaf::key(position, self.seed);
        if let Some(known) = lock(&self.cache).get(key) {
            return known;
        }
        // Inside the tree it pays to look at the moves that might turn out better than expected.
        let evaluation = evaluator.evaluate_with_optimism(position, symmetry(key), 1.0);
        let leaf = Arc::new(Leaf::trimmed(position.game(), evaluation));
        lock(&self.cache).put(key, Arc::clone(&leaf));
        leaf
    }
}
