//! One worker's Dvaoka: it takes requests, and shares its one thread among them.

use std::{
    cell::{Cell, RefCell},
    time::Duration,
};

use dvaoka_app::{catalogue::Catalogue, study::draft::Draft};
use dvaoka_engine::{Job, Network};
use futures_util::lock::Mutex;

use crate::{Platform, failure::Result};

/// How long a job runs before other requests get their turn.
const SLICE: Duration = Duration::from_millis(30);

/// Dvaoka on one browser's storage.
pub struct Device {
    pub(crate) platform: Box<dyn Platform>,
    /// The draft that was used last, with the name of its log, so that an edit replays nothing.
    pub(crate) draft: Mutex<Option<(String, Draft)>>,
    pub(crate) catalogue: Catalogue,
    /// The installed network that was used last, with its name.
    pub(crate) network: RefCell<Option<(String, Network)>>,
    /// The jobs that somebody is waiting for at the board.
    urgent: Cell<usize>,
}

struct Urgent<'a>(&'a Cell<usize>);

impl Drop for Urgent<'_> {
    fn drop(&mut self) {
        self.0.set(self.0.get() - 1);
    }
}

impl Device {
    /// Nothing is read until it is asked for.
    pub fn new(platform: impl Platform + 'static) -> Self {
        Self {
            platform: Box::new(platform),
            draft: Mutex::default(),
            catalogue: Catalogue::default(),
            network: RefCell::default(),
            urgent: Cell::new(0),
        }
    }

    /// Runs a job for a player who is waiting at the board.
    pub(crate) async fn run<T>(&self, mut job: Job<T>) -> Result<T> {
        self.urgent.set(self.urgent.get() + 1);
        let _urgent = Urgent(&self.urgent);
        loop {
            if let Some(result) = job.run_for(SLICE) {
                return Ok(result);
            }
            self.platform.sleep(0).await?;
        }
    }

    /// Runs a job while no other is urgent, and calls `between` after each slice.
    pub(crate) async fn run_behind<T>(&self, mut job: Job<T>, between: impl Fn()) -> Result<T> {
        loop {
            between();
            self.platform.sleep(0).await?;
            while self.urgent.get() > 0 {
                self.platform.sleep(SLICE.subsec_millis()).await?;
            }
            if let Some(result) = job.run_for(SLICE) {
                return Ok(result);
            }
        }
    }
}
