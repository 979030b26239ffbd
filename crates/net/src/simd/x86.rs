//! AVX2 and AVX-512.

#[allow(clippy::wildcard_imports)]
use std::arch::x86_64::*;

use super::{LINE, Line, Simd, intrinsics};

#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma")).then_some(Self(()))
    }
}

impl Simd for Avx2 {
    type Vector = __m256;
    const PARTS: usize = 2;
    const REGISTERS: usize = 16;

    intrinsics! {
        features: "avx2,fma", load: _mm256_load_ps, store: _mm256_store_ps,
        splat(value: f32) => _mm256_set1_ps(value),
        add(a: __m256, b: __m256) => _mm256_add_ps(a, b),
        sub(a: __m256, b: __m256) => _mm256_sub_ps(a, b),
        mul(a: __m256, b: __m256) => _mm256_mul_ps(a, b),
        div(a: __m256, b: __m256) => _mm256_div_ps(a, b),
        min(a: __m256, b: __m256) => _mm256_min_ps(a, b),
        max(a: __m256, b: __m256) => _mm256_max_ps(a, b),
        mul_add(a: __m256, b: __m256, c: __m256) => _mm256_fmadd_ps(a, b, c),
        shift_to_exponent(a: __m256) =>
            _mm256_castsi256_ps(_mm256_slli_epi32::<23>(_mm256_castps_si256(a))),
    }

    #[inline(always)]
    fn prefetch(self, address: *const u8) {
        prefetch(address);
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Avx512(());

impl Avx512 {
    pub fn detect() -> Option<Self> {
        Avx2::detect().and(is_x86_feature_detected!("avx512f").then_some(Self(())))
    }
}

impl Simd for Avx512 {
    type Vector = __m512;
    const PARTS: usize = 1;
    const REGISTERS: usize = 32;

    intrinsics! {
        features: "avx512f", load: _mm512_load_ps, store: _mm512_store_ps,
        splat(value: f32) => _mm512_set1_ps(value),
        add(a: __m512, b: __m512) => _mm512_add_ps(a, b),
        sub(a: __m512, b: __m512) => _mm512_sub_ps(a, b),
        mul(a: __m512, b: __m512) => _mm512_mul_ps(a, b),
        div(a: __m512, b: __m512) => _mm512_div_ps(a, b),
        min(a: __m512, b: __m512) => _mm512_min_ps(a, b),
        max(a: __m512, b: __m512) => _mm512_max_ps(a, b),
        mul_add(a: __m512, b: __m512, c: __m512) => _mm512_fmadd_ps(a, b, c),
        shift_to_exponent(a: __m512) =>
            _mm512_castsi512_ps(_mm512_slli_epi32::<23>(_mm512_castps_si512(a))),
    }

    #[inline(always)]
    fn prefetch(self, address: *const u8) {
        prefetch(address);
    }
}

#[inline(always)]
fn prefetch(address: *const u8) {
    // SAFETY: every x86-64 processor has this instruction, and it never faults.
    unsafe { _mm_prefetch::<_MM_HINT_T1>(address.cast()) }
}
