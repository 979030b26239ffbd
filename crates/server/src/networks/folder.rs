//! The installed networks: one file each, and a file `chosen` with the name of the one in use.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read},
    path::{Path, PathBuf},
    time::SystemTime,
};

use dvaoka_app::networks::{Published, is_name, split};

const CHOSEN: &str = "chosen";

/// The folder that [`Config::networks`](crate::Config::networks) names. It need not exist.
#[derive(Debug)]
pub struct NetworkFolder(pub PathBuf);

/// One installed network.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct NetworkFile {
    /// Its file's name, without the ending.
    pub name: String,
    /// Its file.
    pub path: PathBuf,
    /// The size of that.
    pub bytes: u64,
    modified: Option<SystemTime>,
}

impl NetworkFolder {
    /// Every network, the smallest first.
    pub fn list(&self) -> io::Result<Vec<NetworkFile>> {
        let entries = match self.0.read_dir() {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let installed = |path: PathBuf| {
            let (name, _) = split(path.file_name()?.to_str()?).filter(|it| is_name(it.0))?;
            let about = path.metadata().ok().filter(fs::Metadata::is_file)?;
            let (name, modified) = (name.to_owned(), about.modified().ok());
            Some(NetworkFile { name, path, bytes: about.len(), modified })
        };
        let mut all: Vec<_> = entries.flatten().map(|e| e.path()).filter_map(installed).collect();
        all.sort_by(|a, b| (a.bytes, &a.name).cmp(&(b.bytes, &b.name)));
        Ok(all)
    }

    /// Finds a network in any letter case, and a published one by either of its names.
    pub fn find(&self, name: &str) -> io::Result<Option<NetworkFile>> {
        let key = |name: &str| Published::named(name).map_or(name, |p| p.name).to_lowercase();
        Ok(self.list()?.into_iter().find(|installed| key(&installed.name) == key(name)))
    }

    /// The network for analysis, reviews and counts, unless that is the built-in one.
    pub fn chosen(&self) -> Option<NetworkFile> {
        self.find(fs::read_to_string(self.0.join(CHOSEN)).ok()?.trim()).ok()?
    }

    /// Running servers follow at once. A name that no installed network has means the built-in one.
    pub fn choose(&self, name: &str) -> io::Result<()> {
        self.write(&self.0.join(CHOSEN), name.as_bytes())
    }

    /// Where a network goes. It keeps the ending of the file that it came from.
    pub fn path(&self, name: &str, source: &str) -> PathBuf {
        let ending = split(source).map_or(".bin.gz", |(_, ending)| ending);
        self.0.join(format!("{name}{ending}"))
    }

    /// Writes a file of the folder so that it is there whole or not at all.
    pub fn write(&self, path: &Path, mut contents: impl Read) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        // `File::create_new` gives the usual permissions, where a temporary file's are private.
        let mut file = tempfile::Builder::new().make_in(&self.0, |p| File::create_new(p))?;
        io::copy(&mut contents, file.as_file_mut())?;
        file.as_file().sync_all()?;
        file.persist(path)?;
        Ok(())
    }
}
