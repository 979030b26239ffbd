//! Starting and stopping.

use std::{
    io,
    net::{Ipv4Addr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    Config, StoreError,
    app::{App, Node},
    games::{self, Rooms},
    http::{self, Door, Limits, Metrics},
    review::Networks,
    site::LocalNetwork,
    store::Store,
    thinking::Thinking,
};

/// How long a stop waits for requests that are under way.
const GRACE: Duration = Duration::from_secs(5);

/// A running server. It serves in the background until it is stopped or dropped.
pub struct Server(App);

/// Why the server did not start. Nothing stored has been changed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// The address could not be listened on.
    #[error("cannot listen: {0}")]
    Listen(#[source] io::Error),
    /// The database could not be opened.
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl Server {
    /// Takes the address, opens the database and brings its schema up to date, and begins to serve.
    pub async fn start(mut config: Config) -> Result<Self, StartError> {
        let listener = http::bind(config.listen).map_err(StartError::Listen)?;
        config.listen = listener.local_addr().map_err(StartError::Listen)?;
        let app = Arc::new(Node {
            store: Store::open(&config.database).await?,
            rooms: Rooms::default(),
            thinking: Thinking::new(),
            limits: Limits::new(&config),
            metrics: Metrics::new(),
            network: LocalNetwork::default(),
            networks: Networks::default(),
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
            config,
        });
        games::start_upkeep(&app);
        app.spawn(http::maintain_limits(app.clone()));
        http::serve(&app, listener, Door::main(&app));
        tracing::info!(address = %app.config.listen, shared = app.config.is_shared(), "serving");
        Ok(Self(app))
    }

    /// Where a browser on this computer finds it.
    pub fn url(&self) -> String {
        let mut address = self.0.config.listen;
        if address.ip().is_unspecified() {
            address = SocketAddr::new(Ipv4Addr::LOCALHOST.into(), address.port());
        }
        format!("http://{address}")
    }

    /// Takes no new connections, finishes the requests under way, and closes the database.
    pub async fn stop(self) {
        self.0.stopping.cancel();
        self.0.tasks.close();
        let finish = async {
            self.0.tasks.wait().await;
            self.0.store.pool().close().await;
        };
        let clean = tokio::time::timeout(GRACE, finish).await.is_ok();
        tracing::info!(clean, "stopped");
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.0.stopping.cancel();
    }
}
