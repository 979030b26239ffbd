//! Packs a transformer's matrices, with their channels in the order that suits the pass.

use super::{plan::flush, products::Shape};
use crate::{
    model::Conv,
    simd::{LINE, Line},
};

/// For each packed channel, the file's channel that it holds, unless it is padding.
pub(super) type Order = Vec<Option<usize>>;

/// `count` runs of `size` channels, each padded to whole groups.
pub(super) fn runs(count: usize, size: usize) -> Order {
    let run =
        |run| (0..size.next_multiple_of(LINE)).map(move |c| (c < size).then_some(run * size + c));
    (0..count).flat_map(run).collect()
}

/// Matrices that share their input, side by side.
pub(super) struct Projection<'a> {
    pub inputs: Order,
    /// A factor for each of the file's inputs.
    pub gain: Option<&'a [f32]>,
    /// Each matrix, the order of its outputs, and a factor for them all.
    pub parts: Vec<(&'a Conv, Order, f32)>,
}

impl<'a> Projection<'a> {
    /// The last matrix of a block, whose inputs are `count` equal runs.
    pub fn last(conv: &'a Conv, count: usize) -> Self {
        let parts = vec![(conv, runs(1, conv.outputs), 1.0)];
        Self { inputs: runs(count, conv.inputs / count), gain: None, parts }
    }

    pub fn shape(&self) -> Shape {
        let outputs = self.parts.iter().map(|(_, outputs, _)| outputs.len() / LINE).sum();
        Shape { inputs: self.inputs.len() / LINE, outputs }
    }

    /// Writes the panels over the zeros at the start of `lines`.
    pub fn pack(&self, lines: &mut [Line]) {
        let mut panels = lines.chunks_exact_mut(self.inputs.len());
        for (conv, outputs, factor) in &self.parts {
            for (outputs, panel) in outputs.chunks(LINE).zip(&mut panels) {
                for (line, input) in panel.iter_mut().zip(&self.inputs) {
                    let Some(input) = *input else { continue };
                    let row = &conv.weights[input * conv.outputs..];
                    let factor = factor * self.gain.map_or(1.0, |gain| gain[input]);
                    for (weight, output) in line.0.iter_mut().zip(outputs) {
                        *weight = output.map_or(0.0, |output| flush(row[output] * factor));
                    }
                }
            }
        }
    }
}
