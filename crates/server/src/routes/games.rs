//! Starting games, acting in them, and the caller's list of them.

use std::sync::Arc;

use axum::{
    Json,
    extract::State,
    http::{StatusCode, header},
    response::IntoResponse,
};
use dvaoka_app::{
    Position,
    game::{
        GameList, GameView, NewGame, Request, Role, Seat, Suggestion,
        message::{Message, Received},
    },
};
use dvaoka_rules::ByColor;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::{
    access::{Admitted, Bearer, Current, Named, Routes, Work, no_seat},
    acting::Acting,
    player_games::PlayerGames,
};
use crate::{
    error::ApiError,
    games::{self, Games},
    http::{Body, Caller, Path, Query},
    language, secret,
    services::Services,
    store::{self, Grant, Store},
};

const PAGE: u32 = GameList::PAGE;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Page {
    /// How many of the latest games to skip.
    offset: Option<u32>,
    /// One of this device's players. By default the list has the games of them all.
    player: Option<String>,
}

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(game, forget))
        .routes(routes!(position))
        .routes(routes!(act))
        .routes(routes!(sgf))
}

pub fn private_routes() -> Routes {
    Routes::new()
        .routes(routes!(create, list))
        .routes(routes!(preview))
        .routes(routes!(suggestion))
        .routes(routes!(receive))
}

/// Starts a game.
#[utoipa::path(post, path = "/api/games", request_body = NewGame,
    responses((status = 201, body = Seat)))]
async fn create(
    State(games): State<Arc<Games>>,
    caller: Caller,
    player: Acting,
    _: Admitted,
    Body(request): Body<NewGame>,
) -> Result<(StatusCode, Json<Seat>), ApiError> {
    let mut game = request.start(secret::random(), &caller.device, store::now())?;
    if game.is_against_computer() {
        game.note_rank(player.standing().await?.rank());
    }
    let role = Role::of_maker(&game);
    let owner = player.sit_as(game.name_of(role)).await?;
    let (seat, token) = Grant::new(role, &caller.device, Some(owner));
    let (offer, invite) = game.is_waiting().then(|| Grant::new(Role::Invite, "", None)).unzip();
    let grants: Vec<_> = [seat].into_iter().chain(offer).collect();
    if !games.create(&game, &grants).await? {
        // The same request again. Tokens are stored only as hashes, so it gets new ones.
        if !games.store.seats(game.id(), &caller.device).await?.contains(&role) {
            return Err(no_seat());
        }
        for grant in &grants {
            games.store.grant(game.id(), grant, false).await?;
        }
        let cached = games.open(game.id()).await?.ok_or_else(ApiError::not_found)?;
        game = cached.current(&games.store).await?;
    }
    let invite = invite.filter(|_| game.is_waiting());
    let game = GameView::new(&game, ByColor::default(), 0);
    Ok((StatusCode::CREATED, Json(Seat::new(game, role, token, invite))))
}

/// Takes a link of a game by message. The player's copy of that game is started or brought up to date.
#[utoipa::path(post, path = "/api/messages", request_body = Message,
    responses((status = 200, body = Received)))]
async fn receive(
    State(games): State<Arc<Games>>,
    caller: Caller,
    player: Acting,
    work: Work,
    _: Admitted,
    Body(message): Body<Message>,
) -> Result<Json<Received>, ApiError> {
    let message = work.live(move |_| message.check().map(|()| message)).await?;
    let (device, player) = (&caller.device, player.owner().await?);
    let own = PlayerGames { games: &games, work: &work, device, player };
    message.receive(&own, store::now()).await.map(Json)
}

/// The game that a request would start, with an empty id unless it has a key. Nothing is stored.
#[utoipa::path(post, path = "/api/games/preview", request_body = NewGame,
    responses((status = 200, body = GameView)))]
async fn preview(Body(request): Body<NewGame>) -> Result<Json<GameView>, ApiError> {
    let game = request.start(String::new(), "", store::now())?;
    Ok(Json(GameView::new(&game, ByColor::default(), 0)))
}

/// A game.
#[utoipa::path(get, path = "/api/games/{id}", params(("id" = String, Path)),
    responses((status = 200, body = GameView)))]
async fn game(
    State(store): State<Store>,
    Named(cached): Named,
) -> Result<Json<GameView>, ApiError> {
    Ok(Json(cached.view(&store, &cached.current(&store).await?).await))
}

/// The position after so many moves.
#[utoipa::path(get, path = "/api/games/{id}/positions/{moves}",
    params(("id" = String, Path), ("moves" = usize, Path)),
    responses((status = 200, body = Position)))]
async fn position(
    Current(game): Current,
    Path((_, moves)): Path<(String, usize)>,
) -> Result<Json<Position>, ApiError> {
    Ok(Json(game.position_after(moves)?))
}

/// Acts in a game. The answer comes once the action is on disk.
#[utoipa::path(post, path = "/api/games/{id}/actions", params(("id" = String, Path)),
    request_body = Request, security(("token" = [])), responses((status = 200, body = GameView)))]
async fn act(
    State(games): State<Arc<Games>>,
    Named(cached): Named,
    bearer: Bearer,
    Body(request): Body<Request>,
) -> Result<Json<GameView>, ApiError> {
    let role = bearer.seat(&games.store, &cached.id).await?;
    let submission = request.submission(&*cached.game.lock().await, role)?;
    let game = games.submit(&cached, submission, None).await?;
    Ok(Json(cached.view(&games.store, &game).await))
}

/// The game as SGF.
#[utoipa::path(get, path = "/api/games/{id}/sgf", params(("id" = String, Path)),
    responses((status = 200, body = String, content_type = "application/x-go-sgf")))]
async fn sgf(Current(game): Current) -> impl IntoResponse {
    let headers = [
        (header::CONTENT_TYPE, "application/x-go-sgf; charset=utf-8".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{}\"", game.file_name())),
    ];
    (headers, game.record(language::current()))
}

/// The games of this device, or of one of its players.
#[utoipa::path(get, path = "/api/games", params(Page), responses((status = 200, body = GameList)))]
async fn list(
    State(services): State<Services>,
    caller: Caller,
    Query(page): Query<Page>,
) -> Result<Json<GameList>, ApiError> {
    let (store, player) = (&services.0.store, page.player.as_deref());
    Acting::find(&services, &caller, player).await?;
    let offset = page.offset.unwrap_or(0);
    let rows = store.games_of(&caller.device, player, offset, PAGE + 1).await?;
    let next = (rows.len() > PAGE as usize).then(|| offset.saturating_add(PAGE));
    let rows = rows.into_iter().take(PAGE as usize).flatten().collect();
    let games = games::summaries(store, rows).await?.into_iter();
    let games = games.map(|(row, summary)| summary.listed(row.id, row.seat, row.updated));
    Ok(Json(GameList::new(games.collect(), next)))
}

/// Takes a game off the list of the player named, or else of this whole device. It is deleted once it
/// is on nobody's.
#[utoipa::path(delete, path = "/api/games/{id}", params(("id" = String, Path)),
    responses((status = 204, description = "Done")))]
async fn forget(
    State(games): State<Arc<Games>>,
    caller: Caller,
    player: Acting,
    Named(cached): Named,
) -> Result<StatusCode, ApiError> {
    let mut was_listed = games.forget(&cached.id, &caller.device, &player.id).await?;
    if !player.named {
        for (other, _) in games.store.players_of(&cached.id, &caller.device).await? {
            was_listed |= games.forget(&cached.id, &caller.device, &other).await?;
        }
    }
    if was_listed { Ok(StatusCode::NO_CONTENT) } else { Err(ApiError::forbidden()) }
}

/// What to play next against the computer.
#[utoipa::path(get, path = "/api/suggestion", responses((status = 200, body = Suggestion)))]
async fn suggestion(
    State(store): State<Store>,
    player: Acting,
) -> Result<Json<Suggestion>, ApiError> {
    let latest = store.finished_games(&player.id, Suggestion::GAMES).await?;
    let latest = games::summaries(&store, latest).await?.into_iter().map(|(_, summary)| summary);
    Ok(Json(Suggestion::after(&latest.collect::<Vec<_>>())))
}
