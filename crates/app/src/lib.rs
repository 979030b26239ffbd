//! What Dvaoka does: players, games, learning, study and reviews, with their views and sentences.
//!
//! Nothing here waits, stores or draws lots. A host (the server, the browser, the terminal) parses
//! a request, passes in what is stored together with the time, the language, the network and any
//! random id or seed, and keeps what comes back. Where an action reads and writes several times, the
//! host lends its storage as a trait, and only that can make the action wait.

#[macro_use]
mod error;

mod archive;
pub mod catalogue;
pub mod class;
pub mod club;
mod count;
pub mod game;
pub mod homework;
mod host;
pub mod id;
mod illegal;
pub mod learning;
pub mod networks;
pub mod player;
mod position;
mod qr_code;
pub mod review;
mod spreadsheet;
pub mod standing;
pub mod study;
pub mod sync;
pub mod tournament;
mod wire;

pub use error::{Error, ErrorKind, Result};
pub use host::Host;
pub use illegal::explain_illegal;
pub use position::Position;
pub use qr_code::{QrCode, QrText};

/// The stored form of a value.
fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("plain data with string keys")
}
