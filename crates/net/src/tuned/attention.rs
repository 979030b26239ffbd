//! Attention, as two matrix products for each head.
//!
//! The scores are an image whose points are the queries and whose channels are the keys. The
//! transposed keys are the panels that make it, and the values, as they stand, the panels that it
//! is multiplied by. Queries go a few at a time, so their scores never leave the cache.

use super::{
    Board,
    activation::exp,
    arithmetic::Floats,
    multiply::multiply,
    products::Products,
    projection::{Projection, runs},
    rms::scale,
    rotation::{self, Rotation},
};
use crate::{
    model::{Attention, Rms},
    simd::{LINE, Line, Simd, kernel},
};

/// The most queries at a time: whole blocks of the matrix product with every instruction set.
const BATCH: usize = 36;

/// A score this far below the best counts for nothing, and no product with it is subnormal.
const FLOOR: f32 = -40.0;

pub(super) struct PackedAttention {
    pub rms: Rms,
    pub heads: usize,
    key_heads: usize,
    /// The groups in a head of queries or keys, and in one of values.
    pub key_groups: usize,
    pub value_groups: usize,
    /// One for each head of keys, or none.
    rotations: Vec<Rotation>,
    /// Where the matrices start in the plan's weights. The first makes queries, keys and values.
    first: usize,
    last: usize,
}

impl PackedAttention {
    pub fn new<'a>(block: &'a Attention, mut place: impl FnMut(Projection<'a>) -> usize) -> Self {
        let &Attention { rms, heads, key_heads, .. } = block;
        let (size, value_size) = (block.key_size(), block.value_size());
        let parts = vec![
            (&block.queries, rotation::order(heads, size), (size as f32).sqrt().recip()),
            (&block.keys, rotation::order(key_heads, size), 1.0),
            (&block.values, runs(key_heads, value_size), 1.0),
        ];
        let inputs = runs(1, rms.channels);
        Self {
            rms,
            heads,
            key_heads,
            key_groups: rotation::groups(size),
            value_groups: value_size.div_ceil(LINE),
            rotations: block.rotation.chunks(size.div_ceil(2)).map(Rotation::new).collect(),
            first: place(Projection { inputs, gain: Some(&block.gain), parts }),
            last: place(Projection::last(&block.last, heads)),
        }
    }

    /// The groups of working memory that it needs: for queries, keys, values and results.
    pub fn wide_groups(&self) -> usize {
        (self.heads + self.key_heads) * (self.key_groups + self.value_groups)
    }
}

/// The working memory of attention on one board.
pub(super) struct Attender {
    board: Board,
    products: Products,
    /// The panels of one head, for a whole number of groups of points.
    keys: Vec<Line>,
    values: Vec<Line>,
    /// A batch's queries, and later its results.
    batch: Vec<Line>,
    scores: Vec<Line>,
}

impl Attender {
    /// Makes room for heads of up to `groups` groups.
    pub fn new(board: Board, groups: usize, products: Products) -> Self {
        let padded = board.points().next_multiple_of(LINE);
        Self {
            board,
            products,
            keys: vec![Line::ZERO; groups * padded],
            values: vec![Line::ZERO; groups * padded],
            batch: vec![Line::ZERO; groups * BATCH],
            scores: vec![Line::ZERO; groups.min(1) * padded / LINE * BATCH],
        }
    }

    /// Adds the block's result for a normalised `input` to `trunk`.
    pub fn run<S: Simd>(
        &mut self,
        s: S,
        block: &PackedAttention,
        weights: &[Line],
        input: &[Line],
        wide: &mut [Line],
        trunk: &mut [Line],
    ) {
        let points = self.board.points();
        let (key_lines, value_lines) = (block.key_groups * points, block.value_groups * points);
        let wide = &mut wide[..block.wide_groups() * points];
        let (results, projected) = wide.split_at_mut(block.heads * value_lines);
        self.products.multiply(s, points, input, &weights[block.first..], projected, false);
        let (queries, rest) = projected.split_at_mut(block.heads * key_lines);
        let (keys, values) = rest.split_at_mut(block.key_heads * key_lines);

        let sharing = block.heads / block.key_heads;
        for (head, queries) in queries.chunks_exact_mut(key_lines).enumerate() {
            let shared = head / sharing;
            let rotation = block.rotations.get(shared);
            if head % sharing == 0 {
                let keys = &mut keys[shared * key_lines..][..key_lines];
                if let Some(rotation) = rotation {
                    rotation.apply(s, self.board, keys);
                }
                self.set_panels(keys, &values[shared * value_lines..][..value_lines]);
            }
            if let Some(rotation) = rotation {
                rotation.apply(s, self.board, queries);
            }
            self.attend(s, queries, &mut results[head * value_lines..][..value_lines]);
        }
        self.products.multiply(s, points, results, &weights[block.last..], trunk, true);
    }

    /// Takes the images of a head's keys and values. The values' padding stays zero.
    fn set_panels(&mut self, keys: &[Line], values: &[Line]) {
        let points = self.board.points();
        let groups = keys.len() / points;
        let squares = self.keys.as_chunks_mut::<LINE>().0;
        for (group, image) in keys.chunks_exact(points).enumerate() {
            for (panel, lines) in image.chunks(LINE).enumerate() {
                let square = &mut squares[panel * groups + group];
                for (point, line) in (0..LINE).zip(lines) {
                    for channel in 0..LINE {
                        square[channel].0[point] = line.0[channel];
                    }
                }
            }
        }
        let panels = self.values.chunks_exact_mut(points.next_multiple_of(LINE));
        for (panel, image) in panels.zip(values.chunks_exact(points)) {
            panel[..points].copy_from_slice(image);
        }
    }

    /// Sets the image `results` to what one head's `queries` gather.
    fn attend<S: Simd>(&mut self, s: S, queries: &[Line], results: &mut [Line]) {
        let points = self.board.points();
        let most = points.div_ceil(points.div_ceil(BATCH));
        for start in (0..points).step_by(most) {
            let rows = most.min(points - start);
            let batch = &mut self.batch[..queries.len() / points * rows];
            for (batch, image) in batch.chunks_exact_mut(rows).zip(queries.chunks_exact(points)) {
                batch.copy_from_slice(&image[start..][..rows]);
            }
            let scores = &mut self.scores[..points.div_ceil(LINE) * rows];
            multiply(Floats(s), rows, batch, &self.keys, scores, false);
            let factors = &mut [0.0; BATCH][..rows];
            exponentiate(s, points, scores, factors);

            let batch = &mut self.batch[..results.len() / points * rows];
            multiply(Floats(s), rows, scores, &self.values, batch, false);
            let images = results.chunks_exact_mut(points);
            kernel!(s, {
                for (batch, image) in batch.chunks_exact_mut(rows).zip(images) {
                    scale(s, batch, factors);
                    image[start..][..rows].copy_from_slice(batch);
                }
            });
        }
    }
}

/// The softmax of each query's scores for so many `keys`, but for one factor, which goes into
/// `factors`: the results that it must scale are fewer than the scores.
fn exponentiate<S: Simd>(s: S, keys: usize, scores: &mut [Line], factors: &mut [f32]) {
    kernel!(s, {
        let rows = factors.len();
        let mut limit = Line([f32::MIN; LINE]);
        limit.0[..=(keys - 1) % LINE].fill(f32::MAX);
        let mut lines = [Line([f32::MIN; LINE]); BATCH];
        let lines = &mut lines[..rows];

        let last = scores.len() - rows;
        for line in &mut scores[last..] {
            for part in 0..S::PARTS {
                s.store(line, part, s.min(s.load(line, part), s.load(&limit, part)));
            }
        }
        for group in scores.chunks_exact(rows) {
            for (most, line) in lines.iter_mut().zip(group) {
                for part in 0..S::PARTS {
                    s.store(most, part, s.max(s.load(most, part), s.load(line, part)));
                }
            }
        }
        for (most, line) in factors.iter_mut().zip(&mut *lines) {
            *most = std::mem::take(line).reduce(|a, b| if a > b { a } else { b });
        }
        for group in scores.chunks_exact_mut(rows) {
            for ((line, sums), &most) in group.iter_mut().zip(&mut *lines).zip(&*factors) {
                for part in 0..S::PARTS {
                    let below = s.sub(s.load(line, part), s.splat(most));
                    let weight = exp(s, s.max(below, s.splat(FLOOR)));
                    s.store(line, part, weight);
                    s.store(sums, part, s.add(s.load(sums, part), weight));
                }
            }
        }
        for (factor, sums) in factors.iter_mut().zip(lines) {
            *factor = sums.reduce(|a, b| a + b).recip();
        }
    });
}
