//! Long work that can stop and go on.
//!
//! Each method named `…_in_steps` is an `async fn` that waits for nothing: it only calls [`pause`]
//! after each evaluation or short reading, and the compiler keeps its place. So it needs no runtime
//! and no thread. A host wraps it in a [`Job`] and runs that a slice at a time.

use std::{
    future::poll_fn,
    mem,
    pin::{Pin, pin},
    task::{Context, Poll, Waker},
    time::Duration,
};

use web_time::Instant;

/// Work that goes on only while it is being run. Dropping it stops it.
///
/// ```
/// use std::time::Duration;
///
/// use dvaoka_engine::{Job, Judge, builtin_network};
/// use dvaoka_rules::{Game, RuleSet, Size};
///
/// let game = Game::new(Size::SMALL, RuleSet::Basic);
/// let mut judge = Judge::new(&builtin_network());
/// let mut job = Job::new(async move { judge.verdict_in_steps(&game).await });
/// let verdict = loop {
///     if let Some(verdict) = job.run_for(Duration::from_millis(5)) {
///         break verdict;
///     }
/// };
/// assert!(verdict.dead.is_empty());
/// ```
#[must_use = "a job does nothing until it is run"]
pub struct Job<T>(Pin<Box<dyn Future<Output = T> + Send>>);

impl<T> Job<T> {
    /// Wraps work that awaits nothing but steps.
    pub fn new(work: impl Future<Output = T> + Send + 'static) -> Self {
        Self(Box::pin(work))
    }

    /// A job with nothing left to do.
    pub fn ready(result: T) -> Self
    where
        T: Send + 'static,
    {
        Self::new(async { result })
    }

    /// Takes at least one step, and more until `slice` has passed. It gives the result once, and
    /// must not be run after that.
    pub fn run_for(&mut self, slice: Duration) -> Option<T> {
        let began = Instant::now();
        loop {
            let result = step(self.0.as_mut());
            if result.is_some() || began.elapsed() >= slice {
                return result;
            }
        }
    }

    /// Takes all the steps that are left.
    pub fn finish(self) -> T {
        finish(self.0)
    }

    /// Takes them as steps of another job.
    pub async fn in_steps(self) -> T {
        self.0.await
    }
}

/// Ends a step.
pub async fn pause() {
    let mut has_paused = false;
    poll_fn(|context| {
        if mem::replace(&mut has_paused, true) {
            return Poll::Ready(());
        }
        context.waker().wake_by_ref();
        Poll::Pending
    })
    .await;
}

/// Takes every step of some work at once.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(result) = step(work.as_mut()) {
            return result;
        }
    }
}

fn step<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}
