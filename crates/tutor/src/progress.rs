use std::collections::{BTreeMap, BTreeSet};

use dvaoka_rules::Rank;
use serde::{Deserialize, Serialize};

use crate::{Course, Lesson, Misses, Practice, Step};

const FORMAT: &str = "dvaoka-progress";
const VERSION: u32 = 1;
/// More than the games that a rank goes by.
const MOST_HELPED: usize = 300;

/// All that is remembered of one learner. Its JSON is what is stored, exported and imported.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// What the learner is called. It may be empty.
    pub name: String,
    /// The steps that are done, by lesson.
    lessons: BTreeMap<String, BTreeSet<String>>,
    /// The lesson in which a step was last done.
    current: Option<String>,
    /// The record with the problems.
    pub practice: Practice,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    placement: Option<Placement>,
    /// The ids of the latest games in which the learner took a hint, the oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    helped: Vec<String>,
    /// The latest wrong moves.
    #[serde(default, skip_serializing_if = "Misses::is_empty")]
    pub misses: Misses,
}

/// Where somebody who already played began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Placement {
    /// Seconds since 1970.
    pub time: u64,
    /// What they said, or what their answers to some problems showed.
    pub rank: Rank,
}

/// Why a file is not a learner's progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ImportError {
    /// It is some other kind of file.
    #[error("not a progress file")]
    Foreign,
    /// A later version of the program wrote it.
    #[error("progress of version {0}, which is newer than this program")]
    Newer(u32),
    /// It is progress, but something in it is missing or impossible.
    #[error("a damaged progress file")]
    Damaged,
}

#[derive(Serialize, Deserialize)]
struct File<Format, Content> {
    format: Format,
    version: u32,
    #[serde(flatten)]
    content: Content,
}

#[derive(Deserialize)]
struct Unread {}

impl Progress {
    /// Whether a step has been done.
    pub fn has_done(&self, lesson: &Lesson, step: &Step) -> bool {
        self.lessons.get(&lesson.id).is_some_and(|done| done.contains(&step.id))
    }

    /// Notes that a step has been done. One on Dots leaves the learner's place in Go as it is.
    pub fn complete(&mut self, lesson: &Lesson, step: &Step) {
        self.lessons.entry(lesson.id.clone()).or_default().insert(step.id.clone());
        if Course::dots().lesson(&lesson.id).is_none() {
            self.current = Some(lesson.id.clone());
        }
    }

    /// Where to go on: after the furthest step done in the lesson last worked on. What was skipped
    /// comes only once the end of the course is reached. `None` when everything is done.
    pub fn next_step<'a>(&self, course: &'a Course) -> Option<(&'a Lesson, &'a Step)> {
        let steps: Vec<_> = (course.lessons().iter())
            .flat_map(|lesson| lesson.steps.iter().map(move |step| (lesson, step)))
            .collect();
        let is_current = |lesson: &Lesson| self.current.as_ref() == Some(&lesson.id);
        let reached = steps
            .iter()
            .rposition(|(lesson, step)| is_current(lesson) && self.has_done(lesson, step));
        let reached = reached.or_else(|| steps.iter().position(|(lesson, _)| is_current(lesson)));
        let (behind, ahead) = steps.split_at(reached.unwrap_or(0));
        ahead.iter().chain(behind).copied().find(|(lesson, step)| !self.has_done(lesson, step))
    }

    /// The latest placement.
    pub const fn placement(&self) -> Option<Placement> {
        self.placement
    }

    /// Starts the learner afresh at a rank, with the problems and the chapter that suit it. The
    /// lessons before that stay open, and not done.
    pub fn place(&mut self, rank: Rank, course: &Course, now: u64) {
        self.placement = Some(Placement { time: now, rank });
        self.practice.start_at(rank);
        let chapters = course.lessons().chunk_by(|a, b| a.chapter == b.chapter);
        let suits = |first: &&Lesson| first.chapter.rank().is_some_and(|needed| needed <= rank);
        self.current = chapters.map(|it| &it[0]).rfind(suits).map(|lesson| lesson.id.clone());
    }

    /// Notes that the learner took a hint in a game.
    pub fn note_help(&mut self, game: &str) {
        if !self.had_help(game) {
            self.helped.push(game.to_owned());
            self.helped.drain(..self.helped.len().saturating_sub(MOST_HELPED));
        }
    }

    /// Whether they did.
    pub fn had_help(&self, game: &str) -> bool {
        self.helped.iter().any(|id| id == game)
    }

    /// Adds what another record of the same learner holds. Nothing that is done here is undone.
    pub fn merge(&mut self, other: Self) {
        for (lesson, steps) in other.lessons {
            self.lessons.entry(lesson).or_default().extend(steps);
        }
        self.current = self.current.take().or(other.current);
        if self.name.is_empty() {
            self.name = other.name;
        }
        self.practice.merge(other.practice);
        self.misses.merge(other.misses);
        self.placement = self.placement.max(other.placement);
        other.helped.iter().for_each(|game| self.note_help(game));
    }

    /// The file, with its format and version.
    #[expect(clippy::missing_panics_doc, reason = "every key is a string, so this cannot fail")]
    pub fn to_json(&self) -> String {
        let file = File { format: FORMAT, version: VERSION, content: self };
        serde_json::to_string(&file).expect("plain data")
    }

    /// Reads a file, which may start with a byte-order mark.
    pub fn from_json(text: &str) -> Result<Self, ImportError> {
        let text = text.trim_start_matches('\u{feff}');
        match serde_json::from_str::<File<String, Unread>>(text) {
            Ok(File { format, .. }) if format != FORMAT => Err(ImportError::Foreign),
            Ok(File { version, .. }) if version > VERSION => Err(ImportError::Newer(version)),
            Err(_) if !text.contains(FORMAT) => Err(ImportError::Foreign),
            _ => (serde_json::from_str::<Self>(text).ok())
                .filter(|progress| progress.practice.is_sound())
                .ok_or(ImportError::Damaged),
        }
    }
}
