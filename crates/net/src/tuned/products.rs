//! Products with a plan's weights, in floats or in 16-bit integers.
//!
//! With integers, a channel of an even group and the same channel of the next group share a 32-bit
//! lane, so one instruction does the work of two. A row of the input is scaled to a length of at
//! most 2¹⁵, and a column of weights to at most 2¹⁶. Their product is no more than that of their
//! lengths, so a sum never overflows.

use super::{
    arithmetic::{Floats, Integers},
    multiply::multiply,
};
use crate::{
    Precision,
    simd::{LINE, Line, Pairs, Simd, kernel},
};

// Each leaves room for what rounding adds to the length of 8,192 numbers.
const ROW_LENGTH: f32 = 32_700.0;
const COLUMN_LENGTH: f32 = 65_400.0;

/// Adding this to a small float leaves the nearest integer in its low bits.
const ROUNDER: f32 = 12_582_912.0;

/// The groups of a matrix's inputs and outputs.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub inputs: usize,
    pub outputs: usize,
}

impl Shape {
    /// The room that the matrix takes. With integers, a line of units for each panel comes first.
    pub fn lines(self, precision: Precision) -> usize {
        match precision {
            Precision::Exact => self.outputs * self.inputs * LINE,
            Precision::Fast => self.outputs * (1 + self.inputs.div_ceil(2) * LINE),
        }
    }

    /// Writes the panels `floats` to `lines` as integers.
    pub fn round(self, floats: &[Line], lines: &mut [Line]) {
        let (units, panels) = lines.split_at_mut(self.outputs);
        let panels = panels.chunks_exact_mut(self.inputs.div_ceil(2) * LINE);
        for ((floats, panel), units) in floats.chunks(self.inputs * LINE).zip(panels).zip(units) {
            let (mut squares, mut largest) = ([0.0; LINE], [1e-20_f32; LINE]);
            for line in floats {
                for column in 0..LINE {
                    squares[column] += f64::from(line.0[column]).powi(2);
                    largest[column] = largest[column].max(line.0[column].abs());
                }
            }
            units.0 = std::array::from_fn(|column| {
                (squares[column].sqrt() as f32 / COLUMN_LENGTH).max(largest[column] / ROW_LENGTH)
            });
            let factors = units.0.map(f32::recip);
            for (index, line) in panel.iter_mut().enumerate() {
                let low = index + index / LINE * LINE;
                let halves = [&floats[low], floats.get(low + LINE).unwrap_or(&Line::ZERO)];
                line.0 = std::array::from_fn(|column| {
                    let bits = |half: &Line| (half.0[column] * factors[column] + ROUNDER).to_bits();
                    f32::from_bits(bits(halves[0]) & 0xffff | bits(halves[1]) << 16)
                });
            }
        }
    }
}

/// The working memory of the products.
pub(super) struct Products {
    precision: Precision,
    rounded: Vec<Line>,
}

impl Products {
    /// Makes room for inputs of up to so many rows and groups.
    pub fn new(precision: Precision, rows: usize, groups: usize) -> Self {
        let lines = if precision == Precision::Fast { groups.div_ceil(2) * rows } else { 0 };
        Self { precision, rounded: vec![Line::ZERO; lines] }
    }

    pub fn precision(&self) -> Precision {
        self.precision
    }

    /// As [`multiply`], with weights that were packed for its precision.
    pub fn multiply<S: Simd>(
        &mut self,
        s: S,
        rows: usize,
        input: &[Line],
        weights: &[Line],
        output: &mut [Line],
        accumulate: bool,
    ) {
        let Some(pairs) = s.pairs().filter(|_| self.precision == Precision::Fast) else {
            return multiply(Floats(s), rows, input, weights, output, accumulate);
        };
        let rounded = &mut self.rounded[..(input.len() / rows).div_ceil(2) * rows];
        let mut input_unit = 0.0;
        let (unit, lines) = (&mut input_unit, &mut *rounded);
        kernel!(pairs, {
            *unit = longest(s, rows, input) / ROW_LENGTH;
            round(s, pairs, rows, unit.recip(), input, lines);
        });
        let (weight_units, weights) = weights.split_at(output.len() / rows);
        let integers = Integers { simd: s, pairs, input_unit, weight_units };
        multiply(integers, rows, rounded, weights, output, accumulate);
    }
}

/// A positive length that no row of an image passes. It takes each lane's longest row, which spares
/// summing across the lanes of every row.
#[inline(always)]
fn longest<S: Simd>(s: S, rows: usize, image: &[Line]) -> f32 {
    let mut most = Line([1e-30; LINE]);
    for row in 0..rows {
        let mut squares = Line::ZERO;
        let mut index = row;
        while let Some(line) = image.get(index) {
            for part in 0..S::PARTS {
                let x = s.load(line, part);
                let sum = s.mul_add(x, x, s.load(&squares, part));
                s.store(&mut squares, part, sum);
            }
            index += rows;
        }
        for part in 0..S::PARTS {
            let larger = s.max(s.load(&most, part), s.load(&squares, part));
            s.store(&mut most, part, larger);
        }
    }
    most.reduce(|a, b| a + b).sqrt()
}

#[inline(always)]
fn round<S: Simd>(
    s: S,
    pairs: S::Pairs,
    rows: usize,
    factor: f32,
    image: &[Line],
    rounded: &mut [Line],
) {
    let (factor, bias) = (s.splat(factor), s.splat(ROUNDER));
    for (groups, rounded) in image.chunks(2 * rows).zip(rounded.chunks_exact_mut(rows)) {
        // An odd group is paired with itself, and the weights of its second copy are zero.
        let (low, high) = (&groups[..rows], &groups[groups.len() - rows..]);
        for ((line, low), high) in rounded.iter_mut().zip(low).zip(high) {
            for part in 0..S::PARTS {
                let low = s.mul_add(s.load(low, part), factor, bias);
                let high = s.mul_add(s.load(high, part), factor, bias);
                s.store(line, part, pairs.pair(low, high));
            }
        }
    }
}
