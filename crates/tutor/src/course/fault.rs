use std::fmt;

use dvaoka_rules::{IllegalMove, Point};
use dvaoka_text::{Lang, tr};

/// Something wrong in a lesson's files.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The id of the step that it is in.
    pub step: Option<String>,
    /// What is wrong.
    pub kind: Box<FaultKind>,
}

/// What is wrong in a lesson's files.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FaultKind {
    /// A file cannot be read, or does not follow the format.
    Syntax {
        /// The file's name.
        file: String,
        /// The parser's own words.
        detail: String,
    },
    /// The lesson is in a newer format than this program reads.
    Format(u32),
    /// An id is used twice, or is not made of small Latin letters, digits and hyphens.
    Id(String),
    /// A catalogue lacks a message.
    MissingMessage {
        /// The catalogue's language.
        lang: Lang,
        /// The message.
        id: String,
    },
    /// A field that the step needs is missing, or its value does not fit.
    Field(&'static str),
    /// A point is off the board.
    OffBoard(Point),
    /// A group in the picture has no liberty.
    NoLiberty(Point),
    /// A move in one of the step's lines is illegal.
    Illegal(IllegalMove),
    /// The referee or the solver disagrees with a field.
    Disproved {
        /// The field.
        field: &'static str,
        /// What it should be, in the notation of the file.
        found: String,
    },
    /// The solver cannot read the position out.
    Unreadable,
    /// A reply's words are not true of the play that it shows.
    Untrue {
        /// The moves that lead to the reply.
        moves: String,
        /// Its words.
        said: String,
    },
}

impl FaultKind {
    pub(super) fn at(self, step: &str) -> Fault {
        Fault { step: Some(step.to_owned()), kind: Box::new(self) }
    }
}

impl From<FaultKind> for Fault {
    fn from(kind: FaultKind) -> Self {
        Self { step: None, kind: Box::new(kind) }
    }
}

impl From<IllegalMove> for FaultKind {
    fn from(refusal: IllegalMove) -> Self {
        Self::Illegal(refusal)
    }
}

impl Fault {
    /// A sentence for the lesson's author.
    pub fn explain(&self, lang: Lang) -> String {
        let what = match &*self.kind {
            FaultKind::Syntax { file, detail } => {
                tr!(lang, "fault-syntax", file = file, detail = detail)
            }
            FaultKind::Format(format) => tr!(lang, "fault-format", format = *format),
            FaultKind::Id(id) => tr!(lang, "fault-id", id = id),
            FaultKind::MissingMessage { lang: catalogue, id } => {
                tr!(lang, "fault-message", file = format!("{}.ftl", catalogue.code()), id = id)
            }
            FaultKind::Field(field) => tr!(lang, "fault-field", field = *field),
            FaultKind::OffBoard(at) => tr!(lang, "illegal-off-board", at = at.to_string()),
            FaultKind::NoLiberty(at) => tr!(lang, "fault-no-liberty", at = at.to_string()),
            FaultKind::Illegal(refusal) => crate::Reply::refused(lang, *refusal, &[]).text,
            FaultKind::Disproved { field, found } => {
                tr!(lang, "fault-disproved", field = *field, found = found)
            }
            FaultKind::Unreadable => tr!(lang, "fault-unreadable"),
            FaultKind::Untrue { moves, said } => {
                tr!(lang, "fault-untrue", moves = moves, said = said)
            }
        };
        match &self.step {
            Some(step) => tr!(lang, "fault-in-step", step = step, what = what),
            None => what,
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.explain(Lang::En))
    }
}

impl std::error::Error for Fault {}
