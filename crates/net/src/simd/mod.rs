//! The few vector operations that the kernels need, for each instruction set.
//!
//! A kernel is written once, generic over [`Simd`]. It gets its instructions by being inlined into
//! [`Simd::enter`], so everything that it calls is `#[inline(always)]`, and it loops with `for`
//! rather than with closures, which the compiler may leave outside.
//!
//! This is not a SIMD library because a dozen operations are all that is needed, and the matrix
//! product must know each set's number of registers.

#![allow(unsafe_code, clippy::inline_always)]

#[cfg(target_arch = "aarch64")]
mod neon;
pub(crate) mod portable;
#[cfg(target_arch = "wasm32")]
pub(crate) mod wasm;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::convert::Infallible;

use crate::Kernel;

/// The number of channels in a [`Line`].
pub(crate) const LINE: usize = 16;

/// Sixteen channels of one point: a cache line, and a whole number of vectors everywhere.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
pub(crate) struct Line(pub [f32; LINE]);

impl Line {
    pub const ZERO: Self = Self([0.0; LINE]);

    /// Spreads `values` over lines, with zeros after them.
    pub fn pack(values: &[f32]) -> Vec<Self> {
        values.chunks(LINE).map(Self::padded).collect()
    }

    /// Up to sixteen `values`, with zeros after them.
    pub fn padded(values: &[f32]) -> Self {
        let mut line = Self::ZERO;
        line.0[..values.len()].copy_from_slice(values);
        line
    }

    /// Combines the sixteen numbers by halves, which lets the compiler use vectors.
    #[inline(always)]
    pub fn reduce(mut self, combine: impl Fn(f32, f32) -> f32) -> f32 {
        for half in [8, 4, 2, 1] {
            for lane in 0..half {
                self.0[lane] = combine(self.0[lane], self.0[lane + half]);
            }
        }
        self.0[0]
    }
}

/// An instruction set. Holding a value proves that the processor has it.
pub(crate) trait Simd: Copy {
    type Vector: Copy;
    type Pairs: Pairs<Self::Vector>;
    /// The number of vectors in a [`Line`].
    const PARTS: usize;
    /// The number of vector registers.
    const REGISTERS: usize;
    /// Whether a vector is really so many separate numbers.
    const SCALAR: bool = false;

    /// Runs `kernel`, compiled for this instruction set.
    fn enter(self, kernel: impl FnOnce());

    /// Its operations on 16-bit integers, if they multiply faster than floats.
    #[inline(always)]
    fn pairs(self) -> Option<Self::Pairs> {
        None
    }

    fn splat(self, value: f32) -> Self::Vector;
    fn load(self, line: &Line, part: usize) -> Self::Vector;
    fn store(self, line: &mut Line, part: usize, vector: Self::Vector);
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn mul(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn div(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn min(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn max(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// `a * b + c`.
    fn mul_add(self, a: Self::Vector, b: Self::Vector, c: Self::Vector) -> Self::Vector;
    /// Moves the low bits of each number into its exponent.
    fn shift_to_exponent(self, a: Self::Vector) -> Self::Vector;
    /// Asks for the cache line at an address, which need not be valid.
    #[inline(always)]
    fn prefetch(self, _address: *const u8) {}
    /// Brings a line into the cache, in a set that cannot prefetch.
    #[inline(always)]
    fn touch(self, _line: &Line) {}
}

/// Operations on vectors whose lanes hold two 16-bit integers. Holding a value proves that the
/// processor has them.
pub(crate) trait Pairs<V>: Copy {
    /// As [`Simd::enter`], with these instructions too.
    fn enter(self, kernel: impl FnOnce());
    /// The low halves of the lanes of two vectors.
    fn pair(self, low: V, high: V) -> V;
    /// The dot product of each pair, plus the 32-bit integers in `c`.
    fn dot_add(self, a: V, b: V, c: V) -> V;
    /// Turns 32-bit integers into floats.
    fn floats(self, a: V) -> V;
}

impl<V> Pairs<V> for Infallible {
    fn enter(self, _: impl FnOnce()) {}

    fn pair(self, _: V, _: V) -> V {
        match self {}
    }

    fn dot_add(self, _: V, _: V, _: V) -> V {
        match self {}
    }

    fn floats(self, _: V) -> V {
        match self {}
    }
}

/// An instruction set chosen at run time.
#[derive(Clone, Copy)]
pub(crate) enum Isa {
    #[cfg(target_arch = "x86_64")]
    Avx512(x86::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(x86::Avx2),
    #[cfg(target_arch = "aarch64")]
    Neon(neon::Neon),
    Portable(portable::Portable),
}

impl Isa {
    /// The instruction set of a tuned kernel, if this processor has it.
    pub fn detect(kernel: Kernel) -> Option<Self> {
        match kernel {
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx512 => x86::Avx512::detect().map(Self::Avx512),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2 => x86::Avx2::detect().map(Self::Avx2),
            #[cfg(target_arch = "aarch64")]
            Kernel::Neon => neon::Neon::detect().map(Self::Neon),
            Kernel::Portable => Some(Self::Portable(portable::Portable)),
            _ => None,
        }
    }
}

/// Evaluates `$body` with `$simd` bound to the [`Simd`] inside an [`Isa`].
macro_rules! with_simd {
    ($isa:expr, |$simd:ident| $body:expr) => {
        match $isa {
            #[cfg(target_arch = "x86_64")]
            $crate::simd::Isa::Avx512($simd) => $body,
            #[cfg(target_arch = "x86_64")]
            $crate::simd::Isa::Avx2($simd) => $body,
            #[cfg(target_arch = "aarch64")]
            $crate::simd::Isa::Neon($simd) => $body,
            $crate::simd::Isa::Portable($simd) => $body,
        }
    };
}
pub(crate) use with_simd;

/// Compiles `$body` as a function of its own, with the instructions of `$simd`.
macro_rules! kernel {
    ($simd:expr, $body:expr) => {
        $simd.enter(
            #[inline(always)]
            move || $body,
        )
    };
}
pub(crate) use kernel;

/// Implements the methods of [`Simd`] that are the same for every set of intrinsics.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
macro_rules! intrinsics {
    (
        features: $features:literal, load: $load:ident, store: $store:ident,
        $($method:ident($($argument:ident: $type:ty),+) => $body:expr,)+
    ) => {
        #[inline(always)]
        fn enter(self, kernel: impl FnOnce()) {
            #[target_feature(enable = $features)]
            #[inline(never)]
            fn inside(kernel: impl FnOnce()) {
                kernel();
            }
            // SAFETY: `self` proves that the processor has these features.
            unsafe { inside(kernel) }
        }

        #[inline(always)]
        fn load(self, line: &Line, part: usize) -> Self::Vector {
            let start = part * (LINE / Self::PARTS) % LINE;
            // SAFETY: `self` proves the features, and the part is aligned and inside the line.
            unsafe { $load(line.0.as_ptr().add(start)) }
        }

        #[inline(always)]
        fn store(self, line: &mut Line, part: usize, vector: Self::Vector) {
            let start = part * (LINE / Self::PARTS) % LINE;
            // SAFETY: `self` proves the features, and the part is aligned and inside the line.
            unsafe { $store(line.0.as_mut_ptr().add(start), vector) }
        }

        $(
            #[inline(always)]
            fn $method(self, $($argument: $type),+) -> Self::Vector {
                // SAFETY: `self` proves the features, and the operation touches no memory.
                unsafe { $body }
            }
        )+
    };
}
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
use intrinsics;
