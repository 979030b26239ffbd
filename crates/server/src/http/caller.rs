//! Who is calling: their address, and whose things they may see.

use std::net::IpAddr;

use axum::{
    extract::FromRequestParts,
    http::{HeaderMap, HeaderValue, header, request::Parts},
};
use tokio_util::sync::CancellationToken;

use super::{ApiError, connections::Peer};
use crate::{Config, secret};

const COOKIE: &str = "dvaoka";

/// The owner of everything on a personal server.
const PERSONAL_OWNER: &str = "local";

#[derive(Clone)]
pub struct Caller {
    /// The client's address, behind any trusted proxies.
    pub address: IpAddr,
    /// The key under which this caller's games, records and progress are stored: one for the whole
    /// of a personal server, and otherwise the hash of the browser's cookie.
    pub owner: String,
    /// They came in through the local-network switch.
    pub guest: bool,
    /// Cancelled when the door that they came through closes.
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
            owner: PERSONAL_OWNER.into(),
            guest: peer.door.guests,
            closing: peer.door.closing.clone(),
        };
        if !config.is_shared() && !caller.guest {
            return (caller, None);
        }
        let known = cookie(headers);
        let secret = known.map_or_else(secret::random, str::to_owned);
        caller.owner = secret::hash(&secret);
        let secure = config.public_url.as_ref().is_some_and(|url| url.starts_with("https:"));
        let set_cookie = (known.is_none() || renew).then(|| {
            // Browsers keep a cookie for 400 days at most.
            let attributes = "Path=/; Max-Age=34560000; HttpOnly; SameSite=Lax";
            format!("{COOKIE}={secret}; {attributes}{}", if secure { "; Secure" } else { "" })
        });
        (caller, set_cookie.and_then(|value| value.parse().ok()))
    }
}

fn cookie(headers: &HeaderMap) -> Option<&str> {
    let lines = headers.get_all(header::COOKIE).iter().filter_map(|line| line.to_str().ok());
    let mut pairs = lines.flat_map(|line| line.split(';')).filter_map(|pair| pair.split_once('='));
    let ours =
        |(name, value): &(&str, &str)| name.trim() == COOKIE && secret::is_well_formed(value);
    pairs.find(ours).map(|(_, value)| value)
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
