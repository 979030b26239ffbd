//! What kind of server this is, how it is doing, and the switch that lets friends on the local network in.

use std::sync::Arc;

use axum::{
    Json,
    extract::State,
    http::{StatusCode, header},
    response::IntoResponse,
};
use dvaoka_app::{QrCode, QrText};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::access::Routes;
use crate::{
    config::Config,
    error::ApiError,
    games::Games,
    http::{Body, Caller, HOST_DEVICE},
    local_network::{self, LocalNetwork},
    metrics::Metrics,
    queue::Queue,
    store::Store,
};

#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
#[expect(clippy::struct_excessive_bools, reason = "the fields are the API's")]
struct Site {
    version: &'static str,
    /// Many people use this server, and its links work as they are.
    shared: bool,
    /// The caller came over the local network, and can reach only games with friends.
    guest: bool,
    /// The guest is on the host's own computer.
    own_computer: bool,
    /// Whether the local network is let in.
    open: bool,
    /// The port for guests, while it is.
    port: Option<u16>,
    /// Where other devices find the server, the likeliest first; each is an origin.
    addresses: Vec<String>,
}

#[derive(Deserialize, ToSchema)]
struct Switch {
    open: bool,
}

/// The routes that guests may use too.
pub fn routes() -> Routes {
    Routes::new().routes(routes!(site)).routes(routes!(qr_code)).routes(routes!(health))
}

pub fn private_routes() -> Routes {
    Routes::new().routes(routes!(switch)).routes(routes!(metrics))
}

/// Whether the caller has come to a personal server over the local network.
pub fn is_visitor(config: &Config, caller: &Caller) -> bool {
    !config.is_shared() && caller.device != HOST_DEVICE
}

/// What kind of server this is.
#[utoipa::path(get, path = "/api/site", responses((status = 200, body = Site)))]
async fn site(
    State(config): State<Arc<Config>>,
    State(network): State<Arc<LocalNetwork>>,
    caller: Caller,
) -> Json<Site> {
    let port = network.port();
    let listen = config.listen;
    let addresses = match (&config.public_url, port) {
        _ if is_visitor(&config, &caller) => Vec::new(),
        (Some(url), _) => vec![url.clone()],
        (None, Some(port)) => local_network::origins(port),
        (None, None) if listen.ip().is_unspecified() && caller.address.is_loopback() => {
            local_network::origins(listen.port())
        }
        (None, None) => Vec::new(),
    };
    Json(Site {
        version: env!("CARGO_PKG_VERSION"),
        shared: config.is_shared() || (is_visitor(&config, &caller) && !caller.guest),
        guest: caller.guest,
        own_computer: caller.guest && local_network::is_own(caller.address),
        open: port.is_some(),
        port,
        addresses,
    })
}

/// Lets the local network in to games with friends, or shuts it out. Only on a personal server.
#[utoipa::path(put, path = "/api/site/network", request_body = Switch,
    responses((status = 200, body = Site)))]
async fn switch(
    config: State<Arc<Config>>,
    network: State<Arc<LocalNetwork>>,
    State(store): State<Store>,
    caller: Caller,
    Body(Switch { open }): Body<Switch>,
) -> Result<Json<Site>, ApiError> {
    if caller.device != HOST_DEVICE {
        return Err(ApiError::forbidden());
    }
    network.switch(open).map_err(|error| {
        let message = say!("api-network-failed", cause = error.to_string());
        ApiError::new(StatusCode::SERVICE_UNAVAILABLE, "network", message)
    })?;
    store.keep_guest_port(network.port()).await?;
    Ok(site(config, network, caller).await)
}

/// A link as a QR code. It is a POST because links hold secrets, and proxies log URLs.
#[utoipa::path(post, path = "/api/qr", request_body = QrText, responses((status = 200, body = QrCode)))]
async fn qr_code(Body(text): Body<QrText>) -> Result<Json<QrCode>, ApiError> {
    Ok(Json(QrCode::new(&text)?))
}

/// Whether the server is ready, its database included.
#[utoipa::path(get, path = "/healthz", responses((status = 200, body = String)))]
async fn health(State(store): State<Store>) -> Result<&'static str, ApiError> {
    store.check_health().await?;
    Ok("ok\n")
}

/// This node's figures, in the text format of Prometheus.
#[utoipa::path(get, path = "/metrics", responses((status = 200, body = String)))]
async fn metrics(
    State(metrics): State<Arc<Metrics>>,
    State(games): State<Arc<Games>>,
    State(queue): State<Arc<Queue>>,
    State(config): State<Arc<Config>>,
    caller: Caller,
) -> Result<impl IntoResponse, ApiError> {
    if is_visitor(&config, &caller) {
        return Err(ApiError::forbidden());
    }
    let text = metrics.text(games.cache.count(), &queue).map_err(ApiError::internal)?;
    let format = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    Ok(([(header::CONTENT_TYPE, format)], text))
}
