//! Taking a seat, proving it, and getting it back.

use std::sync::Arc;

use axum::{Json, extract::State, http::StatusCode};
use dvaoka_app::{
    game::{Role, Seat, Submission},
    id,
};
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::{
    access::{Bearer, Named, Routes, no_seat},
    acting::Acting,
};
use crate::{
    error::ApiError,
    games::Games,
    http::{Body, Caller, HOST_DEVICE},
    secret,
    store::Grant,
};

#[derive(Deserialize, ToSchema)]
struct Join {
    invite: String,
    name: Option<String>,
    /// A random secret of the caller's. Joining again with it gives the same token.
    key: Option<String>,
}

pub fn routes() -> Routes {
    Routes::new().routes(routes!(join)).routes(routes!(seat))
}

/// Takes the friend's seat. It goes to the first who asks, and asking again gives it to them again.
///
/// They are known by their `key`, or else by their cookie.
#[utoipa::path(post, path = "/api/games/{id}/join", params(("id" = String, Path)),
    request_body = Join, responses((status = 200, body = Seat)))]
async fn join(
    State(games): State<Arc<Games>>,
    caller: Caller,
    Named(cached): Named,
    player: Acting,
    Body(request): Body<Join>,
) -> Result<Json<Seat>, ApiError> {
    if games.store.role(&cached.id, &request.invite).await? != Some(Role::Invite) {
        return Err(ApiError::new(StatusCode::FORBIDDEN, "wrong_invite", say!("api-wrong-invite")));
    }
    let (submission, role) = Submission::join(&*cached.game.lock().await, request.name)?;
    let token = request
        .key
        .map_or_else(secret::random, |key| id::derive(&format!("join {} {key}", request.invite)));
    let grant = Grant::of_token(&token, role, &caller.device, Some(player.owner().await?));
    let game = match games.submit(&cached, submission, Some(grant)).await {
        Ok(game) => game,
        Err(refusal) => {
            if games.store.role(&cached.id, &token).await? != Some(role) {
                // The browsers on a personal server's own computer have no cookie to tell them apart.
                let held = games.store.seats(&cached.id, &caller.device).await?;
                if caller.device == HOST_DEVICE || !held.contains(&role) {
                    return Err(refusal);
                }
                let grant = Grant::of_token(&token, role, &caller.device, None);
                games.store.grant(&cached.id, &grant, false).await?;
            }
            cached.current(&games.store).await?
        }
    };
    player.sit_as(game.name_of(role)).await?;
    let game = cached.view(&games.store, &game).await;
    Ok(Json(Seat::new(game, role, token, None)))
}

/// Gives a new token for a seat.
///
/// With a token, the seat moves to this browser and its older tokens stop working. Without one, the
/// seat must already be this browser's, or be with its player on another of their devices.
#[utoipa::path(post, path = "/api/games/{id}/seat", params(("id" = String, Path)),
    security((), ("token" = [])), responses((status = 200, body = Seat)))]
async fn seat(
    State(games): State<Arc<Games>>,
    caller: Caller,
    Named(cached): Named,
    player: Acting,
    bearer: Bearer,
) -> Result<Json<Seat>, ApiError> {
    let game = cached.current(&games.store).await?;
    let moving = bearer.0.is_some();
    let role = if moving {
        bearer.seat(&games.store, &cached.id).await?
    } else {
        // Of two seats on one device, the player gets their own, or else the first.
        let seats = games.store.seats(&cached.id, &caller.device).await?;
        let players = games.store.players_of(&cached.id, &caller.device).await?;
        let is_own = |role| players.contains(&(player.id.clone(), role));
        let first =
            seats.into_iter().max_by_key(|&role| (is_own(role), role == Role::of_maker(&game)));
        first.ok_or_else(no_seat)?
    };
    let (grant, token) = Grant::new(role, &caller.device, None);
    games.store.grant(&cached.id, &grant, moving).await?;
    if moving {
        cached.recheck_seats.send_replace(());
    }
    let (offer, invite) = game.is_waiting().then(|| Grant::new(Role::Invite, "", None)).unzip();
    if let Some(offer) = offer {
        games.store.grant(&cached.id, &offer, false).await?;
    }
    let game = cached.view(&games.store, &game).await;
    Ok(Json(Seat::new(game, role, token, invite)))
}
