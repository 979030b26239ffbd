//! What the computer can tell a player about their game.

use axum::{Json, extract::State};
use dvaoka_app::game::advice::{
    self, Estimate, GroupEyes, Hint, Loose, PassAdvice, Rescue, SideBoard, Stone,
};
use utoipa_axum::routes;

use super::access::{Current, Routes, Work};
use crate::{
    error::ApiError,
    http::{Body, Caller},
    queue::Priority::Live,
    store::Store,
};

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(hint))
        .routes(routes!(estimate))
        .routes(routes!(passing))
        .routes(routes!(loose_ends))
        .routes(routes!(eyes))
        .routes(routes!(why))
}

/// A good move for the player whose turn it is. The game then counts for less in their rank.
#[utoipa::path(get, path = "/api/games/{id}/hint", params(("id" = String, Path)),
    responses((status = 200, body = Hint)))]
async fn hint(
    State(store): State<Store>,
    caller: Caller,
    work: Work,
    Current(game): Current,
) -> Result<Json<Hint>, ApiError> {
    for (player, _) in store.players_of(game.id(), &caller.device).await? {
        store.update_player(&player, |progress| advice::note_hint(&game, progress)).await??;
    }
    work.engine(Live, move |network| advice::hint(&game, network)).await.map(Json)
}

/// Who is ahead, and whose each point looks like becoming.
#[utoipa::path(get, path = "/api/games/{id}/estimate", params(("id" = String, Path)),
    responses((status = 200, body = Estimate)))]
async fn estimate(work: Work, Current(game): Current) -> Result<Json<Estimate>, ApiError> {
    work.engine(Live, move |network| advice::estimate(&game, network)).await.map(Json)
}

/// Whether it is time to pass. It is cheap enough to ask after every move.
#[utoipa::path(get, path = "/api/games/{id}/advice", params(("id" = String, Path)),
    responses((status = 200, body = PassAdvice)))]
async fn passing(work: Work, Current(game): Current) -> Result<Json<PassAdvice>, ApiError> {
    work.engine(Live, move |network| advice::passing(&game, network)).await.map(Json)
}

/// What would be left unfinished if play stopped now.
#[utoipa::path(get, path = "/api/games/{id}/loose-ends", params(("id" = String, Path)),
    responses((status = 200, body = Loose)))]
async fn loose_ends(work: Work, Current(game): Current) -> Result<Json<Loose>, ApiError> {
    work.engine(Live, move |network| advice::loose_ends(&game, network)).await.map(Json)
}

/// The eyes of a group that is not marked dead.
#[utoipa::path(post, path = "/api/games/{id}/eyes", params(("id" = String, Path)),
    request_body = Stone, responses((status = 200, body = GroupEyes)))]
async fn eyes(
    Current(game): Current,
    Body(stone): Body<Stone>,
) -> Result<Json<GroupEyes>, ApiError> {
    Ok(Json(advice::eyes(&game, &stone)?))
}

/// "Why is this dead?": a side board on which the player tries to save a group. Nothing is stored.
#[utoipa::path(post, path = "/api/games/{id}/why", params(("id" = String, Path)),
    request_body = Rescue, responses((status = 200, body = SideBoard)))]
async fn why(
    work: Work,
    Current(game): Current,
    Body(rescue): Body<Rescue>,
) -> Result<Json<SideBoard>, ApiError> {
    work.engine(Live, move |network| advice::why(&game, network, rescue)).await.map(Json)
}
