//! Homework. A task holds all that it needs, so it can go home as a link, and what a pupil has done
//! of it follows from their progress.

mod code;
mod outcomes;
mod view;

use dvaoka_record::Tree;
use dvaoka_text::{Lang, tr};
use dvaoka_tutor::{BookProblem, Course, Problem, Theme};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

pub(crate) use self::outcomes::Outcomes;
pub use self::{
    outcomes::HandIn,
    view::{TaskCode, TaskView},
};
use crate::{Error, Result, id, json, learning::sets, player::tidy};

const MAX_PARTS: usize = 60;
const MAX_SGF: usize = 48 << 10;

/// What a class is to do. It is stored and sent in links, so a field may be added but never changed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Task {
    id: String,
    class: String,
    title: String,
    /// Such as `2027-01-31`.
    due: String,
    /// When it was set, in milliseconds since 1970. Only later games count.
    since: i64,
    lessons: Vec<String>,
    /// Built-in ones.
    problems: Vec<String>,
    /// The teacher's own problems, as SGF.
    own: String,
    /// Their ids.
    own_ids: Vec<String>,
    games: u8,
}

/// A task to set.
#[derive(Deserialize, TS, ToSchema)]
#[ts(export, optional_fields)]
pub struct NewTask {
    title: String,
    /// Such as `2027-01-31`.
    due: String,
    lessons: Option<Vec<String>>,
    problems: Option<ProblemChoice>,
    /// Problems from one of the teacher's sets.
    own: Option<OwnChoice>,
    games: Option<u8>,
    /// Any text that the caller has made up. A request sent again with it sets one task.
    key: Option<String>,
}

#[derive(Deserialize, TS, ToSchema)]
struct ProblemChoice {
    #[ts(type = "string")]
    #[schema(value_type = String)]
    theme: Theme,
    /// From 1 to 10. The nearest problems are taken.
    difficulty: u8,
    count: u8,
}

#[derive(Deserialize, TS, ToSchema)]
struct OwnChoice {
    set: String,
    /// The number of the first, from 1.
    from: usize,
    count: u8,
}

/// A task in a list.
#[derive(Serialize, TS, ToSchema)]
pub(crate) struct TaskEntry {
    id: String,
    title: String,
    due: String,
    /// How many lessons, problems and games it has.
    parts: usize,
}

impl From<&Task> for TaskEntry {
    fn from(task: &Task) -> Self {
        Self {
            id: task.id.clone(),
            title: task.title.clone(),
            due: task.due.clone(),
            parts: task.parts(),
        }
    }
}

impl TaskEntry {
    pub fn heading(&self, lang: Lang) -> String {
        tr!(lang, "class-column-task", title = &self.title, parts = self.parts)
    }
}

impl NewTask {
    /// The id of the teacher's set that it draws on.
    pub fn set(&self) -> Option<&str> {
        self.own.as_ref().map(|own| own.set.as_str())
    }

    /// The task for a class. `set` is that set's SGF, and `random` a random id.
    pub fn task(
        self,
        class: &str,
        course: &Course,
        set: &str,
        random: &str,
        now: i64,
    ) -> Result<Task> {
        let id = id::derive(&format!("{class} {}", self.key.as_deref().unwrap_or(random)));
        let lessons = self.lessons.unwrap_or_default();
        if lessons.iter().any(|lesson| course.lesson(lesson).is_none()) {
            return Err(Error::not_found("learn-no-lesson"));
        }
        let own = self.own.map(|own| own.take(set)).transpose()?.unwrap_or_default();
        let task = Task {
            problems: self.problems.map(|choice| choice.take(&id)).unwrap_or_default(),
            id,
            class: class.to_owned(),
            title: tidy(&self.title)?,
            due: self.due,
            since: now,
            lessons,
            own: own.iter().map(|(tree, _)| tree.to_string()).collect(),
            own_ids: own.iter().map(|(_, problem)| problem.id()).collect(),
            games: self.games.unwrap_or(0),
        };
        task.check().map(|()| task)
    }
}

impl ProblemChoice {
    /// Each task gets its own among those that are equally near.
    fn take(&self, task: &str) -> Vec<String> {
        let mut all: Vec<_> =
            Problem::built_in().iter().filter(|it| it.theme == self.theme).collect();
        all.sort_by_cached_key(|it| {
            (it.difficulty.abs_diff(self.difficulty), id::number(&json(&(task, &it.id))))
        });
        all.iter().take(self.count.into()).map(|problem| problem.id.clone()).collect()
    }
}

impl OwnChoice {
    fn take(&self, set: &str) -> Result<Vec<(Tree, BookProblem)>> {
        Ok(own_problems(set)?.skip(self.from.saturating_sub(1)).take(self.count.into()).collect())
    }
}

fn own_problems(sgf: &str) -> Result<impl Iterator<Item = (Tree, BookProblem)>> {
    let trees = if sgf.is_empty() { Vec::new() } else { sets::trees(sgf)? };
    Ok(trees.into_iter().filter_map(|tree| BookProblem::read(&tree).ok().map(|it| (tree, it))))
}

impl Task {
    /// Its id.
    pub fn id(&self) -> &str {
        &self.id
    }

    fn parts(&self) -> usize {
        self.lessons.len() + self.problems.len() + self.own_ids.len() + usize::from(self.games)
    }

    fn check(&self) -> Result<()> {
        let is_date = humantime::parse_rfc3339(&format!("{}T00:00:00Z", self.due)).is_ok();
        let fault = match self.parts() {
            _ if self.title.is_empty() => "class-no-title",
            _ if !is_date => "class-bad-date",
            0 => "class-empty-task",
            parts if parts > MAX_PARTS || self.own.len() > MAX_SGF => "class-large-task",
            _ => return Ok(()),
        };
        Err(Error::invalid(sentence!(fault, limit = MAX_PARTS, size = MAX_SGF >> 10)))
    }
}
