//! What the reader of records found, as sentences.

use dvaoka_record::{Error, Illegal, Reason, Summary, Warning};
use dvaoka_text::{Lang, tr};
use serde::{Deserialize, Serialize};

const ILLEGAL_LISTED: usize = 10;

/// A [`Warning`] that can be stored, and said later in any language.
#[derive(Serialize, Deserialize)]
pub(super) struct Repaired {
    code: String,
    line: usize,
    found: String,
    used: String,
    more: usize,
}

impl Repaired {
    /// The repairs that leave any doubt.
    pub fn doubtful(warnings: &[Warning]) -> impl Iterator<Item = Self> {
        warnings.iter().filter(|warning| !warning.repair.is_routine()).map(Self::new)
    }

    fn new(warning: &Warning) -> Self {
        let Warning { repair, line, found, used, more, .. } = warning.clone();
        Self { code: repair.code().into(), line, found, used, more }
    }

    pub fn sentence(&self, lang: Lang) -> String {
        let id = format!("record-repair-{}", self.code);
        let sentence = tr!(lang, &id, found = &self.found, used = &self.used);
        tr!(lang, "record-at-line", line = self.line, sentence = sentence, more = self.more)
    }
}

/// Why a record was refused, and where.
pub fn error(lang: Lang, error: &Error) -> String {
    let sentence = tr!(lang, &format!("record-error-{}", error.cause.code()), found = &error.found);
    let Some(place) = error.place else { return sentence };
    tr!(lang, "record-at-column", line = place.line, column = place.column, sentence = sentence)
}

/// A repair, with its line.
pub fn warning(lang: Lang, warning: &Warning) -> String {
    Repaired::new(warning).sentence(lang)
}

/// The first illegal moves of a main line.
pub(super) fn first_illegal(lang: Lang, summary: &Summary) -> impl Iterator<Item = String> {
    summary.illegal.iter().take(ILLEGAL_LISTED).map(move |fault| illegal(lang, fault))
}

/// An illegal move, with its number.
pub fn illegal(lang: Lang, illegal: &Illegal) -> String {
    let (game, at) = match illegal.reason {
        Reason::Go(reason) => ("", reason.at().map(|at| at.to_string())),
        Reason::Dots(reason) => ("dots-", reason.at().map(|at| at.to_string())),
        Reason::OffField => ("dots-", None),
        _ => ("", None),
    };
    let id = format!("record-illegal-{game}{}", illegal.code());
    tr!(lang, &id, number = illegal.number, at = at.unwrap_or_default())
}
