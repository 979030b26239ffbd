//! The coach at the player's shoulder, in games against the computer.

use axum::{Json, extract::State};
use dvaoka_coach::{Coach, Kind, Turn};
use dvaoka_engine::builtin_network;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::view::Moment;
use crate::{app::App, games::Named, http::ApiError, thinking::Priority};

/// A coach who speaks up over less would never let a beginner get on with the game.
const BLUNDER: f32 = 7.0;

#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct Warning {
    blunder: Option<Moment>,
}

/// Whether the player's last move was a blunder with a proved reason.
#[utoipa::path(get, path = "/api/games/{id}/warning", params(("id" = String, Path)),
    responses((status = 200, body = Warning)))]
pub async fn warning(
    State(app): State<App>,
    Named(room): Named,
) -> Result<Json<Warning>, ApiError> {
    let table = room.current(&app.store).await?;
    let computer = table.settings.computer().filter(|_| table.settings.capture_goal.is_none());
    let computer = computer.ok_or_else(|| ApiError::refused("no_advice", say!("api-no-advice")))?;
    let game = table.go()?;
    let last = game.moves().iter().rposition(|&(color, _)| color != computer);
    let Some(turn) = last.and_then(|index| Turn::of(game, index)) else {
        return Ok(Json(Warning { blunder: None }));
    };
    let work =
        move |_: &_| Coach::new(&builtin_network()).examine(&turn).map(|mistake| (turn, mistake));
    let found = app.thinking.run(Priority::Live, work).await?;
    let found =
        found.filter(|(_, mistake)| mistake.kind() != Kind::Swing && mistake.loss >= BLUNDER);
    Ok(Json(Warning { blunder: found.map(|(turn, mistake)| Moment::new(&turn, &mistake)) }))
}
