//! The one bounded queue for slow work. Its threads run the jobs a slice at a time.

mod line;
mod turns;

use std::{
    num::NonZero,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, Condvar, Mutex},
    thread,
    time::{Duration, Instant},
};

use axum::http::StatusCode;
use dvaoka_engine::Job;
use tokio::sync::oneshot;

use self::{
    line::Line,
    turns::{OVERRUN, Turns},
};
use crate::error::ApiError;

pub use self::{line::Ticket, turns::Priority};

/// Short enough that a class of 40 on two cores gets round in a tenth of a second.
const SLICE: Duration = Duration::from_millis(5);

pub struct Queue {
    shared: Arc<Shared>,
    /// Reviews run a few at a time, so that the first are read while the last still wait.
    pub reviews: Line,
}

struct Shared {
    state: Mutex<State>,
    changed: Condvar,
}

struct State {
    turns: Turns<Job<()>>,
    is_closed: bool,
}

/// The queue is full.
#[derive(Debug, PartialEq, Eq)]
pub struct Busy;

/// A job's place in the queue. Dropping it takes the job out.
struct Place<'a>(&'a Shared, turns::Id);

impl Queue {
    pub fn new() -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let state = Mutex::new(State { turns: Turns::new(cores), is_closed: false });
        let shared = Arc::new(Shared { state, changed: Condvar::new() });
        // Half of them are spare.
        for _ in 0..2 * cores {
            let shared = shared.clone();
            thread::spawn(move || while shared.run_a_slice().is_some() {});
        }
        Self { shared, reviews: Line::new(2 * cores) }
    }

    /// Runs the job that `start` makes, `start` included, in the turns of the device that asks.
    /// Dropping the future stops the job at the end of its slice.
    pub async fn run<T: Send + 'static>(
        &self,
        asker: &str,
        priority: Priority,
        start: impl FnOnce() -> dvaoka_app::Result<Job<T>> + Send + 'static,
    ) -> Result<T, ApiError> {
        let (sender, receiver) = oneshot::channel();
        let job = Job::new(async move {
            let _ = sender.send(match start() {
                Ok(job) => Ok(job.in_steps().await),
                Err(refusal) => Err(refusal),
            });
        });
        let id = self.shared.state.lock().unwrap().turns.add(asker, priority, job)?;
        let _place = Place(&self.shared, id);
        self.shared.changed.notify_one();
        Ok(receiver.await.map_err(|_| ApiError::internal("a job panicked"))??)
    }

    /// The jobs that are waiting or running.
    pub fn queued(&self, priority: Priority) -> usize {
        self.shared.state.lock().unwrap().turns.count(priority)
    }
}

impl Shared {
    /// Waits for a job and gives it one turn. `None` once the queue is gone.
    fn run_a_slice(&self) -> Option<()> {
        let mut state = self.state.lock().unwrap();
        let (turn, mut job) = loop {
            if let Some(next) = state.turns.take(Instant::now()) {
                break next;
            }
            if state.is_closed {
                return None;
            }
            let patience = if state.turns.is_idle() { Duration::MAX } else { OVERRUN };
            state = self.changed.wait_timeout(state, patience).unwrap().0;
        };
        drop(state);
        let began = Instant::now();
        let goes_on = matches!(catch_unwind(AssertUnwindSafe(|| job.run_for(SLICE))), Ok(None));
        let rest = goes_on.then_some(job);
        self.state.lock().unwrap().turns.give_back(turn, began.elapsed(), rest);
        Some(())
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        self.0.state.lock().unwrap().turns.remove(self.1);
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        self.shared.state.lock().unwrap().is_closed = true;
        self.shared.changed.notify_all();
    }
}

impl From<Busy> for ApiError {
    fn from(Busy: Busy) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, "engine_busy", say!("api-engine-busy"))
    }
}

#[cfg(test)]
mod tests {
    use dvaoka_engine::pause;
    use futures_util::{FutureExt, future::join_all};

    use super::*;

    #[tokio::test]
    async fn endless_jobs_hold_nobody_up_and_stop_when_they_are_dropped() {
        let queue = Queue::new();
        let (mut jobs, mut ends) = (Vec::new(), Vec::new());
        for asker in 0..40 {
            let (alive, end) = oneshot::channel::<()>();
            let endless = Job::new(async move {
                while !alive.is_closed() {
                    pause().await;
                }
            });
            let (queue, asker) = (&queue, asker.to_string());
            let mut job =
                async move { queue.run(&asker, Priority::Live, || Ok(endless)).await }.boxed();
            assert!((&mut job).now_or_never().is_none());
            jobs.push(job);
            ends.push(end);
        }
        let quick = queue.run("another", Priority::Live, || Ok(Job::ready(7)));
        assert_eq!((quick.await.ok(), queue.queued(Priority::Live)), (Some(7), 40));
        drop(jobs);
        assert_eq!(queue.queued(Priority::Live), 0);
        // A receiver hears when the job that holds its sender has been dropped.
        assert!(join_all(ends).await.iter().all(Result::is_err));
    }

    #[tokio::test]
    async fn a_panic_fails_only_its_own_job() {
        let queue = Queue::new();
        for _ in 0..=thread::available_parallelism().map_or(1, NonZero::get) {
            assert!(queue.run::<()>("one", Priority::Live, || panic!("on purpose")).await.is_err());
        }
        assert!(queue.run("one", Priority::Live, || Ok(Job::ready(()))).await.is_ok());
    }
}
