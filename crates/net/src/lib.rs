//! Runs KataGo's neural networks on a CPU.
//!
//! This crate knows tensors, not Go: the caller makes the input features and interprets the raw
//! outputs. Load a [`Network`] once, and give each thread its own [`Evaluator`].
//!
//! ```no_run
//! use dvaoka_net::{Evaluator, GLOBALS, Network, PLANES};
//!
//! let network = Network::load("g170-b6c96.bin.gz")?;
//! let mut evaluator = Evaluator::new(&network, 9, 9);
//! let mut planes = [[0.0; PLANES]; 81];
//! for point in &mut planes {
//!     point[0] = 1.0;
//! }
//! let outputs = evaluator.evaluate(&planes, &[0.0; GLOBALS]);
//! assert_eq!(outputs.policy.len(), 82);
//! # Ok::<(), dvaoka_net::LoadError>(())
//! ```

mod error;
mod evaluator;
mod file;
mod kernel;
mod model;
mod network;
mod outputs;
mod precision;
mod reference;
mod simd;
mod tuned;

pub use error::{Feature, LoadError};
pub use evaluator::Evaluator;
pub use kernel::Kernel;
pub use network::Network;
pub use outputs::{Multipliers, Outputs};
pub use precision::Precision;
#[cfg(target_arch = "wasm32")]
pub use tuned::enable_wasm_simd;

/// The number of input features of each point.
pub const PLANES: usize = 22;

/// The number of input features of the whole position.
pub const GLOBALS: usize = 19;

/// The versions of KataGo's file format that load.
pub const VERSIONS: std::ops::RangeInclusive<u32> = 8..=17;

/// The widths and heights that an [`Evaluator`] takes.
pub const SIDES: std::ops::RangeInclusive<usize> = 2..=25;
