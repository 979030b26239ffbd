//! Ids of games, players and records: 128 bits as 22 characters that are safe in a URL.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use sha2::{Digest, Sha256};

/// The id that these random bits make.
pub fn new(bits: [u8; 16]) -> String {
    URL_SAFE_NO_PAD.encode(bits)
}

/// Whether a text has the form of an id. Anything else need not be looked up.
pub fn is_well_formed(text: &str) -> bool {
    text.len() == 22 && text.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'-' || b == b'_')
}

/// An id that every host derives alike from `text`.
pub fn derive(text: &str) -> String {
    URL_SAFE_NO_PAD.encode(&Sha256::digest(text)[..16])
}
