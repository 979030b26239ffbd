//! Merging an unpacked backup into a database that may be in use.

use std::{
    collections::HashMap,
    slice,
    time::{Duration, Instant},
};

use dvaoka_app::id;
use sqlx::{AnyConnection, AssertSqlSafe};

use super::{
    BackupError,
    row::{self, Cell},
    tables::{Entity, Merge, Outcome, TABLES, Table},
    unpack,
};
use crate::{config::Database, store::open};

/// A transaction is committed once it is this old, since SQLite lets nobody else write meanwhile.
const TURN: Duration = Duration::from_millis(40);

/// One table on its way from the backup.
struct Merging<'a> {
    unpacked: &'a mut AnyConnection,
    table: &'static Table,
    merge: Merge,
    key: Vec<String>,
    /// What keeps a row that has been read from changing until the commit.
    lock: &'static str,
    /// Rows of ours, by the ids that they got if the backup's database has ever restored from this one.
    ours: HashMap<Cell, String>,
}

/// Gives the number of rows that were added or changed.
pub async fn merge(database: &Database, mut unpacked: AnyConnection) -> Result<u64, BackupError> {
    let pool = open::open(database).await?;
    let is_sqlite = matches!(database, Database::Sqlite(_));
    let (opening, lock) = if is_sqlite { ("BEGIN IMMEDIATE", "") } else { ("BEGIN", "FOR UPDATE") };
    let mut changed = 0;
    for table in TABLES {
        let Some(merge) = table.merge() else { continue };
        let key = unpack::key_of(&mut unpacked, table).await?;
        let mut rowids = unpack::rowids(&mut unpacked, table).await?.into_iter().peekable();
        let mut merging =
            Merging { unpacked: &mut unpacked, table, merge, key, lock, ours: HashMap::new() };
        while rowids.peek().is_some() {
            let mut transaction = pool.begin_with(opening).await?;
            let began = Instant::now();
            for rowid in rowids.by_ref() {
                changed += merging.add(&mut transaction, rowid).await?;
                if began.elapsed() > TURN {
                    break;
                }
            }
            transaction.commit().await?;
            // A writer that SQLite has refused sleeps, for no longer than it has waited so far.
            if is_sqlite {
                tokio::time::sleep(began.elapsed()).await;
            }
        }
    }
    pool.close().await;
    Ok(changed)
}

impl Merging<'_> {
    async fn add(&mut self, database: &mut AnyConnection, rowid: i64) -> sqlx::Result<u64> {
        let name = self.table.name;
        let mut theirs = unpack::read(self.unpacked, self.table, rowid).await?;
        let first_key = theirs.row.only(&self.key);
        if let Some(id) = self.ours.get(&first_key.cells[0]) {
            theirs.rename(id);
        }
        let (here, mut changed) = loop {
            let key = theirs.row.only(&self.key);
            let Some(here) = Entity::read(database, self.table, &key, self.lock).await? else {
                break (None, row::insert(database, name, slice::from_ref(&theirs.row), "").await?);
            };
            match (self.merge)(&here, &theirs) {
                Outcome::Keep => break (Some(here), 0),
                Outcome::Replace(row) => {
                    break (Some(here), row::update(database, name, &key, &row).await?);
                }
                Outcome::KeepBoth(difference) => {
                    let id = here.row.text("id");
                    if let Outcome::KeepBoth(difference) = (self.merge)(&theirs, &here) {
                        self.ours.insert(Cell::Text(apart(id, &difference)), id.into());
                    }
                    theirs.rename(&apart(id, &difference));
                }
            }
        };
        if theirs.row.only(&self.key) != first_key {
            self.follow_renaming(first_key.text("id"), theirs.row.text("id")).await?;
        }
        for (table, rows) in theirs.parts_missing_from(here.as_ref()) {
            changed += row::insert(database, table, &rows, "ON CONFLICT DO NOTHING").await?;
        }
        Ok(changed)
    }

    /// Makes the rest of the backup refer to a row by its new id.
    async fn follow_renaming(&mut self, old: &str, new: &str) -> sqlx::Result<()> {
        for (table, column) in self.table.mentions() {
            let update = format!("UPDATE OR REPLACE {table} SET {column} = $2 WHERE {column} = $1");
            let update = sqlx::query(AssertSqlSafe(update)).bind(old).bind(new);
            update.execute(&mut *self.unpacked).await?;
        }
        Ok(())
    }
}

/// The id of a row that is kept beside another. It is derived, so the next restore finds it again.
fn apart(id: &str, difference: &str) -> String {
    id::derive(&format!("{id} restored with {difference}"))
}
