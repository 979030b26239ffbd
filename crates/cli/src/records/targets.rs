//! Where `convert` and `diagram` write, and the promise never to write over an input.

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf, is_separator},
};

use super::inputs::{Batch, Source};
use crate::{failure::Failure, output};

pub struct Targets {
    out: PathBuf,
    is_folder: bool,
    inputs: HashSet<PathBuf>,
    /// In lower case, because names that differ only in case are one file on Windows and macOS.
    written: HashSet<String>,
}

impl Targets {
    /// `out` is a folder if it is one already or ends in a slash, or if `must_be_folder`.
    pub fn new(out: PathBuf, batch: &Batch, must_be_folder: bool) -> Self {
        let inputs = batch.sources.iter().filter_map(|source| fs::canonicalize(&source.path).ok());
        let is_folder = out != Path::new("-")
            && (must_be_folder || out.is_dir() || out.to_string_lossy().ends_with(is_separator));
        Self { out, is_folder, inputs: inputs.collect(), written: HashSet::new() }
    }

    pub fn is_folder(&self) -> bool {
        self.is_folder
    }

    /// Writes the one output.
    pub fn write(&self, bytes: &[u8]) -> Result<(), Failure> {
        self.write_to(&self.out, bytes)
    }

    /// Writes what a source became: into the folder under the source's name, or as the one output.
    pub fn write_for(
        &mut self,
        source: &Source,
        ending: &str,
        bytes: &[u8],
    ) -> Result<(), Failure> {
        if !self.is_folder {
            return self.write(bytes);
        }
        let named = source.path.file_name().filter(|&name| name != "-").unwrap_or("game".as_ref());
        let plain = self.out.join(source.below.as_deref().unwrap_or(named.as_ref()));
        let mut path = plain.with_extension(ending);
        for number in 2.. {
            if self.written.insert(path.to_string_lossy().to_lowercase()) {
                break;
            }
            path = plain.with_extension(format!("{number}.{ending}"));
        }
        let folder = path.parent().unwrap_or(&self.out);
        fs::create_dir_all(folder).map_err(|error| Failure::writing(folder, &error))?;
        self.write_to(&path, bytes)
    }

    fn write_to(&self, path: &Path, bytes: &[u8]) -> Result<(), Failure> {
        if fs::canonicalize(path).is_ok_and(|path| self.inputs.contains(&path)) {
            return Err(Failure::Input(say!(
                "records-is-input",
                path = path.display().to_string()
            )));
        }
        output::write(path, bytes)
    }
}
