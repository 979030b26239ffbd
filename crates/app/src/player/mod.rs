//! Players: who they are, and the file that takes one to another computer.

mod file;

use dvaoka_tutor::{Course, Progress};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

pub use self::file::{PlayerFile, SavedReview};
use crate::{Error, Result, game::Summary, standing::Standing, wire::RankName};

/// Enough for a class that shares one computer.
const MAX_PLAYERS: usize = 60;
const MAX_NAME: usize = 40;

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

pub(crate) fn tidy(name: &str) -> Result<String> {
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
    /// The likeliest rank from practice, once it is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    rank: Option<RankName>,
}

/// Someone who learns and plays.
pub struct Player {
    id: String,
    progress: Progress,
}

impl Me {
    /// The player with this id, and the games of their [`Standing`].
    pub fn new(id: String, progress: Progress, games: &[(String, Summary)]) -> Self {
        let rank = Standing::new(&progress, games).rank().map(RankName);
        Self { id, name: progress.name, rank }
    }
}

impl Player {
    /// The player with this id.
    pub fn new(id: String, progress: Progress) -> Self {
        Self { id, progress }
    }

    /// Their id.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// All that they have learned.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }
}

impl LearnerList {
    /// From a device's players, and the id of its current one.
    pub fn new(players: Vec<Player>, current: &str, course: &Course) -> Self {
        let summary = |Player { id, progress }| LearnerSummary {
            current: id == current,
            id,
            lessons_done: lessons_done(&progress, course),
            problems_solved: problems_solved(&progress),
            name: progress.name,
        };
        Self { learners: players.into_iter().map(summary).collect() }
    }
}

pub(crate) fn lessons_done(progress: &Progress, course: &Course) -> usize {
    let lessons = course.lessons().iter();
    lessons.filter(|lesson| lesson.steps.iter().all(|step| progress.has_done(lesson, step))).count()
}

pub(crate) fn problems_solved(Progress { practice, .. }: &Progress) -> usize {
    practice.problems().filter(|it| practice.has_solved(&it.id)).count()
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
        let message = sentence!("player-too-many", limit = MAX_PLAYERS);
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
