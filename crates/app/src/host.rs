//! What every store that a host lends has in common.

use crate::{Error, Result};

/// A server or a browser, for the length of one request.
#[expect(async_fn_in_trait, reason = "a browser's futures are not `Send`, and a server's are")]
pub trait Host {
    /// Its own refusals and faults, and those of this crate.
    type Error: From<Error>;

    /// Runs what may be slow, such as reading a large file.
    async fn work<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T, Self::Error>;
}
