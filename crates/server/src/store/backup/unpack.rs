//! A backup as a temporary SQLite database, with today's schema and only sound rows.

use std::io::BufRead;

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};

use super::{
    BackupError,
    file::{Item, Reader},
    row::{self, Cell, ROWS_AT_ONCE, Row},
    tables::{Entity, TABLES, Table},
};
use crate::store::{StoreError, open};

/// Hears of each fault in the file, and stops the work by giving it back. Otherwise what is at fault
/// is left out.
pub trait OnFault: FnMut(BackupError) -> Result<(), BackupError> {}

impl<F: FnMut(BackupError) -> Result<(), BackupError>> OnFault for F {}

/// The table that is being filled.
struct Filling {
    name: String,
    columns: Vec<String>,
    /// For each column, whether it is text rather than a number.
    is_text: Vec<bool>,
    /// Rows that wait to be inserted together, and their lines.
    rows: Vec<Row>,
    lines: Vec<usize>,
}

pub async fn unpack(
    input: impl BufRead,
    mut on_fault: impl OnFault,
) -> Result<AnyConnection, BackupError> {
    let mut file = Reader::begin(input, open::schema())?;
    let unpacked = async {
        sqlx::any::install_default_drivers();
        // With no name, SQLite makes a temporary file that goes with the connection.
        let mut unpacked = AnyConnection::connect("sqlite:").await?;
        let migrator = open::migrator();
        migrator.run_to(file.schema, &mut unpacked).await.map_err(StoreError::from)?;
        load(&mut unpacked, &mut file, &mut on_fault).await?;
        migrator.run(&mut unpacked).await.map_err(StoreError::from)?;
        check(&mut unpacked, &mut on_fault).await?;
        Ok(unpacked)
    };
    unpacked.await.map_err(|error| match error {
        BackupError::Store(error) => BackupError::Unpacking(error),
        other => other,
    })
}

async fn load(
    unpacked: &mut AnyConnection,
    file: &mut Reader<impl BufRead>,
    on_fault: &mut impl OnFault,
) -> Result<(), BackupError> {
    let mut transaction = unpacked.begin().await?;
    // The migrations put a row here, and the backup has its own.
    transaction.execute("DELETE FROM service_clock").await?;
    let mut filling: Option<Filling> = None;
    while let Some(item) = file.next_item()? {
        let is_full = |table: &&mut Filling| table.rows.len() == ROWS_AT_ONCE;
        let goes_on = matches!(item, Item::Row(_));
        if let Some(table) = filling.as_mut().filter(|table| !goes_on || is_full(table)) {
            table.flush(&mut transaction, on_fault).await?;
        }
        let fits = match item {
            Item::Table { name, columns } => {
                filling = Filling::begin(&mut transaction, name, columns).await?;
                filling.is_some()
            }
            Item::Row(cells) => filling.as_mut().is_some_and(|table| table.add(cells, file.line)),
            Item::Fault(fault) => on_fault(fault).map(|()| true)?,
        };
        if !fits {
            on_fault(BackupError::Damaged(file.line))?;
        }
    }
    if let Some(table) = &mut filling {
        table.flush(&mut transaction, on_fault).await?;
    }
    Ok(transaction.commit().await?)
}

impl Filling {
    /// `None` unless the backup's schema has this table, with just these columns.
    async fn begin(
        unpacked: &mut AnyConnection,
        name: String,
        columns: Vec<String>,
    ) -> sqlx::Result<Option<Self>> {
        let query = sqlx::query_as(
            "SELECT c.name, c.type FROM sqlite_schema t, pragma_table_info(t.name) c
             WHERE t.type = 'table' AND t.name = $1 AND t.name <> '_sqlx_migrations'",
        );
        let known: Vec<(String, String)> = query.bind(&name).fetch_all(unpacked).await?;
        let is_text = |column: &String| known.contains(&(column.clone(), "TEXT".into()));
        let fits = !known.is_empty()
            && known.len() == columns.len()
            && known.iter().all(|(column, _)| columns.contains(column));
        let is_text = columns.iter().map(is_text).collect();
        Ok(fits.then(|| Self { name, columns, is_text, rows: Vec::new(), lines: Vec::new() }))
    }

    /// Says whether the cells fit the columns.
    fn add(&mut self, mut cells: Vec<Cell>, line: usize) -> bool {
        let suits = |(cell, &is_text): (&Cell, &bool)| {
            *cell == Cell::Null || matches!(cell, Cell::Text(_)) == is_text
        };
        if cells.len() != self.columns.len() || !cells.iter().zip(&self.is_text).all(suits) {
            return false;
        }
        for cell in &mut cells {
            // The first release could store a NUL in SQLite, and PostgreSQL's text cannot hold one.
            if let Cell::Text(text) = cell {
                *text = text.replace('\0', " ");
            }
        }
        self.rows.push(Row { columns: self.columns.clone(), cells });
        self.lines.push(line);
        true
    }

    async fn flush(
        &mut self,
        unpacked: &mut AnyConnection,
        on_fault: &mut impl OnFault,
    ) -> Result<(), BackupError> {
        let (rows, lines) = (std::mem::take(&mut self.rows), std::mem::take(&mut self.lines));
        if !is_refused(row::insert(unpacked, &self.name, &rows, "").await)? {
            return Ok(());
        }
        for (row, line) in rows.into_iter().zip(lines) {
            if is_refused(row::insert(unpacked, &self.name, &[row], "").await)? {
                on_fault(BackupError::Damaged(line))?;
            }
        }
        Ok(())
    }
}

/// Whether rows broke a constraint, as a repeated key or a missing value does.
fn is_refused(inserted: sqlx::Result<u64>) -> sqlx::Result<bool> {
    match inserted {
        Err(sqlx::Error::Database(error)) if error.kind() != sqlx::error::ErrorKind::Other => {
            Ok(true)
        }
        other => other.map(|_| false),
    }
}

async fn check(
    unpacked: &mut AnyConnection,
    on_fault: &mut impl OnFault,
) -> Result<(), BackupError> {
    for table in TABLES.iter().filter(|table| table.merge().is_some()) {
        let key = key_of(unpacked, table).await?;
        for rowid in rowids(unpacked, table).await? {
            let entity = read(unpacked, table, rowid).await?;
            if !entity.is_sound(table) {
                let key = key.iter().map(|column| entity.row.text(column)).collect::<Vec<_>>();
                on_fault(BackupError::Invalid { table: table.name, key: key.join("/") })?;
                let delete = AssertSqlSafe(format!("DELETE FROM {} WHERE rowid = $1", table.name));
                sqlx::query(delete).bind(rowid).execute(&mut *unpacked).await?;
            }
        }
    }
    Ok(())
}

/// The columns of a table's primary key.
pub async fn key_of(unpacked: &mut AnyConnection, table: &Table) -> sqlx::Result<Vec<String>> {
    let query =
        sqlx::query_scalar("SELECT name FROM pragma_table_info($1) WHERE pk > 0 ORDER BY pk");
    query.bind(table.name).fetch_all(unpacked).await
}

pub async fn rowids(unpacked: &mut AnyConnection, table: &Table) -> sqlx::Result<Vec<i64>> {
    let select = AssertSqlSafe(format!("SELECT rowid FROM {} ORDER BY rowid", table.name));
    sqlx::query_scalar(select).fetch_all(unpacked).await
}

pub async fn read(unpacked: &mut AnyConnection, table: &Table, rowid: i64) -> sqlx::Result<Entity> {
    let key = Row::of("rowid", Cell::Number(rowid));
    Entity::read(unpacked, table, &key, "").await?.ok_or(sqlx::Error::RowNotFound)
}
