//! 64-bit Arm's NEON.

#[allow(clippy::wildcard_imports)]
use std::arch::aarch64::*;
use std::arch::{asm, is_aarch64_feature_detected};

use super::{LINE, Line, Simd, intrinsics};

#[derive(Clone, Copy)]
pub(crate) struct Neon(());

impl Neon {
    pub fn detect() -> Option<Self> {
        is_aarch64_feature_detected!("neon").then_some(Self(()))
    }
}

impl Simd for Neon {
    type Vector = float32x4_t;
    type Pairs = std::convert::Infallible;
    const PARTS: usize = 4;
    const REGISTERS: usize = 32;

    intrinsics! {
        features: "neon", load: vld1q_f32, store: vst1q_f32,
        splat(value: f32) => vdupq_n_f32(value),
        add(a: float32x4_t, b: float32x4_t) => vaddq_f32(a, b),
        sub(a: float32x4_t, b: float32x4_t) => vsubq_f32(a, b),
        mul(a: float32x4_t, b: float32x4_t) => vmulq_f32(a, b),
        div(a: float32x4_t, b: float32x4_t) => vdivq_f32(a, b),
        min(a: float32x4_t, b: float32x4_t) => vminq_f32(a, b),
        max(a: float32x4_t, b: float32x4_t) => vmaxq_f32(a, b),
        mul_add(a: float32x4_t, b: float32x4_t, c: float32x4_t) => vfmaq_f32(c, a, b),
        shift_to_exponent(a: float32x4_t) =>
            vreinterpretq_f32_u32(vshlq_n_u32::<23>(vreinterpretq_u32_f32(a))),
    }

    #[inline(always)]
    fn prefetch(self, address: *const u8) {
        // SAFETY: a prefetch never faults and changes nothing that the program can see.
        unsafe {
            asm!("prfm pldl2keep, [{}]", in(reg) address, options(readonly, nostack, preserves_flags));
        }
    }
}
