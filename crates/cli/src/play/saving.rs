//! The file of `--save`. Whatever it held before the game is never lost.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::{failure::Failure, output};

pub struct SaveFile {
    path: PathBuf,
    /// Whether it still holds what was there before the game.
    holds_other: bool,
}

impl SaveFile {
    /// A file that cannot be written should be found out now, and not after an hour's play.
    pub fn open(path: PathBuf) -> Result<Self, Failure> {
        output::Output::create(&path)?;
        let is_full = fs::metadata(&path).is_ok_and(|file| file.is_file() && file.len() > 0);
        Ok(Self { holds_other: is_full && path != Path::new("-"), path })
    }

    /// Called after every step, so that closing the window loses nothing. Until the player has
    /// `begun`, a file with something else in it is left alone.
    pub fn update(&mut self, record: &str, begun: bool) -> Result<(), Failure> {
        if self.holds_other && begun {
            self.keep_other()?;
        }
        if self.path == Path::new("-") { Ok(()) } else { self.finish(record) }
    }

    pub fn finish(&self, record: &str) -> Result<(), Failure> {
        if self.holds_other { Ok(()) } else { output::write(&self.path, record.as_bytes()) }
    }

    /// Copies `game.sgf` to the first free name of `game.1.sgf`, `game.2.sgf` and so on.
    fn keep_other(&mut self) -> Result<(), Failure> {
        let numbered = |number: u32| {
            let extension = self.path.extension().unwrap_or_default();
            self.path.with_extension(number.to_string()).with_added_extension(extension)
        };
        let copy = (1..u32::MAX).map(numbered).find(|path| path.symlink_metadata().is_err());
        let copy = copy.expect("no folder holds so many files");
        fs::copy(&self.path, &copy).map_err(|error| Failure::writing(&copy, &error))?;
        self.holds_other = false;
        let (file, copy) = (self.path.display().to_string(), copy.display().to_string());
        eprintln!("{}", say!("play-kept", file = file, copy = copy));
        Ok(())
    }
}
