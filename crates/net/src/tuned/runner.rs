//! Finds the code of a kernel.
//!
//! WebAssembly cannot ask what the processor has: a browser without SIMD refuses a whole module
//! that holds one such instruction. So only `enable_wasm_simd` refers to that kernel, and the
//! linker drops it from a program that never calls the function.

#[cfg(target_arch = "wasm32")]
use std::sync::OnceLock;

#[cfg(target_arch = "wasm32")]
use crate::{GLOBALS, Outputs, PLANES, model::Model, simd::wasm::Simd128};
use crate::{
    Kernel,
    simd::{Isa, Simd, with_simd},
};

#[cfg(target_arch = "wasm32")]
type Run = fn(&mut super::Pass, &Model, &[[f32; PLANES]], &[f32; GLOBALS], &mut Outputs);

#[cfg(target_arch = "wasm32")]
static SIMD128: OnceLock<Run> = OnceLock::new();

/// Makes [`Kernel::Simd128`] available, and the default of the networks loaded afterwards.
///
/// A module that calls this anywhere loads only where WebAssembly has SIMD.
#[cfg(target_arch = "wasm32")]
pub fn enable_wasm_simd() {
    SIMD128.get_or_init(|| {
        |pass, model, planes, globals, outputs| pass.run(Simd128, model, planes, globals, outputs)
    });
}

/// A tuned kernel that runs here.
#[derive(Clone, Copy)]
pub(crate) enum Runner {
    Detected(Isa),
    #[cfg(target_arch = "wasm32")]
    Enabled(Run),
}

impl Runner {
    pub fn find(kernel: Kernel) -> Option<Self> {
        #[cfg(target_arch = "wasm32")]
        if kernel == Kernel::Simd128 {
            return SIMD128.get().copied().map(Self::Enabled);
        }
        Isa::detect(kernel).map(Self::Detected)
    }

    /// Whether it can multiply in 16-bit integers.
    pub fn has_pairs(self) -> bool {
        match self {
            Self::Detected(isa) => with_simd!(isa, |s| s.pairs().is_some()),
            #[cfg(target_arch = "wasm32")]
            Self::Enabled(_) => true,
        }
    }
}
