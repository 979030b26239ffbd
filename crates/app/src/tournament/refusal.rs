//! The sentences for what a tournament does not allow.

use dvaoka_club::tournament::Refusal;

use super::{Event, MAX_PLAYERS, MAX_ROUNDS};
use crate::{Error, ErrorKind, Result};

const MAX_TEXT: usize = 100;

impl Event {
    pub(super) fn explain(&self, refusal: Refusal) -> Error {
        match refusal {
            Refusal::TooManyRounds(most) => Error::refused(
                "too_many_rounds",
                sentence!("tournament-too-many-rounds", players = self.people.len(), most = most),
            ),
            Refusal::MissingResults(count) => Error::new(
                ErrorKind::Conflict,
                "missing_results",
                sentence!("tournament-missing-results", count = count),
            ),
            Refusal::NotFree(player) => Error::refused(
                "not_free",
                sentence!("tournament-not-free", name = self.people[player].name.as_str()),
            ),
            Refusal::TooFewPlayers => refused("too_few_players", "tournament-too-few-players"),
            Refusal::NoMoreRounds => refused("no_more_rounds", "tournament-no-more-rounds"),
            Refusal::Rematch => refused("rematch", "tournament-rematch"),
            Refusal::HasPlayed => refused("has_played", "tournament-has-played"),
            _ => fixed_schedule(),
        }
    }
}

pub fn refused(code: &'static str, message: &str) -> Error {
    Error::refused(code, sentence!(message))
}

pub fn fixed_schedule() -> Error {
    refused("fixed_schedule", "tournament-fixed-schedule")
}

pub fn too_many_players() -> Error {
    Error::refused("too_many_players", sentence!("tournament-player-limit", limit = MAX_PLAYERS))
}

pub fn round_limit() -> Error {
    Error::invalid(sentence!("tournament-round-limit", limit = MAX_ROUNDS))
}

/// What somebody typed, as one line with single spaces.
pub fn line(typed: &str) -> Result<String> {
    let words = typed.split(|it: char| it.is_whitespace() || it.is_control());
    let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    if line.chars().count() > MAX_TEXT {
        return Err(Error::invalid(sentence!("api-name", limit = MAX_TEXT)));
    }
    Ok(line)
}

/// A [`line`] that is not blank.
pub fn name(typed: &str) -> Result<String> {
    let name = line(typed)?;
    if name.is_empty() { Err(refused("invalid", "tournament-name-needed")) } else { Ok(name) }
}
