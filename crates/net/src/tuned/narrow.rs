//! The matrix product for sixteen registers of four numbers, as in WebAssembly.
//!
//! Only two rows fit at a time. Such a block is too brief to be worth a call, so the whole product
//! is one function.

use super::arithmetic::Arithmetic;
use crate::simd::{LINE, Line, Simd};

/// As [`multiply`](super::multiply::multiply).
#[inline(always)]
pub(super) fn multiply<S: Simd>(
    a: impl Arithmetic<S>,
    rows: usize,
    input: &[Line],
    weights: &[Line],
    output: &mut [Line],
    accumulate: bool,
) {
    let groups = input.len() / rows;
    let step = LINE.div_ceil(rows.div_ceil(2));
    let mut weights = weights.as_chunks::<LINE>().0;
    for (group, output) in output.chunks_exact_mut(rows).enumerate() {
        let panel = weights.split_off(..groups).expect("a panel for each group");
        let next = weights.get(..groups).unwrap_or_default().as_flattened();
        let mut block = Block { rows, group, input, panel, next, step, accumulate };
        let (pairs, odd) = output.as_chunks_mut::<2>();
        for (pair, output) in pairs.iter_mut().enumerate() {
            block.run(a, 2 * pair, output);
        }
        if let Some(output) = odd.first_chunk_mut::<1>() {
            block.run(a, rows - 1, output);
        }
    }
}

/// One panel's part of the product.
struct Block<'a> {
    rows: usize,
    group: usize,
    input: &'a [Line],
    panel: &'a [[Line; LINE]],
    /// The rest of the next panel. Each group that is summed fetches `step` lines of it.
    next: &'a [Line],
    step: usize,
    accumulate: bool,
}

impl Block<'_> {
    #[inline(always)]
    fn run<S: Simd, const HEIGHT: usize>(
        &mut self,
        a: impl Arithmetic<S>,
        row: usize,
        output: &mut [Line; HEIGHT],
    ) {
        if S::SCALAR {
            // Each number takes a register, so a quarter of a panel is all that fits.
            for part in 0..S::PARTS {
                self.sum::<S, HEIGHT, 1>(a, row, part, output);
            }
        } else {
            self.sum::<S, HEIGHT, 4>(a, row, 0, output);
        }
    }

    /// Makes `PARTS` parts of each row, from the `first` on.
    #[inline(always)]
    fn sum<S: Simd, const HEIGHT: usize, const PARTS: usize>(
        &mut self,
        a: impl Arithmetic<S>,
        row: usize,
        first: usize,
        output: &mut [Line; HEIGHT],
    ) {
        let s = a.simd();
        let mut sums = [[s.splat(0.0); PARTS]; HEIGHT];
        let mut start = row;
        for lines in self.panel {
            for line in self.next.split_off(..self.step).unwrap_or_default() {
                s.touch(line);
            }
            let input = &self.input[start..start + HEIGHT];
            start += self.rows;
            for channel in 0..LINE {
                for row in 0..HEIGHT {
                    let left = s.splat(input[row].0[channel]);
                    for part in 0..PARTS {
                        let right = s.load(&lines[channel], first + part);
                        sums[row][part] = a.mul_add(left, right, sums[row][part]);
                    }
                }
            }
        }
        for row in 0..HEIGHT {
            for part in 0..PARTS {
                let mut sum = a.finish(sums[row][part], self.group, first + part);
                if self.accumulate {
                    sum = s.add(sum, s.load(&output[row], first + part));
                }
                s.store(&mut output[row], first + part, sum);
            }
        }
    }
}
