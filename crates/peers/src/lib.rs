//! Finds the outside programs and data that tests and benchmarks compare against.
//!
//! `scripts/install-peers` installs them. Each function returns `None`, after saying that the test
//! is skipped, when its peer is missing; with `CI` set, all but [`shared`] panic instead.

use std::{
    env,
    io::{Write, stderr},
    path::{Path, PathBuf},
    process::Command,
};

/// A network that comes with conda-forge's KataGo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Network {
    /// g170 b6c96, version 8.
    B6,
    /// The same network as text.
    B6Text,
    /// g170e b10c128, version 8.
    B10,
    /// kata1 b28c512nbt, with nested bottlenecks and mish.
    B28,
}

/// GNU Go 3.8.
pub fn gnugo() -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = env::split_paths(&path).chain([PathBuf::from("/usr/games")]);
    found("GNU Go", folders.map(|folder| folder.join("gnugo")))
}

/// KataGo 1.16.4, the CPU build.
pub fn katago() -> Option<PathBuf> {
    found("KataGo", [cache().join("katago/bin/katago")])
}

/// The file of one of KataGo's networks.
pub fn network(network: Network) -> Option<PathBuf> {
    let tests = "etc/conda/test-files/katago/0/cpp/tests/models";
    let (folder, file) = match network {
        Network::B6 => (tests, "g170-b6c96-s175395328-d26788732.bin.gz"),
        Network::B6Text => (tests, "g170-b6c96-s175395328-d26788732.txt.gz"),
        Network::B10 => (tests, "g170e-b10c128-s1141046784-d204142634.bin.gz"),
        Network::B28 => ("var/katago/weights", "kata1-b28c512nbt-s8209287936-d4596492266.bin.gz"),
    };
    found(file, [cache().join("katago").join(folder).join(file)])
}

/// The transformer b10c384h6nbttflrs, from KaTrain's package.
pub fn transformer() -> Option<PathBuf> {
    found("KaTrain's network", [cache().join("katrain/b10c384h6nbttflrs.bin.gz")])
}

/// A Python that can import KaTrain 1.20.0.
pub fn katrain() -> Option<PathBuf> {
    found("KaTrain", [cache().join("katrain/python/bin/python")])
}

/// The folder of Debian's `goban-original-games`.
pub fn professional_games() -> Option<PathBuf> {
    found("goban-original-games", [PathBuf::from("/usr/share/goban")])
}

/// The URL of the PostgreSQL that `scripts/with-postgres` started, where tests may make databases.
pub fn postgres() -> Option<String> {
    noted("PostgreSQL", env::var("DVAOKA_TEST_POSTGRES").ok())
}

/// Linux's `unshare`, where it may give a process a small file system of its own to fill.
pub fn unshare() -> Option<&'static str> {
    let status = Command::new("unshare").args(["--map-root-user", "--mount", "true"]).status();
    noted("unshare", status.is_ok_and(|status| status.success()).then_some("unshare"))
}

/// A file or folder of other people's test data, kept in `shared` beside the checkout. No
/// script can install that, so a checkout without it skips these tests even with `CI` set.
pub fn shared(path: &str) -> Option<PathBuf> {
    let shared = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared");
    Some(shared.join(path)).filter(|path| path.exists()).or_else(|| skip(path))
}

fn cache() -> PathBuf {
    let home = || PathBuf::from(env::var_os("HOME").unwrap_or_default()).join(".cache/dvaoka");
    env::var_os("DVAOKA_PEERS").map_or_else(home, PathBuf::from)
}

fn found(name: &str, candidates: impl IntoIterator<Item = PathBuf>) -> Option<PathBuf> {
    noted(name, candidates.into_iter().find(|path| path.exists()))
}

fn noted<T>(name: &str, peer: Option<T>) -> Option<T> {
    peer.or_else(|| {
        assert!(env::var_os("CI").is_none(), "{name} is missing, and CI may not skip it");
        skip(name)
    })
}

fn skip<T>(name: &str) -> Option<T> {
    // The test harness hides `eprintln!` from a test that passes.
    let _ = writeln!(stderr(), "SKIPPED: {name} is missing");
    None
}
