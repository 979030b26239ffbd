//! Ids of games, players and records: 128 bits as 22 characters that are safe in a URL.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use dvaoka_rules::Color;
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

/// A number that every host derives alike from `text`.
pub(crate) fn number(text: &str) -> u64 {
    Sha256::digest(text).iter().take(8).fold(0, |number, &byte| number << 8 | u64::from(byte))
}

/// The id of one player's copy of a game by message.
pub(crate) fn of_copy(shared: u64, color: Color) -> String {
    derive(&format!("message {shared} {}", color.name()))
}

/// The next id to try when `id` is taken by something else. It is the same each time, so that
/// bringing a thing in twice adds it once.
pub fn aside(id: &str, owner: &str) -> String {
    derive(&format!("{id} of {owner}"))
}
