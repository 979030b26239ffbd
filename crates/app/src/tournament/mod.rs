//! Tournaments as their organisers and players see them. `dvaoka_club` pairs and scores.

mod entrants;
mod online;
mod refusal;
mod rounds;
mod settings;
mod spreadsheet;
mod view;

use dvaoka_club::tournament::Tournament;
pub use entrants::{EntrantChange, NewEntrant, TournamentEntry};
pub use online::OnlineGame;
pub use rounds::{NextRound, TypedResult};
use serde::{Deserialize, Serialize};
pub use settings::{NewTournament, TournamentChange};
pub use view::{TournamentGame, TournamentList, TournamentRound, TournamentView};

use crate::{Error, Result, json};

const MAX_PLAYERS: usize = 1000;
const MAX_ROUNDS: usize = 60;

/// A tournament with its names and ids. This is stored, so a field may be added but never changed.
#[derive(Clone, Serialize, Deserialize)]
pub struct Event {
    name: String,
    place: String,
    dates: String,
    over_the_board: bool,
    /// The secret of the entry link.
    entry_code: String,
    entries_open: bool,
    tournament: Tournament,
    /// In the order of the field.
    people: Vec<entrants::Person>,
    /// For each round, the number of its first game.
    first_games: Vec<u64>,
    /// Players and games are numbered from here. No number is used twice, so a result that was meant
    /// for an undone round finds no game.
    next_number: u64,
}

impl Event {
    /// From its stored form.
    pub fn load(state: &str) -> Result<Self> {
        let event: Self = serde_json::from_str(state).map_err(Error::damaged)?;
        let Tournament { entrants, rounds, .. } = &event.tournament;
        let is_sound = entrants.len() == event.people.len()
            && rounds.len() == event.first_games.len()
            && entrants.len() <= MAX_PLAYERS
            && rounds.len() <= MAX_ROUNDS
            && event.tournament.is_sound();
        is_sound.then_some(event).ok_or_else(|| Error::damaged("a tournament's parts do not fit"))
    }

    /// The stored form.
    pub fn to_json(&self) -> String {
        json(self)
    }

    fn take_numbers(&mut self, count: usize) -> u64 {
        let first = self.next_number;
        self.next_number += count as u64;
        first
    }

    fn has_begun(&self) -> bool {
        !self.tournament.rounds.is_empty()
    }
}

/// Whether a stored tournament can be read.
pub fn is_sound(state: &str) -> bool {
    Event::load(state).is_ok()
}
