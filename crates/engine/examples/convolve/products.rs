//! Products of small matrices, stored row by row. `width` is the length of the right one's rows.

use std::array;

use crate::{LANES, Lanes, add_product};

/// So many rows of sums, of `WIDEST` columns, fill the registers.
pub const ROWS: usize = 6;
const WIDEST: usize = if cfg!(target_feature = "avx512f") { 4 } else { 1 };

/// Sets `out` to `left · right`. `left` has a multiple of `ROWS` rows.
pub fn multiply(left: &[Lanes], right: &[Lanes], width: usize, out: &mut [Lanes]) {
    for first in (0..width).step_by(WIDEST) {
        let kernel = [columns::<1>, columns::<2>, columns::<3>, columns::<4>];
        kernel[WIDEST.min(width - first) - 1](left, right, width, first, out);
    }
}

/// Adds `leftᵀ · right` to `out`.
pub fn multiply_transposed(left: &[Lanes], right: &[Lanes], width: usize, out: &mut [Lanes]) {
    for first in (0..width).step_by(WIDEST) {
        let kernel = [turned::<1>, turned::<2>, turned::<3>, turned::<4>];
        kernel[WIDEST.min(width - first) - 1](left, right, width, first, out);
    }
}

/// [`multiply`] for `N` columns from the `first`.
fn columns<const N: usize>(
    left: &[Lanes],
    right: &[Lanes],
    width: usize,
    first: usize,
    out: &mut [Lanes],
) {
    let depth = right.len() / width;
    let blocks = left.as_flattened().chunks_exact(ROWS * depth);
    for (block, out) in blocks.zip(out.chunks_exact_mut(ROWS * width)) {
        let rows: [&[f32]; ROWS] = array::from_fn(|row| &block[row * depth..][..depth]);
        let mut sums = [[[0.0; LANES]; N]; ROWS];
        for (step, line) in (0..depth).zip(right.chunks_exact(width)) {
            add_products(&mut sums, array::from_fn(|row| rows[row][step]), &line[first..][..N]);
        }
        for row in 0..ROWS {
            out[row * width + first..][..N].copy_from_slice(&sums[row]);
        }
    }
}

/// [`multiply_transposed`] for `N` columns from the `first`.
fn turned<const N: usize>(
    left: &[Lanes],
    right: &[Lanes],
    width: usize,
    first: usize,
    out: &mut [Lanes],
) {
    const ROWS: usize = 4;
    let (left, _) = left.as_flattened().as_chunks::<ROWS>();
    let blocks = out.len() / width / ROWS;
    for (block, out) in out.chunks_exact_mut(ROWS * width).enumerate() {
        let mut sums = [[[0.0; LANES]; N]; ROWS];
        for (factors, line) in left.chunks_exact(blocks).zip(right.chunks_exact(width)) {
            add_products(&mut sums, factors[block], &line[first..][..N]);
        }
        for row in 0..ROWS {
            for column in 0..N {
                add_product(&mut out[row * width + first + column], 1.0, &sums[row][column]);
            }
        }
    }
}

#[inline]
fn add_products<const R: usize, const N: usize>(
    sums: &mut [[Lanes; N]; R],
    factors: [f32; R],
    line: &[Lanes],
) {
    for row in 0..R {
        for column in 0..N {
            add_product(&mut sums[row][column], factors[row], &line[column]);
        }
    }
}
