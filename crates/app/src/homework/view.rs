//! A task as a pupil opens it, and as a teacher goes over it.

use dvaoka_text::Lang;
use dvaoka_tutor::{Course, Problem, Progress};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{HandIn, Outcomes, Task, code, own_problems};
use crate::{
    Result,
    game::Summary,
    learning::problems::{ProblemView, Showing},
};

/// A task or a result, as its link holds it.
#[derive(Deserialize, ToSchema)]
pub struct TaskCode {
    /// The code, or the whole link.
    pub code: String,
}

/// A task, and how much of it the viewer has done.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct TaskView {
    title: String,
    due: String,
    lessons: Vec<TaskLesson>,
    /// Those with the theme `set` are the teacher's own.
    problems: Vec<ProblemView>,
    /// The SGF of those.
    own: String,
    games: u8,
    work: Outcomes,
    /// How many of its lessons and problems this copy of Dvaoka lacks.
    missing: usize,
    /// The task, for a link.
    code: String,
    /// The work, for a link.
    result: String,
}

#[derive(Serialize, TS, ToSchema)]
struct TaskLesson {
    id: String,
    title: String,
}

impl TaskCode {
    /// The task that it holds, for a player with this progress and these finished games.
    pub fn view(
        &self,
        course: &Course,
        progress: &Progress,
        games: &[(String, Summary)],
        lang: Lang,
    ) -> Result<TaskView> {
        let task: Task = code::read(&self.code, "class-bad-task")?;
        task.check()?;
        task.view(course, progress, games, &[], lang)
    }
}

impl Task {
    /// For a player with this progress, these finished games and these results from home.
    pub fn view(
        &self,
        course: &Course,
        progress: &Progress,
        games: &[(String, Summary)],
        handed_in: &[String],
        lang: Lang,
    ) -> Result<TaskView> {
        let lessons = self.lessons.iter().filter_map(|id| course.lesson(id));
        let lessons: Vec<_> = lessons
            .map(|it| TaskLesson { id: it.id.clone(), title: it.title.get(lang).into() })
            .collect();
        let ours = self
            .problems
            .iter()
            .filter_map(|id| Problem::built_in().iter().find(|it| it.id == *id));
        let mut problems =
            ours.map(|it| Showing::default().view(it, lang)).collect::<Result<Vec<_>>>()?;
        let count = self.own_ids.len();
        for ((_, problem), number) in own_problems(&self.own)?.zip(1..=count) {
            problems.push(ProblemView::of_book(
                &self.title,
                &problem,
                (number, count),
                &progress.practice,
                lang,
            ));
        }
        let work = self.outcomes(course, progress, games, handed_in);
        let (class, task, name) = (self.class.clone(), self.id.clone(), progress.name.clone());
        Ok(TaskView {
            title: self.title.clone(),
            due: self.due.clone(),
            missing: self.parts() - usize::from(self.games) - lessons.len() - problems.len(),
            lessons,
            problems,
            own: self.own.clone(),
            games: self.games,
            code: code::write(self),
            result: code::write(&HandIn { class, task, name, work: work.clone() }),
            work,
        })
    }
}
