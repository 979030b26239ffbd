//! One lesson, and a learner's tries at its steps.

use dvaoka_text::Lang;
use dvaoka_tutor::{Action, Course, Input, Lesson, Progress, Scoring, Step, Text};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::attempt::{TutorFrame, TutorHint, TutorReply, TutorTry};
use crate::{
    Error, Result,
    count::Count,
    wire::{At, Points, RankName, Window},
};

/// A lesson with its steps.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct LessonView {
    id: String,
    title: String,
    steps: Vec<LessonStep>,
    /// Whether it is the test at the end of a chapter.
    test: bool,
    /// The theme of the problems that go with it.
    practice: Option<&'static str>,
    /// The id of the lesson after it.
    next: Option<String>,
}

#[derive(Serialize, TS, ToSchema)]
struct LessonStep {
    id: String,
    title: Option<String>,
    /// Other names for a term of the glossary.
    also: Option<String>,
    text: String,
    action: LessonAction,
    start: TutorFrame,
    marked: Points,
    labels: Vec<LessonLabel>,
    /// The numbers of the stones that have been played since the step before.
    numbers: Vec<LessonLabel>,
    /// The part of the board to show, if not all of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    crop: Option<Window>,
    /// Whether its answers rest on a network's judgment.
    judged: bool,
    /// Sites to visit, each without its `https://`.
    links: Vec<String>,
    /// A stone whose liberties are shown.
    liberties: Option<At>,
    /// Play to show once the step is done.
    shown: Vec<TutorFrame>,
    count: Option<Count>,
    /// Whether `count` is held back until the step is done.
    count_after: bool,
    /// The id of a lesson that says more.
    lesson: Option<String>,
    done: bool,
}

#[derive(Serialize, TS, ToSchema)]
struct LessonLabel {
    at: At,
    text: String,
}

#[derive(Serialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
enum LessonAction {
    Read,
    Move { may_pass: bool },
    Try { points: Points },
    Tap { count: usize },
    Choose { choices: Vec<String> },
    Game { capture_goal: Option<usize>, rank: Option<RankName>, handicap: u16 },
}

/// The ids that name a step of the course.
#[derive(Clone, Deserialize)]
pub struct StepId {
    lesson: String,
    step: String,
}

fn no_lesson() -> Error {
    Error::not_found("learn-no-lesson")
}

/// The course itself if it has this lesson, and otherwise the lessons on Dots.
fn course_with<'a>(course: &'a Course, lesson: &str) -> &'a Course {
    if course.lesson(lesson).is_some() { course } else { Course::dots() }
}

impl StepId {
    /// The step with these ids.
    pub fn new(lesson: &str, step: &str) -> Self {
        Self { lesson: lesson.into(), step: step.into() }
    }

    /// Its name among a learner's misses.
    pub fn item(&self) -> String {
        format!("{}/{}", self.lesson, self.step)
    }

    /// Judges a try.
    pub fn answer(&self, course: &Course, tried: &TutorTry, lang: Lang) -> Result<TutorReply> {
        let (_, step) = self.find(course)?;
        let input = tried.at.map(Input::Move).or(tried.choice.map(Input::Choice));
        let input = input.ok_or_else(|| Error::invalid_field("at"))?;
        Ok(step.answer(lang, &tried.history, input)?.into())
    }

    /// Help with the next try.
    pub fn hint(&self, course: &Course, tried: &TutorTry, lang: Lang) -> Result<TutorHint> {
        Ok(self.find(course)?.1.hint(lang, &tried.history)?.into())
    }

    /// Notes the step as done. `now` is in seconds since 1970.
    pub fn complete(&self, course: &Course, progress: &mut Progress, now: u64) -> Result<()> {
        let (lesson, step) = self.find(course)?;
        if !progress.has_done(lesson, step) {
            progress.practice.journal.note_step(now);
        }
        progress.complete(lesson, step);
        Ok(())
    }

    fn find<'a>(&self, course: &'a Course) -> Result<(&'a Lesson, &'a Step)> {
        let lesson =
            course_with(course, &self.lesson).lesson(&self.lesson).ok_or_else(no_lesson)?;
        Ok((lesson, lesson.step(&self.step).ok_or_else(no_lesson)?))
    }
}

impl LessonView {
    /// The lesson with this id, as this learner sees it.
    pub fn new(course: &Course, id: &str, progress: &Progress, lang: Lang) -> Result<Self> {
        let mut onward =
            course_with(course, id).lessons().iter().skip_while(|lesson| lesson.id != id);
        let view = Self::of(onward.next().ok_or_else(no_lesson)?, progress, lang);
        Ok(Self { next: onward.next().map(|next| next.id.clone()), ..view })
    }

    /// The `rules` on one page, or the `glossary`, in the form of a lesson.
    pub fn reference(page: &str, lang: Lang) -> Result<Self> {
        let page = match page {
            "rules" => Course::rules(),
            "glossary" => Course::glossary(),
            _ => return Err(Error::not_found("api-not-found")),
        };
        Ok(Self::of(page, &Progress::default(), lang))
    }

    fn of(lesson: &Lesson, progress: &Progress, lang: Lang) -> Self {
        let step = |step| LessonStep::of(step, progress.has_done(lesson, step), lang);
        Self {
            id: lesson.id.clone(),
            title: lesson.title.get(lang).to_owned(),
            steps: lesson.steps.iter().map(step).collect(),
            practice: lesson.practice.map(dvaoka_tutor::Theme::name),
            test: lesson.is_test,
            next: None,
        }
    }
}

impl LessonStep {
    fn of(step: &Step, done: bool, lang: Lang) -> Self {
        let words = |text: &Text| text.get(lang).to_owned();
        let label = |(text, at): &(String, _)| LessonLabel { at: At(*at), text: text.clone() };
        Self {
            id: step.id.clone(),
            title: step.title.as_ref().map(words),
            also: step.also.as_ref().map(words),
            text: words(&step.prompt),
            action: match step.action() {
                Action::Read => LessonAction::Read,
                Action::Move { may_pass } => LessonAction::Move { may_pass },
                Action::Try(points) => LessonAction::Try { points: Points(*points) },
                Action::Tap(count) => LessonAction::Tap { count },
                Action::Choose(choices) => {
                    LessonAction::Choose { choices: choices.iter().map(words).collect() }
                }
                Action::Game { capture_goal } => LessonAction::Game {
                    capture_goal,
                    rank: step.opponent.map(RankName),
                    handicap: step.handicap,
                },
            },
            start: (&step.start).into(),
            marked: Points(step.marked),
            labels: step.labels.iter().map(label).collect(),
            numbers: step
                .numbers
                .iter()
                .map(|&(at, number)| label(&(number.to_string(), at)))
                .collect(),
            crop: step.view.map(Window::from),
            judged: step.is_judged(),
            links: step.links.clone(),
            liberties: step.liberties.map(At),
            shown: step.shown.iter().map(TutorFrame::from).collect(),
            count: (step.scoring != Scoring::Hidden).then(|| Count::from(&step.score())),
            count_after: step.scoring == Scoring::After,
            lesson: step.lesson.clone(),
            done,
        }
    }
}
