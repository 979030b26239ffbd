//! Rows of any table, and the SQL that moves them. Names of tables and columns come from the
//! declared list and from the databases themselves, never from a file.

use serde::{Deserialize, Serialize};
use sqlx::{
    Any, AnyConnection, Arguments, AssertSqlSafe, Column, FromRow, Row as _, ValueRef,
    any::{AnyArguments, AnyRow},
};

/// The most rows in one `INSERT`.
pub const ROWS_AT_ONCE: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Cell {
    Text(String),
    Number(i64),
    Null,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub columns: Vec<String>,
    pub cells: Vec<Cell>,
}

impl Row {
    pub fn get(&self, column: &str) -> &Cell {
        let index = self.columns.iter().position(|name| name == column);
        &self.cells[index.unwrap_or_else(|| panic!("there is no column {column}"))]
    }

    /// A column's text, which is empty if it has none.
    pub fn text(&self, column: &str) -> &str {
        if let Cell::Text(text) = self.get(column) { text } else { "" }
    }

    /// A column's number, which is 0 if it has none.
    pub fn number(&self, column: &str) -> i64 {
        if let Cell::Number(number) = self.get(column) { *number } else { 0 }
    }

    pub fn set(&mut self, column: &str, cell: Cell) {
        if let Some(index) = self.columns.iter().position(|name| name == column) {
            self.cells[index] = cell;
        }
    }

    /// Just these columns.
    pub fn only(&self, columns: &[String]) -> Self {
        let cells = columns.iter().map(|column| self.get(column).clone()).collect();
        Self { columns: columns.to_vec(), cells }
    }

    pub fn of(column: &str, cell: Cell) -> Self {
        Self { columns: vec![column.to_owned()], cells: vec![cell] }
    }
}

impl FromRow<'_, AnyRow> for Row {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let cell = |index: usize| {
            if row.try_get_raw(index)?.is_null() {
                Ok(Cell::Null)
            } else if let Ok(number) = row.try_get_unchecked(index) {
                Ok(Cell::Number(number))
            } else {
                row.try_get(index).map(Cell::Text)
            }
        };
        Ok(Self {
            columns: row.columns().iter().map(|column| column.name().to_owned()).collect(),
            cells: (0..row.len()).map(cell).collect::<sqlx::Result<_>>()?,
        })
    }
}

/// The values of a statement that is being written.
#[derive(Default)]
struct Values(AnyArguments);

impl Values {
    /// What to write for a cell. A bound null would need its column's type.
    fn place(&mut self, cell: &Cell) -> String {
        let added = match cell {
            Cell::Text(text) => self.0.add(text.clone()),
            Cell::Number(number) => self.0.add(*number),
            Cell::Null => return "NULL".into(),
        };
        added.expect("text and numbers always encode");
        format!("${}", self.0.len())
    }

    fn equalities(&mut self, row: &Row, separator: &str) -> String {
        let pairs = row.columns.iter().zip(&row.cells);
        let pairs = pairs.map(|(column, cell)| format!("\"{column}\" = {}", self.place(cell)));
        pairs.collect::<Vec<_>>().join(separator)
    }

    async fn execute(self, connection: &mut AnyConnection, sql: String) -> sqlx::Result<u64> {
        let query = sqlx::query_with::<Any, _>(AssertSqlSafe(sql), self.0);
        Ok(query.execute(connection).await?.rows_affected())
    }
}

/// The rows that agree with `key`. `tail` ends the statement.
pub async fn select(
    connection: &mut AnyConnection,
    table: &str,
    key: &Row,
    tail: &str,
) -> sqlx::Result<Vec<Row>> {
    let mut values = Values::default();
    let sql = format!("SELECT * FROM {table} WHERE {} {tail}", values.equalities(key, " AND "));
    sqlx::query_as_with(AssertSqlSafe(sql), values.0).fetch_all(connection).await
}

/// Inserts rows that all have the same columns. `tail` ends the statement.
pub async fn insert(
    connection: &mut AnyConnection,
    table: &str,
    rows: &[Row],
    tail: &str,
) -> sqlx::Result<u64> {
    let mut inserted = 0;
    for rows in rows.chunks(ROWS_AT_ONCE) {
        let mut values = Values::default();
        let tuple = |row: &Row| {
            let places: Vec<_> = row.cells.iter().map(|cell| values.place(cell)).collect();
            format!("({})", places.join(", "))
        };
        let tuples = rows.iter().map(tuple).collect::<Vec<_>>().join(", ");
        let columns = rows[0].columns.join("\", \"");
        let sql = format!("INSERT INTO {table} (\"{columns}\") VALUES {tuples} {tail}");
        inserted += values.execute(connection, sql).await?;
    }
    Ok(inserted)
}

/// Writes `change` into the rows that agree with `key`.
pub async fn update(
    connection: &mut AnyConnection,
    table: &str,
    key: &Row,
    change: &Row,
) -> sqlx::Result<u64> {
    let mut values = Values::default();
    let (change, key) = (values.equalities(change, ", "), values.equalities(key, " AND "));
    values.execute(connection, format!("UPDATE {table} SET {change} WHERE {key}")).await
}
