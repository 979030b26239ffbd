//! The time that game clocks run on. It stands still while no node can reach the database, so
//! nobody is charged for time in which they could not have moved.
//!
//! While any clock is running, every node writes a heartbeat. A silence between two heartbeats is
//! added to the time stopped, and service time is wall time less that.

use std::sync::{
    Mutex,
    atomic::{AtomicI64, Ordering::Relaxed},
};

use sqlx::AnyPool;

use super::{now, promptly};

/// How old a heartbeat may be, in milliseconds, before the next reading writes a new one.
const BEAT: i64 = 400;
/// The longest silence that still counts as service.
const SILENCE: i64 = 1200;

pub struct ServiceClock {
    pool: AnyPool,
    last: Mutex<Beat>,
    beating: tokio::sync::Mutex<()>,
    /// The time that is shown until the clock has caught up with it: see `hold`.
    held: AtomicI64,
}

#[derive(Clone, Copy, Default)]
struct Beat {
    at: i64,
    stopped: i64,
}

impl ServiceClock {
    pub(super) fn new(pool: AnyPool) -> Self {
        Self {
            pool,
            last: Mutex::default(),
            beating: tokio::sync::Mutex::default(),
            held: i64::MIN.into(),
        }
    }

    /// The service time in milliseconds. Reading it is what keeps it running.
    pub async fn now(&self) -> sqlx::Result<i64> {
        Ok(self.running().await?.max(self.held.load(Relaxed)))
    }

    /// Stands still for so many milliseconds from now. Only for a node that is starting, and alone.
    pub async fn hold(&self, span: i64) -> sqlx::Result<()> {
        self.held.store(self.running().await?, Relaxed);
        let query = sqlx::query("UPDATE service_clock SET stopped = stopped + $1").bind(span);
        promptly(query.execute(&self.pool)).await?;
        self.last.lock().unwrap().stopped += span;
        Ok(())
    }

    async fn running(&self) -> sqlx::Result<i64> {
        if let Some(time) = self.recent() {
            return Ok(time);
        }
        promptly(async {
            let _one_at_a_time = self.beating.lock().await;
            if let Some(time) = self.recent() {
                return Ok(time);
            }
            let at = now();
            let query = sqlx::query_scalar(
                "UPDATE service_clock SET
                     stopped = stopped + CASE WHEN $1 - beat > $2 THEN $1 - beat ELSE 0 END,
                     beat = CASE WHEN $1 > beat THEN $1 ELSE beat END
                 RETURNING stopped",
            );
            let rows: Vec<i64> = query.bind(at).bind(SILENCE).fetch_all(&self.pool).await?;
            let stopped = *rows.first().ok_or(sqlx::Error::RowNotFound)?;
            *self.last.lock().unwrap() = Beat { at, stopped };
            Ok(at - stopped)
        })
        .await
    }

    fn recent(&self) -> Option<i64> {
        let (last, now) = (*self.last.lock().unwrap(), now());
        (0..BEAT).contains(&(now - last.at)).then_some(now - last.stopped)
    }
}
