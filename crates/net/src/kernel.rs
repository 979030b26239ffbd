use std::fmt;

use crate::tuned::Runner;

/// A way to run a network. All give the same answers, up to rounding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kernel {
    /// The tuned pass with AVX-512.
    Avx512,
    /// The tuned pass with AVX2 and FMA.
    Avx2,
    /// The tuned pass with 64-bit Arm's NEON.
    Neon,
    /// The tuned pass with the instructions that every processor of the target has.
    Portable,
    /// The plain pass that the others are tested against. It is slow, and it allocates.
    Reference,
    /// The tuned pass with WebAssembly's SIMD, once `enable_wasm_simd` has been called.
    Simd128,
}

impl Kernel {
    /// Every kernel, whether or not it runs here, the fastest first.
    pub const ALL: &[Self] =
        &[Self::Avx512, Self::Avx2, Self::Neon, Self::Simd128, Self::Portable, Self::Reference];

    /// The fastest kernel that runs on this processor.
    pub fn best() -> Self {
        Self::ALL.iter().copied().find(|kernel| kernel.is_available()).unwrap_or(Self::Portable)
    }

    /// Whether this processor has the kernel's instructions.
    pub fn is_available(self) -> bool {
        self == Self::Reference || Runner::find(self).is_some()
    }

    /// A lower-case name, such as `avx2`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Avx512 => "avx512",
            Self::Avx2 => "avx2",
            Self::Neon => "neon",
            Self::Simd128 => "simd128",
            Self::Portable => "portable",
            Self::Reference => "reference",
        }
    }
}

impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
