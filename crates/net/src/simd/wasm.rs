//! WebAssembly's 128-bit SIMD.

#[allow(clippy::wildcard_imports)]
use std::arch::wasm32::*;
use std::ptr::{from_mut, from_ref};

use super::{Line, Pairs, Simd};

/// It needs no proof, because a module that uses it does not load where it cannot run.
#[derive(Clone, Copy)]
pub(crate) struct Simd128;

macro_rules! methods {
    ($($method:ident($($argument:ident: $type:ty),+) => $body:expr,)+) => {$(
        #[inline(always)]
        fn $method(self, $($argument: $type),+) -> v128 {
            $body
        }
    )+};
}

impl Simd for Simd128 {
    type Vector = v128;
    type Pairs = Self;
    const PARTS: usize = 4;
    const REGISTERS: usize = 16;

    #[inline(always)]
    fn enter(self, kernel: impl FnOnce()) {
        apart::enter(kernel);
    }

    #[inline(always)]
    fn pairs(self) -> Option<Self> {
        Some(self)
    }

    #[inline(always)]
    fn load(self, line: &Line, part: usize) -> v128 {
        // SAFETY: the part is aligned and inside the line.
        unsafe { from_ref(line).cast::<v128>().add(part % 4).read() }
    }

    #[inline(always)]
    fn store(self, line: &mut Line, part: usize, vector: v128) {
        // SAFETY: the part is aligned and inside the line.
        unsafe { from_mut(line).cast::<v128>().add(part % 4).write(vector) }
    }

    methods! {
        splat(value: f32) => f32x4_splat(value),
        add(a: v128, b: v128) => f32x4_add(a, b),
        sub(a: v128, b: v128) => f32x4_sub(a, b),
        mul(a: v128, b: v128) => f32x4_mul(a, b),
        div(a: v128, b: v128) => f32x4_div(a, b),
        // The plain minimum and maximum take eight instructions on x86, for the sake of NaN.
        min(a: v128, b: v128) => f32x4_pmin(a, b),
        max(a: v128, b: v128) => f32x4_pmax(a, b),
        mul_add(a: v128, b: v128, c: v128) => f32x4_add(f32x4_mul(a, b), c),
        shift_to_exponent(a: v128) => i32x4_shl(a, 23),
    }

    #[inline(always)]
    fn touch(self, line: &Line) {
        // SAFETY: the pointer comes from a reference.
        unsafe { line.0.as_ptr().read_volatile() };
    }
}

impl Pairs<v128> for Simd128 {
    #[inline(always)]
    fn enter(self, kernel: impl FnOnce()) {
        apart::enter(kernel);
    }

    methods! {
        pair(low: v128, high: v128) => i16x8_shuffle::<0, 8, 2, 10, 4, 12, 6, 14>(low, high),
        dot_add(a: v128, b: v128, c: v128) => i32x4_add(i32x4_dot_i16x8(a, b), c),
        floats(a: v128) => f32x4_convert_i32x4(a),
    }
}

/// LLVM lets every function of a codegen unit use the features that any one of them enables. Each
/// module is a unit of its own unless units are merged, so this one stands apart from all else.
mod apart {
    #[target_feature(enable = "simd128")]
    #[inline(never)]
    pub fn enter(kernel: impl FnOnce()) {
        kernel();
    }
}
