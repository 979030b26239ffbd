//! `dvaoka` and `dvaoka serve`.

use std::{
    env,
    io::{self, ErrorKind, IsTerminal, Write},
    net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs},
    path::PathBuf,
};

use dvaoka_server::{Config, Server, StartError};
use ipnet::IpNet;
use tracing_subscriber::filter::LevelFilter;

use super::database::{self, DatabaseFlag};
use crate::{
    context::Context,
    failure::{self, Failure},
    values,
};

const PORT: u16 = 4646;

#[derive(clap::Args, Default)]
pub struct Serve {
    #[arg(long, value_name = "ADDR", value_parser = address)]
    listen: Option<SocketAddr>,
    #[command(flatten)]
    database: DatabaseFlag,
    #[arg(long)]
    no_open: bool,
    #[arg(long)]
    no_rate_limit: bool,
    #[arg(long, value_name = "URL", value_parser = origin)]
    public_url: Option<String>,
    #[arg(long, value_name = "NET", value_parser = network)]
    trusted_proxy: Vec<IpNet>,
    #[arg(long, value_name = "N", value_parser = values::number(2..=1_000_000_usize))]
    max_connections: Option<usize>,
    #[arg(long, value_name = "MIB", value_parser = values::number(0..=u64::from(u32::MAX)))]
    max_storage: Option<u64>,
    #[arg(long, value_name = "KEY", env = "DVAOKA_HOST_KEY", hide_env_values = true, value_parser = host_key)]
    host_key: Option<String>,
    #[arg(long)]
    log_requests: bool,
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
}

impl Serve {
    pub async fn run(self, context: &Context) -> Result<(), Failure> {
        let config = self.config(context)?;
        start_log(&config);
        // Each player holds a connection or two, and the usual soft limit is 1,024 files.
        let _ = rlimit::increase_nofile_limit(config.max_connections as u64 + 1024);
        let stop = stop_signal()?;
        let server = self.start(&config).await?;
        let url = server.url();
        let _ = writeln!(io::stdout(), "{url}");
        if !config.is_shared() || io::stderr().is_terminal() {
            notify(&say!("serve-running", url = &url));
        }
        if !self.no_open {
            tokio::task::spawn_blocking(move || {
                if open::that(&url).is_err() {
                    notify(&say!("serve-no-browser", url = &url));
                }
            });
        }
        stop.await;
        server.stop().await;
        Ok(())
    }

    fn config(&self, context: &Context) -> Result<Config, Failure> {
        let listen = self.listen.unwrap_or((Ipv4Addr::LOCALHOST, PORT).into());
        let mut config = Config::new(listen, self.database.resolve(context)?);
        config.networks = crate::networks::folder(context).ok().map(|folder| folder.0);
        config.lessons = context.data_folder().ok().map(|folder| folder.join("lessons"));
        config.site = self.site.clone().or_else(packaged_site);
        config.public_url.clone_from(&self.public_url);
        config.trusted_proxies.clone_from(&self.trusted_proxy);
        config.rate_limit = !self.no_rate_limit;
        config.max_connections = self.max_connections.unwrap_or(config.max_connections);
        config.max_storage = self.max_storage.map(|mib| mib << 20);
        config.host_key.clone_from(&self.host_key);
        config.log_requests = self.log_requests;
        Ok(config)
    }

    async fn start(&self, config: &Config) -> Result<Server, Failure> {
        let mut started = Server::start(config.clone()).await;
        // Someone who named no port wants to play, not to hear about ports.
        if self.listen.is_none()
            && !config.is_shared()
            && matches!(started, Err(StartError::Listen(_)))
        {
            notify(&say!("serve-other-port", port = PORT.to_string()));
            let mut config = config.clone();
            config.listen.set_port(0);
            started = Server::start(config).await;
        }
        let address = config.listen.to_string();
        started.map_err(|error| match error {
            StartError::Store(error) => database::explain(&config.database, error),
            StartError::Listen(error) if error.kind() == ErrorKind::AddrInUse => {
                Failure::Input(say!("serve-port-busy", address = address))
            }
            StartError::Listen(error) => Failure::Input(say!(
                "serve-cannot-listen",
                address = address,
                cause = failure::cause(&error)
            )),
            StartError::Site(error) => Failure::Input(say!(
                "serve-bad-site",
                path = config.site.clone().unwrap_or_default().display().to_string(),
                cause = failure::cause(&error)
            )),
            other => Failure::Input(other.to_string()),
        })
    }
}

/// Where an archive or a system's package puts the site.
fn packaged_site() -> Option<PathBuf> {
    let program = env::current_exe().and_then(std::fs::canonicalize).ok()?;
    let folder = program.parent()?;
    let places = [Some(folder.into()), folder.parent().map(|usr| usr.join("share/dvaoka"))];
    let mut sites = places.into_iter().flatten().map(|place: PathBuf| place.join("site"));
    sites.find(|site| site.join("server.html").is_file())
}

/// JSON lines on standard error. On a person's own computer, only what went wrong.
fn start_log(config: &Config) {
    let hosting = config.is_shared() || config.log_requests;
    let level = if hosting { LevelFilter::INFO } else { LevelFilter::ERROR };
    let log = tracing_subscriber::fmt().json().flatten_event(true).with_max_level(level);
    log.log_internal_errors(false).with_writer(io::stderr).init();
}

fn notify(sentence: &str) {
    let _ = writeln!(io::stderr(), "{sentence}");
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_c, ctrl_close};
    let (mut interrupt, mut close) = (ctrl_c()?, ctrl_close()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = close.recv() => {}
        }
    })
}

/// Reads `HOST:PORT`, or a bare port on this computer.
fn address(text: &str) -> Result<SocketAddr, String> {
    if let Ok(port) = text.parse::<u16>() {
        return Ok((Ipv4Addr::LOCALHOST, port).into());
    }
    let found = text.to_socket_addrs().into_iter().flatten();
    found.min_by_key(SocketAddr::is_ipv6).ok_or_else(|| say!("value-address"))
}

fn host_key(text: &str) -> Result<String, String> {
    let is_plain = text.bytes().all(|it| it.is_ascii_alphanumeric() || b"-_".contains(&it));
    (is_plain && text.len() >= 16)
        .then(|| text.to_owned())
        .ok_or_else(|| say!("serve-bad-host-key"))
}

fn origin(text: &str) -> Result<String, String> {
    let origin = text.trim().trim_end_matches('/').to_ascii_lowercase();
    let host = origin.strip_prefix("https://").or_else(|| origin.strip_prefix("http://"));
    let plain = |c: char| c.is_ascii_alphanumeric() || ".-:[]".contains(c);
    let valid = host.is_some_and(|host| !host.is_empty() && host.chars().all(plain));
    valid.then_some(origin).ok_or_else(|| say!("value-public-url"))
}

fn network(text: &str) -> Result<IpNet, String> {
    let single = || text.parse::<IpAddr>().ok().map(IpNet::from);
    text.parse().ok().or_else(single).ok_or_else(|| say!("value-network"))
}
