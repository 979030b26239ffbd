//! The networks that this server thinks with.

use std::{path::PathBuf, sync::Mutex};

use dvaoka_engine::{Network, Precision, builtin_network};

pub struct Networks {
    folder: Option<PathBuf>,
    /// The last installed network used. One is kept, since a large one takes hundreds of megabytes.
    last: Mutex<Option<(PathBuf, Network)>>,
}

impl Networks {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, last: Mutex::default() }
    }

    /// The one that plays, judges and reviews. The first call unpacks it, which blocks.
    #[expect(clippy::unused_self, reason = "this is the one place that chooses")]
    pub fn chosen(&self) -> Network {
        builtin_network()
    }

    /// Loads an installed network, which blocks. A name is only ever matched against the folder's
    /// own list.
    pub fn named(&self, name: &str) -> Option<Network> {
        let (_, path) = self.installed().find(|(known, _)| known == name)?;
        let mut last = self.last.lock().unwrap();
        if last.as_ref().is_none_or(|(loaded, _)| *loaded != path) {
            *last = Network::load(&path)
                .ok()
                .map(|network| (path, network.with_precision(Precision::Fast)));
        }
        last.as_ref().map(|(_, network)| network.clone())
    }

    /// Each installed network's name and file.
    pub fn installed(&self) -> impl Iterator<Item = (String, PathBuf)> {
        let entries = self.folder.as_ref().and_then(|folder| folder.read_dir().ok());
        entries.into_iter().flatten().flatten().filter_map(|entry| {
            let file = entry.file_name().into_string().ok()?;
            let file = file.strip_suffix(".gz").unwrap_or(&file);
            let name = file.strip_suffix(".bin").or_else(|| file.strip_suffix(".txt"))?;
            Some((name.to_owned(), entry.path()))
        })
    }
}
