//! Why a request was not carried out.

use dvaoka_app::ErrorKind;
use dvaoka_text::{Lang, tr};
use serde_json::json;

use crate::{Answer, Fault};

pub type Result<T, E = Failure> = std::result::Result<T, E>;

pub enum Failure {
    App(dvaoka_app::Error),
    /// A status, a code, and the id of a message.
    Plain(u16, &'static str, &'static str),
    /// The server's refusal, in its own words.
    Server(String),
    /// Another request has changed what this one read. It is run again.
    Overtaken,
}

impl Failure {
    pub const NOT_FOUND: Self = Self::Plain(404, "not_found", "api-not-found");
    pub const NEEDS_SERVER: Self = Self::Plain(501, "needs_server", "device-needs-server");
    pub const DAMAGED: Self = Self::Plain(500, "internal", "device-damaged");
    pub const MALFORMED: Self = Self::Plain(400, "malformed", "device-internal");

    /// Whether it is about one stored thing, and not the whole store.
    pub fn is_damage(&self) -> bool {
        matches!(self, Self::App(_) | Self::Plain(500, ..))
    }

    pub fn answer(self, lang: Lang) -> Answer {
        let (status, code, message) = match self {
            Self::App(error) => {
                let status = match error.kind() {
                    ErrorKind::NotFound => 404,
                    ErrorKind::Conflict => 409,
                    ErrorKind::TooLarge => 413,
                    ErrorKind::Damaged(_) => return Self::DAMAGED.answer(lang),
                    _ => 422,
                };
                (status, error.code(), error.text(lang).to_owned())
            }
            Self::Plain(status, code, message) => (status, code, tr!(lang, message)),
            Self::Server(message) => (502, "server_refused", message),
            Self::Overtaken => (409, "stale", tr!(lang, "api-stale")),
        };
        Answer { status, ..Answer::json(&json!({"error": {"code": code, "message": message}})) }
    }
}

impl From<dvaoka_app::Error> for Failure {
    fn from(error: dvaoka_app::Error) -> Self {
        Self::App(error)
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Full => Self::Plain(507, "device_full", "device-full"),
            Fault::Refused => Self::Plain(503, "device_refused", "device-refused"),
            Fault::Newer => Self::Plain(503, "device_newer", "device-newer"),
            Fault::Unreachable => Self::NEEDS_SERVER,
        }
    }
}
