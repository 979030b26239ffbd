//! The caller's own games.

use axum::{Json, extract::State, http::StatusCode};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::{
    rooms::{self, Named},
    settings::Opponent,
    table::Table,
    view::{self, GamePhase},
};
use crate::{
    app::App,
    http::{ApiError, Caller, Query},
    position::Position,
    wire::{Each, Side},
};

const PAGE: u32 = 30;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Page {
    /// How many of the latest games to skip.
    offset: Option<u32>,
}

#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct GameList {
    /// The latest first.
    games: Vec<GameSummary>,
    /// The `offset` of the next page, if there is one.
    next: Option<u32>,
}

#[derive(Serialize, TS, ToSchema)]
struct GameSummary {
    id: String,
    #[serde(flatten)]
    position: Position,
    move_count: usize,
    last_move: Option<String>,
    phase: GamePhase,
    result: Option<String>,
    opponent: Opponent,
    level: Option<u8>,
    handicap: u16,
    capture_goal: Option<u32>,
    /// The color of the player who made the game.
    color: Side,
    names: Each<Option<String>>,
    /// Milliseconds since 1970.
    updated: i64,
}

/// The caller's games.
#[utoipa::path(get, path = "/api/games", params(Page), responses((status = 200, body = GameList)))]
pub async fn list(
    State(app): State<App>,
    caller: Caller,
    Query(page): Query<Page>,
) -> Result<Json<GameList>, ApiError> {
    let offset = page.offset.unwrap_or(0);
    let mut tables = latest(&app, &caller, offset, PAGE + 1).await?;
    let next = (tables.len() > PAGE as usize).then(|| offset.saturating_add(PAGE));
    tables.truncate(PAGE as usize);
    Ok(Json(GameList { games: tables.iter().map(GameSummary::from).collect(), next }))
}

/// Takes a game off the caller's list. It is deleted once it is on nobody's.
#[utoipa::path(delete, path = "/api/games/{id}", params(("id" = String, Path)),
    responses((status = 204, description = "Done")))]
pub async fn forget(
    State(app): State<App>,
    caller: Caller,
    Named(room): Named,
) -> Result<StatusCode, ApiError> {
    if !app.store.forget_game(&room.id, &caller.owner).await? {
        return Err(ApiError::forbidden());
    }
    if app.store.game(&room.id, u32::MAX).await?.is_none() {
        app.rooms.close(&room.id);
    }
    Ok(StatusCode::NO_CONTENT)
}

/// The caller's games, the latest first.
pub async fn latest(app: &App, caller: &Caller, skip: u32, take: u32) -> sqlx::Result<Vec<Table>> {
    let mut tables = Vec::new();
    for id in app.store.games_of(&caller.owner, skip, take).await? {
        match rooms::load(&app.store, &id).await {
            // One damaged game must not hide the others.
            Err(error @ sqlx::Error::Decode(_)) => {
                tracing::error!(%error, "a game is left off a list");
            }
            loaded => tables.extend(loaded?),
        }
    }
    Ok(tables)
}

impl From<&Table> for GameSummary {
    fn from(table: &Table) -> Self {
        let (game, settings) = (&table.game, &table.settings);
        Self {
            id: table.id.clone(),
            position: game.position().picture_only(),
            move_count: game.movers().len(),
            last_move: game.moves().pop(),
            phase: GamePhase::of(table),
            result: game.outcome().map(|outcome| outcome.to_string()),
            opponent: settings.opponent,
            level: settings.level,
            handicap: settings.handicap(),
            capture_goal: settings.capture_goal,
            color: Side(settings.color),
            names: view::names(table),
            updated: table.updated,
        }
    }
}
