//! Stronger networks: which there are, taking one in, and which suits a device.

mod choices;
mod files;
mod published;

pub use choices::{Choices, Installed, NetworkName, speed};
pub use files::{BUILT_IN, NewNetwork, Source, is_free_name, is_name, refusal, split};
pub use published::{PUBLISHED, Published, fingerprint};
