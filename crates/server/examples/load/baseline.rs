//! What the database and the disk can do with no server in the way.

use std::time::{Duration, Instant};

use sqlx::{AnyConnection, Connection, Executor};

use crate::Result;

/// One connection inserting one row in each transaction, each flushed to disk.
pub async fn durable_inserts_a_second(url: &str) -> Result<f64> {
    sqlx::any::install_default_drivers();
    let mut connection = AnyConnection::connect(url).await?;
    if url.starts_with("sqlite") {
        connection.execute("PRAGMA synchronous = FULL").await?;
    }
    connection.execute("CREATE TABLE baseline (n BIGINT PRIMARY KEY, entry TEXT)").await?;
    let (began, mut rows) = (Instant::now(), 0_i64);
    while began.elapsed() < Duration::from_secs(2) {
        let insert = sqlx::query("INSERT INTO baseline VALUES ($1, $2)");
        insert
            .bind(rows)
            .bind(r#"{"by":"black","type":"move","at":"D4"}"#)
            .execute(&mut connection)
            .await?;
        rows += 1;
    }
    let rate = rows as f64 / began.elapsed().as_secs_f64();
    connection.execute("DROP TABLE baseline").await?;
    Ok(rate)
}
