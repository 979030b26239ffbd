//! Who is in a tournament.

use std::ops::RangeInclusive;

use dvaoka_club::tournament::{Entrant, System};
use dvaoka_rules::Rank;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    Event, MAX_PLAYERS, MAX_ROUNDS,
    refusal::{fixed_schedule, line, name, refused, too_many_players},
};
use crate::{Error, Result, game::rank};

const GOR: RangeInclusive<i16> = -900..=3100;
const PIN_DIGITS: usize = 8;

/// What is known of an entrant that pairing has no use for.
#[derive(Clone, Serialize, Deserialize)]
pub struct Person {
    pub id: String,
    pub name: String,
    /// Empty unless it differs from the official transliteration.
    pub latin: String,
    pub country: String,
    pub pin: String,
    /// The player of this server who made the entry.
    pub player: Option<String>,
}

/// Somebody to add.
#[derive(Default, Deserialize, TS, ToSchema)]
#[ts(export, optional_fields)]
pub struct NewEntrant {
    /// With the surname first, for the European Go Database.
    pub(super) name: String,
    /// `30k` by default.
    pub(super) rank: Option<String>,
    /// Two letters, such as `UA`.
    pub(super) country: Option<String>,
    pub(super) club: Option<String>,
    /// Their eight digits in the European Go Database.
    pub(super) pin: Option<String>,
    /// Their European rating. By default it follows from the rank.
    pub(super) gor: Option<i16>,
    /// Their name in Latin letters. By default, or if empty, it is transliterated.
    pub(super) latin: Option<String>,
}

/// An entry by the tournament's link.
#[derive(Deserialize, TS, ToSchema)]
#[ts(export)]
pub struct TournamentEntry {
    /// The link's secret.
    code: String,
    #[serde(flatten)]
    entrant: NewEntrant,
}

/// What is left out stays as it is.
#[derive(Deserialize, TS, ToSchema)]
#[ts(export, optional_fields)]
pub struct EntrantChange {
    /// All their particulars anew.
    details: Option<NewEntrant>,
    /// All the rounds that they miss, counted from 1. Those already paired stay as they are.
    absent: Option<Vec<usize>>,
    withdrawn: Option<bool>,
    /// Points added to their starting McMahon score, as for a top group.
    head_start: Option<i8>,
}

impl NewEntrant {
    /// With nothing known but this.
    pub fn new(name: String, rank: Option<Rank>) -> Self {
        Self { name, rank: rank.map(|rank| rank.to_string()), ..Self::default() }
    }

    /// The person has no id yet.
    pub(super) fn read(&self) -> Result<(Person, Entrant)> {
        let text = |typed: &Option<String>| line(typed.as_deref().unwrap_or_default());
        let (declared, pin, country) = (text(&self.rank)?, text(&self.pin)?, text(&self.country)?);
        let mut entrant =
            Entrant::new(if declared.is_empty() { Rank::WEAKEST } else { rank(&declared)? });
        (entrant.club, entrant.gor) = (text(&self.club)?, self.gor);
        if self.gor.is_some_and(|gor| !GOR.contains(&gor)) {
            return Err(bad_rating());
        }
        if !pin.is_empty()
            && (pin.len() != PIN_DIGITS || !pin.bytes().all(|it| it.is_ascii_digit()))
        {
            return Err(refused("invalid", "tournament-pin"));
        }
        let country = match country.to_uppercase() {
            name if ["УКРАЇНА", "УКР", "UKRAINE", "UKR"].contains(&name.as_str()) => {
                "UA".into()
            }
            code if is_country_code(&code) => code,
            _ => country,
        };
        let (name, latin) = (name(&self.name)?, text(&self.latin)?);
        Ok((Person { id: String::new(), name, latin, country, pin, player: None }, entrant))
    }
}

pub fn is_country_code(text: &str) -> bool {
    text.len() == 2 && text.bytes().all(|it| it.is_ascii_uppercase())
}

pub fn bad_rating() -> Error {
    Error::invalid(sentence!(
        "tournament-gor",
        low = f64::from(*GOR.start()),
        high = f64::from(*GOR.end())
    ))
}

impl Event {
    /// Adds an entrant, whose games on this server are those of `player`.
    pub fn admit(&mut self, new: &NewEntrant, player: Option<&str>) -> Result<()> {
        self.check_field_is_open()?;
        if self.people.len() >= MAX_PLAYERS {
            return Err(too_many_players());
        }
        let (person, entrant) = new.read()?;
        let id = format!("p{}", self.take_numbers(1));
        self.people.push(Person { id, player: player.map(str::to_owned), ..person });
        self.tournament.entrants.push(entrant);
        Ok(())
    }

    /// Adds those who are not here yet by name, rank and club, so that a list can be sent again.
    pub fn add(&mut self, list: &[NewEntrant]) -> Result<()> {
        let known = self.people.len();
        for new in list {
            let (person, entrant) = new.read()?;
            let mut field = self.people.iter().zip(&self.tournament.entrants).take(known);
            let same = (&person.name, entrant.rank, &entrant.club);
            if !field.any(|(person, entrant)| (&person.name, entrant.rank, &entrant.club) == same) {
                self.admit(new, None)?;
            }
        }
        Ok(())
    }

    /// Takes an entry from a player of this server. On wooden boards, one may enter several people.
    pub fn enter(&mut self, entry: &TournamentEntry, player: &str) -> Result<()> {
        if entry.code != self.entry_code {
            return Err(refused("wrong_code", "tournament-wrong-code"));
        }
        let name = name(&entry.entrant.name)?.to_lowercase();
        let is_own = |person: &Person| person.player.as_deref() == Some(player);
        let namesake = self.people.iter().find(|person| person.name.to_lowercase() == name);
        match namesake {
            Some(person) if is_own(person) => Ok(()),
            _ if !self.takes_entries() => {
                Err(refused("entries_closed", "tournament-entries-closed"))
            }
            Some(_) => Err(refused("name_taken", "tournament-name-taken")),
            None if !self.over_the_board && self.people.iter().any(is_own) => {
                Err(refused("entered", "tournament-entered"))
            }
            None => self.admit(&entry.entrant, Some(player)),
        }
    }

    /// Corrects an entrant, or notes when they are away.
    pub fn change_entrant(&mut self, id: &str, change: &EntrantChange) -> Result<()> {
        let index = self.index_of(id)?;
        let (person, entrant) = (&mut self.people[index], &mut self.tournament.entrants[index]);
        if let Some(details) = &change.details {
            let (new, Entrant { rank, gor, club, .. }) = details.read()?;
            *person = Person { id: id.to_owned(), player: person.player.take(), ..new };
            (entrant.rank, entrant.gor, entrant.club) = (rank, gor, club);
        }
        if let Some(absent) = &change.absent {
            if absent.iter().any(|round| !(1..=MAX_ROUNDS).contains(round)) {
                return Err(Error::invalid_field("absent"));
            }
            entrant.absent = (1..=MAX_ROUNDS).filter(|round| absent.contains(round)).collect();
        }
        entrant.head_start = change.head_start.unwrap_or(entrant.head_start);
        entrant.withdrawn = change.withdrawn.unwrap_or(entrant.withdrawn);
        Ok(())
    }

    /// Strikes out somebody who has not been paired.
    pub fn remove_entrant(&mut self, id: &str) -> Result<()> {
        let index = self.index_of(id)?;
        self.check_field_is_open()?;
        self.tournament.remove(index).map_err(|refusal| self.explain(refusal))?;
        self.people.remove(index);
        Ok(())
    }

    pub(super) fn index_of(&self, id: &str) -> Result<usize> {
        let index = self.people.iter().position(|person| person.id == id);
        index.ok_or_else(|| Error::not_found("tournament-no-player"))
    }

    pub(super) fn takes_entries(&self) -> bool {
        let has_rounds_left =
            self.tournament.rounds.len() < self.tournament.planned_rounds().max(1);
        self.entries_open && has_rounds_left && self.check_field_is_open().is_ok()
    }

    fn check_field_is_open(&self) -> Result<()> {
        let is_fixed = self.has_begun() && self.tournament.terms.system == System::RoundRobin;
        if is_fixed { Err(fixed_schedule()) } else { Ok(()) }
    }
}
