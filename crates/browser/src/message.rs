//! A request from the page, and its answer, as HTTP would carry them.

use serde::{Deserialize, Serialize};

/// What the page asks.
#[derive(Default, Deserialize)]
pub struct Request {
    /// Such as `GET`.
    pub method: String,
    /// With its query.
    pub path: String,
    /// A language tag.
    pub language: String,
    /// The player who began the action. By default it is the device's current one.
    pub player: Option<String>,
    /// JSON or a file.
    #[serde(skip)]
    pub body: Vec<u8>,
}

/// What the page is told, after any lines of news.
#[derive(Serialize)]
pub struct Answer {
    /// As in HTTP.
    pub status: u16,
    /// A media type.
    pub kind: &'static str,
    /// The name to save it under.
    pub name: Option<String>,
    /// Whether the request has changed what is stored.
    pub wrote: bool,
    /// JSON or a file.
    #[serde(skip)]
    pub body: Vec<u8>,
}

/// A value as JSON.
pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data with string keys")
}

impl Answer {
    pub(crate) fn json(value: &impl Serialize) -> Self {
        Self::file("application/json", None, json(value))
    }

    pub(crate) fn created(value: &impl Serialize) -> Self {
        Self { status: 201, ..Self::json(value) }
    }

    pub(crate) fn done() -> Self {
        Self { status: 204, ..Self::file("text/plain", None, "") }
    }

    pub(crate) fn file(kind: &'static str, name: Option<String>, body: impl Into<Vec<u8>>) -> Self {
        Self { status: 200, kind, name, wrote: false, body: body.into() }
    }
}
