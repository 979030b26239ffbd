//! Backups that can be made while serving and restored into either kind of database.
//!
//! A backup is JSON Lines: a header, then for each table its name and columns followed by its rows
//! as arrays, and last the number of rows, so that a file cut short is noticed.

use std::{
    collections::HashSet,
    io::{self, BufRead, Write},
};

use futures_util::TryStreamExt;
use serde::{Deserialize, Serialize};
use sqlx::{AnyConnection, AssertSqlSafe, Executor, Row};

use super::{StoreError, open};
use crate::Database;

const FORMAT: u32 = 1;

/// Why a backup or a restore failed. A failed restore changes nothing.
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
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Line {
    Row(Vec<Cell>),
    Header { dvaoka_backup: u32, schema: i64 },
    Table { table: String, columns: Vec<String> },
    End { rows: u64 },
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Cell {
    Text(String),
    Number(i64),
    Null,
}

struct Table {
    name: String,
    /// Each column's name, and whether it is text rather than a number.
    columns: Vec<(String, bool)>,
}

/// Writes everything as it stood at one moment, and gives the number of rows.
pub async fn backup(database: &Database, mut output: impl Write) -> Result<u64, BackupError> {
    let pool = open::open(database).await?;
    let mut snapshot = pool.begin().await?;
    if let Database::Postgres(_) = database {
        snapshot.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY").await?;
    }
    let mut write = |line: Line| {
        serde_json::to_writer(&mut output, &line)?;
        output.write_all(b"\n")
    };
    write(Line::Header { dvaoka_backup: FORMAT, schema: schema() })?;
    let mut rows = 0;
    for Table { name, columns } in tables(database, &mut snapshot).await? {
        let names: Vec<_> = columns.iter().map(|(name, _)| name.clone()).collect();
        let select = format!("SELECT {} FROM \"{name}\"", quoted(&names));
        write(Line::Table { table: name, columns: names })?;
        let mut stream = sqlx::query(AssertSqlSafe(select)).fetch(&mut *snapshot);
        while let Some(row) = stream.try_next().await? {
            let cell = |(index, &(_, is_text))| {
                if is_text {
                    row.try_get::<Option<_>, _>(index).map(|text| text.map(Cell::Text))
                } else {
                    row.try_get::<Option<_>, _>(index).map(|number| number.map(Cell::Number))
                }
            };
            let cells = columns.iter().enumerate().map(cell).collect::<Result<Vec<_>, _>>()?;
            write(Line::Row(cells.into_iter().map(|cell| cell.unwrap_or(Cell::Null)).collect()))?;
            rows += 1;
        }
    }
    write(Line::End { rows })?;
    output.flush()?;
    snapshot.rollback().await?;
    pool.close().await;
    Ok(rows)
}

/// Adds what the database lacks and leaves all that it has, in one transaction. Gives the number of
/// rows added.
pub async fn restore(database: &Database, input: impl BufRead) -> Result<u64, BackupError> {
    let mut lines = (1..).zip(input.split(b'\n')).filter_map(|(number, line)| match line {
        Ok(line) if line.trim_ascii().is_empty() => None,
        Ok(line) => {
            let line = serde_json::from_slice(line.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&line));
            Some(line.map(|line| (number, line)).map_err(|_| BackupError::Damaged(number)))
        }
        Err(error) => Some(Err(error.into())),
    });
    let mut last = match lines.next().transpose()? {
        Some((number, Line::Header { dvaoka_backup: FORMAT, schema: made }))
            if made <= schema() =>
        {
            number
        }
        Some((_, Line::Header { .. })) => return Err(BackupError::Newer),
        _ => return Err(BackupError::Damaged(1)),
    };
    let pool = open::open(database).await?;
    let mut transaction = pool.begin().await?;
    // Writing first takes SQLite's lock now; a reader that turned writer later could be refused.
    // A service clock that has never run gives way to the backup's, so that game clocks carry on.
    let replaced = transaction.execute("DELETE FROM service_clock WHERE beat = 0").await?;
    let tables = tables(database, &mut transaction).await?;
    let games = sqlx::query_scalar("SELECT id FROM games").fetch_all(&mut *transaction).await?;
    let games: HashSet<String> = games.into_iter().collect();
    let (mut target, mut read, mut added) = (None, 0, 0);
    for line in lines {
        let (number, line) = line?;
        last = number;
        match (line, &target) {
            (Line::Table { table, columns }, _) => {
                let table = tables.iter().find(|known| known.name == table);
                let table = table.and_then(|table| table.select(&columns));
                target = Some(table.ok_or(BackupError::Damaged(number))?);
            }
            (Line::Row(cells), Some(table)) if cells.len() == table.columns.len() => {
                read += 1;
                // Two logs of one game must not be spliced, so a game that is here stays as it is.
                if table.game_of(&cells).is_none_or(|game| !games.contains(game)) {
                    added += table.insert(&mut transaction, cells).await?;
                }
            }
            (Line::End { rows }, _) if rows == read => {
                transaction.commit().await?;
                pool.close().await;
                return Ok(added.saturating_sub(replaced.rows_affected()));
            }
            _ => return Err(BackupError::Damaged(number)),
        }
    }
    Err(BackupError::Damaged(last + 1))
}

impl Table {
    /// This table with just these columns. Names from a file reach SQL only through here.
    fn select(&self, names: &[String]) -> Option<Self> {
        let column = |name| self.columns.iter().find(|(known, _)| known == name).cloned();
        Some(Self {
            name: self.name.clone(),
            columns: names.iter().map(column).collect::<Option<_>>()?,
        })
    }

    fn game_of<'a>(&self, cells: &'a [Cell]) -> Option<&'a str> {
        match &cells[self.columns.iter().position(|(name, _)| name == "game")?] {
            Cell::Text(game) => Some(game),
            _ => None,
        }
    }

    async fn insert(&self, connection: &mut AnyConnection, cells: Vec<Cell>) -> sqlx::Result<u64> {
        let names: Vec<_> = self.columns.iter().map(|(name, _)| name.clone()).collect();
        let places: Vec<_> = (1..=names.len()).map(|n| format!("${n}")).collect();
        let (table, names, places) = (&self.name, quoted(&names), places.join(", "));
        let sql =
            format!("INSERT INTO \"{table}\" ({names}) VALUES ({places}) ON CONFLICT DO NOTHING");
        let mut query = sqlx::query(AssertSqlSafe(sql));
        for (cell, &(_, is_text)) in cells.into_iter().zip(&self.columns) {
            query = match cell {
                Cell::Text(text) => query.bind(text.replace('\0', " ")),
                Cell::Number(number) => query.bind(number),
                Cell::Null if is_text => query.bind(None::<String>),
                Cell::Null => query.bind(None::<i64>),
            };
        }
        Ok(query.execute(connection).await?.rows_affected())
    }
}

/// Our tables, as the database describes them.
async fn tables(database: &Database, connection: &mut AnyConnection) -> sqlx::Result<Vec<Table>> {
    let query = match database {
        Database::Sqlite(_) => {
            "SELECT t.name, c.name, c.type FROM sqlite_schema t, pragma_table_info(t.name) c
             WHERE t.type = 'table' ORDER BY t.name, c.cid"
        }
        Database::Postgres(_) => {
            "SELECT table_name::text, column_name::text, data_type::text
             FROM information_schema.columns WHERE table_schema = current_schema()
             ORDER BY table_name, ordinal_position"
        }
    };
    let columns: Vec<(String, String, String)> =
        sqlx::query_as(query).fetch_all(connection).await?;
    let migrations = open::migrator();
    let is_ours = |table: &Table| {
        let creation = format!("CREATE TABLE {} (", table.name);
        migrations.iter().any(|migration| migration.sql.as_str().contains(&creation))
    };
    let table = |columns: &[(String, String, String)]| Table {
        name: columns[0].0.clone(),
        columns: columns
            .iter()
            .map(|(_, name, kind)| (name.clone(), kind.eq_ignore_ascii_case("text")))
            .collect(),
    };
    Ok(columns.chunk_by(|a, b| a.0 == b.0).map(table).filter(is_ours).collect())
}

fn schema() -> i64 {
    open::migrator().iter().map(|migration| migration.version).max().unwrap_or(0)
}

fn quoted(names: &[String]) -> String {
    names.iter().map(|name| format!("\"{name}\"")).collect::<Vec<_>>().join(", ")
}

impl From<sqlx::Error> for BackupError {
    fn from(error: sqlx::Error) -> Self {
        Self::Store(error.into())
    }
}
