//! What every request passes through: the checks that keep other sites out, limits, safe headers,
//! and the record of how it went.

use std::{net::IpAddr, sync::Arc, time::Instant};

use axum::{
    Extension,
    extract::{MatchedPath, Request, State},
    http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header, uri::Authority},
    middleware::Next,
    response::{IntoResponse, Response},
};

use super::{caller::Caller, connections::Peer};
use crate::{
    config::Config, error::ApiError, language, limits::Limits, metrics::Metrics, store::Store,
};

const HEADERS: [(&str, &str); 6] = [
    (
        "content-security-policy",
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; \
         connect-src 'self' https://raw.githubusercontent.com/lightvector/KataGo/ https://online-go.com/api/v1/; \
         object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
    ("cross-origin-resource-policy", "same-origin"),
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
    ("cache-control", "no-store"),
];

pub async fn guard(
    State(config): State<Arc<Config>>,
    State(limits): State<Arc<Limits>>,
    State(metrics): State<Arc<Metrics>>,
    State(store): State<Store>,
    Extension(peer): Extension<Peer>,
    request: Request,
    next: Next,
) -> Response {
    let began = Instant::now();
    let method = request.method().clone();
    // The pattern, never the path: whoever knows a game's id may read the game.
    let route = request.extensions().get::<MatchedPath>().cloned();
    let route = route.as_ref().map_or("page", MatchedPath::as_str);
    let lang = language::negotiate(text(request.headers(), header::ACCEPT_LANGUAGE).unwrap_or(""));
    let answer =
        async { admit(&config, &limits, &store, &peer, request, next).await.into_response() };
    let mut response = language::scope(lang, answer).await;
    if let Some(&fault) = response.extensions().get() {
        store.note(fault);
    }
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }

    let (status, elapsed) = (response.status().as_u16(), began.elapsed());
    metrics.served(route, status, elapsed);
    if config.log_requests {
        tracing::info!(%method, route, status, micros = elapsed.as_micros() as u64, "request");
    }
    response
}

async fn admit(
    config: &Config,
    limits: &Limits,
    store: &Store,
    peer: &Peer,
    mut request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    let headers = request.headers();
    let open_to_others = config.is_shared() || peer.audience.guests;
    check_site(config, open_to_others, headers)?;
    let path = request.uri().path();
    let (is_api, is_static) = (path.starts_with("/api/"), path.starts_with("/static/"));
    let is_page = text(headers, header::ACCEPT).is_some_and(|types| types.contains("text/html"));
    // An installed app has the page in its cache, and asks for this instead.
    let renew = is_page || path == "/service-worker.js";
    let (mut caller, set_cookie) = Caller::identify(config, peer, headers, renew);
    if peer.surplus {
        let full = ApiError::new(StatusCode::SERVICE_UNAVAILABLE, "full", say!("api-full"));
        return Ok(([(header::CONNECTION, "close")], full).into_response());
    }
    if is_api {
        limits.request(caller.address)?;
        caller.guest = caller.guest && !store.is_linked(&caller.device).await?;
    }
    request.extensions_mut().insert(caller);
    let mut response = next.run(request).await;
    // A shared cache must never hand one browser's identity to another.
    if let Some(cookie) = set_cookie.filter(|_| !is_static) {
        response.headers_mut().append(header::SET_COOKIE, cookie);
    }
    Ok(response)
}

/// A page on another site can reach us in two ways: from its own origin, which `Origin` gives away,
/// or by pointing its own name at our address, which `Host` gives away.
fn check_site(config: &Config, open_to_others: bool, headers: &HeaderMap) -> Result<(), ApiError> {
    let host = text(headers, header::HOST).and_then(|host| host.parse::<Authority>().ok());
    let public = config.public_url.as_deref();
    let known = |host: &Authority| {
        let address = host.host().trim_matches(['[', ']']).parse::<IpAddr>();
        address.is_ok_and(|address| address.is_loopback() || open_to_others)
            || host.host().eq_ignore_ascii_case("localhost")
            || public
                .and_then(authority)
                .is_some_and(|url| url.host().eq_ignore_ascii_case(host.host()))
    };
    let Some(host) = host.filter(known) else {
        return Err(ApiError::new(StatusCode::FORBIDDEN, "host", say!("api-host")));
    };
    let Some(origin) = headers.get(header::ORIGIN) else { return Ok(()) };
    let origin = origin.to_str().unwrap_or_default();
    if public == Some(origin) || authority(origin) == Some(host) {
        Ok(())
    } else {
        Err(ApiError::new(StatusCode::FORBIDDEN, "origin", say!("api-origin")))
    }
}

fn authority(origin: &str) -> Option<Authority> {
    origin.split_once("://")?.1.parse().ok()
}

fn text(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}
