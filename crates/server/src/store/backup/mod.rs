//! Backups that can be made while serving and restored into either kind of database.
//!
//! A restore unpacks the file into a temporary database, brings that up to date with the ordinary
//! migrations, and checks every row. Only then does it merge the rows into the real database.

mod file;
mod merge;
mod row;
mod tables;
mod unpack;

use std::io::{self, BufRead, Write};

use futures_util::TryStreamExt;
use sqlx::{AssertSqlSafe, Executor};

use self::{row::Row, tables::TABLES};
use super::{StoreError, open};
use crate::config::Database;

/// Why a backup or a restore failed. A fault in the file changes nothing. If the database fails
/// midway, what has been merged stays, and the same restore can be run again.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BackupError {
    /// The database failed.
    #[error(transparent)]
    Store(#[from] StoreError),
    /// The file could not be read or written.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// This line, counted from 1, is not what a backup would have there, or is missing.
    #[error("line {0} of the backup is damaged or missing")]
    Damaged(usize),
    /// A newer release made the backup.
    #[error("the backup comes from a newer release")]
    Newer,
    /// The checksum does not match.
    #[error("the backup has changed since it was made")]
    Changed,
    /// A row could not be used, such as a game with an impossible move.
    #[error("row {key} of {table} is damaged")]
    Invalid {
        /// The row's table.
        table: &'static str,
        /// The row's primary key.
        key: String,
    },
    /// The temporary database failed.
    #[error("cannot unpack the backup: {0}")]
    Unpacking(#[source] StoreError),
}

/// Writes everything as it stood at one moment, and gives the number of rows.
pub async fn backup(database: &Database, output: impl Write) -> Result<u64, BackupError> {
    let pool = open::open(database).await?;
    let mut snapshot = pool.begin().await?;
    if let Database::Postgres(_) = database {
        snapshot.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY").await?;
    }
    let mut file = file::Writer::begin(output, open::schema())?;
    for table in TABLES {
        let select = AssertSqlSafe(format!("SELECT * FROM {}", table.name));
        let mut rows = sqlx::query_as::<_, Row>(select).fetch(&mut *snapshot);
        while let Some(row) = rows.try_next().await? {
            file.write(table.name, row)?;
        }
    }
    let rows = file.finish()?;
    snapshot.rollback().await?;
    pool.close().await;
    Ok(rows)
}

/// Merges a backup into a database, which loses nothing that it has. Gives the number of rows that
/// were added or brought forward, so doing it again gives 0.
pub async fn restore(database: &Database, input: impl BufRead) -> Result<u64, BackupError> {
    merge::merge(database, unpack::unpack(input, Err).await?).await
}

/// Restores what is sound in a damaged backup, and tells `left_out` of each fault.
pub async fn salvage(
    database: &Database,
    input: impl BufRead,
    mut left_out: impl FnMut(BackupError),
) -> Result<u64, BackupError> {
    let tolerate = |fault| {
        left_out(fault);
        Ok(())
    };
    merge::merge(database, unpack::unpack(input, tolerate).await?).await
}

impl From<sqlx::Error> for BackupError {
    fn from(error: sqlx::Error) -> Self {
        Self::Store(error.into())
    }
}
