//! The cheapest way to put everybody in a pair.

use mwmatching::{Matching, SENTINEL};

/// No cost may be more. The library adds up doubled weights in 32 bits.
pub const DEAREST: i32 = 1 << 27;

/// Two who may be paired, and what that costs.
#[derive(Clone, Copy)]
pub struct Edge {
    pub pair: [usize; 2],
    pub cost: i32,
}

/// The edges that cover all of `0..count` at the least cost, if any do.
pub fn cheapest(count: usize, edges: &[Edge]) -> Option<Vec<Edge>> {
    if edges.is_empty() {
        return (count == 0).then(Vec::new);
    }
    // The library halves slacks, which must therefore be even.
    let weight = |edge: &Edge| (edge.pair[0], edge.pair[1], 2 * (DEAREST - edge.cost));
    let mates = Matching::new(edges.iter().map(weight).collect()).max_cardinality().solve();
    let is_perfect = mates.len() == count && !mates.contains(&SENTINEL);
    is_perfect.then(|| edges.iter().filter(|it| mates[it.pair[0]] == it.pair[1]).copied().collect())
}

pub fn cost(edges: &[Edge]) -> i64 {
    edges.iter().map(|edge| i64::from(edge.cost)).sum()
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    fn by_trying_all(unpaired: u32, edges: &[Edge]) -> Option<i64> {
        if unpaired == 0 {
            return Some(0);
        }
        let first = unpaired.trailing_zeros() as usize;
        let with = |edge: &Edge| {
            let rest = unpaired & !(1 << first | 1 << edge.pair[1]);
            Some(i64::from(edge.cost) + by_trying_all(rest, edges)?)
        };
        let fits = |edge: &&Edge| edge.pair[0] == first && unpaired & 1 << edge.pair[1] != 0;
        edges.iter().filter(fits).filter_map(with).min()
    }

    #[test]
    fn no_other_matching_is_cheaper() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for case in 0..3000 {
            let count = 2 * rng.random_range(1..=5);
            let (density, dearest) = (rng.random_range(0.3..1.0), [3, 100, DEAREST][case % 3]);
            let mut edges = Vec::new();
            for pair in (0..count).flat_map(|b| (0..b).map(move |a| [a, b])) {
                if rng.random_bool(density) {
                    edges.push(Edge { pair, cost: rng.random_range(0..=dearest) });
                }
            }
            let found = cheapest(count, &edges).map(|found| cost(&found));
            assert_eq!(found, by_trying_all((1 << count) - 1, &edges), "case {case}");
        }
    }
}
