//! The course and problems.

use axum::{Json, extract::State, http::StatusCode};
use dvaoka_app::homework::{TaskCode, TaskView};
use dvaoka_app::learning::{
    CourseOutline, RunResult, RunStep, Sheet, TutorHint, TutorReply, TutorTry, Worksheet,
    lessons::{LessonView, StepId},
    problems::{
        self, Choice, Detail, NewProblem, ProblemResult, ProblemThemes, ProblemView, Showing,
    },
};
use tower_http::compression::CompressionLayer;
use utoipa_axum::routes;

use super::{
    access::{Routes, Work},
    acting::Acting,
};
use crate::{
    error::ApiError,
    games,
    http::{Body, Path, Query},
    language,
    lessons::Lessons,
    store::{self, Store},
};

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(outline))
        .routes(routes!(lesson))
        .routes(routes!(reference))
        .routes(routes!(step_answer))
        .routes(routes!(step_hint))
        .routes(routes!(step_done))
        .routes(routes!(themes, add_problem))
        .routes(routes!(next_problem))
        .routes(routes!(run_problem, run_result))
        .routes(routes!(problem))
        .routes(routes!(problem_answer))
        .routes(routes!(problem_hint))
        .routes(routes!(problem_result))
        .routes(routes!(worksheet))
        .routes(routes!(open_task))
        // Rows of boards pack to a quarter, and the first screen asks for the course.
        .layer(CompressionLayer::new())
}

/// Seconds since 1970, as the schedule of problems counts.
pub fn seconds() -> u64 {
    store::now().unsigned_abs() / 1000
}

/// The chapters and lessons, and how far the player has come.
#[utoipa::path(get, path = "/api/course", responses((status = 200, body = CourseOutline)))]
async fn outline(
    State(lessons): State<Lessons>,
    player: Acting,
) -> Result<Json<CourseOutline>, ApiError> {
    let ((course, left_out), progress) = (lessons.load().await?, player.progress().await?);
    Ok(Json(CourseOutline::new(&course, &left_out, &progress, language::current())))
}

/// A lesson with its steps.
#[utoipa::path(get, path = "/api/lessons/{lesson}", params(("lesson" = String, Path)),
    responses((status = 200, body = LessonView)))]
async fn lesson(
    State(lessons): State<Lessons>,
    player: Acting,
    Path(id): Path<String>,
) -> Result<Json<LessonView>, ApiError> {
    let (course, progress) = (lessons.course().await?, player.progress().await?);
    Ok(Json(LessonView::new(&course, &id, &progress, language::current())?))
}

/// The `rules` on one page, or the `glossary`, in the form of a lesson.
#[utoipa::path(get, path = "/api/reference/{page}", params(("page" = String, Path)),
    responses((status = 200, body = LessonView)))]
async fn reference(Path(page): Path<String>) -> Result<Json<LessonView>, ApiError> {
    Ok(Json(LessonView::reference(&page, language::current())?))
}

/// Judges a try. A step that it solves is noted as done.
#[utoipa::path(post, path = "/api/lessons/{lesson}/{step}/answer",
    params(("lesson" = String, Path), ("step" = String, Path)),
    request_body = TutorTry, responses((status = 200, body = TutorReply)))]
async fn step_answer(
    State(lessons): State<Lessons>,
    player: Acting,
    work: Work,
    Path(step): Path<StepId>,
    Body(tried): Body<TutorTry>,
) -> Result<Json<TutorReply>, ApiError> {
    let course = lessons.course().await?;
    let judge = move |lang| Ok((step.answer(&course, &tried, lang)?, step, course, tried));
    let (reply, step, course, tried) = work.live(judge).await?;
    if reply.is_solved() {
        player.update(|progress| step.complete(&course, progress, seconds())).await?;
    } else {
        player.note_try(&step.item(), &tried, &reply).await;
    }
    Ok(Json(reply))
}

/// Help with the next try.
#[utoipa::path(post, path = "/api/lessons/{lesson}/{step}/hint",
    params(("lesson" = String, Path), ("step" = String, Path)),
    request_body = TutorTry, responses((status = 200, body = TutorHint)))]
async fn step_hint(
    State(lessons): State<Lessons>,
    work: Work,
    Path(step): Path<StepId>,
    Body(tried): Body<TutorTry>,
) -> Result<Json<TutorHint>, ApiError> {
    let course = lessons.course().await?;
    work.live(move |lang| step.hint(&course, &tried, lang)).await.map(Json)
}

/// Notes a step as done. This is for the steps that have nothing to solve.
#[utoipa::path(post, path = "/api/lessons/{lesson}/{step}/done",
    params(("lesson" = String, Path), ("step" = String, Path)),
    responses((status = 204, description = "Done")))]
async fn step_done(
    State(lessons): State<Lessons>,
    player: Acting,
    Path(step): Path<StepId>,
) -> Result<StatusCode, ApiError> {
    let course = lessons.course().await?;
    player.update(|progress| step.complete(&course, progress, seconds())).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// The themes, and how the player is doing.
#[utoipa::path(get, path = "/api/problems", params(Detail), responses((status = 200, body = ProblemThemes)))]
async fn themes(
    player: Acting,
    Query(detail): Query<Detail>,
) -> Result<Json<ProblemThemes>, ApiError> {
    Ok(Json(problems::themes(
        &player.progress().await?.practice,
        &detail,
        seconds(),
        language::current(),
    )))
}

/// The problem that the player should try next. It changes once a result is sent.
#[utoipa::path(get, path = "/api/problems/next", params(Choice),
    responses((status = 200, body = ProblemView)))]
async fn next_problem(
    player: Acting,
    Query(choice): Query<Choice>,
) -> Result<Json<ProblemView>, ApiError> {
    let practice = player.progress().await?.practice;
    Ok(Json(problems::next(&practice, &choice, seconds(), language::current())?))
}

/// A problem of a run against the clock. Each third one is harder.
#[utoipa::path(get, path = "/api/problems/run", params(RunStep), responses((status = 200, body = ProblemView)))]
async fn run_problem(Query(step): Query<RunStep>) -> Result<Json<ProblemView>, ApiError> {
    Ok(Json(step.view(language::current())?))
}

/// Keeps a run's score if it is the player's best.
#[utoipa::path(post, path = "/api/problems/run", request_body = RunResult, responses((status = 204, description = "Done")))]
async fn run_result(player: Acting, Body(result): Body<RunResult>) -> Result<StatusCode, ApiError> {
    player.update(|progress| result.note(&mut progress.practice)).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// One problem.
#[utoipa::path(get, path = "/api/problems/{id}", params(("id" = String, Path), Showing),
    responses((status = 200, body = ProblemView)))]
async fn problem(
    player: Acting,
    Path(id): Path<String>,
    Query(showing): Query<Showing>,
) -> Result<Json<ProblemView>, ApiError> {
    let problem = problems::find(&player.progress().await?.practice, &id)?;
    Ok(Json(showing.view(&problem, language::current())?))
}

/// Judges a move, and answers it with the strongest resistance or with its refutation.
#[utoipa::path(post, path = "/api/problems/{id}/answer", params(("id" = String, Path), Showing),
    request_body = TutorTry, responses((status = 200, body = TutorReply)))]
async fn problem_answer(
    player: Acting,
    work: Work,
    Path(id): Path<String>,
    Query(showing): Query<Showing>,
    Body(tried): Body<TutorTry>,
) -> Result<Json<TutorReply>, ApiError> {
    let problem = problems::find(&player.progress().await?.practice, &id)?;
    let (is_plain, sent) = (showing.is_plain(), tried.clone());
    let reply = work.live(move |lang| showing.answer(&problem, &sent, lang)).await?;
    if is_plain {
        player.note_try(&id, &tried, &reply).await;
    }
    Ok(Json(reply))
}

/// Help with the next move.
#[utoipa::path(post, path = "/api/problems/{id}/hint", params(("id" = String, Path), Showing),
    request_body = TutorTry, responses((status = 200, body = TutorHint)))]
async fn problem_hint(
    player: Acting,
    work: Work,
    Path(id): Path<String>,
    Query(showing): Query<Showing>,
    Body(tried): Body<TutorTry>,
) -> Result<Json<TutorHint>, ApiError> {
    let problem = problems::find(&player.progress().await?.practice, &id)?;
    work.live(move |lang| showing.hint(&problem, &tried, lang)).await.map(Json)
}

/// Notes how a problem went, which moves the player's level and schedules its return. Only the first
/// result counts each time that a problem is set, so it is safe to send again.
#[utoipa::path(post, path = "/api/problems/{id}/result", params(("id" = String, Path)),
    request_body = ProblemResult, responses((status = 204, description = "Done")))]
async fn problem_result(
    player: Acting,
    Path(id): Path<String>,
    Body(result): Body<ProblemResult>,
) -> Result<StatusCode, ApiError> {
    player.update(|progress| result.note(&mut progress.practice, &id, seconds())).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Puts a position from the player's own game at the front of their problems.
#[utoipa::path(post, path = "/api/problems", request_body = NewProblem,
    responses((status = 201, body = ProblemView)))]
async fn add_problem(
    player: Acting,
    work: Work,
    Body(new): Body<NewProblem>,
) -> Result<(StatusCode, Json<ProblemView>), ApiError> {
    let problem = work.live(move |_| new.problem()).await?;
    let queued = player.update(|progress| {
        progress.practice.queue(problem.clone(), seconds());
        Ok(())
    });
    queued.await?;
    Ok((StatusCode::CREATED, Json(Showing::default().view(&problem, language::current())?)))
}

/// One sheet of a theme's problems.
#[utoipa::path(get, path = "/api/worksheet", params(Sheet), responses((status = 200, body = Worksheet)))]
async fn worksheet(work: Work, Query(sheet): Query<Sheet>) -> Result<Json<Worksheet>, ApiError> {
    work.live(move |lang| Worksheet::new(&sheet, lang)).await.map(Json)
}

/// Opens homework that came as a link. Nothing is stored.
#[utoipa::path(post, path = "/api/homework", request_body = TaskCode, responses((status = 200, body = TaskView)))]
async fn open_task(
    State(lessons): State<Lessons>,
    State(store): State<Store>,
    player: Acting,
    work: Work,
    Body(task): Body<TaskCode>,
) -> Result<Json<TaskView>, ApiError> {
    let (course, progress) = (lessons.course().await?, player.progress().await?);
    let games = games::results(&store, &player.id).await?;
    work.live(move |lang| task.view(&course, &progress, &games, lang)).await.map(Json)
}
