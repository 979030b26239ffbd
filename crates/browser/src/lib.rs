//! Dvaoka with no server. A [`Device`] answers the server's routes for one person, from the
//! browser's own storage, so the same screens run over either.
//!
//! Only `bindings` needs WebAssembly. The rest also runs natively, where tests set it beside a server.

#[cfg(target_arch = "wasm32")]
mod bindings;
mod call;
mod device;
mod failure;
mod kept;
mod message;
mod platform;
mod routes;
mod sync;
mod transaction;

pub use device::Device;
pub use message::{Answer, Request};
pub use platform::{Entry, Fault, Platform, Waiting};
