//! A tournament's field.

use std::{slice, sync::Arc};

use axum::{Json, extract::State};
use dvaoka_app::tournament::{EntrantChange, NewEntrant, TournamentEntry, TournamentView};
use utoipa_axum::routes;

use super::{
    FIELD,
    stored::{Organised, Stored},
};
use crate::{
    error::ApiError,
    http::{Body, Path, Upload},
    limits::Limits,
    routes::{
        access::{Admitted, Routes, Work},
        acting::Acting,
    },
};

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(add))
        .routes(routes!(import))
        .routes(routes!(enter))
        .routes(routes!(change, remove))
}

/// Adds a player, unless one with that name, rank and club is there.
#[utoipa::path(post, path = "/api/tournaments/{id}/players", params(("id" = String, Path)),
    request_body = NewEntrant, responses((status = 200, body = TournamentView)))]
async fn add(
    State(limits): State<Arc<Limits>>,
    organised: Organised,
    Body(new): Body<NewEntrant>,
) -> Result<Json<TournamentView>, ApiError> {
    limits.check_storage()?;
    organised.change(|event| event.add(slice::from_ref(&new))).await
}

/// Adds the players in a CSV file who are not there yet. One bad row refuses the file.
#[utoipa::path(post, path = "/api/tournaments/{id}/csv", params(("id" = String, Path)),
    request_body(content = String, content_type = "text/csv"),
    responses((status = 200, body = TournamentView)))]
async fn import(
    State(limits): State<Arc<Limits>>,
    organised: Organised,
    work: Work,
    Upload(file): Upload<FIELD>,
) -> Result<Json<TournamentView>, ApiError> {
    limits.check_storage()?;
    let list = work.live(move |_| NewEntrant::from_csv(&file)).await?;
    organised.change(|event| event.add(&list)).await
}

/// Enters the caller, who has the entry link. Asking again changes nothing.
#[utoipa::path(post, path = "/api/tournaments/{id}/entries", params(("id" = String, Path)),
    request_body = TournamentEntry, responses((status = 200, body = TournamentView)))]
async fn enter(
    mut stored: Stored,
    player: Acting,
    _: Admitted,
    Body(entry): Body<TournamentEntry>,
) -> Result<Json<TournamentView>, ApiError> {
    let player = player.owner().await?;
    stored.change(|event| event.enter(&entry, player)).await?;
    Ok(stored.seen_by(player))
}

/// Corrects a player, marks the rounds that they miss, or withdraws them.
#[utoipa::path(patch, path = "/api/tournaments/{id}/players/{player}",
    params(("id" = String, Path), ("player" = String, Path)),
    request_body = EntrantChange, responses((status = 200, body = TournamentView)))]
async fn change(
    organised: Organised,
    Path((_, player)): Path<(String, String)>,
    Body(change): Body<EntrantChange>,
) -> Result<Json<TournamentView>, ApiError> {
    organised.change(|event| event.change_entrant(&player, &change)).await
}

/// Strikes out a player who has not been paired.
#[utoipa::path(delete, path = "/api/tournaments/{id}/players/{player}",
    params(("id" = String, Path), ("player" = String, Path)),
    responses((status = 200, body = TournamentView)))]
async fn remove(
    organised: Organised,
    Path((_, player)): Path<(String, String)>,
) -> Result<Json<TournamentView>, ApiError> {
    organised.change(|event| event.remove_entrant(&player)).await
}
