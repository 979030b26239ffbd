//! Figures for Prometheus.

use std::{fmt, time::Duration};

use prometheus_client::{
    encoding::text::encode,
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

use crate::queue::{Priority, Queue};

pub struct Metrics {
    pub actions: Counter,
    pub live_connections: Gauge,
    requests: Family<[(&'static str, String); 2], Counter>,
    durations: Histogram,
    games: Gauge,
    engine_jobs: Family<[(&'static str, &'static str); 1], Gauge>,
    registry: Registry,
}

impl Metrics {
    pub fn new() -> Self {
        let mut metrics = Self {
            actions: Counter::default(),
            live_connections: Gauge::default(),
            requests: Family::default(),
            durations: Histogram::new(exponential_buckets(0.001, 2.0, 13)),
            games: Gauge::default(),
            engine_jobs: Family::default(),
            registry: Registry::with_prefix("dvaoka"),
        };
        let Self { registry, actions, live_connections, requests, durations, games, engine_jobs } =
            &mut metrics;
        registry.register("actions", "Game actions stored by this node", actions.clone());
        registry.register("live_connections", "Open WebSockets", live_connections.clone());
        registry.register("requests", "HTTP requests answered", requests.clone());
        registry.register("request_seconds", "Time to answer a request", durations.clone());
        registry.register("games_in_memory", "Games that this node holds", games.clone());
        registry.register("engine_jobs", "Engine jobs waiting or running", engine_jobs.clone());
        metrics
    }

    pub fn served(&self, route: &str, status: u16, elapsed: Duration) {
        let labels = [("route", route.to_owned()), ("status", status.to_string())];
        self.requests.get_or_create(&labels).inc();
        self.durations.observe(elapsed.as_secs_f64());
    }

    /// Everything, in the text format of Prometheus.
    pub fn text(&self, games: usize, queue: &Queue) -> Result<String, fmt::Error> {
        self.games.set(games as i64);
        for (name, priority) in [("live", Priority::Live), ("background", Priority::Background)] {
            let jobs = queue.queued(priority) as i64;
            self.engine_jobs.get_or_create(&[("priority", name)]).set(jobs);
        }
        let mut text = String::new();
        encode(&mut text, &self.registry).map(|()| text)
    }
}
