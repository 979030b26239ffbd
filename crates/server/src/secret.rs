//! Unguessable ids and tokens, and the hashes under which tokens are stored.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use sha2::{Digest, Sha256};

/// 128 random bits as 22 characters that are safe in a URL.
pub fn random() -> String {
    URL_SAFE_NO_PAD.encode(rand::random::<[u8; 16]>())
}

/// Whether a text has the form of [`random`]. Anything else need not be looked up.
pub fn is_well_formed(text: &str) -> bool {
    text.len() == 22 && text.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'-' || b == b'_')
}

/// A plain hash is enough, because the secrets are random and not chosen by people.
pub fn hash(secret: &str) -> String {
    URL_SAFE_NO_PAD.encode(Sha256::digest(secret))
}

/// An id of the same form as [`random`] that every node derives alike from `text`.
pub fn derive(text: &str) -> String {
    URL_SAFE_NO_PAD.encode(&Sha256::digest(text)[..16])
}
