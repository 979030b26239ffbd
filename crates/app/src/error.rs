//! A refusal, with a stable code and its sentence in every language.

use std::fmt;

use dvaoka_text::Lang;

/// A message for an [`Error`]: `sentence!("id", name = value, …)`.
macro_rules! sentence {
    ($($message:tt)*) => {
        |lang| dvaoka_text::tr!(lang, $($message)*)
    };
}

/// An answer or a refusal.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why something was not done.
#[derive(Clone, Debug)]
pub struct Error {
    kind: ErrorKind,
    code: &'static str,
    /// In the order of [`Lang::ALL`].
    sentences: Vec<String>,
}

/// What a host needs to know of an [`Error`] to answer with it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The rules, or the state of things, do not allow it.
    Refused,
    /// It names something that is not there.
    NotFound,
    /// It rests on a state that has since changed.
    Conflict,
    /// It is past a limit of size.
    TooLarge,
    /// What is stored cannot be read. The cause is for a log, not for the player.
    Damaged(String),
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, code: &'static str, say: impl Fn(Lang) -> String) -> Self {
        Self { kind, code, sentences: Lang::ALL.iter().copied().map(say).collect() }
    }

    pub(crate) fn refused(code: &'static str, say: impl Fn(Lang) -> String) -> Self {
        Self::new(ErrorKind::Refused, code, say)
    }

    /// A request with a value that cannot be used.
    pub(crate) fn invalid(say: impl Fn(Lang) -> String) -> Self {
        Self::refused("invalid", say)
    }

    pub(crate) fn invalid_field(field: &str) -> Self {
        Self::invalid(sentence!("api-invalid-field", field = field))
    }

    pub(crate) fn not_found(message: &str) -> Self {
        Self::new(ErrorKind::NotFound, "not_found", sentence!(message))
    }

    pub(crate) fn too_large(say: impl Fn(Lang) -> String) -> Self {
        Self::new(ErrorKind::TooLarge, "too_large", say)
    }

    /// The refusal of a request or a file of more than so many bytes.
    pub fn over_limit(bytes: usize) -> Self {
        let (size, unit) = match bytes / 1024 {
            kib if kib % 1024 == 0 => (kib / 1024, "mib"),
            kib => (kib, "kib"),
        };
        Self::too_large(sentence!("api-too-large", size = size, unit = unit))
    }

    pub(crate) fn damaged(cause: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Damaged(cause.to_string()), "internal", sentence!("api-internal"))
    }

    /// What kind of refusal it is.
    pub fn kind(&self) -> &ErrorKind {
        &self.kind
    }

    /// A word for programs, such as `ko` or `not_your_turn`.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// The sentence for a person.
    pub fn text(&self, lang: Lang) -> &str {
        &self.sentences[Lang::ALL.iter().position(|&known| known == lang).unwrap_or_default()]
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.kind {
            ErrorKind::Damaged(cause) => f.write_str(cause),
            _ => f.write_str(self.text(Lang::En)),
        }
    }
}

impl std::error::Error for Error {}
