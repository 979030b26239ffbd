//! Unguessable ids and tokens, and the hashes under which tokens are stored.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use sha2::{Digest, Sha256};

pub fn random() -> String {
    dvaoka_app::id::new(rand::random())
}

/// A plain hash is enough, because the secrets are random and not chosen by people.
pub fn hash(secret: &str) -> String {
    URL_SAFE_NO_PAD.encode(Sha256::digest(secret))
}
