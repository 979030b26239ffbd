//! Winograd's transforms along one line of a tile.
//!
//! F(m, 3) gets `m` outputs of a three-tap filter from `n = m + 2` inputs with `n` products, one
//! for each of `n` *nodes*. With `P` the polynomial whose roots are the finite nodes, and
//! `Q(x) = P(x) / (x - p)`, the product at node `p` is that of
//!
//! - the inputs weighted by the coefficients of `Q`, and
//! - the filter, read as a polynomial, at `p`, divided by `Q(p)`;
//!
//! output `j` is the sum of the products times `pʲ`. The node at infinity weights the inputs by
//! `P`, takes the filter's last tap, and goes to the last output only.
//!
//! The nodes are, in order, pairs `p` and `-p`, which share most of their work, then zero if `n`
//! is even, then infinity.

use crate::simd::Simd;

/// The values of `n` that are implemented.
pub(super) const SPANS: [usize; 3] = [5, 6, 7];

/// The number of tiles along a side of `length` points that need a node. A tile that hangs over the
/// edge has no last output, and so no use for infinity.
#[inline(always)]
pub(super) fn count(span: usize, node: usize, length: usize) -> usize {
    if node == span - 1 { length / (span - 2) } else { length.div_ceil(span - 2) }
}

/// The positive nodes: the multiples of 1/8 that amplify rounding errors least. Over a whole tile
/// they do so 2.6, 4.8 and 9.7 times, where the usual small integers give 6, 11 and 17.
const fn pairs(span: usize) -> &'static [f32] {
    match span {
        5 => &[0.375, 1.25],
        6 => &[0.625, 1.5],
        _ => &[0.25, 0.875, 1.75],
    }
}

/// The product of `y - p²` over the pairs other than `skipped`, lowest coefficient first.
const fn product(span: usize, skipped: usize) -> [f32; 4] {
    let mut c = [1.0, 0.0, 0.0, 0.0];
    let mut pair = 0;
    while pair < pairs(span).len() {
        if pair != skipped {
            let root = pairs(span)[pair] * pairs(span)[pair];
            c = [-root * c[0], c[0] - root * c[1], c[1] - root * c[2], c[2] - root * c[3]];
        }
        pair += 1;
    }
    c
}

/// Weights every other input, from `first` on, by a monic polynomial.
#[inline(always)]
fn weigh<S: Simd>(s: S, d: &[S::Vector], first: usize, c: [f32; 4], degree: usize) -> S::Vector {
    let mut sum = d[first + 2 * degree];
    for i in 0..degree {
        sum = s.mul_add(d[first + 2 * i], s.splat(c[i]), sum);
    }
    sum
}

/// From `N` inputs to their values at the nodes.
#[inline(always)]
pub(super) fn forward<S: Simd, const N: usize>(s: S, d: [S::Vector; N]) -> [S::Vector; N] {
    let (count, shift) = ((N - 1) / 2, 1 - N % 2);
    let without = const { [product(N, 0), product(N, 1), product(N, 2)] };
    let all = const { product(N, usize::MAX) };
    let mut nodes = d;
    for pair in 0..count {
        let p = const { pairs(N) }[pair];
        let low = weigh(s, &d, shift, without[pair], count - 1);
        let high = weigh(s, &d, shift + 1, without[pair], count - 1);
        nodes[2 * pair] = s.mul_add(low, s.splat(p), high);
        nodes[2 * pair + 1] = s.mul_add(low, s.splat(-p), high);
    }
    if shift == 1 {
        nodes[N - 2] = weigh(s, &d, 0, all, count);
    }
    nodes[N - 1] = weigh(s, &d, shift, all, count);
    nodes
}

/// From the products at the nodes to the outputs, which are the first `N - 2` of the result.
#[inline(always)]
pub(super) fn backward<S: Simd, const N: usize>(s: S, m: [S::Vector; N]) -> [S::Vector; N] {
    let mut outputs = m;
    for pair in 0..(N - 1) / 2 {
        let both = [s.add(m[2 * pair], m[2 * pair + 1]), s.sub(m[2 * pair], m[2 * pair + 1])];
        outputs[0] = if pair == 0 { both[0] } else { s.add(outputs[0], both[0]) };
        let mut power = 1.0;
        for j in 1..N - 2 {
            power *= const { pairs(N) }[pair];
            outputs[j] = match pair {
                0 if j == N - 3 => s.mul_add(both[j % 2], s.splat(power), m[N - 1]),
                0 => s.mul(both[j % 2], s.splat(power)),
                _ => s.mul_add(both[j % 2], s.splat(power), outputs[j]),
            };
        }
    }
    if N.is_multiple_of(2) {
        outputs[0] = s.add(outputs[0], m[N - 2]);
    }
    outputs
}

/// For each node, the factors of the filter's three taps.
pub(super) fn filter(span: usize) -> Vec<[f64; 3]> {
    let mut nodes: Vec<f64> = pairs(span).iter().flat_map(|&p| [p, -p]).map(f64::from).collect();
    nodes.resize(span - 1, 0.0);
    let finite = nodes.iter().enumerate().map(|(i, &p)| {
        let others = nodes.iter().enumerate().filter(|&(j, _)| j != i);
        let q: f64 = others.map(|(_, other)| p - other).product();
        [1.0 / q, p / q, p * p / q]
    });
    finite.chain([[0.0, 0.0, 1.0]]).collect()
}
