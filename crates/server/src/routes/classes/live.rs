//! Following a class over a WebSocket.

use axum::{
    body::Bytes,
    extract::{
        State, WebSocketUpgrade,
        ws::{Message, WebSocket, rejection::WebSocketUpgradeRejection},
    },
    response::Response,
};
use serde::Deserialize;
use tokio::time::{Instant, interval_at, timeout};
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::Member;
use crate::{
    classes::ROLL_CALL,
    error::ApiError,
    http::{Caller, Path, Query},
    routes::{
        access::Routes,
        acting::Acting,
        live::{PATIENCE, small_socket},
    },
    services::Services,
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct As {
    /// One of this device's players, since a socket can have no header of ours.
    player: Option<String>,
}

pub fn routes() -> Routes {
    Routes::new().routes(routes!(follow_class))
}

/// The class's room, now and after each change. Any text asks for it again. It closes once the caller
/// has no part in the class.
#[utoipa::path(get, path = "/api/classes/{id}/live", params(("id" = String, Path), As),
    responses((status = 101, description = "A WebSocket of rooms")))]
async fn follow_class(
    State(services): State<Services>,
    caller: Caller,
    Path(id): Path<String>,
    Query(named): Query<As>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    let player = Acting::find(&services, &caller, named.player.as_deref()).await?;
    let member = Member::of(&services, &caller, &player.id, &id).await?;
    let (upgrade, slot) =
        (small_socket(upgrade)?, services.0.limits.live_connection(caller.address)?);
    Ok(upgrade.on_upgrade(async move |socket| {
        caller.closing.run_until_cancelled(watch(&services, &caller, &member, socket)).await;
        drop(slot);
    }))
}

/// Runs until the connection is of no more use.
async fn watch(
    services: &Services,
    caller: &Caller,
    member: &Member,
    mut socket: WebSocket,
) -> Option<()> {
    let (parts, viewer) = (&services.0, member.viewer());
    let player = member.teacher.as_ref().or(member.pupil.as_ref())?;
    let room = parts.classes.room(member.class.id());
    parts.classes.refresh(&room).await.ok()?;
    let mut changes = room.latest.subscribe();
    changes.mark_changed();
    let mut pings = interval_at(Instant::now() + ROLL_CALL, ROLL_CALL);
    let (mut heard, mut sent) = (true, String::new());
    parts.classes.see(player);
    loop {
        let outgoing = tokio::select! {
            _ = changes.changed() => {
                let class = changes.borrow_and_update().1.clone()?;
                (class.is_taught_by(player) || class.is_attended_by(player)).then_some(())?;
                let view = serde_json::to_string(&class.room(viewer).ok()?).ok()?;
                // A classmate's answer changes nothing for a pupil.
                if view == sent {
                    continue;
                }
                sent = view;
                Message::Text(sent.as_str().into())
            }
            _ = pings.tick() => {
                std::mem::take(&mut heard).then_some(())?;
                parts.store.players_on(&caller.device).await.ok()?.contains(player).then_some(())?;
                Message::Ping(Bytes::new())
            }
            message = socket.recv() => {
                heard = true;
                parts.limits.request(caller.address).ok()?;
                parts.classes.see(player);
                if let Message::Text(_) = message?.ok()? {
                    sent.clear();
                    changes.mark_changed();
                }
                continue;
            }
        };
        timeout(PATIENCE, socket.send(outgoing)).await.ok()?.ok()?;
    }
}
