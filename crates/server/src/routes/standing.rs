//! A player's rank from practice, their placement and their day.

use axum::{Json, extract::State};
use dvaoka_app::standing::{Ladder, Placed, Placing, Today, Zone};
use utoipa_axum::routes;

use super::{access::Routes, acting::Acting, learning::seconds};
use crate::{
    error::ApiError,
    games,
    http::{Body, Query},
    language,
    lessons::Lessons,
    store::Store,
};

pub fn routes() -> Routes {
    Routes::new().routes(routes!(ladder)).routes(routes!(today)).routes(routes!(place))
}

/// The player's rank with its history, the computer's characters, and the game to play next.
#[utoipa::path(get, path = "/api/rank", responses((status = 200, body = Ladder)))]
async fn ladder(player: Acting) -> Result<Json<Ladder>, ApiError> {
    Ok(Json(player.standing().await?.ladder()))
}

/// What to do today, and how much of it is done.
#[utoipa::path(get, path = "/api/today", params(Zone), responses((status = 200, body = Today)))]
async fn today(
    State(store): State<Store>,
    State(lessons): State<Lessons>,
    player: Acting,
    Query(zone): Query<Zone>,
) -> Result<Json<Today>, ApiError> {
    let (course, progress) = (lessons.course().await?, player.progress().await?);
    let games = games::results(&store, &player.id).await?;
    Ok(Json(Today::new(&progress, &games, &course, (seconds(), zone), language::current())))
}

/// The next problem of a placement. After the last, or given a rank, the player starts afresh at that.
#[utoipa::path(post, path = "/api/placement", request_body = Placing,
    responses((status = 200, body = Placed)))]
async fn place(
    State(lessons): State<Lessons>,
    player: Acting,
    Body(placing): Body<Placing>,
) -> Result<Json<Placed>, ApiError> {
    if placing.rank()?.is_some() {
        let course = lessons.course().await?;
        player.update(|progress| placing.apply(progress, &course, seconds())).await?;
    }
    Ok(Json(placing.next(language::current())?))
}
