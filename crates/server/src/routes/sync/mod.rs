//! Bringing a device that also works offline, and this server, up to date with each other.

mod reply;
mod take;

use axum::Json;
use dvaoka_app::{
    id,
    player::PlayerFile,
    sync::{self, Offer, Reply},
};
use tower_http::compression::CompressionLayer;
use utoipa_axum::routes;

use super::{access::Routes, desk::OwnDesk};
use crate::{error::ApiError, http::Upload};

pub fn routes() -> Routes {
    Routes::new().routes(routes!(exchange)).layer(CompressionLayer::new())
}

/// Takes what the installed app did offline, and answers with what it lacks. Repeating it adds
/// nothing. The bodies are the app's own, and no other program need read them.
#[utoipa::path(post, path = "/api/sync", request_body(content = Object),
    responses((status = 200, body = Object)))]
async fn exchange(
    own: OwnDesk,
    Upload(body): Upload<{ PlayerFile::MAX_SIZE }>,
) -> Result<Json<Reply>, ApiError> {
    let read = move |_| serde_json::from_slice::<Offer>(&body).map_err(|_| sync::unreadable());
    let offer = own.work.live(read).await?;
    let bond = id::derive(&format!("{} {}", own.store().identity().await?, own.caller.device));
    let mut reply = Reply { bond, ..Reply::default() };
    if offer.bond.is_some_and(|bond| bond != reply.bond) {
        return Ok(Json(reply));
    }
    take::all(&own, offer.items, offer.current, &mut reply).await?;
    if let Some(have) = offer.have {
        reply::fill(&own, have, offer.about.as_deref(), &mut reply).await?;
    }
    Ok(Json(reply))
}
