//! Problems, set for the current learner.

use axum::{Json, extract::State, http::StatusCode};
use dvaoka_rules::{Board, PointSet};
use dvaoka_tutor::{Exercise, Goal, Problem, Theme, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::{
    attempt::{self, TutorFrame, TutorHint, TutorReply, TutorTry},
    records,
};
use crate::{
    app::App,
    http::{ApiError, Body, Caller, Path, Query},
    language,
    wire::{At, Points, Side},
};

#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct ProblemThemes {
    /// The difficulty that suits the current learner, from 1 to 10.
    level: u8,
    /// How many problems are due to come back.
    due: usize,
    themes: Vec<ProblemTheme>,
}

#[derive(Serialize, TS, ToSchema)]
struct ProblemTheme {
    id: &'static str,
    title: String,
    /// One of its positions.
    rows: Vec<String>,
    count: usize,
    solved: usize,
}

#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct ProblemView {
    id: String,
    /// How it is turned and colored, from 0 to 15.
    variant: u8,
    theme: &'static str,
    title: String,
    text: String,
    difficulty: u8,
    start: TutorFrame,
    marked: Points,
    /// Whether the learner missed it before.
    review: bool,
    /// The id of the lesson that teaches it.
    lesson: Option<&'static str>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Choice {
    /// Only problems of this theme.
    #[param(value_type = Option<String>)]
    theme: Option<Theme>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Showing {
    /// How the problem is turned and colored, from 0 to 15.
    #[serde(default)]
    #[param(value_type = Option<u8>)]
    variant: Variant,
}

#[derive(Deserialize, ToSchema)]
pub struct ProblemResult {
    /// Whether it was solved at the first try, without being shown the answer.
    solved: bool,
}

#[derive(Deserialize, ToSchema)]
pub struct NewProblem {
    rows: Vec<String>,
    turn: Side,
    /// `best`, or one that the solver judges: `capture`, `save`, `kill`, `live` or `seki`.
    #[schema(value_type = String)]
    goal: Goal,
    /// The stone that the goal is about.
    target: Option<At>,
    /// The right moves for `best`. For any other goal they are worked out.
    #[serde(default)]
    answers: Points,
}

fn no_problem() -> ApiError {
    ApiError::new(StatusCode::NOT_FOUND, "not_found", say!("learn-no-problem"))
}

pub fn title(theme: Theme) -> String {
    say!(&format!("theme-{theme}"))
}

/// A built-in problem, or one from the current learner's games.
async fn find(app: &App, caller: &Caller, id: &str) -> Result<Problem, ApiError> {
    if let Some(problem) = Problem::built_in().iter().find(|problem| problem.id == id) {
        return Ok(problem.clone());
    }
    let practice = records::current(app, caller).await?.practice;
    practice.problems().find(|problem| problem.id == id).cloned().ok_or_else(no_problem)
}

pub fn exercise(problem: &Problem, variant: Variant) -> Result<Exercise, ApiError> {
    problem
        .variant(variant)
        .and_then(|shown| Exercise::try_from(&shown))
        .map_err(ApiError::internal)
}

fn view(problem: &Problem, variant: Variant, review: bool) -> Result<Json<ProblemView>, ApiError> {
    let exercise = exercise(problem, variant)?;
    Ok(Json(ProblemView {
        id: problem.id.clone(),
        variant: variant.number(),
        theme: problem.theme.name(),
        title: title(problem.theme),
        text: exercise.prompt(language::current()),
        difficulty: problem.difficulty,
        start: exercise.start().into(),
        marked: Points(exercise.marked()),
        review,
        lesson: problem.theme.lesson(),
    }))
}

/// The themes, and how the current learner is doing.
#[utoipa::path(get, path = "/api/problems", responses((status = 200, body = ProblemThemes)))]
pub async fn themes(
    State(app): State<App>,
    caller: Caller,
) -> Result<Json<ProblemThemes>, ApiError> {
    let practice = records::current(&app, &caller).await?.practice;
    let summary = |&theme: &Theme| {
        let problems = || practice.problems().filter(|problem| problem.theme == theme);
        Some(ProblemTheme {
            id: theme.name(),
            title: title(theme),
            rows: problems().next()?.rows.clone(),
            count: problems().count(),
            solved: problems().filter(|problem| practice.has_solved(&problem.id)).count(),
        })
    };
    let themes = [Theme::OwnGame].iter().chain(Theme::BUILT_IN).filter_map(summary).collect();
    let (level, due) = (practice.level().round() as u8, practice.due(records::seconds()));
    Ok(Json(ProblemThemes { level, due, themes }))
}

/// The problem that the current learner should try next. It changes once a result is sent.
#[utoipa::path(get, path = "/api/problems/next", params(Choice),
    responses((status = 200, body = ProblemView)))]
pub async fn next(
    State(app): State<App>,
    caller: Caller,
    Query(choice): Query<Choice>,
) -> Result<Json<ProblemView>, ApiError> {
    let practice = records::current(&app, &caller).await?.practice;
    let next = practice.next(choice.theme, records::seconds()).ok_or_else(no_problem)?;
    view(next.problem, next.variant, next.is_review)
}

/// One problem.
#[utoipa::path(get, path = "/api/problems/{id}", params(("id" = String, Path), Showing),
    responses((status = 200, body = ProblemView)))]
pub async fn problem(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<String>,
    Query(showing): Query<Showing>,
) -> Result<Json<ProblemView>, ApiError> {
    view(&find(&app, &caller, &id).await?, showing.variant, false)
}

/// Judges a move, and answers it with the strongest resistance or with its refutation.
#[utoipa::path(post, path = "/api/problems/{id}/answer", params(("id" = String, Path), Showing),
    request_body = TutorTry, responses((status = 200, body = TutorReply)))]
pub async fn answer(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<String>,
    Query(showing): Query<Showing>,
    Body(tried): Body<TutorTry>,
) -> Result<Json<TutorReply>, ApiError> {
    let exercise = exercise(&find(&app, &caller, &id).await?, showing.variant)?;
    let (lang, mv) = (language::current(), tried.at.ok_or_else(|| ApiError::invalid_field("at"))?);
    Ok(Json(attempt::think(&app, move || exercise.answer(lang, &tried.history, mv)).await?.into()))
}

/// Help with the next move.
#[utoipa::path(post, path = "/api/problems/{id}/hint", params(("id" = String, Path), Showing),
    request_body = TutorTry, responses((status = 200, body = TutorHint)))]
pub async fn hint(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<String>,
    Query(showing): Query<Showing>,
    Body(tried): Body<TutorTry>,
) -> Result<Json<TutorHint>, ApiError> {
    let exercise = exercise(&find(&app, &caller, &id).await?, showing.variant)?;
    let lang = language::current();
    Ok(Json(attempt::think(&app, move || exercise.hint(lang, &tried.history)).await?.into()))
}

/// Notes how a problem went, which moves the learner's level and schedules its return.
#[utoipa::path(post, path = "/api/problems/{id}/result", params(("id" = String, Path)),
    request_body = ProblemResult, responses((status = 204, description = "Done")))]
pub async fn result(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<String>,
    Body(result): Body<ProblemResult>,
) -> Result<StatusCode, ApiError> {
    records::update(&app, &caller, None, |progress| {
        let known = progress.practice.record(&id, result.solved, records::seconds());
        known.then_some(()).ok_or_else(no_problem)
    })
    .await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Puts a position from the current learner's own game at the front of their problems.
#[utoipa::path(post, path = "/api/problems", request_body = NewProblem,
    responses((status = 201, body = ProblemView)))]
pub async fn add(
    State(app): State<App>,
    caller: Caller,
    Body(new): Body<NewProblem>,
) -> Result<(StatusCode, Json<ProblemView>), ApiError> {
    let board = Board::from_rows(&new.rows).map_err(|_| ApiError::invalid_field("rows"))?;
    let (turn, target) = (new.turn.0, new.target.map(|at| at.0));
    let answers: PointSet = new.answers.0;
    let make = move || {
        Ok(match target.filter(|_| new.goal != Goal::Best) {
            Some(target) => Problem::solved(Theme::OwnGame, &board, turn, new.goal, target),
            None => Problem::new(Theme::OwnGame, &board, turn, new.goal, target, answers),
        })
    };
    let problem = attempt::think(&app, make).await?;
    let problem = problem.map_err(|_| ApiError::invalid(say!("learn-bad-problem")))?;
    queue(&app, &caller, &problem).await?;
    Ok((StatusCode::CREATED, view(&problem, Variant::default(), false)?))
}

/// Puts a problem of [`Theme::OwnGame`] in the current learner's queue, unless it is there already.
pub async fn queue(app: &App, caller: &Caller, problem: &Problem) -> Result<(), ApiError> {
    records::update(app, caller, None, |progress| {
        progress.practice.queue(problem.clone(), records::seconds());
        Ok(())
    })
    .await
}
