//! Who plays whom: the nearest in strength among those who have met least.

/// Meeting again costs as much as a gap of 20 ranks, and more the more recent the last time was.
const REMATCH: f64 = 400.0;

/// Pairs an even number of players, given from the strongest. `met` tells how much two have played
/// lately, as 1 for the last round and less for each earlier one.
pub fn pair(strengths: &[f64], met: impl Fn(usize, usize) -> f64) -> Vec<[usize; 2]> {
    let cost = |[a, b]: [usize; 2]| (strengths[a] - strengths[b]).powi(2) + REMATCH * met(a, b);
    let mut pairs: Vec<_> = (0..strengths.len() / 2).map(|n| [2 * n, 2 * n + 1]).collect();
    // Two boards trade partners for as long as that helps. Each trade lowers the sum, so it ends.
    let mut traded = true;
    while std::mem::take(&mut traded) {
        for i in 0..pairs.len() {
            for j in 0..i {
                let ([a, b], [c, d]) = (pairs[i], pairs[j]);
                for [one, other] in [[[a, c], [b, d]], [[a, d], [b, c]]] {
                    if cost(one) + cost(other) + 1e-6 < cost(pairs[i]) + cost(pairs[j]) {
                        (pairs[i], pairs[j], traded) = (one, other, true);
                    }
                }
            }
        }
    }
    pairs
}
