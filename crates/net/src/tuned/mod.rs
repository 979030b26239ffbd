//! The tuned forward pass.
//!
//! An *image* is a slice of [`Line`](crate::simd::Line)s indexed by group, then point, where a
//! *group* is sixteen channels. Channel counts are rounded up to whole groups with zero weights.

// Kernels must be inlined to get their instructions, and index several arrays in step.
#![allow(clippy::inline_always, clippy::needless_range_loop)]

mod activation;
mod arena;
mod arithmetic;
mod attention;
mod feed_forward;
mod multiply;
mod narrow;
mod pass;
mod plan;
mod plans;
mod products;
mod projection;
mod rms;
mod rotation;
mod runner;
mod stem;
mod tile;
mod winograd;

pub(crate) use pass::Pass;
pub(crate) use plans::Plans;
pub(crate) use runner::Runner;
#[cfg(target_arch = "wasm32")]
pub use runner::enable_wasm_simd;

/// The size of the board.
#[derive(Clone, Copy)]
pub(crate) struct Board {
    pub width: usize,
    pub height: usize,
}

impl Board {
    fn points(self) -> usize {
        self.width * self.height
    }

    /// For each node of a tile with `span` nodes each way, the number of tiles that need it.
    fn tiles(self, span: usize) -> impl Iterator<Item = usize> {
        (0..span * span).map(move |node| {
            tile::count(span, node / span, self.height) * tile::count(span, node % span, self.width)
        })
    }
}
