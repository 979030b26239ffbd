use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{Course, Lesson, Practice, Step};

const FORMAT: &str = "dvaoka-progress";
const VERSION: u32 = 1;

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
        let reached = steps.iter().rposition(|(lesson, step)| {
            self.current.as_ref() == Some(&lesson.id) && self.has_done(lesson, step)
        });
        let (behind, ahead) = steps.split_at(reached.unwrap_or(0));
        ahead.iter().chain(behind).copied().find(|(lesson, step)| !self.has_done(lesson, step))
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
