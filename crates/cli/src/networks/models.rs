//! `dvaoka models`: lists, downloads, adds, chooses and removes networks.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, Write},
    path::{Path, PathBuf},
};

use dvaoka_app::networks::{BUILT_IN, PUBLISHED, Published, fingerprint, is_free_name, split};
use dvaoka_net::Network;
use dvaoka_server::{NetworkFile, NetworkFolder};

use super::{
    download::download,
    lookup::{find, folder, not_installed, refusal},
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
    Use {
        #[arg(value_name = "NAME")]
        name: String,
    },
    Remove {
        #[arg(value_name = "NAME")]
        name: String,
    },
}

impl Command {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let store = folder(context)?;
        let answer = match self {
            Self::List => list(&store)?,
            Self::Get { name, from } => get(&store, &name, from.as_deref())?,
            Self::Add { file, name } => add(&store, &file, name.as_deref())?,
            Self::Use { name } => choose(&store, &name)?,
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

fn list(store: &NetworkFolder) -> Result<String, Failure> {
    let installed = store.list().map_err(|error| Failure::reading(&store.0, &error))?;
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
    if let Some(NetworkFile { name, .. }) = store.chosen() {
        sections.push(say!("networks-chosen", name = name));
    }
    if !installed.is_empty() {
        let heading = say!("networks-installed-in", folder = store.0.display().to_string());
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

fn get(store: &NetworkFolder, name: &str, mirror: Option<&str>) -> Result<String, Failure> {
    let published = Published::named(name).ok_or_else(|| {
        let names: Vec<_> = PUBLISHED.iter().map(|published| published.name).collect();
        Failure::Input(say!("networks-not-published", name = name, names = names.join(", ")))
    })?;
    let existing = find(store, published.name)?.map(|installed| installed.path);
    if existing.as_ref().is_some_and(|path| File::open(path).is_ok_and(|f| published.is_in(f))) {
        return Ok(say!("networks-already-installed", name = published.name));
    }

    let url = format!("{}/{}", mirror.unwrap_or(published.folder), published.file());
    let wrong_file = || Failure::Input(say!("networks-wrong-hash", url = &url));
    let cannot_write = |error| Failure::writing(&store.0, &error);
    let mut file = scratch(store)?;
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
    install(store, file, &existing.unwrap_or_else(|| store.path(published.name, "")))?;
    Ok(say!("networks-installed", name = published.name))
}

fn add(store: &NetworkFolder, path: &Path, name: Option<&str>) -> Result<String, Failure> {
    let cannot_read = |error| Failure::reading(path, &error);
    let mut file = open(store, path)?;
    let network = Network::from_reader(&file).map_err(|error| refusal(path, &error))?;
    file.rewind().map_err(cannot_read)?;
    let hash = fingerprint(&file, u64::MAX).map_err(cannot_read)?;

    let source = path.file_name().unwrap_or_default().to_string_lossy();
    let own_names = [split(&source).map(|(name, _)| name), Some(network.name())];
    let name = name
        .or_else(|| Published::with_fingerprint(&hash).map(|published| published.name))
        .or_else(|| own_names.into_iter().flatten().find(|name| is_free_name(name)))
        // Such as the text form of a published network.
        .or_else(|| Published::named(network.name()).map(|published| published.name))
        .ok_or_else(|| Failure::Input(say!("networks-needs-name")))?;

    if let Some(NetworkFile { name, path, .. }) = find(store, name)? {
        let installed = File::open(path).and_then(|file| fingerprint(file, u64::MAX));
        return if installed.is_ok_and(|installed| installed == hash) {
            Ok(say!("networks-already-installed", name = name))
        } else {
            Err(Failure::Input(say!("networks-name-taken", name = name)))
        };
    }
    install(store, file, &store.path(name, &source))?;
    Ok(say!("networks-installed", name = name))
}

/// Opens a file to be read several times, so a pipe is copied first.
fn open(store: &NetworkFolder, path: &Path) -> Result<File, Failure> {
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
    let mut copy = scratch(store)?;
    io::copy(&mut stream.take(MAX_INPUT_BYTES), &mut copy)
        .and_then(|_| copy.rewind())
        .map_err(cannot_read)?;
    Ok(copy)
}

/// A nameless file on the networks' disk, which vanishes however the program ends.
fn scratch(store: &NetworkFolder) -> Result<File, Failure> {
    fs::create_dir_all(&store.0)
        .and_then(|()| tempfile::tempfile_in(&store.0))
        .map_err(|error| Failure::writing(&store.0, &error))
}

fn install(store: &NetworkFolder, mut file: File, path: &Path) -> Result<(), Failure> {
    let copied = file.rewind().and_then(|()| store.write(path, file));
    copied.map_err(|error| Failure::writing(path, &error))
}

fn choose(store: &NetworkFolder, name: &str) -> Result<String, Failure> {
    let name = match find(store, name)? {
        Some(installed) => installed.name,
        None if name.eq_ignore_ascii_case(BUILT_IN) => BUILT_IN.into(),
        None => return Err(not_installed(name)),
    };
    store.choose(&name).map_err(|error| Failure::writing(&store.0, &error))?;
    Ok(say!("networks-chosen", name = name))
}

fn remove(store: &NetworkFolder, name: &str) -> Result<String, Failure> {
    let NetworkFile { name, path, .. } = find(store, name)?.ok_or_else(|| not_installed(name))?;
    fs::remove_file(&path).map_err(|error| Failure::writing(&path, &error))?;
    Ok(say!("networks-removed", name = name))
}
