//! Tournaments. Anyone who knows the id may read one, and only its organiser changes it.

mod entrants;
mod online;
mod rounds;
mod stored;

use std::sync::Arc;

use axum::{
    Json,
    extract::State,
    http::{StatusCode, header},
    response::IntoResponse,
};
use dvaoka_app::tournament::{
    Event, NewTournament, NextRound, TournamentChange, TournamentList, TournamentView,
};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use self::stored::{Organised, Stored};
use super::{
    access::{Admitted, Routes},
    acting::Acting,
};
use crate::{
    error::ApiError,
    games::Games,
    http::{Body, Query},
    secret,
    store::Store,
};

/// The bytes of a whole field, as JSON or CSV.
const FIELD: usize = 1 << 20;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Page {
    /// How many of the latest tournaments to skip.
    #[serde(default)]
    offset: u32,
}

/// A pupil on the local network follows their class's tournament.
pub fn routes() -> Routes {
    Routes::new().routes(routes!(show))
}

pub fn private_routes() -> Routes {
    Routes::new()
        .routes(routes!(create, list))
        .routes(routes!(change, remove))
        .routes(routes!(egd))
        .merge(entrants::routes())
        .merge(rounds::routes())
}

/// Makes a tournament. The caller is its organiser.
#[utoipa::path(post, path = "/api/tournaments", request_body = NewTournament,
    responses((status = 201, body = TournamentView)))]
async fn create(
    State(store): State<Store>,
    player: Acting,
    _: Admitted,
    Body(request): Body<NewTournament, FIELD>,
) -> Result<(StatusCode, Json<TournamentView>), ApiError> {
    let id = request.keyed_id(&player.id).unwrap_or_else(secret::random);
    let state = request.start(secret::random())?.to_json();
    store.create_tournament(&id, player.owner().await?, &state).await?;
    Ok((StatusCode::CREATED, Stored::load(&store, &id).await?.seen_by(&player.id)))
}

/// Stores a tournament and pairs its first round, unless that is done already.
pub async fn open(
    games: &Arc<Games>,
    (id, organiser): (&str, &str),
    mut event: Event,
) -> Result<(), ApiError> {
    event.pair(id, &NextRound::default())?;
    games.store.create_tournament(id, organiser, &event.to_json()).await?;
    online::catch_up(games, &mut Stored::load(&games.store, id).await?).await
}

/// The tournaments that the caller organises.
#[utoipa::path(get, path = "/api/tournaments", params(Page),
    responses((status = 200, body = TournamentList)))]
async fn list(
    State(store): State<Store>,
    player: Acting,
    Query(Page { offset }): Query<Page>,
) -> Result<Json<TournamentList>, ApiError> {
    let page = TournamentList::PAGE;
    let rows = store.tournaments_of(&player.id, offset, page + 1).await?;
    let next = (rows.len() > page as usize).then(|| offset + page);
    let left_out = |error| tracing::error!(%error, "a tournament is left off a list");
    let read =
        |(id, state): (String, String)| Some((id, Event::load(&state).map_err(left_out).ok()?));
    Ok(Json(TournamentList::new(rows.into_iter().take(page as usize).filter_map(read), next)))
}

/// A tournament, with its players, rounds and standings.
#[utoipa::path(get, path = "/api/tournaments/{id}", params(("id" = String, Path)),
    responses((status = 200, body = TournamentView)))]
async fn show(
    State(games): State<Arc<Games>>,
    player: Acting,
    mut stored: Stored,
) -> Result<Json<TournamentView>, ApiError> {
    online::catch_up(&games, &mut stored).await?;
    Ok(stored.seen_by(&player.id))
}

/// Changes a tournament's name or terms.
#[utoipa::path(patch, path = "/api/tournaments/{id}", params(("id" = String, Path)),
    request_body = TournamentChange, responses((status = 200, body = TournamentView)))]
async fn change(
    organised: Organised,
    Body(change): Body<TournamentChange>,
) -> Result<Json<TournamentView>, ApiError> {
    organised.change(|event| change.apply(event)).await
}

/// Deletes a tournament. Games that were played on this server stay with their players.
#[utoipa::path(delete, path = "/api/tournaments/{id}", params(("id" = String, Path)),
    responses((status = 204, description = "Done")))]
async fn remove(
    State(store): State<Store>,
    Organised(stored): Organised,
) -> Result<StatusCode, ApiError> {
    store.delete_tournament(&stored.id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// The table for the European Go Database.
#[utoipa::path(get, path = "/api/tournaments/{id}/egd", params(("id" = String, Path)),
    responses((status = 200, body = String, content_type = "text/plain")))]
async fn egd(
    State(games): State<Arc<Games>>,
    mut stored: Stored,
) -> Result<impl IntoResponse, ApiError> {
    online::catch_up(&games, &mut stored).await?;
    let headers = [
        (header::CONTENT_TYPE, "text/plain; charset=utf-8"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"tournament.h9\""),
    ];
    Ok((headers, stored.event.egd_table()))
}
