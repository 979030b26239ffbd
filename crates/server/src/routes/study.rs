//! The study board. These routes keep no state: each takes SGF, a whole game or just the line that
//! leads to one position.

use axum::{Json, http::header, response::IntoResponse};
use dvaoka_app::study::{
    Asked, GroupLife, GuessView, Guessing, Look, Marks, OpenedFile, StudyCount, StudyPosition,
    StudyTree, first_game,
};
use utoipa_axum::routes;

use super::{
    access::{Routes, Work},
    fair_play::Playing,
};
use crate::{
    error::ApiError,
    http::{Query, Upload},
    language,
    queue::Priority,
};

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(open))
        .routes(routes!(tree))
        .routes(routes!(position))
        .routes(routes!(count))
        .routes(routes!(life))
        .routes(routes!(guess))
        .routes(routes!(diagram))
}

/// Reads an SGF, GIB, NGF or UGF file in any encoding.
#[utoipa::path(post, path = "/api/study/open",
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = 200, body = OpenedFile)))]
async fn open(work: Work, Upload(file): Upload) -> Result<Json<OpenedFile>, ApiError> {
    work.live(move |lang| OpenedFile::new(&file, lang)).await.map(Json)
}

/// The nodes of a game.
#[utoipa::path(post, path = "/api/study/tree",
    request_body(content = String, content_type = "application/x-go-sgf"),
    responses((status = 200, body = StudyTree)))]
async fn tree(work: Work, Upload(file): Upload) -> Result<impl IntoResponse, ApiError> {
    work.live(move |_| Ok(Json(StudyTree::new(&first_game(&file)?)?).into_response())).await
}

/// The position at the end of the main line.
#[utoipa::path(post, path = "/api/study/position",
    request_body(content = String, content_type = "application/x-go-sgf"),
    responses((status = 200, body = StudyPosition)))]
async fn position(work: Work, Upload(file): Upload) -> Result<Json<StudyPosition>, ApiError> {
    work.live(move |lang| StudyPosition::new(&first_game(&file)?, lang)).await.map(Json)
}

/// The count at the end of the main line.
#[utoipa::path(post, path = "/api/study/count", params(Marks),
    request_body(content = String, content_type = "application/x-go-sgf"),
    responses((status = 200, body = StudyCount)))]
async fn count(
    work: Work,
    Query(marks): Query<Marks>,
    playing: Playing,
    Upload(file): Upload,
) -> Result<Json<StudyCount>, ApiError> {
    playing.check(&work, &file).await?;
    let count = move |network: &_| StudyCount::new(first_game(&file)?, marks, network);
    work.engine(Priority::Live, count).await.map(Json)
}

/// Whether a group at the end of the main line can live, with each player moving first.
#[utoipa::path(post, path = "/api/study/life", params(Asked),
    request_body(content = String, content_type = "application/x-go-sgf"),
    responses((status = 200, body = GroupLife)))]
async fn life(
    work: Work,
    Query(asked): Query<Asked>,
    playing: Playing,
    Upload(file): Upload,
) -> Result<Json<GroupLife>, ApiError> {
    playing.check(&work, &file).await?;
    let lang = language::current();
    let read = move |network: &_| GroupLife::new(first_game(&file)?, asked, network, lang);
    Ok(Json(work.engine(Priority::Live, read).await??))
}

/// The next move of a game to guess, and the engine's word on a guess at it.
#[utoipa::path(post, path = "/api/study/guess", params(Guessing), request_body(content = String, content_type = "application/x-go-sgf"), responses((status = 200, body = GuessView)))]
async fn guess(
    work: Work,
    Query(guessing): Query<Guessing>,
    playing: Playing,
    Upload(file): Upload,
) -> Result<Json<GuessView>, ApiError> {
    playing.check(&work, &file).await?;
    let weigh = move |network: &_| GuessView::new(&first_game(&file)?, guessing, network);
    work.engine(Priority::Live, weigh).await.map(Json)
}

/// A diagram of the last node of the main line.
#[utoipa::path(post, path = "/api/study/diagram", params(Look),
    request_body(content = String, content_type = "application/x-go-sgf"),
    responses((status = 200, description = "The picture", content(("image/svg+xml"), ("image/png")))))]
async fn diagram(
    work: Work,
    Query(look): Query<Look>,
    Upload(file): Upload,
) -> Result<impl IntoResponse, ApiError> {
    let headers =
        [(header::CONTENT_TYPE, look.media_type()), (header::CONTENT_DISPOSITION, "attachment")];
    Ok((headers, work.live(move |lang| look.draw(&first_game(&file)?, lang)).await?))
}
