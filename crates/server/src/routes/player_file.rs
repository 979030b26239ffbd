//! A player as one file: exporting it, and merging one in.

use axum::{Json, extract::State, http::header, response::IntoResponse};
use dvaoka_app::{
    game::SavedGame,
    player::{LearnerList, PlayerFile},
};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::{
    access::{Admitted, Routes, Work},
    acting::Acting,
    player_games::PlayerGames,
    players,
};
use crate::{
    error::ApiError,
    http::{Caller, Path, Query, Upload},
    services::Services,
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Importing {
    /// A player's id, or `new`. By default the player who has the file's name, if it has one.
    into: Option<String>,
}

pub fn routes() -> Routes {
    Routes::new().routes(routes!(export)).routes(routes!(import))
}

/// A player's progress, games and reviews as a file.
#[utoipa::path(get, path = "/api/learners/{id}/export", params(("id" = String, Path)),
    responses((status = 200, body = String, content_type = "application/json")))]
async fn export(
    State(services): State<Services>,
    caller: Caller,
    work: Work,
    Path(id): Path<String>,
) -> Result<impl IntoResponse, ApiError> {
    let (store, player) = (&services.0.store, Acting::find(&services, &caller, Some(&id)).await?);
    let mut games = Vec::new();
    for (game, role) in store.roles_of(&id).await? {
        let Some(stored) = store.game(&game, 0).await? else { continue };
        let left_out = |error| tracing::error!(%error, "a game is left out of a player's file");
        games.extend(SavedGame::new(game, role, &stored).map_err(left_out));
    }
    let (progress, reviews) = (player.progress().await?, store.reviews_of(&id, None).await?);
    let file = work.live(move |_| Ok(PlayerFile::new(progress, games, reviews))).await?;
    let stem = utf8_percent_encode(&file.stem(), NON_ALPHANUMERIC).to_string();
    let names = format!("filename=\"dvaoka-progress.json\"; filename*=UTF-8''{stem}.json");
    let headers = [
        (header::CONTENT_TYPE, "application/json".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; {names}")),
    ];
    Ok((headers, file.to_json()))
}

/// Adds an exported file to a player, or makes a new one of it. They become the current one.
/// Repeating it adds nothing.
#[utoipa::path(post, path = "/api/learners/import", params(Importing),
    request_body(content = String, content_type = "application/json"),
    responses((status = 200, body = LearnerList)))]
async fn import(
    State(services): State<Services>,
    caller: Caller,
    work: Work,
    _: Admitted,
    Query(Importing { into }): Query<Importing>,
    Upload(bytes): Upload<{ PlayerFile::MAX_SIZE }>,
) -> Result<Json<LearnerList>, ApiError> {
    let (store, file) = (&services.0.store, work.live(move |_| PlayerFile::read(&bytes)).await?);
    let known = store.players(&caller.device).await?;
    let id = match file.recipient(into.as_deref(), &known) {
        None => players::add(&services, &caller, &file.progress).await?,
        named => {
            let player = Acting::find(&services, &caller, named).await?;
            player.update(|progress| file.merge_into(progress)).await?;
            player.id
        }
    };
    let games =
        PlayerGames { games: &services.0.games, work: &work, device: &caller.device, player: &id };
    for game in file.games {
        game.join(&games).await?;
    }
    for review in &file.reviews {
        store.import_review(&id, review).await?;
    }
    store.choose_player(&caller.device, &id).await?;
    players::list(State(services), caller).await
}
