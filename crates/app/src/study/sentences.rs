//! What the reader of records found, as sentences.

use dvaoka_record::{Error, Illegal, Reason, Warning};
use dvaoka_text::{Lang, tr};

/// Why a record was refused, and where.
pub fn error(lang: Lang, error: &Error) -> String {
    let sentence = tr!(lang, &format!("record-error-{}", error.cause.code()), found = &error.found);
    let Some(place) = error.place else { return sentence };
    tr!(lang, "record-at-column", line = place.line, column = place.column, sentence = sentence)
}

/// A repair, with its line.
pub fn warning(lang: Lang, warning: &Warning) -> String {
    let id = format!("record-repair-{}", warning.repair.code());
    let sentence = tr!(lang, &id, found = &warning.found, used = &warning.used);
    tr!(lang, "record-at-line", line = warning.line, sentence = sentence, more = warning.more)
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
