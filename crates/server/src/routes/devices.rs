//! Adding a player to another device, and taking them off one.

use axum::{Json, extract::State, http::StatusCode};
use dvaoka_app::{
    id,
    player::{self, Me},
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::{access::Routes, acting::Acting};
use crate::{
    error::ApiError,
    http::{Body, Caller, HOST_DEVICE, Path},
    services::Services,
    store::Store,
};

#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
struct DeviceList {
    /// The oldest first.
    devices: Vec<Device>,
}

#[derive(Serialize, TS, ToSchema)]
struct Device {
    id: String,
    /// Milliseconds since 1970.
    added: i64,
    /// It is the caller.
    this: bool,
    /// It is the computer that a personal server runs on, which cannot be removed.
    host: bool,
}

#[derive(Serialize, Deserialize, TS, ToSchema)]
#[ts(export)]
struct PlayerLink {
    /// It works for one device, for a day.
    secret: String,
}

/// A link is also how a device on the local network stops being a guest.
pub fn routes() -> Routes {
    Routes::new().routes(routes!(follow))
}

pub fn private_routes() -> Routes {
    Routes::new().routes(routes!(list, link)).routes(routes!(remove))
}

/// A device's key is in several players' rows, so each of them sees it under another id.
fn public_id(player: &str, device: &str) -> String {
    id::derive(&format!("{player} on {device}"))
}

/// The devices that hold a player.
#[utoipa::path(get, path = "/api/learners/{id}/devices", params(("id" = String, Path)),
    responses((status = 200, body = DeviceList)))]
async fn list(
    State(services): State<Services>,
    caller: Caller,
    Path(id): Path<String>,
) -> Result<Json<DeviceList>, ApiError> {
    let player = Acting::find(&services, &caller, Some(&id)).await?;
    let device = |(device, added): (String, i64)| Device {
        id: public_id(&id, &device),
        added,
        this: device == caller.device,
        host: device == HOST_DEVICE,
    };
    let devices = services.0.store.devices_of(&player.id).await?;
    Ok(Json(DeviceList { devices: devices.into_iter().map(device).collect() }))
}

/// Makes the secret that adds a player to another device. An earlier one stops working.
#[utoipa::path(post, path = "/api/learners/{id}/devices", params(("id" = String, Path)),
    responses((status = 201, body = PlayerLink)))]
async fn link(
    State(services): State<Services>,
    caller: Caller,
    Path(id): Path<String>,
) -> Result<(StatusCode, Json<PlayerLink>), ApiError> {
    let player = Acting::find(&services, &caller, Some(&id)).await?;
    let secret = services.0.store.new_link(player.owner().await?).await?;
    Ok((StatusCode::CREATED, Json(PlayerLink { secret })))
}

/// Adds the player of a link to this device, as its current one.
#[utoipa::path(post, path = "/api/learners/link", request_body = PlayerLink,
    responses((status = 200, body = Me)))]
async fn follow(
    State(store): State<Store>,
    caller: Caller,
    Body(link): Body<PlayerLink>,
) -> Result<Json<Me>, ApiError> {
    player::check_room(store.players_on(&caller.device).await?.len())?;
    let wrong = || ApiError::new(StatusCode::FORBIDDEN, "wrong_link", say!("player-wrong-link"));
    let id = store.follow_link(&caller.device, &link.secret).await?.ok_or_else(wrong)?;
    store.choose_player(&caller.device, &id).await?;
    let progress = store.progress(&id).await?.ok_or_else(wrong)?;
    let games = crate::games::results(&store, &id).await?;
    Ok(Json(Me::new(id, progress, &games)))
}

/// Takes a player off one of their devices. Their last one cannot be removed.
#[utoipa::path(delete, path = "/api/learners/{id}/devices/{device}",
    params(("id" = String, Path), ("device" = String, Path)),
    responses((status = 204, description = "Done")))]
async fn remove(
    State(services): State<Services>,
    caller: Caller,
    Path((id, named)): Path<(String, String)>,
) -> Result<StatusCode, ApiError> {
    let (store, player) = (&services.0.store, Acting::find(&services, &caller, Some(&id)).await?);
    let devices = store.devices_of(&player.id).await?.into_iter().map(|(device, _)| device);
    let (found, others): (Vec<_>, Vec<_>) = devices.partition(|it| public_id(&id, it) == named);
    let device = found.first().ok_or_else(ApiError::not_found)?;
    let heir = others.first().filter(|_| device != HOST_DEVICE);
    let heir = heir.ok_or_else(|| ApiError::refused("last_device", say!("player-last-device")))?;
    store.remove_device(&id, device, heir).await?;
    Ok(StatusCode::NO_CONTENT)
}
