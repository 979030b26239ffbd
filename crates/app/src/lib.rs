//! What Dvaoka does: players, games, learning, study and reviews, with their views and sentences.
//!
//! Nothing here waits, stores or draws lots. A host (the server, the terminal) parses a request,
//! passes in what is stored together with the time, the language, the network and any random id or
//! seed, and keeps what comes back.

#[macro_use]
mod error;

mod count;
pub mod game;
pub mod id;
mod illegal;
pub mod learning;
pub mod player;
mod position;
pub mod review;
pub mod study;
mod wire;

pub use error::{Error, ErrorKind, Result};
pub use illegal::explain_illegal;
pub use position::Position;

/// The stored form of a value.
fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("plain data with string keys")
}
