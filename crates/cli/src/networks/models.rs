//! `dvaoka models`: lists, downloads, adds and removes networks.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, Write},
    path::{Path, PathBuf},
};

use dvaoka_net::Network;

use super::{
    download::download,
    lookup::{BUILT_IN, not_installed, refusal},
    published::{PUBLISHED, Published, fingerprint},
    store::{self, Installed, Store},
};
use crate::{context::Context, failure::Failure};

/// More than the file of any network that loads.
const MAX_INPUT_BYTES: u64 = 4 << 30;

#[derive(clap::Subcommand)]
pub enum Command {
    List,
    Get {
        #[arg(value_name = "NAME")]
        name: String,
        #[arg(long, value_name = "URL", value_parser = address)]
        from: Option<String>,
    },
    Add {
        #[arg(value_name = "FILE")]
        file: PathBuf,
        #[arg(long, value_name = "NAME", value_parser = new_name)]
        name: Option<String>,
    },
    Remove {
        #[arg(value_name = "NAME")]
        name: String,
    },
}

impl Command {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let store = Store::new(context)?;
        let answer = match self {
            Self::List => list(&store)?,
            Self::Get { name, from } => get(&store, &name, from.as_deref())?,
            Self::Add { file, name } => add(&store, &file, name.as_deref())?,
            Self::Remove { name } => remove(&store, &name)?,
        };
        Ok(writeln!(io::stdout(), "{answer}")?)
    }
}

fn address(text: &str) -> Result<String, String> {
    let uri: Option<ureq::http::Uri> = text.parse().ok();
    let is_web = uri.is_some_and(|uri| matches!(uri.scheme_str(), Some("http" | "https")));
    is_web.then(|| text.trim_end_matches('/').to_owned()).ok_or_else(|| say!("networks-bad-url"))
}

fn new_name(text: &str) -> Result<String, String> {
    if is_free_name(text) { Ok(text.to_owned()) } else { Err(say!("networks-bad-name")) }
}

/// The names of the built-in and the published networks are kept for them.
fn is_free_name(name: &str) -> bool {
    store::is_name(name) && Published::named(name).is_none() && !name.eq_ignore_ascii_case(BUILT_IN)
}

fn list(store: &Store) -> Result<String, Failure> {
    let installed = store.list()?;
    let is_installed = |published: &&Published| {
        let mut known = installed.iter().filter_map(|network| Published::named(&network.name));
        known.any(|known| known.name == published.name)
    };
    let names = installed.iter().map(|network| network.name.as_str());
    let names = names.chain(PUBLISHED.iter().map(|published| published.name));
    let width = names.map(|name| name.chars().count()).max().unwrap_or(0);
    let row = |name: &str, bytes: u64| {
        let about = Published::named(name).map(|p| say!(&format!("networks-about-{}", p.name)));
        let row =
            format!("  {name:width$}  {:>7}  {}", megabytes(bytes), about.unwrap_or_default());
        row.trim_end().to_owned()
    };

    let mut sections = vec![say!("networks-default", name = BUILT_IN)];
    if !installed.is_empty() {
        let heading = say!("networks-installed-in", folder = store.folder.display().to_string());
        let rows: Vec<_> = installed.iter().map(|n| row(&n.name, n.bytes)).collect();
        sections.push(format!("{heading}\n{}", rows.join("\n")));
    }
    let absent = PUBLISHED.iter().filter(|published| !is_installed(published));
    let rows: Vec<_> = absent.map(|published| row(published.name, published.bytes)).collect();
    if !rows.is_empty() {
        sections.push(format!("{}\n{}", say!("networks-downloadable"), rows.join("\n")));
    }
    Ok(sections.join("\n\n"))
}

fn megabytes(bytes: u64) -> String {
    say!("networks-megabytes", count = (bytes as f64 / 1e6).round().max(1.0))
}

fn get(store: &Store, name: &str, mirror: Option<&str>) -> Result<String, Failure> {
    let published = Published::named(name).ok_or_else(|| {
        let names: Vec<_> = PUBLISHED.iter().map(|published| published.name).collect();
        Failure::Input(say!("networks-not-published", name = name, names = names.join(", ")))
    })?;
    let existing = store.find(published.name)?.map(|installed| installed.path);
    if existing.as_ref().is_some_and(|path| File::open(path).is_ok_and(|f| published.is_in(f))) {
        return Ok(say!("networks-already-installed", name = published.name));
    }

    let url = format!("{}/{}.bin.gz", mirror.unwrap_or(published.folder), published.full_name);
    let wrong_file = || Failure::Input(say!("networks-wrong-hash", url = &url));
    let cannot_write = |error| Failure::writing(&store.folder, &error);
    let mut file = store.scratch()?;
    let size = megabytes(published.bytes);
    writeln!(io::stderr(), "{}", say!("networks-downloading", url = &url, size = size))?;
    // No way of gzipping a file makes it this much larger.
    let mut room = 2 * published.inflated_bytes;
    download(&url, published.bytes, |data| {
        room = room.checked_sub(data.len() as u64).ok_or_else(wrong_file)?;
        file.write_all(data).map_err(cannot_write)
    })?;
    file.rewind().map_err(cannot_write)?;
    if !published.is_in(&file) {
        return Err(wrong_file());
    }
    store.install(&mut file, &existing.unwrap_or_else(|| store.path(published.name, None)))?;
    Ok(say!("networks-installed", name = published.name))
}

fn add(store: &Store, path: &Path, name: Option<&str>) -> Result<String, Failure> {
    let cannot_read = |error| Failure::reading(path, &error);
    let mut file = open(store, path)?;
    let network = Network::from_reader(&file).map_err(|error| refusal(path, error))?;
    file.rewind().map_err(cannot_read)?;
    let hash = fingerprint(&file, u64::MAX).map_err(cannot_read)?;

    let own_names = [store::split(path).map(|(name, _)| name), Some(network.name())];
    let name = name
        .or_else(|| Published::with_fingerprint(&hash).map(|published| published.name))
        .or_else(|| own_names.into_iter().flatten().find(|name| is_free_name(name)))
        // Such as the text form of a published network.
        .or_else(|| Published::named(network.name()).map(|published| published.name))
        .ok_or_else(|| Failure::Input(say!("networks-needs-name")))?;

    if let Some(Installed { name, path, .. }) = store.find(name)? {
        let installed = File::open(path).and_then(|file| fingerprint(file, u64::MAX));
        return if installed.is_ok_and(|installed| installed == hash) {
            Ok(say!("networks-already-installed", name = name))
        } else {
            Err(Failure::Input(say!("networks-name-taken", name = name)))
        };
    }
    store.install(&mut file, &store.path(name, Some(path)))?;
    Ok(say!("networks-installed", name = name))
}

/// Opens a file to be read several times, so a pipe is copied first.
fn open(store: &Store, path: &Path) -> Result<File, Failure> {
    let cannot_read = |error| Failure::reading(path, &error);
    let stream: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        let file = File::open(path).map_err(cannot_read)?;
        if path.is_file() || path.is_dir() {
            return Ok(file);
        }
        Box::new(file)
    };
    let mut copy = store.scratch()?;
    io::copy(&mut stream.take(MAX_INPUT_BYTES), &mut copy)
        .and_then(|_| copy.rewind())
        .map_err(cannot_read)?;
    Ok(copy)
}

fn remove(store: &Store, name: &str) -> Result<String, Failure> {
    let Installed { name, path, .. } = store.find(name)?.ok_or_else(|| not_installed(name))?;
    fs::remove_file(&path).map_err(|error| Failure::writing(&path, &error))?;
    Ok(say!("networks-removed", name = name))
}
