//! Watching a game over a WebSocket.

use std::{sync::Arc, time::Duration};

use axum::{
    body::Bytes,
    extract::{
        State, WebSocketUpgrade,
        ws::{CloseFrame, Message, WebSocket, close_code, rejection::WebSocketUpgradeRejection},
    },
    http::StatusCode,
    response::Response,
};
use dvaoka_app::game::Role;
use serde::Deserialize;
use tokio::{
    sync::broadcast::error::RecvError,
    time::{Instant, interval_at, timeout},
};
use utoipa_axum::routes;

use super::access::{Named, Routes, no_seat};
use crate::{
    error::ApiError,
    games::{CachedGame, Games, Sitting},
    http::Caller,
    limits::Limits,
    store::Notice,
};

/// A connection that stays silent from one ping to the next is dead.
const PING: Duration = Duration::from_secs(15);
/// A reader too slow to take one message in this time is dropped, and can connect again.
pub const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Deserialize)]
struct Hello {
    token: String,
    #[serde(default)]
    check: bool,
}

pub fn routes() -> Routes {
    Routes::new().routes(routes!(live))
}

/// The game, now and after each change.
///
/// A player sends `{"token": "…"}` to be shown as present. With `"check": true` they are sent the
/// error `no_seat` as soon as the token does not work. Any other text asks for the game again, which
/// tells a phone that has just woken whether its connection is still alive.
#[utoipa::path(get, path = "/api/games/{id}/live", params(("id" = String, Path)),
    responses((status = 101, description = "A WebSocket of games")))]
async fn live(
    State(games): State<Arc<Games>>,
    State(limits): State<Arc<Limits>>,
    caller: Caller,
    Named(cached): Named,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    let upgrade = small_socket(upgrade)?;
    let slot = limits.live_connection(caller.address)?;
    let task = games.tasks.tracker.token();
    Ok(upgrade.on_upgrade(async move |mut socket| {
        games.metrics.live_connections.inc();
        caller
            .closing
            .run_until_cancelled(watch(&games, &limits, &caller, &cached, &mut socket))
            .await;
        let goodbye = CloseFrame { code: close_code::AWAY, reason: "".into() };
        let _ = timeout(Duration::from_secs(1), socket.send(Message::Close(Some(goodbye)))).await;
        games.metrics.live_connections.dec();
        drop((slot, task));
    }))
}

/// For a client that says little. The default buffers are 128 kB each, which thousands of
/// connections cannot afford.
pub fn small_socket(
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<WebSocketUpgrade, ApiError> {
    let plain = |_| ApiError::new(StatusCode::BAD_REQUEST, "malformed", say!("api-websocket"));
    let upgrade = upgrade.map_err(plain)?.read_buffer_size(512).write_buffer_size(0);
    Ok(upgrade.max_message_size(1024).max_frame_size(1024))
}

/// Runs until the connection is of no more use.
async fn watch(
    games: &Arc<Games>,
    limits: &Limits,
    caller: &Caller,
    cached: &Arc<CachedGame>,
    socket: &mut WebSocket,
) -> Option<()> {
    let (mut changes, now) = {
        let mut game = cached.game.lock().await;
        cached.catch_up(&games.store, &mut game).await.ok()?.then_some(())?;
        (cached.changes.subscribe(), cached.json(&games.store, &game).await)
    };
    games.store.bus.send(&cached.id, Notice::Who);
    let mut outgoing = Some(Message::Text(now));
    let mut pings = interval_at(Instant::now() + PING, PING);
    let mut heard = true;
    let mut recheck = cached.recheck_seats.subscribe();
    let (mut hello, mut sitting) = (None::<Hello>, None::<Sitting>);
    loop {
        if let Some(message) = outgoing.take() {
            timeout(PATIENCE, socket.send(message)).await.ok()?.ok()?;
        }
        tokio::select! {
            change = changes.recv() => match change {
                Ok(game) => outgoing = Some(Message::Text(game)),
                Err(RecvError::Lagged(_)) => {}
                Err(RecvError::Closed) => return None,
            },
            _ = pings.tick() => {
                std::mem::take(&mut heard).then_some(())?;
                outgoing = Some(Message::Ping(Bytes::new()));
                // Removing a device revokes its tokens with no word to their games.
                recheck.mark_changed();
            }
            _ = recheck.changed(), if hello.is_some() => {
                let Hello { token, check } = hello.as_ref()?;
                match games.store.role(&cached.id, token).await {
                    Ok(Some(Role::Player(color))) => {
                        if sitting.as_ref().is_none_or(|sitting| sitting.color != color) {
                            sitting = Some(Sitting::new(games, cached, color));
                        }
                    }
                    Ok(None) => {
                        let refusal = serde_json::to_string(&no_seat().into_body()).ok()?;
                        outgoing = check.then(|| Message::Text(refusal.into()));
                        (hello, sitting) = (None, None);
                    }
                    // The next ping tries the database again.
                    Ok(Some(_)) | Err(_) => {}
                }
            }
            message = socket.recv() => {
                heard = true;
                let Message::Text(text) = message?.ok()? else { continue };
                limits.request(caller.address).ok()?;
                if let Ok(greeting) = serde_json::from_str(&text) {
                    hello = Some(greeting);
                    recheck.mark_changed();
                } else {
                    // Starting afresh under the lock keeps an older change from following this one.
                    let game = cached.game.lock().await;
                    changes = changes.resubscribe();
                    outgoing = Some(Message::Text(cached.json(&games.store, &game).await));
                }
            }
        }
    }
}
