//! Starting and stopping.

use std::{
    io,
    net::{Ipv4Addr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use tokio::sync::mpsc;

use crate::{
    classes::Classes,
    config::Config,
    drafts::Drafts,
    games::{self, Cache, Games},
    http::{self, Audience, assets::Assets},
    lessons::Lessons,
    limits::{self, Limits},
    local_network::LocalNetwork,
    metrics::Metrics,
    networks::Networks,
    queue::Queue,
    routes,
    services::{Parts, Services},
    store::{Store, StoreError},
    tasks::Tasks,
};

/// How long a stop waits for requests that are under way.
const GRACE: Duration = Duration::from_secs(5);

/// A running server. It serves in the background until it is stopped or dropped.
pub struct Server {
    address: SocketAddr,
    store: Store,
    tasks: Tasks,
}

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
    /// The folder of [`Config::site`] could not be read, or is no site.
    #[error("cannot read the site: {0}")]
    Site(#[source] io::Error),
}

impl Server {
    /// Takes the address, opens the database and brings its schema up to date, and begins to serve.
    pub async fn start(mut config: Config) -> Result<Self, StartError> {
        let assets = Assets::read(config.site.as_deref()).map_err(StartError::Site)?;
        let listener = http::bind(config.listen).map_err(StartError::Listen)?;
        config.listen = listener.local_addr().map_err(StartError::Listen)?;
        let (store, tasks) = (Store::open(&config.database).await?, Tasks::default());
        let server = Self { address: config.listen, store: store.clone(), tasks: tasks.clone() };
        let (queue, metrics) = (Arc::new(Queue::new()), Arc::new(Metrics::new()));
        let networks = Arc::new(Networks::new(config.networks.clone()));
        let limits = Arc::new(Limits::new(&config));
        tasks.spawn(limits::maintain(limits.clone(), store.clone(), config.max_storage));
        let games = Arc::new(Games {
            cache: Cache::default(),
            store: store.clone(),
            queue: queue.clone(),
            networks: networks.clone(),
            metrics: metrics.clone(),
            tasks: tasks.clone(),
        });

        let (to_serve, mut listeners) = mpsc::unbounded_channel();
        let _ =
            to_serve.send((listener, Audience { guests: false, closing: tasks.stopping.clone() }));
        let local_network =
            LocalNetwork::new(config.listen.port(), tasks.stopping.clone(), to_serve);
        if !config.is_shared()
            && let Err(error) = local_network.reopen(&store).await
        {
            tracing::warn!(%error, "the state of the local network was not read or kept");
        }
        games::start_upkeep(&games);
        tracing::info!(address = %config.listen, shared = config.is_shared(), "serving");
        let services = Services(Arc::new(Parts {
            classes: Classes::start(store.clone(), &tasks),
            drafts: Arc::new(Drafts::new()),
            catalogue: Arc::default(),
            lessons: Lessons::new(config.lessons.clone()),
            local_network: Arc::new(local_network),
            config: Arc::new(config),
            limits: limits.clone(),
            tasks: tasks.clone(),
            store,
            games,
            queue,
            networks,
            metrics,
        }));
        let router = routes::router(services, assets);
        server.tasks.spawn(async move {
            while let Some((listener, audience)) = listeners.recv().await {
                http::serve(listener, audience, router.clone(), limits.clone(), tasks.clone());
            }
        });
        Ok(server)
    }

    /// Where a browser on this computer finds it.
    pub fn url(&self) -> String {
        let mut address = self.address;
        if address.ip().is_unspecified() {
            address = SocketAddr::new(Ipv4Addr::LOCALHOST.into(), address.port());
        }
        format!("http://{address}")
    }

    /// Takes no new connections, finishes the requests under way, and closes the database.
    pub async fn stop(self) {
        self.tasks.stopping.cancel();
        self.tasks.tracker.close();
        let finish = async {
            self.tasks.tracker.wait().await;
            self.store.close().await;
        };
        let clean = tokio::time::timeout(GRACE, finish).await.is_ok();
        tracing::info!(clean, "stopped");
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.tasks.stopping.cancel();
    }
}
