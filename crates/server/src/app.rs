//! What every request and background task shares.

use std::sync::Arc;

use tokio::task::AbortHandle;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    Config,
    games::Rooms,
    http::{Limits, Metrics},
    review::Networks,
    site::LocalNetwork,
    store::Store,
    thinking::Thinking,
};

pub type App = Arc<Node>;

/// One running server.
pub struct Node {
    /// `listen` holds the port that was really taken.
    pub config: Config,
    pub store: Store,
    pub rooms: Rooms,
    pub thinking: Thinking,
    pub limits: Limits,
    pub metrics: Metrics,
    pub network: LocalNetwork,
    pub networks: Networks,
    /// Cancelled when the server begins to stop.
    pub stopping: CancellationToken,
    /// The work that a graceful stop waits for.
    pub tasks: TaskTracker,
}

impl Node {
    /// Runs work in the background, dropping it when the server stops.
    pub fn spawn(&self, work: impl Future<Output = ()> + Send + 'static) -> AbortHandle {
        self.tasks.spawn(self.stopping.clone().run_until_cancelled_owned(work)).abort_handle()
    }
}
