//! HTTP, whatever the route: connections, who is calling, the guard, and reading and writing bodies.

pub mod assets;
mod caller;
mod connections;
mod extract;
mod guard;
pub mod stream;

pub use caller::{Caller, HOST_DEVICE};
pub use connections::{Audience, bind, serve};
pub use extract::{Body, Path, Query, Upload};
pub use guard::guard;
