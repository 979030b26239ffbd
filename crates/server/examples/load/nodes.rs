//! The server processes under test. Their memory and CPU are read from Linux's `/proc`.

use std::{
    fs,
    io::{BufRead, BufReader},
    net::SocketAddr,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
};

use tokio::task::spawn_blocking;

use crate::Result;

pub struct Nodes {
    program: PathBuf,
    database: String,
    /// Whether they tell devices apart, as a server with a public address does.
    shared: bool,
    running: Vec<(Process, SocketAddr)>,
}

struct Process(Child);

impl Nodes {
    pub async fn start(program: &Path, database: &str, count: u8, shared: bool) -> Result<Self> {
        let mut nodes = Self {
            program: program.into(),
            database: database.into(),
            shared,
            running: Vec::new(),
        };
        for _ in 0..count {
            let node = nodes.launch("127.0.0.1:0").await?;
            nodes.running.push(node);
        }
        Ok(nodes)
    }

    pub fn addresses(&self) -> Vec<SocketAddr> {
        self.running.iter().map(|&(_, address)| address).collect()
    }

    /// `kill -9`, and a new process on the same port.
    pub async fn kill_and_restart(&mut self, turn: usize) -> Result<()> {
        let index = turn % self.running.len();
        let (process, address) = self.running.remove(index);
        drop(process);
        let node = self.launch(&address.to_string()).await?;
        self.running.insert(index, node);
        Ok(())
    }

    pub fn peak_megabytes(&self) -> u64 {
        let peak = |status: String| {
            status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<u64>().ok()
        };
        self.read("status").filter_map(peak).sum::<u64>() * 1024 / 1_000_000
    }

    pub fn cpu_seconds(&self) -> f64 {
        // Fields 14 and 15 are user and system time, in hundredths of a second.
        let ticks = |stat: String| {
            stat.split(' ').skip(13).take(2).flat_map(str::parse::<f64>).sum::<f64>()
        };
        self.read("stat").map(ticks).sum::<f64>() / 100.0
    }

    fn read(&self, file: &str) -> impl Iterator<Item = String> {
        let path = move |(process, _): &(Process, _)| format!("/proc/{}/{file}", process.0.id());
        self.running.iter().map(path).flat_map(fs::read_to_string)
    }

    async fn launch(&self, address: &str) -> Result<(Process, SocketAddr)> {
        let mut command = Command::new(&self.program);
        command.args(["serve", "--no-open", "--no-rate-limit", "--listen", address]);
        command.args(["--max-connections", "50000"]);
        if self.shared {
            command.args(["--public-url", "http://localhost"]);
        }
        command.env("DVAOKA_DATABASE", &self.database).stdout(Stdio::piped()).stderr(Stdio::null());
        spawn_blocking(move || {
            let mut process = Process(command.spawn()?);
            let output = BufReader::new(process.0.stdout.take().ok_or("no output")?);
            let url = output.lines().next().ok_or("a node did not start")??;
            Ok((process, url.trim_start_matches("http://").parse()?))
        })
        .await?
    }
}

/// Stops PostgreSQL without warning, as a crash would, and starts it again.
pub async fn restart_postgres() -> Result<()> {
    let restart = std::env::var("DVAOKA_TEST_POSTGRES_RESTART")?;
    let status =
        spawn_blocking(move || Command::new("sh").args(["-c", &restart]).status()).await??;
    Ok(status.success().then_some(()).ok_or("PostgreSQL did not restart")?)
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
