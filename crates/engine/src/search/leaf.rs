//! What the search keeps of an evaluation, and the cache of those.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use dvaoka_rules::{Color, Game, Move, Outcome, Phase, Size};

use crate::{Evaluation, Position, Value, position::sign};

/// The likeliest moves kept below the root. A search reaches the last only after very many visits.
const KEPT_MOVES: usize = 48;

/// The least prior of a pass that would have the board counted as it stands.
const FINAL_PASS_PRIOR: f32 = 0.05;

/// One evaluated position, packed small.
#[derive(Debug)]
pub(super) struct Leaf {
    pub(super) turn: Color,
    /// Legal moves with their priors, likeliest first.
    pub(super) moves: Box<[(Move, f32)]>,
    pub(super) value: Value,
    /// In reading order; [`Leaf::OWNED`] is a point that is surely Black's.
    pub(super) ownership: Box<[i8]>,
}

impl Leaf {
    pub(super) const OWNED: f32 = 127.0;

    /// The most bytes that a leaf below the root takes, with the allocator's share.
    pub(super) const fn bytes(size: Size) -> usize {
        size_of::<Self>() + (KEPT_MOVES + 1) * size_of::<(Move, f32)>() + size.area() + 64
    }

    /// Keeps every move of the evaluation.
    pub(super) fn whole(game: &Game, evaluation: Evaluation) -> Self {
        let Evaluation { policy: mut moves, value, ownership } = evaluation;
        if !game.rules().dead_stones && game.pass_ends_play(game.turn()) {
            for (_, prior) in moves.iter_mut().filter(|(mv, _)| *mv == Move::Pass) {
                *prior = prior.max(FINAL_PASS_PRIOR);
            }
        }
        moves.sort_unstable_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
        let ownership = ownership.values().iter().map(|share| (share * Self::OWNED).round() as i8);
        Self { turn: game.turn(), moves: moves.into(), value, ownership: ownership.collect() }
    }

    /// Keeps the likeliest moves and the pass.
    pub(super) fn trimmed(game: &Game, evaluation: Evaluation) -> Self {
        let whole = Self::whole(game, evaluation);
        let ranked = whole.moves.iter().enumerate();
        let kept = ranked.filter(|&(rank, &(mv, _))| rank < KEPT_MOVES || mv == Move::Pass);
        Self { moves: kept.map(|(_, &entry)| entry).collect(), ..whole }
    }

    /// The exact result of a game that has stopped with nothing left to agree on.
    pub(super) fn decided(game: &Game) -> Option<Self> {
        match game.phase() {
            Phase::Playing => return None,
            Phase::Counting if game.rules().dead_stones => return None,
            Phase::Counting | Phase::Finished(_) => {}
        }
        let count = game.score();
        let outcome = game.outcome().unwrap_or(count.outcome());
        let score = if game.outcome().is_some() { 0.0 } else { count.black_lead() as f32 };
        let margin = outcome.winner().map_or(0.0, sign);
        let no_result = f32::from(outcome == Outcome::Void);
        let value = Value {
            win: (1.0 - no_result) * (0.5 + 0.5 * margin),
            loss: (1.0 - no_result) * (0.5 - 0.5 * margin),
            no_result,
            lead: score,
            score,
            score_square: score * score,
            ..Value::default()
        };
        let surrounds = |at| Color::ALL.into_iter().find(|&c| count.territory[c].contains(at));
        let owner = |at| game.board().stone(at).or(surrounds(at)).map_or(0.0, sign);
        let ownership = game.size().points().map(|at| (owner(at) * Self::OWNED) as i8).collect();
        Some(Self { turn: game.turn(), moves: Box::default(), value, ownership })
    }
}

/// Tells apart positions that differ in anything but the order of their moves.
pub(super) fn key(position: &Position, seed: u64) -> u64 {
    let game = position.game();
    let mut hasher = DefaultHasher::new();
    (seed, game.board().hash(), game.size(), game.turn(), game.rules()).hash(&mut hasher);
    (position.white_bonus().to_bits(), position.pass_is_final()).hash(&mut hasher);
    position.ko_bans().iter().for_each(|at| at.hash(&mut hasher));
    hasher.finish()
}

/// Recent leaves by [`key`]. A new one takes the place of whatever was in its slot.
#[derive(Default)]
pub(super) struct Cache {
    slots: Vec<Option<(u64, Arc<Leaf>)>>,
}

impl Cache {
    /// Makes room for so many leaves, forgetting all if that is a change.
    pub(super) fn fit(&mut self, leaves: usize) {
        if self.slots.len() != leaves {
            self.slots = vec![None; leaves];
        }
    }

    pub(super) fn get(&self, key: u64) -> Option<Arc<Leaf>> {
        let (known, leaf) = self.slots[self.slot(key)].as_ref()?;
        (*known == key).then(|| Arc::clone(leaf))
    }

    pub(super) fn put(&mut self, key: u64, leaf: Arc<Leaf>) {
        let slot = self.slot(key);
        self.slots[slot] = Some((key, leaf));
    }

    fn slot(&self, key: u64) -> usize {
        (key % self.slots.len() as u64) as usize
    }
}
