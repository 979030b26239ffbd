//! The networks that this server thinks with. Whatever loads one blocks.

mod folder;

use std::{collections::HashMap, path::PathBuf, sync::Mutex};

use dvaoka_app::networks::{Choices, Installed, NetworkName, speed};
use dvaoka_engine::{Network, Precision, builtin_network};

pub use self::folder::{NetworkFile, NetworkFolder};

pub struct Networks {
    pub folder: Option<NetworkFolder>,
    /// The last file used, and what it gave. One is kept, since a large one takes gigabytes.
    last: Mutex<Option<(NetworkFile, Option<Network>)>>,
    speeds: Mutex<HashMap<NetworkFile, Option<f64>>>,
}

impl Networks {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder: folder.map(NetworkFolder), last: Mutex::default(), speeds: Mutex::default() }
    }

    /// The one that analyses, reviews and judges.
    pub fn chosen(&self) -> Network {
        self.chosen_file().and_then(|file| self.load(file)).unwrap_or_else(builtin_network)
    }

    /// A name is only ever matched against the folder's own list.
    pub fn named(&self, name: &str) -> dvaoka_app::Result<Network> {
        let file = self.installed().into_iter().find(|file| file.name == name);
        file.and_then(|file| self.load(file)).ok_or_else(|| NetworkName::missing(name))
    }

    pub fn installed(&self) -> Vec<NetworkFile> {
        self.folder.as_ref().and_then(|folder| folder.list().ok()).unwrap_or_default()
    }

    /// Each file is timed once.
    pub fn choices(&self) -> Choices {
        let mut speeds = self.speeds.lock().unwrap();
        let timed = |file: NetworkFile| {
            let time = |file: &NetworkFile| self.load(file.clone()).as_ref().map(speed);
            let speed = *speeds.entry(file.clone()).or_insert_with_key(time);
            (file.name, Installed { bytes: file.bytes, speed })
        };
        let installed: Vec<_> = self.installed().into_iter().map(timed).collect();
        Choices::new(&installed, self.chosen_file().as_ref().map(|file| &file.name[..]))
    }

    fn chosen_file(&self) -> Option<NetworkFile> {
        self.folder.as_ref()?.chosen()
    }

    fn load(&self, file: NetworkFile) -> Option<Network> {
        let mut last = self.last.lock().unwrap();
        if last.as_ref().is_none_or(|(loaded, _)| *loaded != file) {
            let network = Network::load(&file.path).inspect_err(
                |error| tracing::warn!(%error, name = file.name, "a network is unfit"),
            );
            *last = Some((file, network.ok().map(|it| it.with_precision(Precision::Fast))));
        }
        last.as_ref()?.1.clone()
    }
}
