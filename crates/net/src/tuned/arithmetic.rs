//! The two kinds of number that a matrix product can sum.

use crate::simd::{Line, Pairs, Simd};

/// What a product does with its vectors. Zero has the same bits in both kinds.
pub(super) trait Arithmetic<S: Simd>: Copy {
    /// Runs `kernel`, compiled for the instructions that it needs.
    fn enter(self, kernel: impl FnOnce());
    fn simd(self) -> S;
    fn mul_add(self, left: S::Vector, right: S::Vector, sum: S::Vector) -> S::Vector;
    /// A finished sum, for this part of this group of outputs, as floats.
    fn finish(self, sum: S::Vector, group: usize, part: usize) -> S::Vector;
}

#[derive(Clone, Copy)]
pub(super) struct Floats<S>(pub S);

impl<S: Simd> Arithmetic<S> for Floats<S> {
    #[inline(always)]
    fn enter(self, kernel: impl FnOnce()) {
        self.0.enter(kernel);
    }

    #[inline(always)]
    fn simd(self) -> S {
        self.0
    }

    #[inline(always)]
    fn mul_add(self, left: S::Vector, right: S::Vector, sum: S::Vector) -> S::Vector {
        self.0.mul_add(left, right, sum)
    }

    #[inline(always)]
    fn finish(self, sum: S::Vector, _: usize, _: usize) -> S::Vector {
        sum
    }
}

/// Pairs of integers, with what a unit is worth in the input and in each column of weights.
#[derive(Clone, Copy)]
pub(super) struct Integers<'a, S: Simd> {
    pub simd: S,
    pub pairs: S::Pairs,
    pub input_unit: f32,
    pub weight_units: &'a [Line],
}

impl<S: Simd> Arithmetic<S> for Integers<'_, S> {
    #[inline(always)]
    fn enter(self, kernel: impl FnOnce()) {
        self.pairs.enter(kernel);
    }

    #[inline(always)]
    fn simd(self) -> S {
        self.simd
    }

    #[inline(always)]
    fn mul_add(self, left: S::Vector, right: S::Vector, sum: S::Vector) -> S::Vector {
        self.pairs.dot_add(left, right, sum)
    }

    #[inline(always)]
    fn finish(self, sum: S::Vector, group: usize, part: usize) -> S::Vector {
        let s = self.simd;
        let unit = s.mul(s.load(&self.weight_units[group], part), s.splat(self.input_unit));
        s.mul(self.pairs.floats(sum), unit)
    }
}
