//! The matrix product, where nearly all the time goes.
//!
//! The left matrix and the result are images whose points are the rows. The weights are *panels*,
//! one for each group of outputs, each with a line for every input channel.

use super::{arithmetic::Arithmetic, narrow};
use crate::simd::{LINE, Line, Simd, kernel};

/// Sets `output` to `input * weights`, or adds that to it. The images' lengths give the shapes.
/// What follows the matrix in `weights` is expected to be read next.
pub(super) fn multiply<S: Simd>(
    a: impl Arithmetic<S>,
    rows: usize,
    input: &[Line],
    weights: &[Line],
    output: &mut [Line],
    accumulate: bool,
) {
    if const { S::PARTS == 4 && S::REGISTERS == 16 } {
        return kernel!(a, narrow::multiply(a, rows, input, weights, output, accumulate));
    }
    let depth = input.len() / rows * LINE;
    // A block's sums stay in registers, beside a line of each panel and one input.
    let most_rows = match (S::PARTS, S::REGISTERS) {
        (1, _) => 9,
        (parts, registers) => (registers - parts - 1) / parts,
    };
    let passes = rows.div_ceil(most_rows);
    let (short, long_passes) = (rows / passes, rows % passes);
    // Each pass fetches its share of the next panels, so that memory is never idle.
    let step = size_of::<Line>().div_ceil(passes);

    let groups = output.len() / rows;
    let mut group = 0;
    while group < groups {
        let panels = match groups - group {
            _ if S::PARTS > 1 => 1,
            left @ 1..=2 => left,
            4 => 2,
            _ => 3,
        };
        let weights = &weights[group * depth..][..panels * depth];
        let mut ahead = weights.as_ptr_range().end.cast::<u8>();
        let mut row = 0;
        for pass in 0..passes {
            let height = short + usize::from(pass < long_passes);
            let output = &mut output[group * rows + row..];
            let input = &input[row..];
            Block { rows, group, input, weights, output, accumulate, ahead, step }
                .run(a, height, panels);
            ahead = ahead.wrapping_add(step * weights.len());
            row += height;
        }
        group += panels;
    }
}

/// A few rows times a few panels.
struct Block<'a> {
    /// The distance between groups in `input` and `output`, which start at the block's corner.
    rows: usize,
    /// The first panel's group of outputs.
    group: usize,
    input: &'a [Line],
    weights: &'a [Line],
    output: &'a mut [Line],
    accumulate: bool,
    /// Where to prefetch, and how many bytes to advance for each line of weights.
    ahead: *const u8,
    step: usize,
}

impl Block<'_> {
    #[inline(always)]
    fn run<S: Simd>(&mut self, a: impl Arithmetic<S>, height: usize, panels: usize) {
        macro_rules! heights {
            ($vectors:literal: $($height:literal)+) => {
                match height {
                    $($height => kernel!(a, self.sum::<S, $height, $vectors>(a)),)+
                    _ => unreachable!("a block of {height} rows"),
                }
            };
        }
        if const { S::PARTS == 4 } {
            heights!(4: 1 2 3 4 5 6);
        } else if const { S::PARTS == 2 } {
            heights!(2: 1 2 3 4 5 6);
        } else {
            match panels {
                1 => heights!(1: 1 2 3 4 5 6 7 8 9),
                2 => heights!(2: 1 2 3 4 5 6 7 8 9),
                _ => heights!(3: 1 2 3 4 5 6 7 8 9),
            }
        }
    }

    #[inline(always)]
    fn sum<S: Simd, const HEIGHT: usize, const VECTORS: usize>(&mut self, a: impl Arithmetic<S>) {
        let s = a.simd();
        let panels = VECTORS / S::PARTS;
        let weights = self.weights.as_chunks::<LINE>().0;
        let groups = weights.len() / panels;
        let mut ahead = self.ahead;
        let mut sums = [[s.splat(0.0); VECTORS]; HEIGHT];
        for group in 0..groups {
            let input = &self.input[group * self.rows..][..HEIGHT];
            let mut columns = [&weights[group]; VECTORS];
            for v in 0..VECTORS {
                columns[v] = &weights[v / S::PARTS * groups + group];
            }
            for channel in 0..LINE {
                let mut right = [s.splat(0.0); VECTORS];
                for v in 0..VECTORS {
                    right[v] = s.load(&columns[v][channel], v % S::PARTS);
                }
                for _ in 0..panels {
                    s.prefetch(ahead);
                    ahead = ahead.wrapping_add(self.step);
                }
                for row in 0..HEIGHT {
                    let left = s.splat(input[row].0[channel]);
                    for v in 0..VECTORS {
                        sums[row][v] = a.mul_add(left, right[v], sums[row][v]);
                    }
                }
            }
        }
        for v in 0..VECTORS {
            let output = &mut self.output[v / S::PARTS * self.rows..][..HEIGHT];
            for row in 0..HEIGHT {
                let mut sum = a.finish(sums[row][v], self.group + v / S::PARTS, v % S::PARTS);
                if self.accumulate {
                    sum = s.add(sum, s.load(&output[row], v % S::PARTS));
                }
                s.store(&mut output[row], v % S::PARTS, sum);
            }
        }
    }
}
