//! Players: who they are, and the file that takes one to another computer.

use dvaoka_tutor::{Course, ImportError, Progress};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Error, Result};

/// Enough for a class that shares one computer.
const MAX_PLAYERS: usize = 60;
const MAX_NAME: usize = 40;
/// Well above the progress of someone who has done everything.
const MAX_FILE: usize = 1 << 20;

/// A device's players.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct LearnerList {
    /// The oldest first.
    learners: Vec<LearnerSummary>,
}

#[derive(Serialize, TS, ToSchema)]
struct LearnerSummary {
    id: String,
    /// It may be empty.
    name: String,
    current: bool,
    lessons_done: usize,
    problems_solved: usize,
}

/// A player to add.
#[derive(Deserialize, ToSchema)]
pub struct NewLearner {
    name: String,
}

/// A change to a player.
#[derive(Deserialize, ToSchema)]
pub struct LearnerChange {
    name: Option<String>,
    /// Makes this the current learner.
    #[serde(default)]
    pub current: bool,
}

fn tidy(name: &str) -> Result<String> {
    let words = name.split(|c: char| c.is_whitespace() || c.is_control());
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    if name.chars().count() > MAX_NAME {
        return Err(Error::invalid(sentence!("learn-long-name", limit = MAX_NAME)));
    }
    Ok(name)
}

/// Who is playing.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct Me {
    id: String,
    /// It may be empty.
    name: String,
}

/// Someone who learns and plays.
pub struct Player {
    id: String,
    progress: Progress,
}

impl Me {
    /// The player with this id.
    pub fn new(id: String, progress: Progress) -> Self {
        Self { id, name: progress.name }
    }
}

impl Player {
    /// The player with this id.
    pub fn new(id: String, progress: Progress) -> Self {
        Self { id, progress }
    }
}

impl LearnerList {
    /// From a device's players, and the id of its current one.
    pub fn new(players: Vec<Player>, current: &str, course: &Course) -> Self {
        let summary = |Player { id, progress }| {
            let (lessons, practice) = (course.lessons().iter(), &progress.practice);
            LearnerSummary {
                current: id == current,
                id,
                lessons_done: lessons
                    .filter(|lesson| {
                        lesson.steps.iter().all(|step| progress.has_done(lesson, step))
                    })
                    .count(),
                problems_solved: practice
                    .problems()
                    .filter(|it| practice.has_solved(&it.id))
                    .count(),
                name: progress.name,
            }
        };
        Self { learners: players.into_iter().map(summary).collect() }
    }
}

impl NewLearner {
    /// Their progress before they have done anything.
    pub fn progress(&self) -> Result<Progress> {
        let mut progress = Progress::default();
        progress.name = tidy(&self.name)?;
        Ok(progress)
    }
}

impl LearnerChange {
    /// Gives the new name, if there is one.
    pub fn apply(&self, progress: &mut Progress) -> Result<()> {
        if let Some(name) = &self.name {
            progress.name = tidy(name)?;
        }
        Ok(())
    }
}

/// Refuses one more player on a device that has this many.
pub fn check_room(players: usize) -> Result<()> {
    if players >= MAX_PLAYERS {
        let message = sentence!("learn-many-learners", limit = MAX_PLAYERS);
        return Err(Error::refused("too_many_learners", message));
    }
    Ok(())
}

/// Gives a player who has no name the one that they typed for a game, if it is short enough.
pub fn name_if_unnamed(progress: &mut Progress, typed: &str) {
    if progress.name.is_empty() {
        progress.name = tidy(typed).unwrap_or_default();
    }
}

/// The name of a player's file, without its extension.
pub fn file_stem(progress: &Progress) -> String {
    let words = progress.name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    ["dvaoka-progress"].into_iter().chain(words).collect::<Vec<_>>().join("-")
}

/// The id of the player whom a file is plainly about. Having no name proves nothing.
pub fn owner_of<'a>(imported: &Progress, players: &'a [Player]) -> Option<&'a str> {
    let same_name = |known: &Progress| !known.name.is_empty() && known.name == imported.name;
    let owner = players.iter().find(|it| same_name(&it.progress) || it.progress == *imported)?;
    Some(&owner.id)
}

/// Reads an exported file.
pub fn read_file(file: &[u8]) -> Result<Progress> {
    let text = str::from_utf8(file).ok().filter(|text| text.len() <= MAX_FILE);
    let read = text.map_or(Err(ImportError::Foreign), Progress::from_json);
    let mut imported = read.map_err(|error| match error {
        ImportError::Foreign => Error::refused("not_progress", sentence!("learn-import-foreign")),
        ImportError::Newer(_) => Error::refused("newer_version", sentence!("learn-import-newer")),
        _ => Error::refused("damaged", sentence!("learn-import-damaged")),
    })?;
    imported.name = tidy(&imported.name)?;
    Ok(imported)
}

/// Adds imported progress to a player's.
pub fn merge(progress: &mut Progress, imported: &Progress) -> Result<()> {
    progress.merge(imported.clone());
    if progress.to_json().len() > MAX_FILE {
        return Err(Error::refused("damaged", sentence!("learn-import-damaged")));
    }
    Ok(())
}
