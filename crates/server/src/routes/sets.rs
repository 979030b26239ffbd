//! The caller's own books of problems.

use axum::{Json, extract::State, http::StatusCode};
use dvaoka_app::{
    learning::{
        TutorHint, TutorReply, TutorTry, Worksheet,
        problems::{ProblemResult, ProblemView},
        sets::{self, Adding, Set, SetReceipt, SetSheet, SetView},
    },
    study::library::{Listing, RecordList},
};
use serde::Deserialize;
use utoipa_axum::routes;

use super::{
    access::{Admitted, Routes},
    acting::Acting,
    desk::OwnDesk,
    learning::seconds,
};
use crate::{
    error::ApiError,
    http::{Body, Caller, Path, Query, Upload},
    language,
    queue::Priority,
    store::Store,
};

#[derive(Deserialize)]
struct Named {
    id: String,
    problem: String,
}

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list, add))
        .routes(routes!(set))
        .routes(routes!(worksheet))
        .routes(routes!(problem))
        .routes(routes!(answer))
        .routes(routes!(hint))
        .routes(routes!(result))
}

/// The records of the library that are sets of problems. `DELETE /api/records/{id}` deletes one.
#[utoipa::path(get, path = "/api/sets", operation_id = "list_sets", responses((status = 200, body = RecordList)))]
async fn list(State(store): State<Store>, caller: Caller) -> Result<Json<RecordList>, ApiError> {
    let mut listing = Listing::of_sets();
    store.list_records(&caller.device, &mut listing).await?;
    Ok(Json(listing.finish()))
}

/// Makes a set of the problems in a record or a zip archive, or adds them to one.
#[utoipa::path(post, path = "/api/sets", operation_id = "add_to_set", params(Adding),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = 200, body = SetReceipt)))]
async fn add(
    own: OwnDesk,
    _: Admitted,
    Query(adding): Query<Adding>,
    Upload(file): Upload,
) -> Result<Json<SetReceipt>, ApiError> {
    sets::add(&own, adding, file.into(), language::current()).await.map(Json)
}

/// A set's problems, and how the player is doing.
#[utoipa::path(get, path = "/api/sets/{id}", params(("id" = String, Path)), responses((status = 200, body = SetView)))]
async fn set(
    own: OwnDesk,
    player: Acting,
    Path(id): Path<String>,
) -> Result<Json<SetView>, ApiError> {
    Ok(Json(Set::open(&own, &id).await?.view(&player.progress().await?.practice)))
}

/// One sheet of a set.
#[utoipa::path(get, path = "/api/sets/{id}/worksheet", operation_id = "set_worksheet", params(("id" = String, Path), SetSheet),
    responses((status = 200, body = Worksheet)))]
async fn worksheet(
    own: OwnDesk,
    Path(id): Path<String>,
    Query(sheet): Query<SetSheet>,
) -> Result<Json<Worksheet>, ApiError> {
    Ok(Json(Set::open(&own, &id).await?.worksheet(&sheet, language::current())?))
}

/// One problem of a set, or with `next` the one that the player should try now.
#[utoipa::path(get, path = "/api/sets/{id}/problems/{problem}", operation_id = "set_problem",
    params(("id" = String, Path), ("problem" = String, Path)), responses((status = 200, body = ProblemView)))]
async fn problem(
    own: OwnDesk,
    player: Acting,
    Path(Named { id, problem }): Path<Named>,
) -> Result<Json<ProblemView>, ApiError> {
    let (set, progress) = (Set::open(&own, &id).await?, player.progress().await?);
    Ok(Json(set.problem(&problem, &progress.practice, seconds(), language::current())?))
}

/// Judges a move by the book or, where that is silent, by the solver.
#[utoipa::path(post, path = "/api/sets/{id}/problems/{problem}/answer", operation_id = "set_answer",
    params(("id" = String, Path), ("problem" = String, Path)),
    request_body = TutorTry, responses((status = 200, body = TutorReply)))]
async fn answer(
    own: OwnDesk,
    player: Acting,
    Path(Named { id, problem: item }): Path<Named>,
    Body(tried): Body<TutorTry>,
) -> Result<Json<TutorReply>, ApiError> {
    let problem = Set::open(&own, &id).await?.into_problem(&item)?;
    let (sent, lang) = (tried.clone(), language::current());
    let judge = move |network: &_| sets::answer(problem, sent, network, lang);
    let reply = own.work.engine(Priority::Live, judge).await??;
    player.note_try(&item, &tried, &reply).await;
    Ok(Json(reply))
}

/// Help with the next move.
#[utoipa::path(post, path = "/api/sets/{id}/problems/{problem}/hint", operation_id = "set_hint",
    params(("id" = String, Path), ("problem" = String, Path)),
    request_body = TutorTry, responses((status = 200, body = TutorHint)))]
async fn hint(
    own: OwnDesk,
    Path(Named { id, problem }): Path<Named>,
    Body(tried): Body<TutorTry>,
) -> Result<Json<TutorHint>, ApiError> {
    let (problem, lang) =
        (Set::open(&own, &id).await?.into_problem(&problem)?, language::current());
    let help = move |network: &_| sets::hint(problem, tried, network, lang);
    Ok(Json(own.work.engine(Priority::Live, help).await??))
}

/// Notes how a problem went, and schedules its return. It is safe to send again.
#[utoipa::path(post, path = "/api/sets/{id}/problems/{problem}/result", operation_id = "set_result",
    params(("id" = String, Path), ("problem" = String, Path)),
    request_body = ProblemResult, responses((status = 204, description = "Done")))]
async fn result(
    own: OwnDesk,
    player: Acting,
    Path(Named { id, problem }): Path<Named>,
    Body(result): Body<ProblemResult>,
) -> Result<StatusCode, ApiError> {
    let set = Set::open(&own, &id).await?;
    player
        .update(|progress| set.note(&problem, &result, &mut progress.practice, seconds()))
        .await?;
    Ok(StatusCode::NO_CONTENT)
}
