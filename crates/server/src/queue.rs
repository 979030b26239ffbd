//! The one bounded queue for engine work, which keeps it off the request threads.

use std::{
    num::NonZero,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use axum::http::StatusCode;
use tokio::sync::Semaphore;

use crate::error::ApiError;

/// Who is waiting for the work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// A player at the board: a computer move, a hint, an answer in a problem.
    Live,
    /// A review or an analysis. It stands aside whenever live work is waiting or running.
    Background,
}

pub struct Queue {
    live: Lane,
    background: Lane,
}

struct Lane {
    running: Arc<Semaphore>,
    /// Jobs waiting or running.
    admitted: Arc<AtomicUsize>,
    room: usize,
}

/// What a running job must heed.
pub struct Control {
    cancelled: Arc<AtomicBool>,
    /// The jobs that this one stands aside for.
    ahead: Option<Arc<AtomicUsize>>,
}

/// The queue is full.
#[derive(Debug)]
pub struct Busy;

/// Runs a closure when dropped.
struct Defer<F: FnMut()>(F);

impl Queue {
    pub fn new() -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let lane = |room| Lane {
            running: Arc::new(Semaphore::new(cores)),
            admitted: Arc::default(),
            room,
        };
        // A class of 40 can all be waiting for a move, and all ask for a review at the bell.
        Self { live: lane(128), background: lane(64) }
    }

    /// Runs a job on a thread of its own when its turn comes. Dropping the future cancels it.
    pub async fn run<T: Send + 'static>(
        &self,
        priority: Priority,
        job: impl FnOnce(&Control) -> T + Send + 'static,
    ) -> Result<T, Busy> {
        let lane = self.lane(priority);
        let ahead_in_lane = lane.admitted.fetch_add(1, Relaxed);
        let cancelled = Arc::new(AtomicBool::new(false));
        let _leave = Defer(|| {
            cancelled.store(true, Relaxed);
            lane.admitted.fetch_sub(1, Relaxed);
        });
        if ahead_in_lane >= lane.room {
            return Err(Busy);
        }
        let permit = lane.running.clone().acquire_owned().await.map_err(|_| Busy)?;
        let ahead = (priority == Priority::Background).then(|| self.live.admitted.clone());
        let control = Control { cancelled: cancelled.clone(), ahead };
        let done = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            job(&control)
        });
        done.await.map_err(|error| {
            tracing::error!(%error, "an engine job failed");
            Busy
        })
    }

    /// The jobs that are waiting or running.
    pub fn queued(&self, priority: Priority) -> usize {
        self.lane(priority).admitted.load(Relaxed)
    }

    fn lane(&self, priority: Priority) -> &Lane {
        match priority {
            Priority::Live => &self.live,
            Priority::Background => &self.background,
        }
    }
}

impl Control {
    /// Set once nobody wants the result any more.
    pub fn cancelled(&self) -> &AtomicBool {
        &self.cancelled
    }

    /// Waits while more urgent work needs the cores, then says whether to go on. A background job
    /// calls this between its steps.
    pub fn proceed(&self) -> bool {
        let must_wait = || self.ahead.as_ref().is_some_and(|jobs| jobs.load(Relaxed) > 0);
        while must_wait() && !self.cancelled.load(Relaxed) {
            thread::sleep(Duration::from_millis(5));
        }
        !self.cancelled.load(Relaxed)
    }
}

impl<F: FnMut()> Drop for Defer<F> {
    fn drop(&mut self) {
        (self.0)();
    }
}

impl From<Busy> for ApiError {
    fn from(Busy: Busy) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, "engine_busy", say!("api-engine-busy"))
    }
}
