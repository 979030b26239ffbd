//! AVX2 and AVX-512.

#[allow(clippy::wildcard_imports)]
use std::arch::x86_64::*;

use super::{LINE, Line, Pairs, Simd, intrinsics};

/// Implements methods on vectors of floats with intrinsics that take their bits as integers.
macro_rules! on_bits {
    (
        $vector:ty, $to_bits:ident, $from_bits:ident,
        $($method:ident($($argument:ident),+) => $body:expr,)+
    ) => {$(
        #[inline(always)]
        fn $method(self, $($argument: $vector),+) -> $vector {
            // SAFETY: `self` proves the features, and the operation touches no memory.
            unsafe {
                $(let $argument = $to_bits($argument);)+
                $from_bits($body)
            }
        }
    )+};
}

#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma")).then_some(Self(()))
    }
}

impl Simd for Avx2 {
    type Vector = __m256;
    type Pairs = Self;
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

    #[inline(always)]
    fn pairs(self) -> Option<Self> {
        Some(self)
    }
}

impl Pairs<__m256> for Avx2 {
    #[inline(always)]
    fn enter(self, kernel: impl FnOnce()) {
        Simd::enter(self, kernel);
    }

    on_bits! {
        __m256, _mm256_castps_si256, _mm256_castsi256_ps,
        pair(low, high) => _mm256_blend_epi16::<0xaa>(low, _mm256_slli_epi32::<16>(high)),
        dot_add(a, b, c) => _mm256_add_epi32(_mm256_madd_epi16(a, b), c),
        floats(a) => _mm256_castps_si256(_mm256_cvtepi32_ps(a)),
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Avx512(Option<Vnni>);

impl Avx512 {
    pub fn detect() -> Option<Self> {
        let vnni = is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vnni");
        let this = Self(vnni.then_some(Vnni(())));
        Avx2::detect().and(is_x86_feature_detected!("avx512f").then_some(this))
    }
}

impl Simd for Avx512 {
    type Vector = __m512;
    type Pairs = Vnni;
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

    #[inline(always)]
    fn pairs(self) -> Option<Vnni> {
        self.0
    }
}

/// AVX-512's fused dot product. Without it, integers are no faster than floats.
#[derive(Clone, Copy)]
pub(crate) struct Vnni(());

impl Pairs<__m512> for Vnni {
    #[inline(always)]
    fn enter(self, kernel: impl FnOnce()) {
        #[target_feature(enable = "avx512f,avx512bw,avx512vnni")]
        #[inline(never)]
        fn inside(kernel: impl FnOnce()) {
            kernel();
        }
        // SAFETY: `self` proves that the processor has these features.
        unsafe { inside(kernel) }
    }

    on_bits! {
        __m512, _mm512_castps_si512, _mm512_castsi512_ps,
        pair(low, high) => _mm512_mask_blend_epi16(0xaaaa_aaaa, low, _mm512_slli_epi32::<16>(high)),
        dot_add(a, b, c) => _mm512_dpwssd_epi32(c, a, b),
        floats(a) => _mm512_castps_si512(_mm512_cvtepi32_ps(a)),
    }
}

#[inline(always)]
fn prefetch(address: *const u8) {
    // SAFETY: every x86-64 processor has this instruction, and it never faults.
    unsafe { _mm_prefetch::<_MM_HINT_T1>(address.cast()) }
}
