//! The referee's refusals as sentences.

use dvaoka_rules::{CountingError, IllegalMove};
use dvaoka_text::{Lang, tr};

use crate::Error;

/// Why a move is illegal, in one plain sentence.
pub fn explain_illegal(lang: Lang, refusal: &IllegalMove) -> String {
    let stones = refusal.stones();
    let repeats = match *refusal {
        IllegalMove::Superko { repeats, .. } => repeats,
        _ => 0,
    };
    tr!(
        lang,
        &format!("illegal-{}", refusal.code().replace('_', "-")),
        at = refusal.at().map(|at| at.to_string()).unwrap_or_default(),
        count = stones.len(),
        stones = stones.to_string(),
        repeats = repeats,
    )
}

impl From<IllegalMove> for Error {
    fn from(refusal: IllegalMove) -> Self {
        Self::refused(refusal.code(), |lang| explain_illegal(lang, &refusal))
    }
}

impl From<dvaoka_dots::IllegalMove> for Error {
    fn from(refusal: dvaoka_dots::IllegalMove) -> Self {
        let (code, at) = (refusal.code(), refusal.at().map(|at| at.to_string()));
        let id = if code == "occupied" { "taken".into() } else { code.replace('_', "-") };
        Self::refused(
            code,
            sentence!(&format!("illegal-{id}"), at = at.as_deref().unwrap_or_default()),
        )
    }
}

impl From<CountingError> for Error {
    fn from(error: CountingError) -> Self {
        match error {
            CountingError::NoStone(at) => {
                Self::refused("no_stone", sentence!("count-no-stone", at = at.to_string()))
            }
            CountingError::AllAlive => Self::refused("all_alive", sentence!("count-all-alive")),
            _ => Self::refused("not_counting", sentence!("count-not-now")),
        }
    }
}
