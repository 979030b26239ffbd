//! Who is calling: their address, and whose things they may see.

use std::{net::IpAddr, time::Duration};

use axum::{
    extract::FromRequestParts,
    http::{HeaderMap, HeaderValue, request::Parts},
};
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};
use dvaoka_app::id;
use tokio_util::sync::CancellationToken;

use super::connections::Peer;
use crate::{config::Config, error::ApiError, secret};

const COOKIE: &str = "dvaoka";
/// The longest that browsers keep a cookie.
const LIFETIME: Duration = Duration::from_hours(400 * 24);

/// The device of everyone who uses a personal server on its own computer.
pub const HOST_DEVICE: &str = "local";

#[derive(Clone)]
pub struct Caller {
    /// The client's address, behind any trusted proxies.
    pub address: IpAddr,
    /// The key of the caller's device: [`HOST_DEVICE`], or the hash of the browser's cookie.
    pub device: String,
    /// They came in through the local-network switch, and no link has brought a player to them.
    pub guest: bool,
    /// Cancelled when the listener that they came through closes.
    pub closing: CancellationToken,
}

impl Caller {
    /// Also gives the `Set-Cookie` header that makes or renews the browser's identity, if one is due.
    pub(super) fn identify(
        config: &Config,
        peer: &Peer,
        headers: &HeaderMap,
        renew: bool,
    ) -> (Self, Option<HeaderValue>) {
        let mut caller = Self {
            address: client_address(config, peer.address, headers),
            device: HOST_DEVICE.into(),
            guest: peer.audience.guests,
            closing: peer.audience.closing.clone(),
        };
        if !config.is_shared() && !caller.guest {
            return (caller, None);
        }
        let jar = CookieJar::from_headers(headers);
        let known = jar.get(COOKIE).map(Cookie::value).filter(|value| id::is_well_formed(value));
        let secret = known.map_or_else(secret::random, str::to_owned);
        caller.device = secret::hash(&secret);
        if known.is_some() && !renew {
            return (caller, None);
        }
        let secure = config.public_url.as_ref().is_some_and(|url| url.starts_with("https:"));
        let cookie = Cookie::build((COOKIE, secret)).path("/").http_only(true).secure(secure);
        let cookie =
            cookie.same_site(SameSite::Lax).max_age(LIFETIME.try_into().unwrap_or_default());
        (caller, cookie.to_string().parse().ok())
    }
}

/// Walks `X-Forwarded-For` back from the peer for as long as each hop is a trusted proxy.
fn client_address(config: &Config, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter().rev();
    let mut hops = lines.flat_map(|line| line.to_str().unwrap_or_default().rsplit(','));
    let mut address = peer.to_canonical();
    while config.trusted_proxies.iter().any(|proxy| proxy.contains(&address)) {
        match hops.next().and_then(|hop| hop.trim().parse::<IpAddr>().ok()) {
            Some(hop) => address = hop.to_canonical(),
            None => break,
        }
    }
    address
}

impl<S: Sync> FromRequestParts<S> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        parts.extensions.get().cloned().ok_or_else(|| ApiError::internal("an unguarded route"))
    }
}
