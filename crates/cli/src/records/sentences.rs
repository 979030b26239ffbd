//! What the reader found, in the language of this run.

use dvaoka_record::{Error, Illegal, Warning};
use dvaoka_server::record_sentences as shared;

use crate::language;

/// Why a record was refused, and where.
pub fn error(error: &Error) -> String {
    shared::error(language::current(), error)
}

/// A repair, with its line.
pub fn warning(warning: &Warning) -> String {
    shared::warning(language::current(), warning)
}

/// An illegal move, with its number.
pub fn illegal(illegal: &Illegal) -> String {
    shared::illegal(language::current(), illegal)
}
