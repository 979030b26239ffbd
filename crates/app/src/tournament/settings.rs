//! Making a tournament, and changing its terms.

use dvaoka_club::tournament::{System, Terms, Tournament};
use dvaoka_rules::{Rank, Size};
use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    Event, MAX_PLAYERS, MAX_ROUNDS, NewEntrant,
    refusal::{line, name, refused, round_limit},
};
use crate::{Error, Result, game::rank, id, json};

/// What an organiser asks for.
#[derive(Deserialize, TS, ToSchema)]
#[ts(export, optional_fields)]
pub struct NewTournament {
    name: String,
    #[ts(type = r#""swiss" | "mcmahon" | "round-robin""#)]
    #[schema(value_type = String, pattern = "^(swiss|mcmahon|round-robin)$")]
    system: System,
    /// A round robin may leave it out, and then has a whole cycle.
    rounds: Option<usize>,
    /// On wooden boards (the default), or else in games on this server.
    over_the_board: Option<bool>,
    players: Option<Vec<NewEntrant>>,
    /// The board's lines, 19 by default.
    size: Option<u8>,
    /// McMahon's. By default it follows from the field and the rounds.
    bar: Option<String>,
    /// McMahon's, `30k` by default.
    floor: Option<String>,
    /// In McMahon, whether every two rounds missed add a point, as they do by default.
    credits_absence: Option<bool>,
    /// Handicaps make up for all of a gap but so many ranks. Without it, all games are even.
    handicap_reduction: Option<u8>,
    /// Any text that the caller has made up. Sending it again makes no second tournament.
    key: Option<String>,
}

/// What is left out stays as it is.
#[derive(Deserialize, TS, ToSchema)]
#[ts(export, optional_fields)]
pub struct TournamentChange {
    name: Option<String>,
    /// For the European Go Database, such as `UA, Lviv`.
    place: Option<String>,
    /// For the European Go Database, such as `2026-03-07,2026-03-08`.
    dates: Option<String>,
    rounds: Option<usize>,
    /// Empty for the default. It can change only before the first round, as can the floor.
    bar: Option<String>,
    floor: Option<String>,
    /// Whether the entry link works.
    entries_open: Option<bool>,
    /// All the pairs of players' ids who are to be kept apart.
    apart: Option<Vec<[String; 2]>>,
}

impl Event {
    /// Takes no more entries by link, and plays so many rounds.
    pub(crate) fn close_field(&mut self, rounds: usize) -> Result<()> {
        self.entries_open = false;
        self.set_rounds(rounds)
    }
}

impl NewTournament {
    pub(crate) fn in_class(name: &str, size: u8) -> Self {
        Self {
            name: name.to_owned(),
            system: System::Swiss,
            rounds: Some(1),
            over_the_board: Some(false),
            players: None,
            size: Some(size),
            bar: None,
            floor: None,
            credits_absence: None,
            handicap_reduction: Some(0),
            key: None,
        }
    }

    /// The id that the request's key stands for, if it has one.
    pub fn keyed_id(&self, organiser: &str) -> Option<String> {
        self.key.as_ref().map(|key| id::derive(&json(&("tournament", organiser, key))))
    }

    /// The tournament before its first round. `entry_code` is a random secret.
    pub fn start(self, entry_code: String) -> Result<Event> {
        if self.rounds.is_none() && self.system != System::RoundRobin {
            return Err(round_limit());
        }
        let mut terms = Terms::new(self.system, None);
        let size = self.size.map_or(Ok(Size::STANDARD), Size::square);
        terms.size = size.map_err(|_| Error::invalid_field("size"))?;
        terms.credits_absence = self.credits_absence.unwrap_or(terms.credits_absence);
        terms.handicap_reduction = self.handicap_reduction;
        let mut event = Event {
            name: name(&self.name)?,
            place: String::new(),
            dates: String::new(),
            over_the_board: self.over_the_board.unwrap_or(true),
            entry_code,
            entries_open: true,
            tournament: Tournament::new(terms),
            people: Vec::new(),
            first_games: Vec::new(),
            next_number: 1,
        };
        event.set_bounds(self.bar.as_deref(), self.floor.as_deref())?;
        for player in self.players.unwrap_or_default() {
            event.admit(&player, None)?;
        }
        if let Some(rounds) = self.rounds {
            event.set_rounds(rounds)?;
        }
        Ok(event)
    }
}

impl TournamentChange {
    /// After a refusal, `event` may be partly changed and must not be stored.
    pub fn apply(&self, event: &mut Event) -> Result<()> {
        if let Some(typed) = &self.name {
            event.name = name(typed)?;
        }
        for (typed, kept) in [(&self.place, &mut event.place), (&self.dates, &mut event.dates)] {
            if let Some(typed) = typed {
                *kept = line(typed)?;
            }
        }
        if let Some(rounds) = self.rounds {
            event.set_rounds(rounds)?;
        }
        event.set_bounds(self.bar.as_deref(), self.floor.as_deref())?;
        event.entries_open = self.entries_open.unwrap_or(event.entries_open);
        if let Some(apart) = &self.apart {
            let pair = |[a, b]: &[String; 2]| Ok([event.index_of(a)?, event.index_of(b)?]);
            let pairs: Vec<_> = apart.iter().map(pair).collect::<Result<_>>()?;
            if pairs.len() > MAX_PLAYERS || pairs.iter().any(|[a, b]| a == b) {
                return Err(Error::invalid_field("apart"));
            }
            event.tournament.apart = pairs;
        }
        Ok(())
    }
}

impl Event {
    /// A field that has yet to gather is checked when its first round is paired.
    fn set_rounds(&mut self, rounds: usize) -> Result<()> {
        self.tournament.terms.rounds = Some(rounds);
        if self.people.len() >= 2 {
            self.tournament.check_rounds().map_err(|refusal| self.explain(refusal))?;
        }
        if !(1..=MAX_ROUNDS).contains(&rounds) {
            return Err(round_limit());
        }
        if rounds < self.tournament.rounds.len() {
            return Err(refused("begun", "tournament-rounds-paired"));
        }
        Ok(())
    }

    fn set_bounds(&mut self, bar: Option<&str>, floor: Option<&str>) -> Result<()> {
        if self.has_begun() && bar.or(floor).is_some() {
            return Err(refused("begun", "tournament-begun"));
        }
        let read = |typed: &str| (!typed.trim().is_empty()).then(|| rank(typed)).transpose();
        let terms = &mut self.tournament.terms;
        if let Some(bar) = bar {
            terms.bar = read(bar)?;
        }
        if let Some(floor) = floor {
            terms.floor = read(floor)?.unwrap_or(Rank::WEAKEST);
        }
        if terms.bar.is_some_and(|bar| bar < terms.floor) {
            return Err(refused("invalid", "tournament-bar-below-floor"));
        }
        Ok(())
    }
}
