//! Storage. SQL runs on both SQLite and PostgreSQL unless it says so, with `$1` for parameters.

mod backup;
mod bus;
mod classes;
mod club;
mod devices;
mod drafts;
mod games;
mod health;
mod lists;
mod local_network;
mod open;
mod players;
mod records;
mod reviews;
mod seats;
mod service_clock;
mod stamps;
mod tournaments;
mod writer;

use std::{
    sync::Arc,
    time::{Duration, SystemTime},
};

pub use backup::{BackupError, backup, restore, salvage};
pub use bus::{Bus, Notice};
pub use club::ClubRow;
pub use health::Fault;
pub use lists::Listed;
pub use open::StoreError;
pub use reviews::StoredReview;
pub use seats::{ANY_DEVICE, Grant};
use sqlx::{AnyPool, FromRow, any::AnyRow};
pub use writer::Append;

use self::{health::Health, service_clock::ServiceClock, writer::Writer};
use crate::config::Database;

#[derive(Clone)]
pub struct Store {
    pool: AnyPool,
    postgres: bool,
    writer: Writer,
    health: Arc<Health>,
    pub clock: Arc<ServiceClock>,
    pub bus: Arc<Bus>,
}

impl Store {
    pub async fn open(database: &Database) -> Result<Self, StoreError> {
        let pool = open::open(database).await?;
        let postgres = matches!(database, Database::Postgres(_));
        Ok(Self {
            postgres,
            health: Arc::default(),
            writer: Writer::start(pool.clone(), postgres),
            clock: ServiceClock::new(pool.clone()).into(),
            bus: Bus::start(database, pool.clone()).into(),
            pool,
        })
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }

    /// The bytes that the database takes.
    pub async fn size(&self) -> sqlx::Result<u64> {
        let query = if self.postgres {
            "SELECT pg_database_size(current_database())"
        } else {
            "SELECT (page_count - freelist_count) * page_size
             FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
        };
        sqlx::query_scalar(query).fetch_one(&self.pool).await.map(i64::unsigned_abs)
    }
}

/// Milliseconds since 1970.
pub fn now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_millis() as i64)
}

/// The pattern for `LIKE … ESCAPE '!'` that finds this text anywhere.
fn containing(text: &str) -> String {
    format!("%{}%", text.replace('!', "!!").replace('%', "!%").replace('_', "!_").replace('\0', ""))
}

/// A row, unless it is damaged: one bad row must not fail a list.
fn readable<T: for<'a> FromRow<'a, AnyRow>>(row: &AnyRow) -> Option<T> {
    T::from_row(row).inspect_err(|error| tracing::error!(%error, "a damaged row was left out")).ok()
}

/// Gives up on a database that has stopped answering without closing its connections.
async fn promptly<T>(query: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    let answer = tokio::time::timeout(Duration::from_secs(6), query).await;
    answer.unwrap_or(Err(sqlx::Error::PoolTimedOut))
}
