//! Opening a database and bringing its schema up to date.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
    time::Duration,
};

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use rust_embed::Embed;
use sqlx::{
    AnyPool, AssertSqlSafe, Connection, Executor, SqlSafeStr,
    any::{AnyConnectOptions, AnyPoolOptions},
    migrate::{MigrateError, Migration, MigrationType, Migrator},
    postgres::{PgConnectOptions, PgSslMode},
};

use super::Fault;
use crate::config::Database;

/// Files up to this size are checked for damage at each start, which takes milliseconds.
const CHECKED_SIZE: u64 = 32 << 20;

/// Why a database could not be opened.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StoreError {
    /// The file, or the folder for it, cannot be written.
    #[error("cannot write {0}: {1}")]
    Unwritable(PathBuf, #[source] io::Error),
    /// The file is damaged, or is not Dvaoka's.
    #[error("the database is damaged")]
    Damaged,
    /// A newer release has changed the schema.
    #[error("the database belongs to a newer release")]
    Newer,
    /// The database did not answer or refused, for the reason given.
    #[error("the database is unavailable: {0}")]
    Unavailable(String),
    /// Its disk takes no more.
    #[error("the database's disk is full")]
    Full,
}

#[derive(Embed)]
#[folder = "migrations"]
struct Migrations;

pub(super) async fn open(database: &Database) -> Result<AnyPool, StoreError> {
    sqlx::any::install_default_drivers();
    let options = AnyPoolOptions::new()
        .acquire_timeout(Duration::from_secs(2))
        .test_before_acquire(false)
        // A round trip before every query would double the cost; one that sat idle may be dead.
        .before_acquire(|connection, pooled| {
            Box::pin(async move {
                Ok(pooled.idle_for < Duration::from_millis(500) || connection.ping().await.is_ok())
            })
        });
    match database {
        Database::Sqlite(path) => open_sqlite(options.max_connections(4), path).await,
        Database::Postgres(url) => {
            let url = &postgres_url(url)?;
            // A pool would retry until its time ran out, and then hide the cause.
            let first = sqlx::AnyConnection::connect(url);
            migrator().run(&mut super::promptly(first).await?).await?;
            Ok(options.max_connections(8).connect_lazy(url)?)
        }
    }
}

/// The URL to give the driver. Unlike libpq, it would ignore a root certificate under
/// `sslmode=require`, and take any server for the right one.
pub(super) fn postgres_url(url: &str) -> sqlx::Result<String> {
    let mut checked = url.parse::<AnyConnectOptions>()?.database_url;
    let is_root = |name: &str| matches!(name, "sslrootcert" | "ssl-root-cert" | "ssl-ca");
    let has_root = checked.query_pairs().any(|(name, _)| is_root(&name))
        || env::var_os("PGSSLROOTCERT").is_some();
    if has_root && matches!(url.parse::<PgConnectOptions>()?.get_ssl_mode(), PgSslMode::Require) {
        checked.query_pairs_mut().append_pair("sslmode", "verify-ca");
    }
    Ok(checked.into())
}

async fn open_sqlite(options: AnyPoolOptions, path: &Path) -> Result<AnyPool, StoreError> {
    let path =
        std::path::absolute(path).map_err(|error| StoreError::Unwritable(path.into(), error))?;
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder).map_err(|error| StoreError::Unwritable(folder.into(), error))?;
    let size = prepare_file(&path).map_err(|error| StoreError::Unwritable(path.clone(), error))?;
    let name = utf8_percent_encode(&path.to_string_lossy(), NON_ALPHANUMERIC).to_string();
    let pool = options
        .after_connect(|connection, _| {
            // FULL makes a commit survive a power cut, not only a crash.
            Box::pin(async { connection.execute("PRAGMA synchronous = FULL").await.map(drop) })
        })
        .connect_lazy(&format!("sqlite:{name}"))?;

    let mut connection = sqlx::AnyConnection::connect(&format!("sqlite:{name}")).await?;
    if size <= CHECKED_SIZE {
        let check = sqlx::query_scalar::<_, String>("PRAGMA quick_check(1)");
        if check.fetch_one(&mut connection).await? != "ok" {
            return Err(StoreError::Damaged);
        }
    }
    // SQLite's migrator takes no lock, so of two processes that start together one must try again.
    let mut tries = 1;
    loop {
        let prepared = async {
            migrator().run(&mut connection).await?;
            Ok(connection.execute("PRAGMA journal_mode = WAL").await?)
        };
        match prepared.await {
            Err(StoreError::Unavailable(_)) if tries < 10 => tries += 1,
            done => break done.map(drop)?,
        }
        tokio::time::sleep(Duration::from_millis(rand::random_range(10..100))).await;
    }
    connection.close().await?;
    Ok(pool)
}

/// Makes sure that the file exists and may be written, and gives its size.
fn prepare_file(path: &Path) -> io::Result<u64> {
    // Closing a file drops all of this process's POSIX locks on it, so an existing one stays shut.
    match fs::metadata(path) {
        Ok(file) if file.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(file) if file.permissions().readonly() => Err(io::ErrorKind::PermissionDenied.into()),
        Ok(file) => Ok(file.len()),
        Err(_) => fs::File::options().append(true).create(true).open(path).map(|_| 0),
    }
}

/// The files of `migrations/`, each named `VERSION_DESCRIPTION.sql`.
pub(super) fn migrator() -> Migrator {
    let migration = |name: std::borrow::Cow<str>| {
        let (version, description) = name.strip_suffix(".sql")?.split_once('_')?;
        let sql = String::from_utf8_lossy(&Migrations::get(&name)?.data).into_owned();
        let (description, sql) = (description.to_owned().into(), AssertSqlSafe(sql).into_sql_str());
        Some(Migration::new(version.parse().ok()?, description, MigrationType::Simple, sql, false))
    };
    Migrator::with_migrations(Migrations::iter().filter_map(migration).collect())
}

/// The number of the last migration.
pub(super) fn schema() -> i64 {
    migrator().iter().map(|migration| migration.version).max().unwrap_or(0)
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        match Fault::of(&error) {
            Some(Fault::Full) => Self::Full,
            Some(Fault::Damaged) => Self::Damaged,
            None => Self::Unavailable(error.to_string()),
        }
    }
}

impl From<MigrateError> for StoreError {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::VersionMissing(_) => Self::Newer,
            MigrateError::VersionMismatch(_) | MigrateError::Dirty(_) => Self::Damaged,
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => error.into(),
            other => Self::Unavailable(other.to_string()),
        }
    }
}
