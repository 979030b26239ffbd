//! In a small field the best round can leave no way to pair a later one: after three rounds among
//! six, those yet to meet may form two triangles. So a round is kept only if a whole schedule is
//! found after it. That is a search by trials, since deciding it is NP-complete.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::matching::{self, Edge};

const TRIALS: usize = 40;

/// The round to play in place of `best`, if `later` more must be paired from the same edges.
pub fn with_a_future(count: usize, edges: &[Edge], best: Vec<Edge>, later: usize) -> Vec<Edge> {
    let has_future = |round: &Vec<Edge>| schedule(count, &without(edges, round), later).is_some();
    if has_future(&best) {
        return best;
    }
    let parting = |edge: &Edge| matching::cheapest(count, &without(edges, &[*edge]));
    let mut others: Vec<_> = best.iter().filter_map(parting).collect();
    others.sort_by_key(|round| matching::cost(round));
    let other = others.into_iter().find(has_future);
    other.or_else(|| schedule(count, edges, later + 1)?.pop()).unwrap_or(best)
}

fn schedule(count: usize, edges: &[Edge], rounds: usize) -> Option<Vec<Vec<Edge>>> {
    (0..TRIALS).find_map(|trial| {
        let mut left: Vec<_> = edges.iter().map(|&edge| shuffled(edge, trial)).collect();
        let next = |_| {
            let round = matching::cheapest(count, &left)?;
            left = without(&left, &round);
            Some(round)
        };
        (0..rounds).map(next).collect()
    })
}

fn shuffled(edge: Edge, trial: usize) -> Edge {
    let mut hasher = DefaultHasher::new();
    (edge.pair, trial).hash(&mut hasher);
    Edge { cost: (hasher.finish() % 1000) as i32, ..edge }
}

fn without(edges: &[Edge], taken: &[Edge]) -> Vec<Edge> {
    edges.iter().filter(|edge| taken.iter().all(|it| it.pair != edge.pair)).copied().collect()
}
