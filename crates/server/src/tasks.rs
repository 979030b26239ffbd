//! Background work, and how it ends when the server stops.

use tokio::task::AbortHandle;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

#[derive(Clone, Default)]
pub struct Tasks {
    /// Cancelled when the server begins to stop.
    pub stopping: CancellationToken,
    /// The work that a graceful stop waits for.
    pub tracker: TaskTracker,
}

impl Tasks {
    /// Runs work in the background, dropping it when the server stops.
    pub fn spawn(&self, work: impl Future<Output = ()> + Send + 'static) -> AbortHandle {
        self.tracker.spawn(self.stopping.clone().run_until_cancelled_owned(work)).abort_handle()
    }
}
