/// How a network's matrix products are computed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Precision {
    /// In 32-bit floats.
    #[default]
    Exact,
    /// In 16-bit integers where the kernel is faster with them: AVX2, AVX-512 with VNNI, and
    /// WebAssembly's SIMD. A logit is then off by a few thousandths.
    Fast,
}
