//! Reading a game and acting in it.

use std::str::FromStr;

use axum::{Json, extract::State};
use dvaoka_rules::{Color, ParsePointError::NoSuchRow};
use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    log::{Action, Phrase},
    referee::{self, Failure, Submission},
    rooms::Named,
    seats::Bearer,
    table::Refusal,
    view::GameView,
};
use crate::{
    app::App,
    http::{ApiError, Body, Path},
    position::Position,
    store::Role,
    wire::Side,
};

#[derive(Deserialize, TS, ToSchema)]
#[ts(export, optional_fields, rename = "Action")]
#[schema(as = Action)]
pub struct Request {
    #[serde(rename = "type")]
    kind: Kind,
    /// For `move` and `mark`.
    at: Option<String>,
    /// For `say`.
    phrase: Option<Phrase>,
    /// At one screen, who acts; by default whoever is to move.
    color: Option<Side>,
    /// The action is refused if the game has moved on from this version.
    version: Option<u64>,
}

#[derive(Clone, Copy, Deserialize, TS, ToSchema)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "ActionType")]
#[schema(as = ActionType)]
enum Kind {
    Move,
    Pass,
    /// Ends a game of Dots, in place of a move.
    Ground,
    Resign,
    /// Between friends, the first asks and the other's agrees.
    Undo,
    /// Turns down, or withdraws, a request to undo or an offer of a rematch.
    Decline,
    Mark,
    Accept,
    Resume,
    Say,
    /// The first offers and the other's agrees.
    Rematch,
}

/// A game.
#[utoipa::path(get, path = "/api/games/{id}", params(("id" = String, Path)),
    responses((status = 200, body = GameView)))]
pub async fn game(State(app): State<App>, Named(room): Named) -> Result<Json<GameView>, ApiError> {
    Ok(Json(room.view(&app.store, &room.current(&app.store).await?).await))
}

/// The position after so many moves.
#[utoipa::path(get, path = "/api/games/{id}/positions/{moves}",
    params(("id" = String, Path), ("moves" = usize, Path)),
    responses((status = 200, body = Position)))]
pub async fn position(
    State(app): State<App>,
    Named(room): Named,
    Path((_, moves)): Path<(String, usize)>,
) -> Result<Json<Position>, ApiError> {
    let game = room.current(&app.store).await?.game;
    if moves > game.movers().len() {
        return Err(ApiError::not_found());
    }
    Ok(Json(game.after(moves).position()))
}

/// Acts in a game. The answer comes once the action is on disk.
#[utoipa::path(post, path = "/api/games/{id}/actions", params(("id" = String, Path)),
    request_body = Request, security(("token" = [])), responses((status = 200, body = GameView)))]
pub async fn act(
    State(app): State<App>,
    Named(room): Named,
    bearer: Bearer,
    Body(request): Body<Request>,
) -> Result<Json<GameView>, ApiError> {
    let asked: Option<Color> = request.color.map(|side| side.0);
    let by = match bearer.seat(&app, &room).await? {
        Role::Player(color) if asked.is_some_and(|asked| asked != color) => {
            return Err(Failure::from(Refusal::NotYourTurn).into());
        }
        Role::Player(color) => Some(color),
        _ => asked,
    };
    let version = request.version.map(|version| version.try_into().unwrap_or(u32::MAX));
    let submission = Submission { by, action: request.action(room.is_dots)?, version, grant: None };
    let table = referee::submit(&app, &room, submission).await?;
    Ok(Json(room.view(&app.store, &table).await))
}

impl Request {
    fn action(&self, is_dots: bool) -> Result<Action, ApiError> {
        let at = || self.at.as_deref().ok_or_else(|| ApiError::invalid_field("at"));
        let says_pass = self.at.as_ref().is_some_and(|at| at.eq_ignore_ascii_case("pass"));
        Ok(match self.kind {
            Kind::Move if !says_pass && is_dots => {
                Action::Dot { at: point(at()?, &dvaoka_dots::ParsePointError::OutOfRange)? }
            }
            Kind::Move if !says_pass => Action::Move { at: point(at()?, &NoSuchRow)? },
            Kind::Move | Kind::Pass => Action::Pass { marks: None },
            Kind::Ground => Action::Ground,
            Kind::Resign => Action::Resign,
            Kind::Undo => Action::Undo,
            Kind::Decline => Action::Decline,
            Kind::Mark => Action::Mark { at: point(at()?, &NoSuchRow)? },
            Kind::Accept => Action::Accept,
            Kind::Resume => Action::Resume,
            Kind::Say => Action::Say {
                phrase: self.phrase.ok_or_else(|| ApiError::invalid_field("phrase"))?,
            },
            Kind::Rematch => Action::Rematch,
        })
    }
}

/// `too_far` is the error for a point that no board has, which is an illegal move and no typing slip.
fn point<P: FromStr<Err: PartialEq>>(text: &str, too_far: &P::Err) -> Result<P, ApiError> {
    let shown: String = text.chars().take(20).collect();
    text.parse().map_err(|error| {
        if error == *too_far {
            ApiError::refused("off_board", say!("illegal-off-board", at = shown))
        } else {
            ApiError::invalid(say!("value-point", text = shown))
        }
    })
}
