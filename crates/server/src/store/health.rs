//! The failures of a database that waiting does not cure, and whether one of them stands.

use std::sync::Mutex;

use sqlx::sqlite::SqliteError;

use super::{Store, promptly};
use crate::secret;

/// How many secrets, which do not compress, make the probe: 64 kB, more than a move needs.
const PROBE: usize = 3000;

/// A failure that whoever runs the server has to mend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum Fault {
    #[error("the database's disk is full")]
    Full,
    #[error("the database is damaged")]
    Damaged,
}

/// The worst fault that a request has met, and that may still be there.
#[derive(Default)]
pub(super) struct Health(Mutex<Option<Fault>>);

impl Fault {
    pub fn of(error: &sqlx::Error) -> Option<Self> {
        if let sqlx::Error::AnyDriverError(error) = error {
            return error.downcast_ref().copied();
        }
        let error = error.as_database_error()?;
        let code = error.code()?;
        if error.try_downcast_ref::<SqliteError>().is_none() {
            // PostgreSQL's disk_full, data_corrupted and index_corrupted.
            return match &*code {
                "53100" => Some(Self::Full),
                "XX001" | "XX002" => Some(Self::Damaged),
                _ => None,
            };
        }
        match code.parse::<u32>().ok()? {
            // SQLITE_FULL. A quota gives IOERR_WRITE instead, and no room for the index of the
            // write-ahead log IOERR_SHMOPEN or IOERR_SHMSIZE.
            13 | 778 | 4618 | 4874 => Some(Self::Full),
            // Any SQLITE_CORRUPT, and SQLITE_NOTADB.
            code => matches!(code & 0xff, 11 | 26).then_some(Self::Damaged),
        }
    }
}

impl From<Fault> for sqlx::Error {
    fn from(fault: Fault) -> Self {
        Self::AnyDriverError(fault.into())
    }
}

impl Store {
    /// Remembers a fault for [`check_health`](Self::check_health).
    pub fn note(&self, fault: Fault) {
        let mut known = self.health.0.lock().unwrap();
        *known = known.max(Some(fault));
    }

    /// Fails if the database does not answer, has been found damaged since the start, or has been
    /// found full and still is.
    pub async fn check_health(&self) -> sqlx::Result<()> {
        let known = *self.health.0.lock().unwrap();
        match known {
            Some(Fault::Damaged) => return Err(Fault::Damaged.into()),
            Some(Fault::Full) => promptly(self.probe()).await?,
            None => {}
        }
        self.health.0.lock().unwrap().take_if(|fault| *fault == Fault::Full);
        promptly(sqlx::query("SELECT id FROM service_clock").execute(&self.pool)).await.map(drop)
    }

    async fn probe(&self) -> sqlx::Result<()> {
        let filler: String = (0..PROBE).map(|_| secret::random()).collect();
        let query = "INSERT INTO write_probe (id, filler) VALUES (1, $1)
            ON CONFLICT (id) DO UPDATE SET filler = $1";
        sqlx::query(query).bind(filler).execute(&self.pool).await.map(drop)
    }
}
