//! Taking a seat, proving it, and getting it back.

use axum::{
    Json,
    extract::{FromRequestParts, State},
    http::{StatusCode, header, request::Parts},
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    Room,
    log::Action,
    new_game,
    referee::{self, Submission},
    rooms::Named,
    view::GameView,
};
use crate::{
    app::App,
    http::{ApiError, Body, Caller},
    store::{Grant, Role},
};

#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
#[expect(clippy::struct_field_names, reason = "the field's name is the API's")]
pub struct Seat {
    pub id: String,
    /// For `Authorization: Bearer`.
    pub token: String,
    #[ts(type = r#""black" | "white" | "both""#)]
    pub seat: &'static str,
    /// What a friend needs to join, while their seat is free.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub invite: Option<String>,
    pub game: GameView,
}

#[derive(Deserialize, ToSchema)]
pub struct Join {
    invite: String,
    name: Option<String>,
}

/// The token of an `Authorization` header, not yet checked.
pub struct Bearer(Option<String>);

/// Takes the friend's seat. It goes to the first who asks.
#[utoipa::path(post, path = "/api/games/{id}/join", params(("id" = String, Path)),
    request_body = Join, responses((status = 200, body = Seat)))]
pub async fn join(
    State(app): State<App>,
    caller: Caller,
    Named(room): Named,
    Body(request): Body<Join>,
) -> Result<Json<Seat>, ApiError> {
    if app.store.role(&room.id, &request.invite).await? != Some(Role::Invite) {
        return Err(ApiError::new(StatusCode::FORBIDDEN, "wrong_invite", say!("api-wrong-invite")));
    }
    let color = !room.table.lock().await.settings.color;
    let (grant, token) = Grant::new(Role::Player(color), &caller.owner);
    let action = Action::Join { name: new_game::name(request.name)? };
    let submission = Submission { by: Some(color), action, version: None, grant: Some(grant) };
    let table = referee::submit(&app, &room, submission).await?;
    let game = room.view(&app.store, &table).await;
    Ok(Json(Seat { id: table.id, token, seat: color.name(), invite: None, game }))
}

/// Gives a new token for a seat.
///
/// With a token, the seat moves to this browser and its older tokens stop working. Without one, the
/// seat must already be this browser's.
#[utoipa::path(post, path = "/api/games/{id}/seat", params(("id" = String, Path)),
    security((), ("token" = [])), responses((status = 200, body = Seat)))]
pub async fn seat(
    State(app): State<App>,
    caller: Caller,
    Named(room): Named,
    bearer: Bearer,
) -> Result<Json<Seat>, ApiError> {
    let table = room.current(&app.store).await?;
    let moving = bearer.0.is_some();
    let role = if moving {
        bearer.seat(&app, &room).await?
    } else {
        // Someone who holds both seats of a game between friends gets their first one.
        let seats = app.store.seats(&room.id, &caller.owner).await?;
        let first =
            seats.into_iter().max_by_key(|&role| role == Role::Player(table.settings.color));
        first.ok_or_else(no_seat)?
    };
    let (grant, token) = Grant::new(role, &caller.owner);
    app.store.grant(&room.id, &grant, moving).await?;
    let (offer, invite) = table.is_waiting().then(|| Grant::new(Role::Invite, "")).unzip();
    if let Some(offer) = offer {
        app.store.grant(&room.id, &offer, false).await?;
    }
    let game = room.view(&app.store, &table).await;
    Ok(Json(Seat { id: table.id, token, seat: role.name(), invite, game }))
}

impl Bearer {
    /// The seat that the token holds in a game.
    pub async fn seat(&self, app: &App, room: &Room) -> Result<Role, ApiError> {
        let missing = || ApiError::new(StatusCode::UNAUTHORIZED, "no_token", say!("api-no-token"));
        let role = app.store.role(&room.id, self.0.as_ref().ok_or_else(missing)?).await?;
        role.filter(|&role| role != Role::Invite).ok_or_else(no_seat)
    }
}

fn no_seat() -> ApiError {
    ApiError::new(StatusCode::FORBIDDEN, "no_seat", say!("api-no-seat"))
}

impl<S: Sync> FromRequestParts<S> for Bearer {
    type Rejection = std::convert::Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Self::Rejection> {
        let value = parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
        let bearer = value.and_then(|value| value.split_once(' '));
        let bearer = bearer.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        Ok(Self(bearer.map(|(_, token)| token.trim().to_owned())))
    }
}
