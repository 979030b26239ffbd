//! A tournament's rounds and results.

use std::sync::Arc;

use axum::{Json, extract::State, http::StatusCode};
use dvaoka_app::tournament::{
    NextRound, TournamentGame, TournamentRound, TournamentView, TypedResult,
};
use utoipa_axum::routes;

use super::{online, stored::Organised};
use crate::{
    error::ApiError,
    games::Games,
    http::{Body, Path},
    limits::Limits,
    routes::access::{Routes, Work},
};

pub fn routes() -> Routes {
    Routes::new().routes(routes!(pair)).routes(routes!(undo)).routes(routes!(result))
}

/// Pairs the next round, once every game so far has a result.
#[utoipa::path(post, path = "/api/tournaments/{id}/rounds", params(("id" = String, Path)),
    request_body = NextRound, responses((status = 201, body = TournamentRound)))]
async fn pair(
    State(games): State<Arc<Games>>,
    State(limits): State<Arc<Limits>>,
    Organised(mut stored): Organised,
    work: Work,
    Body(request): Body<NextRound>,
) -> Result<(StatusCode, Json<TournamentRound>), ApiError> {
    limits.check_storage()?;
    online::catch_up(&games, &mut stored).await?;
    loop {
        let (mut event, id, request) = (stored.event.clone(), stored.id.clone(), request.clone());
        let (round, event) = work.live(move |_| Ok((event.pair(&id, &request)?, event))).await?;
        if stored.replace(event).await? {
            online::catch_up(&games, &mut stored).await?;
            return Ok((StatusCode::CREATED, Json(round)));
        }
    }
}

/// Undoes the last round, with its results.
#[utoipa::path(delete, path = "/api/tournaments/{id}/rounds/{number}",
    params(("id" = String, Path), ("number" = usize, Path)),
    responses((status = 200, body = TournamentView)))]
async fn undo(
    organised: Organised,
    Path((_, number)): Path<(String, usize)>,
) -> Result<Json<TournamentView>, ApiError> {
    organised.change(|event| event.undo_round(number)).await
}

/// Gives a game its result, or corrects it.
#[utoipa::path(put, path = "/api/tournaments/{id}/games/{game}",
    params(("id" = String, Path), ("game" = String, Path)),
    request_body = TypedResult, responses((status = 200, body = TournamentGame)))]
async fn result(
    Organised(mut stored): Organised,
    Path((id, game)): Path<(String, String)>,
    Body(result): Body<TypedResult>,
) -> Result<Json<TournamentGame>, ApiError> {
    stored.change(|event| event.set_result(&id, &game, &result)).await.map(Json)
}
