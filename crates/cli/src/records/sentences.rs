//! What the reader found, in the user's language.

use dvaoka_record::{Error, Illegal, Warning};

/// Why a record was refused, and where.
pub fn error(error: &Error) -> String {
    let cause = say!(&format!("record-error-{}", error.cause.code()), found = &error.found);
    match error.place {
        Some(place) => {
            say!("record-at-column", line = place.line, column = place.column, sentence = cause)
        }
        None => cause,
    }
}

/// A repair, with its line.
pub fn warning(warning: &Warning) -> String {
    let id = format!("record-repair-{}", warning.repair.code());
    let repair = say!(&id, found = &warning.found, used = &warning.used);
    say!("record-at-line", line = warning.line, sentence = repair, more = warning.more)
}

/// An illegal move, with its number.
pub fn illegal(illegal: &Illegal) -> String {
    let at = illegal.reason.and_then(|reason| reason.at()).map(|at| at.to_string());
    say!(
        &format!("record-illegal-{}", illegal.code()),
        number = illegal.number,
        at = at.unwrap_or_default()
    )
}
