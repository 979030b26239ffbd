//! The trainer's 3×3 convolution of a rectified image, with its gradients, by Winograd's method.
//!
//! It mixes channels with about 2.3 products for each point, where the plain way takes 9.
//! `training/dvaoka_training/winograd.py` compiles it for the processor at hand and calls it, and
//! the trainer's tests compare it with the plain way. So it uses no other crate.
#![allow(unsafe_code, reason = "Python hands its tensors over as pointers")]

mod products;
mod tiles;

use std::slice;

use crate::{
    products::{multiply, multiply_transposed},
    tiles::{BATCH, NODES, Spectra},
};

const LANES: usize = 16;

/// Neighbouring channels, which the compiler keeps in vector registers.
type Lanes = [f32; LANES];

/// Images are indexed by position, row, column and channel.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Shape {
    positions: usize,
    height: usize,
    width: usize,
    /// The input's channels, over `LANES`.
    inputs: usize,
    /// The output's channels, over `LANES`.
    outputs: usize,
}

impl Shape {
    const fn points(self) -> usize {
        self.positions * self.height * self.width
    }

    /// The length of one node's matrix.
    const fn matrix(self) -> usize {
        self.inputs * self.outputs * LANES
    }
}

#[inline]
fn add_product(sum: &mut Lanes, factor: f32, lanes: &Lanes) {
    for lane in 0..LANES {
        sum[lane] = factor.mul_add(lanes[lane], sum[lane]);
    }
}

/// Adds the convolution to `output`. `filter` is indexed by node, input and output.
///
/// # Safety
/// Each pointer is to an array of its own, of the length that `shape` gives it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn forward(
    shape: &Shape,
    input: *const Lanes,
    filter: *const Lanes,
    output: *mut Lanes,
) {
    // SAFETY: The caller vouches for the lengths.
    let (input, filter, output) = unsafe {
        (
            slice::from_raw_parts(input, shape.points() * shape.inputs),
            slice::from_raw_parts(filter, NODES * shape.matrix()),
            slice::from_raw_parts_mut(output, shape.points() * shape.outputs),
        )
    };
    let (mut before, mut after) = (Spectra::new(shape.inputs), Spectra::new(shape.outputs));
    for tiles in tiles::of(*shape).chunks(BATCH) {
        before.read_input(tiles, input);
        for (node, matrix) in filter.chunks(shape.matrix()).enumerate() {
            multiply(before.node(node, tiles), matrix, shape.outputs, after.node(node, tiles));
        }
        after.add_to_output(tiles, output);
    }
}

/// Adds to the gradients of the input and the filter, given the output's. `transposed` is the
/// filter indexed by node, output and input.
///
/// # Safety
/// As for [`forward`].
#[unsafe(no_mangle)]
pub unsafe extern "C" fn backward(
    shape: &Shape,
    input: *const Lanes,
    transposed: *const Lanes,
    output_gradient: *const Lanes,
    input_gradient: *mut Lanes,
    filter_gradient: *mut Lanes,
) {
    // SAFETY: The caller vouches for the lengths.
    let (input, transposed, output_gradient, input_gradient, filter_gradient) = unsafe {
        (
            slice::from_raw_parts(input, shape.points() * shape.inputs),
            slice::from_raw_parts(transposed, NODES * shape.matrix()),
            slice::from_raw_parts(output_gradient, shape.points() * shape.outputs),
            slice::from_raw_parts_mut(input_gradient, shape.points() * shape.inputs),
            slice::from_raw_parts_mut(filter_gradient, NODES * shape.matrix()),
        )
    };
    let (mut before, mut after) = (Spectra::new(shape.inputs), Spectra::new(shape.outputs));
    for tiles in tiles::of(*shape).chunks(BATCH) {
        before.read_input(tiles, input);
        after.read_output_gradient(tiles, output_gradient);
        let sums = filter_gradient.chunks_mut(shape.matrix());
        for (node, (matrix, sum)) in transposed.chunks(shape.matrix()).zip(sums).enumerate() {
            let (before, after) = (before.node(node, tiles), after.node(node, tiles));
            multiply_transposed(before, after, shape.outputs, sum);
            multiply(after, matrix, shape.inputs, before);
        }
        before.add_to_input_gradient(tiles, input, input_gradient);
    }
}
