//! WebAssembly's 128-bit SIMD.

#[allow(clippy::wildcard_imports)]
use std::arch::wasm32::*;
use std::ptr::{from_mut, from_ref};

use super::{Line, Simd};

/// `RELAXED` adds the fused multiply-add of relaxed SIMD.
///
/// It needs no proof, because a module that uses it does not load where it cannot run.
#[derive(Clone, Copy)]
pub(crate) struct Simd128<const RELAXED: bool>;

macro_rules! methods {
    ($($method:ident($($argument:ident: $type:ty),+) => $body:expr,)+) => {$(
        #[inline(always)]
        fn $method(self, $($argument: $type),+) -> v128 {
            $body
        }
    )+};
}

impl<const RELAXED: bool> Simd for Simd128<RELAXED> {
    type Vector = v128;
    const PARTS: usize = 4;
    const REGISTERS: usize = 16;

    #[inline(always)]
    fn enter(self, kernel: impl FnOnce()) {
        if RELAXED { relaxed::enter(kernel) } else { plain::enter(kernel) }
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
        mul_add(a: v128, b: v128, c: v128) =>
            if RELAXED { f32x4_relaxed_madd(a, b, c) } else { f32x4_add(f32x4_mul(a, b), c) },
        shift_to_exponent(a: v128) => i32x4_shl(a, 23),
    }

    #[inline(always)]
    fn touch(self, line: &Line) {
        // SAFETY: the pointer comes from a reference.
        unsafe { line.0.as_ptr().read_volatile() };
    }
}

// LLVM lets every function of a codegen unit use the features that any one of them enables. Each
// module is a unit of its own unless units are merged, so these two stand apart from all else.

mod plain {
    #[target_feature(enable = "simd128")]
    #[inline(never)]
    pub fn enter(kernel: impl FnOnce()) {
        kernel();
    }
}

mod relaxed {
    #[target_feature(enable = "simd128,relaxed-simd")]
    #[inline(never)]
    pub fn enter(kernel: impl FnOnce()) {
        kernel();
    }
}
