use std::{fmt, net::SocketAddr, path::PathBuf};

use ipnet::IpNet;
use sqlx::postgres::PgConnectOptions;

/// Where everything is stored.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Database {
    /// A file, created with its folder if it is missing.
    Sqlite(PathBuf),
    /// A `postgres://` URL. Any number of nodes may share it.
    Postgres(String),
}

impl Database {
    /// Reads `postgres://…`, `postgresql://…` or `sqlite:PATH`.
    pub fn from_url(url: &str) -> Option<Self> {
        match url.split_once(':')? {
            ("postgres" | "postgresql", _) => Some(Self::Postgres(url.to_owned())),
            ("sqlite", path) => {
                let path = path.strip_prefix("//").unwrap_or(path);
                let path = path.split_once('?').map_or(path, |(path, _options)| path);
                (!path.is_empty()).then(|| Self::Sqlite(path.into()))
            }
            _ => None,
        }
    }
}

/// Names it for a person: a whole path, or a URL with no password.
impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => {
                std::path::absolute(path).as_ref().unwrap_or(path).display().fmt(f)
            }
            Self::Postgres(url) => {
                let Ok(it) = url.parse::<PgConnectOptions>() else {
                    return f.write_str("PostgreSQL");
                };
                let (user, host, port) = (it.get_username(), it.get_host(), it.get_port());
                write!(f, "postgres://{user}@{host}:{port}/{}", it.get_database().unwrap_or(user))
            }
        }
    }
}

/// How to serve.
#[derive(Clone)]
#[non_exhaustive]
pub struct Config {
    /// The address to listen on. Port 0 takes any free one.
    pub listen: SocketAddr,
    /// Where everything is stored.
    pub database: Database,
    /// The folder of installed networks, with the choice among them.
    pub networks: Option<PathBuf>,
    /// The folder of a teacher's own lessons, which join the course.
    pub lessons: Option<PathBuf>,
    /// A folder that `scripts/build-site` wrote, to serve in place of the embedded web app.
    pub site: Option<PathBuf>,
    /// The origin at which a reverse proxy offers the server, such as `https://go.example`.
    pub public_url: Option<String>,
    /// The proxies whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpNet>,
    /// Whether each client address is held to a rate and a number of live connections.
    pub rate_limit: bool,
    /// The most connections to hold at once.
    pub max_connections: usize,
    /// The size of the database, in bytes, from which nothing new may be started or saved.
    pub max_storage: Option<u64>,
    /// The secret that opens the host's page of the club. Without one, nobody can.
    pub host_key: Option<String>,
    /// Whether to log every request, and not only failures.
    pub log_requests: bool,
}

impl Config {
    /// The defaults for an address and a database.
    pub fn new(listen: SocketAddr, database: Database) -> Self {
        Self {
            listen,
            database,
            networks: None,
            lessons: None,
            site: None,
            public_url: None,
            trusted_proxies: Vec::new(),
            rate_limit: true,
            max_connections: 20_000,
            max_storage: None,
            host_key: None,
            log_requests: false,
        }
    }

    /// Whether many people use this server, each browser with its own games, records and progress.
    /// Otherwise everything belongs to the one person whose computer it is.
    pub fn is_shared(&self) -> bool {
        !self.listen.ip().is_loopback()
            || self.public_url.is_some()
            || matches!(self.database, Database::Postgres(_))
    }
}
