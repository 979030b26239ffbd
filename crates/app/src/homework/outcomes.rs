//! What a pupil has done of a task, here or on a phone at home.

use std::collections::{BTreeMap, BTreeSet};

use dvaoka_rules::Move;
use dvaoka_tutor::{Course, Progress};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Task, code};
use crate::{Result, game::Summary, json};

/// It only grows, so two of them merge in any order.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS, ToSchema)]
#[ts(rename = "HomeworkDone")]
#[schema(as = HomeworkDone)]
pub(crate) struct Outcomes {
    /// The ids of the lessons and problems that are done.
    done: BTreeSet<String>,
    games: u8,
    /// The wrong tries at each problem or `LESSON/STEP`: the moves from the start, or a choice's number.
    wrong: BTreeMap<String, BTreeSet<String>>,
}

/// A result from a phone at home. It is stored and sent in links, so a field may only be added.
#[derive(Serialize, Deserialize)]
pub struct HandIn {
    /// The class's id.
    pub class: String,
    /// The task's id.
    pub task: String,
    /// What the pupil is called on that phone.
    pub name: String,
    pub(super) work: Outcomes,
}

impl HandIn {
    /// Reads a code, or a link that ends in one.
    pub fn read(text: &str) -> Result<Self> {
        code::read(text, "class-bad-result")
    }

    /// The stored form, with only what belongs to the task. The same work always gives the same text.
    pub fn to_json(&self, task: &Task) -> String {
        json(&(&self.task, task.own_part(self.work.clone())))
    }
}

impl Outcomes {
    /// How many parts are done.
    pub fn done(&self) -> usize {
        self.done.len() + usize::from(self.games)
    }

    fn merge(&mut self, other: Self) {
        self.done.extend(other.done);
        self.games = self.games.max(other.games);
        for (item, lines) in other.wrong {
            self.wrong.entry(item).or_default().extend(lines);
        }
    }
}

impl Task {
    /// From a pupil's progress and finished games, with all that they have handed in.
    pub(crate) fn outcomes(
        &self,
        course: &Course,
        progress: &Progress,
        games: &[(String, Summary)],
        handed_in: &[String],
    ) -> Outcomes {
        let (mut work, misses) = (Outcomes::default(), &progress.misses);
        let mut items: Vec<_> = self.problems.iter().chain(&self.own_ids).cloned().collect();
        let solved =
            items.iter().filter(|id| progress.practice.has_solved(id) || misses.is_mended(id));
        work.done.extend(solved.cloned());
        for lesson in self.lessons.iter().filter_map(|id| course.lesson(id)) {
            items.extend(lesson.steps.iter().map(|step| format!("{}/{}", lesson.id, step.id)));
            if lesson.steps.iter().all(|step| progress.has_done(lesson, step)) {
                work.done.insert(lesson.id.clone());
            }
        }
        for item in items.into_iter().filter(|item| !misses.lines(item).is_empty()) {
            work.wrong.insert(item.clone(), misses.lines(&item).iter().cloned().collect());
        }
        let played = games.iter().filter(|(_, game)| game.played_out() >= Some(self.since));
        work.games = played.take(self.games.into()).count() as u8;
        let stored = handed_in.iter().filter_map(|text| serde_json::from_str(text).ok());
        for (_, other) in stored.filter(|(task, _): &(String, _)| *task == self.id) {
            work.merge(other);
        }
        work
    }

    /// A link can be made by hand, so nothing in it but this task's parts and plain moves is kept.
    fn own_part(&self, mut work: Outcomes) -> Outcomes {
        let parts = self.lessons.iter().chain(&self.problems).chain(&self.own_ids);
        let has = |item: &str| parts.clone().any(|part| part == item);
        let is_try = |word: &str| word.parse::<Move>().is_ok() || word.parse::<u8>().is_ok();
        work.done.retain(|item| has(item));
        work.games = work.games.min(self.games);
        work.wrong.retain(|item, _| has(item.split_once('/').map_or(item, |(lesson, _)| lesson)));
        work.wrong.values_mut().for_each(|lines| lines.retain(|line| line.split(' ').all(is_try)));
        work
    }
}
