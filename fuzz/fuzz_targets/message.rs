//! Links of games by message: any text, and any bits under a good checksum, are taken or refused.

#![no_main]

use dvaoka_app::game::message::Message;
use sha2::{Digest, Sha256};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let code = bs58::encode([&Sha256::digest(data)[..4], data].concat()).into_string();
    for text in [format!("1{:04x}{code}", code.len()), String::from_utf8_lossy(data).into()] {
        let message: Message = serde_json::from_value(serde_json::json!({ "text": text })).unwrap();
        let _ = message.check();
    }
});
