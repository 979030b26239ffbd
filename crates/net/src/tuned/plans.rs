//! Chooses the tile for a board, and shares the packed weights between evaluators.

use std::sync::{Arc, Mutex, PoisonError};

use super::{Board, plan::Plan, tile::SPANS};
use crate::{Precision, model::Model};

/// Fetching a weight from memory takes about as long as using it for this many tiles.
const TILES_PER_FETCH: usize = 8;

/// Plans that no evaluator uses are kept only while they all fit in this many bytes.
const IDLE_BYTES: usize = 128 << 20;

/// The plans of one network.
#[derive(Default)]
pub(crate) struct Plans(Mutex<Vec<Arc<Plan>>>);

impl Plans {
    /// The plan that runs `model` fastest on `board`.
    pub fn get(&self, model: &Model, board: Board, precision: Precision) -> Arc<Plan> {
        let cost =
            |&span: &usize| -> usize { board.tiles(span).map(|n| n.max(TILES_PER_FETCH)).sum() };
        let span = SPANS.into_iter().min_by_key(cost).unwrap_or(SPANS[0]);
        let mut plans = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(plan) =
            plans.iter().find(|plan| plan.precision == precision && plan.suits(span))
        {
            return Arc::clone(plan);
        }
        if plans.iter().map(|plan| plan.bytes()).sum::<usize>() > IDLE_BYTES {
            plans.retain(|plan| Arc::strong_count(plan) > 1);
        }
        let plan = Arc::new(Plan::new(model, span, precision));
        plans.push(Arc::clone(&plan));
        plan
    }
}
