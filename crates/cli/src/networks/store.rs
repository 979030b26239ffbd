//! The installed networks: one file each, in the data folder's `networks`.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Seek},
    path::{Path, PathBuf},
};

use super::published::Published;
use crate::{context::Context, failure::Failure};

/// The endings that a network's file may have. The rest of its name is the network's name.
const ENDINGS: [&str; 4] = [".bin.gz", ".txt.gz", ".bin", ".txt"];

pub struct Store {
    pub folder: PathBuf,
}

pub struct Installed {
    pub name: String,
    pub path: PathBuf,
    pub bytes: u64,
}

impl Store {
    pub fn new(context: &Context) -> Result<Self, Failure> {
        Ok(Self { folder: context.data_folder()?.join("networks") })
    }

    /// Every network, the smallest first.
    pub fn list(&self) -> Result<Vec<Installed>, Failure> {
        let entries = match self.folder.read_dir() {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.map_err(|error| Failure::reading(&self.folder, &error))?,
        };
        let installed = |path: PathBuf| {
            let name = split(&path).filter(|(name, _)| is_name(name))?.0.to_owned();
            let bytes = path.metadata().ok().filter(fs::Metadata::is_file)?.len();
            Some(Installed { name, path, bytes })
        };
        let mut all: Vec<_> = entries.flatten().map(|e| e.path()).filter_map(installed).collect();
        all.sort_by(|a, b| (a.bytes, &a.name).cmp(&(b.bytes, &b.name)));
        Ok(all)
    }

    /// Finds a network in any letter case, and a published one by either of its names.
    pub fn find(&self, name: &str) -> Result<Option<Installed>, Failure> {
        let key = |name: &str| Published::named(name).map_or(name, |p| p.name).to_lowercase();
        Ok(self.list()?.into_iter().find(|installed| key(&installed.name) == key(name)))
    }

    /// A nameless file on the store's disk, which vanishes however the program ends.
    pub fn scratch(&self) -> Result<File, Failure> {
        fs::create_dir_all(&self.folder)
            .and_then(|()| tempfile::tempfile_in(&self.folder))
            .map_err(|error| Failure::writing(&self.folder, &error))
    }

    /// Copies `source` to `path` so that it is there whole or not at all.
    pub fn install(&self, source: &mut File, path: &Path) -> Result<(), Failure> {
        let mut copy = || {
            fs::create_dir_all(&self.folder)?;
            // `File::create_new` gives the usual permissions, where a temporary file's are private.
            let mut file =
                tempfile::Builder::new().make_in(&self.folder, |p| File::create_new(p))?;
            source.rewind()?;
            io::copy(source, file.as_file_mut())?;
            file.as_file().sync_all()?;
            file.persist(path)?;
            Ok(())
        };
        copy().map_err(|error| Failure::writing(path, &error))
    }

    /// Where a network goes. It keeps the ending of the file that it came from.
    pub fn path(&self, name: &str, source: Option<&Path>) -> PathBuf {
        let ending = source.and_then(split).map_or(ENDINGS[0], |(_, ending)| ending);
        self.folder.join(format!("{name}{ending}"))
    }
}

/// A network file's name, in two parts.
pub fn split(path: &Path) -> Option<(&str, &'static str)> {
    let file = path.file_name()?.to_str()?;
    ENDINGS.into_iter().find_map(|ending| Some((file.strip_suffix(ending)?, ending)))
}

/// Whether `text` can name a network: it is safe as a file's name and on a command line.
pub fn is_name(text: &str) -> bool {
    let stem = text.split('.').next().unwrap_or(text).to_ascii_lowercase();
    let is_windows_device = matches!(
        stem.as_bytes(),
        b"con"
            | b"prn"
            | b"aux"
            | b"nul"
            | [b'c', b'o', b'm', b'0'..=b'9']
            | [b'l', b'p', b't', b'0'..=b'9']
    );
    text.len() <= 200
        && text.starts_with(char::is_alphanumeric)
        && text.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c))
        && !is_windows_device
}
