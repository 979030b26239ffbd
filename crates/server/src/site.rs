//! What kind of server this is, and the switch that lets friends on the local network in.

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr},
    sync::Mutex,
};

use axum::{Json, extract::State, http::StatusCode};
use serde::{Deserialize, Serialize};
use tokio_util::sync::DropGuard;
use ts_rs::TS;
use utoipa::ToSchema;
use utoipa_axum::routes;

use crate::{
    app::App,
    http::{self, ApiError, Body, Caller, Door, Routes},
};

/// The second listener, for guests. It is closed at every start.
#[derive(Default)]
pub struct LocalNetwork(Mutex<Option<Opening>>);

struct Opening {
    port: u16,
    _close: DropGuard,
}

#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
struct Site {
    version: &'static str,
    /// Many people use this server, and its links work as they are.
    shared: bool,
    /// The caller came over the local network, and can reach only games with friends.
    guest: bool,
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

#[derive(Deserialize, ToSchema)]
struct Link {
    text: String,
}

#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
struct QrCode {
    /// From the top, with `1` dark and `0` light, and no margin.
    rows: Vec<String>,
}

/// The routes that guests may use too.
pub fn routes() -> Routes {
    Routes::new().routes(routes!(site)).routes(routes!(qr_code))
}

pub fn private_routes() -> Routes {
    Routes::new().routes(routes!(switch))
}

/// What kind of server this is.
#[utoipa::path(get, path = "/api/site", responses((status = 200, body = Site)))]
async fn site(State(app): State<App>, caller: Caller) -> Json<Site> {
    let port = app.network.0.lock().unwrap().as_ref().map(|opening| opening.port);
    let listen = app.config.listen;
    let addresses = match (&app.config.public_url, port) {
        _ if caller.guest => Vec::new(),
        (Some(url), _) => vec![url.clone()],
        (None, Some(port)) => local_origins(port),
        (None, None) if listen.ip().is_unspecified() && caller.address.is_loopback() => {
            local_origins(listen.port())
        }
        (None, None) => Vec::new(),
    };
    Json(Site {
        version: env!("CARGO_PKG_VERSION"),
        shared: app.config.is_shared(),
        guest: caller.guest,
        open: port.is_some(),
        port,
        addresses,
    })
}

/// Lets the local network in to games with friends, or shuts it out. Only on a personal server.
#[utoipa::path(put, path = "/api/site/network", request_body = Switch,
    responses((status = 200, body = Site)))]
async fn switch(
    State(app): State<App>,
    caller: Caller,
    Body(Switch { open }): Body<Switch>,
) -> Result<Json<Site>, ApiError> {
    if app.config.is_shared() {
        return Err(ApiError::forbidden());
    }
    {
        let mut opening = app.network.0.lock().unwrap();
        if open != opening.is_some() {
            *opening = open.then(|| open_to_guests(&app)).transpose().map_err(|error| {
                let message = say!("api-network-failed", cause = error.to_string());
                ApiError::new(StatusCode::SERVICE_UNAVAILABLE, "network", message)
            })?;
        }
    }
    Ok(site(State(app), caller).await)
}

/// A link as a QR code. It is a POST because links hold secrets, and proxies log URLs.
#[utoipa::path(post, path = "/api/qr", request_body = Link, responses((status = 200, body = QrCode)))]
async fn qr_code(Body(link): Body<Link>) -> Result<Json<QrCode>, ApiError> {
    let code = qrcode::QrCode::new(&link.text).map_err(|_| ApiError::invalid_field("text"))?;
    let modules = code.to_colors();
    let row = |row: &[qrcode::Color]| row.iter().map(|module| module.select('1', '0')).collect();
    Ok(Json(QrCode { rows: modules.chunks(code.width()).map(row).collect() }))
}

fn open_to_guests(app: &App) -> std::io::Result<Opening> {
    // The same port each time keeps a friend's link working after a restart.
    let bind = |port| http::bind(SocketAddr::new(Ipv4Addr::UNSPECIFIED.into(), port));
    let listener = bind(app.config.listen.port().wrapping_add(1)).or_else(|_| bind(0))?;
    let port = listener.local_addr()?.port();
    let door = Door::for_guests(app);
    let close = door.closing.clone().drop_guard();
    http::serve(app, listener, door);
    Ok(Opening { port, _close: close })
}

fn local_origins(port: u16) -> Vec<String> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let mut addresses: Vec<_> = interfaces
        .iter()
        .filter_map(|interface| match interface.ip() {
            IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => Some(ip),
            _ => None,
        })
        .collect();
    // Home routers hand out 192.168; 172 is usually a virtual machine's or a container's bridge.
    addresses.sort_by_key(|ip| (!ip.is_private(), ip.octets()[0] != 192, ip.octets()[0] == 172));
    addresses.iter().map(|ip| format!("http://{ip}:{port}")).collect()
}
