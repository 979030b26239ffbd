//! A match's folder: one record for each game, and `match.json` with the terms and the results.

use std::{
    fs::{self, File, TryLockError},
    io::ErrorKind,
    path::{Path, PathBuf},
};

use dvaoka_rules::Color;
use serde::{Deserialize, Serialize};

use super::referee::Played;
use crate::{failure::Failure, output};

const FILE: &str = "match.json";
const FORMAT: u32 = 1;

/// What must stay the same for a match to be resumed.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub commands: [String; 2],
    pub size: String,
    pub rules: String,
    pub komi: String,
    pub opening: usize,
    pub seed: u64,
}

/// One game's outcome.
#[derive(Serialize, Deserialize)]
pub struct Entry {
    /// The first engine's color.
    pub color: Color,
    pub result: String,
    /// The first engine's, then the second's.
    pub effort: [Effort; 2],
}

/// Moves that an engine chose, and the time that it took over them.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Effort {
    pub moves: u64,
    pub seconds: f64,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    terms: Terms,
    games: Vec<Entry>,
}

/// The games so far, kept on disk if there is a folder.
pub struct Ledger {
    stored: Stored,
    /// With the lock that keeps a second match out of it.
    folder: Option<(PathBuf, File)>,
}

impl Entry {
    pub fn new(played: &Played, color: Color) -> Self {
        let effort = [played.effort[color], played.effort[!color]];
        Self { color, result: played.result.clone(), effort }
    }

    pub fn winner(&self) -> Option<Color> {
        self.result.split_once('+')?.0.parse().ok()
    }
}

impl Effort {
    pub fn add(&mut self, other: Self) {
        self.moves = self.moves.saturating_add(other.moves);
        self.seconds += other.seconds;
    }
}

impl Ledger {
    /// Begins a match, or takes up the one that the folder holds.
    pub fn open(folder: Option<&Path>, terms: Terms) -> Result<Self, Failure> {
        let fresh = Stored { format: FORMAT, terms, games: Vec::new() };
        let Some(folder) = folder else { return Ok(Self { stored: fresh, folder: None }) };
        let lock = lock(folder)?;
        let path = folder.join(FILE);
        let refusal = |id| Failure::Input(say!(id, path = path.display().to_string()));
        let stored = match fs::read(&path) {
            Ok(bytes) => serde_json::from_slice::<Stored>(&bytes)
                .ok()
                .filter(|stored| stored.format == FORMAT)
                .ok_or_else(|| refusal("match-unreadable"))?,
            Err(error) if error.kind() == ErrorKind::NotFound => {
                return Ok(Self { stored: fresh, folder: Some((folder.to_owned(), lock)) });
            }
            Err(error) => return Err(Failure::reading(&path, &error)),
        };
        if stored.terms != fresh.terms {
            return Err(refusal("match-other-terms"));
        }
        Ok(Self { stored, folder: Some((folder.to_owned(), lock)) })
    }

    pub fn games(&self) -> &[Entry] {
        &self.stored.games
    }

    /// The record is written first, so that every game that counts has one.
    pub fn add(&mut self, entry: Entry, record: &str) -> Result<(), Failure> {
        self.stored.games.push(entry);
        let Some((folder, _)) = &self.folder else { return Ok(()) };
        let name = format!("game-{:04}.sgf", self.stored.games.len());
        output::write(&folder.join(name), record.as_bytes())?;
        let json = serde_json::to_vec_pretty(&self.stored).expect("the keys are all strings");
        output::write(&folder.join(FILE), &json)
    }
}

fn lock(folder: &Path) -> Result<File, Failure> {
    let opened = fs::create_dir_all(folder).and_then(|()| File::create(folder.join(".lock")));
    let file = opened.map_err(|error| Failure::writing(folder, &error))?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => {
            Err(Failure::Input(say!("match-busy", path = folder.display().to_string())))
        }
        // Some network drives have no locks, which is no reason to refuse them.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}
