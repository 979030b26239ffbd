//! Products of small matrices, stored row by row. `width` is the length of the right one's rows.

use std::array;

use crate::{LANES, Lanes, add_product};

/// So many rows of sums fill AVX2's registers.
pub const ROWS: usize = 6;

/// Sets `out` to `left · right`. `left` has a multiple of `ROWS` rows.
#[inline(never)]
pub fn multiply(left: &[Lanes], right: &[Lanes], width: usize, out: &mut [Lanes]) {
    let depth = right.len() / width;
    let blocks = left.as_flattened().chunks_exact(ROWS * depth);
    for (block, out) in blocks.zip(out.chunks_exact_mut(ROWS * width)) {
        let rows: [&[f32]; ROWS] = array::from_fn(|row| &block[row * depth..][..depth]);
        for column in 0..width {
            let mut sums = [[0.0; LANES]; ROWS];
            for (step, lanes) in (0..depth).zip(right.chunks_exact(width)) {
                for row in 0..ROWS {
                    add_product(&mut sums[row], rows[row][step], &lanes[column]);
                }
            }
            for row in 0..ROWS {
                out[row * width + column] = sums[row];
            }
        }
    }
}

/// Adds `leftᵀ · right` to `out`.
#[inline(never)]
pub fn multiply_transposed(left: &[Lanes], right: &[Lanes], width: usize, out: &mut [Lanes]) {
    const ROWS: usize = 4;
    let (left, _) = left.as_flattened().as_chunks::<ROWS>();
    let blocks = out.len() / width / ROWS;
    for block in 0..blocks {
        let out = &mut out[block * ROWS * width..][..ROWS * width];
        for column in 0..width {
            let mut sums: [Lanes; ROWS] = array::from_fn(|row| out[row * width + column]);
            for (factors, lanes) in left.chunks_exact(blocks).zip(right.chunks_exact(width)) {
                for row in 0..ROWS {
                    add_product(&mut sums[row], factors[block][row], &lanes[column]);
                }
            }
            for row in 0..ROWS {
                out[row * width + column] = sums[row];
            }
        }
    }
}
