//! What the global flags settle for every command.

use std::path::PathBuf;

use crate::failure::Failure;

pub struct Context {
    data: Option<PathBuf>,
}

impl Context {
    pub fn new(data: Option<PathBuf>) -> Self {
        Self { data }
    }

    /// The data folder, which may not exist yet.
    pub fn data_folder(&self) -> Result<PathBuf, Failure> {
        let usual = || Some(directories::BaseDirs::new()?.data_local_dir().join("dvaoka"));
        self.data.clone().or_else(usual).ok_or_else(|| Failure::Input(say!("cli-no-home")))
    }
}
