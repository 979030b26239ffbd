//! A task or a result as text that fits in a link: deflated JSON, in base 64.

use std::io::Read;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use flate2::{
    Compression,
    read::{ZlibDecoder, ZlibEncoder},
};
use serde::{Serialize, de::DeserializeOwned};

use crate::{Error, Result, json};

const MAX_UNPACKED: u64 = 128 << 10;

pub fn write(value: &impl Serialize) -> String {
    let (text, mut packed) = (json(value), Vec::new());
    let mut encoder = ZlibEncoder::new(text.as_bytes(), Compression::best());
    encoder.read_to_end(&mut packed).expect("reading from memory");
    URL_SAFE_NO_PAD.encode(packed)
}

/// Takes the code alone, or a link that ends in it, even one that a messenger has broken into lines.
pub fn read<T: DeserializeOwned>(text: &str, refusal: &str) -> Result<T> {
    let code = text.rsplit(['#', ';']).next().unwrap_or_default();
    let code = code.replace(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_', "");
    let value = URL_SAFE_NO_PAD.decode(code).ok().and_then(|packed| {
        serde_json::from_reader(ZlibDecoder::new(&*packed).take(MAX_UNPACKED)).ok()
    });
    value.ok_or_else(|| Error::invalid(sentence!(refusal)))
}
