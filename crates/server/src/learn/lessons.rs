//! One lesson, and a learner's tries at its steps.

use axum::{Json, extract::State, http::StatusCode};
use dvaoka_tutor::{Action, Course, Input, Lesson, Progress, Scoring, Step, Text, Verdict};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    attempt::{self, TutorFrame, TutorHint, TutorReply, TutorTry},
    course, records,
};
use crate::{
    app::App,
    count::Count,
    http::{ApiError, Body, Caller, Path},
    language,
    wire::{At, Points},
};

#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct LessonView {
    id: String,
    title: String,
    steps: Vec<LessonStep>,
    /// The theme of the problems that go with it.
    practice: Option<&'static str>,
    /// The id of the lesson after it.
    next: Option<String>,
}

#[derive(Serialize, TS, ToSchema)]
struct LessonStep {
    id: String,
    title: Option<String>,
    text: String,
    action: LessonAction,
    start: TutorFrame,
    marked: Points,
    labels: Vec<LessonLabel>,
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
    Game { capture_goal: Option<usize> },
}

fn no_lesson() -> ApiError {
    ApiError::new(StatusCode::NOT_FOUND, "not_found", say!("learn-no-lesson"))
}

fn find<'a>(
    course: &'a Course,
    ids: &(String, String),
) -> Result<(&'a Lesson, &'a Step), ApiError> {
    let lesson = course.lesson(&ids.0).ok_or_else(no_lesson)?;
    Ok((lesson, lesson.step(&ids.1).ok_or_else(no_lesson)?))
}

async fn complete(
    app: &App,
    caller: &Caller,
    lesson: &Lesson,
    step: &Step,
) -> Result<(), ApiError> {
    records::update(app, caller, None, |progress| {
        progress.complete(lesson, step);
        Ok(())
    })
    .await
}

/// A lesson with its steps.
#[utoipa::path(get, path = "/api/lessons/{lesson}", params(("lesson" = String, Path)),
    responses((status = 200, body = LessonView)))]
pub async fn lesson(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<String>,
) -> Result<Json<LessonView>, ApiError> {
    let (course, progress) = (course::load(&app).await?, records::current(&app, &caller).await?);
    let mut onward = course.lessons().iter().skip_while(|lesson| lesson.id != id);
    let view = LessonView::of(onward.next().ok_or_else(no_lesson)?, &progress);
    Ok(Json(LessonView { next: onward.next().map(|next| next.id.clone()), ..view }))
}

/// The `rules` on one page, or the `glossary`, in the form of a lesson.
#[utoipa::path(get, path = "/api/reference/{page}", params(("page" = String, Path)),
    responses((status = 200, body = LessonView)))]
pub async fn reference(Path(page): Path<String>) -> Result<Json<LessonView>, ApiError> {
    let page = match page.as_str() {
        "rules" => Course::rules(),
        "glossary" => Course::glossary(),
        _ => return Err(ApiError::not_found()),
    };
    Ok(Json(LessonView::of(page, &Progress::default())))
}

/// Judges a try. A step that it solves is noted as done.
#[utoipa::path(post, path = "/api/lessons/{lesson}/{step}/answer",
    params(("lesson" = String, Path), ("step" = String, Path)),
    request_body = TutorTry, responses((status = 200, body = TutorReply)))]
pub async fn answer(
    State(app): State<App>,
    caller: Caller,
    Path(ids): Path<(String, String)>,
    Body(tried): Body<TutorTry>,
) -> Result<Json<TutorReply>, ApiError> {
    let course = course::load(&app).await?;
    let (lesson, step) = find(&course, &ids)?;
    let input = tried.at.map(Input::Move).or(tried.choice.map(Input::Choice));
    let input = input.ok_or_else(|| ApiError::invalid_field("at"))?;
    let (lang, judged) = (language::current(), step.clone());
    let reply = attempt::think(&app, move || judged.answer(lang, &tried.history, input)).await?;
    if reply.verdict == Verdict::Solved {
        complete(&app, &caller, lesson, step).await?;
    }
    Ok(Json(reply.into()))
}

/// Help with the next try.
#[utoipa::path(post, path = "/api/lessons/{lesson}/{step}/hint",
    params(("lesson" = String, Path), ("step" = String, Path)),
    request_body = TutorTry, responses((status = 200, body = TutorHint)))]
pub async fn hint(
    State(app): State<App>,
    Path(ids): Path<(String, String)>,
    Body(tried): Body<TutorTry>,
) -> Result<Json<TutorHint>, ApiError> {
    let (lang, step) = (language::current(), find(&*course::load(&app).await?, &ids)?.1.clone());
    Ok(Json(attempt::think(&app, move || step.hint(lang, &tried.history)).await?.into()))
}

/// Notes a step as done. This is for the steps that have nothing to solve.
#[utoipa::path(post, path = "/api/lessons/{lesson}/{step}/done",
    params(("lesson" = String, Path), ("step" = String, Path)),
    responses((status = 204, description = "Done")))]
pub async fn done(
    State(app): State<App>,
    caller: Caller,
    Path(ids): Path<(String, String)>,
) -> Result<StatusCode, ApiError> {
    let course = course::load(&app).await?;
    let (lesson, step) = find(&course, &ids)?;
    complete(&app, &caller, lesson, step).await?;
    Ok(StatusCode::NO_CONTENT)
}

fn words(text: &Text) -> String {
    text.get(language::current()).to_owned()
}

impl LessonView {
    fn of(lesson: &Lesson, progress: &Progress) -> Self {
        let step = |step| LessonStep::of(step, progress.has_done(lesson, step));
        Self {
            id: lesson.id.clone(),
            title: words(&lesson.title),
            steps: lesson.steps.iter().map(step).collect(),
            practice: lesson.practice.map(dvaoka_tutor::Theme::name),
            next: None,
        }
    }
}

impl LessonStep {
    fn of(step: &Step, done: bool) -> Self {
        let label = |(text, at): &(String, _)| LessonLabel { at: At(*at), text: text.clone() };
        Self {
            id: step.id.clone(),
            title: step.title.as_ref().map(words),
            text: words(&step.prompt),
            action: match step.action() {
                Action::Read => LessonAction::Read,
                Action::Move { may_pass } => LessonAction::Move { may_pass },
                Action::Try(points) => LessonAction::Try { points: Points(*points) },
                Action::Tap(count) => LessonAction::Tap { count },
                Action::Choose(choices) => {
                    LessonAction::Choose { choices: choices.iter().map(words).collect() }
                }
                Action::Game { capture_goal } => LessonAction::Game { capture_goal },
            },
            start: (&step.start).into(),
            marked: Points(step.marked),
            labels: step.labels.iter().map(label).collect(),
            liberties: step.liberties.map(At),
            shown: step.shown.iter().map(TutorFrame::from).collect(),
            count: (step.scoring != Scoring::Hidden).then(|| Count::from(&step.score())),
            count_after: step.scoring == Scoring::After,
            lesson: step.lesson.clone(),
            done,
        }
    }
}
