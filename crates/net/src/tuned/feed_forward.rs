//! A transformer's feed-forward block.

use super::{
    activation::smooth,
    products::Products,
    projection::{Projection, runs},
};
use crate::{
    model::{FeedForward, Rms},
    simd::{LINE, Line, Simd, kernel},
};

pub(super) struct PackedFeedForward {
    pub rms: Rms,
    /// The groups of hidden channels.
    groups: usize,
    /// Where the matrices start in the plan's weights. The first includes the gate.
    first: usize,
    last: usize,
}

impl PackedFeedForward {
    pub fn new<'a>(block: &'a FeedForward, mut place: impl FnMut(Projection<'a>) -> usize) -> Self {
        let parts = [&block.first, &block.gate].map(|conv| (conv, runs(1, conv.outputs), 1.0));
        let inputs = runs(1, block.rms.channels);
        Self {
            rms: block.rms,
            groups: block.first.outputs.div_ceil(LINE),
            first: place(Projection { inputs, gain: Some(&block.gain), parts: parts.into() }),
            last: place(Projection::last(&block.last, 1)),
        }
    }

    /// The groups of working memory that it needs.
    pub fn wide_groups(&self) -> usize {
        2 * self.groups
    }

    /// Adds the block's result for a normalised `input` to `trunk`.
    pub fn run<S: Simd>(
        &self,
        s: S,
        products: &mut Products,
        weights: &[Line],
        input: &[Line],
        wide: &mut [Line],
        trunk: &mut [Line],
    ) {
        let points = input.len() / self.rms.channels.div_ceil(LINE);
        let wide = &mut wide[..self.wide_groups() * points];
        products.multiply(s, points, input, &weights[self.first..], wide, false);
        let (hidden, gates) = wide.split_at_mut(self.groups * points);
        let lines = &mut *hidden;
        kernel!(s, {
            for (line, gate) in lines.iter_mut().zip(gates) {
                for part in 0..S::PARTS {
                    let silu = smooth(s, s.load(line, part), s.splat(0.0));
                    s.store(line, part, s.mul(silu, s.load(gate, part)));
                }
            }
        });
        products.multiply(s, points, hidden, &weights[self.last..], trunk, true);
    }
}
