//! What is shown of a tournament.

use dvaoka_club::tournament::{EgdEvent, EgdPlayer, Entrant, Standing, System, Verdict, latin};
use dvaoka_rules::Size;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    Event,
    entrants::{Person, is_country_code},
};
use crate::wire::RankName;

/// A tournament in brief.
#[derive(Serialize, TS, ToSchema)]
pub struct TournamentSummary {
    id: String,
    name: String,
    #[ts(type = r#""swiss" | "mcmahon" | "round-robin""#)]
    #[schema(value_type = String)]
    system: System,
    player_count: usize,
    paired_rounds: usize,
    planned_rounds: usize,
    /// Whether the last round has all its results.
    over: bool,
}

/// One page of an organiser's tournaments.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct TournamentList {
    /// The latest first.
    tournaments: Vec<TournamentSummary>,
    /// The `offset` of the next page, if there is one.
    next: Option<u32>,
}

/// All of a tournament.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct TournamentView {
    #[serde(flatten)]
    summary: TournamentSummary,
    place: String,
    dates: String,
    over_the_board: bool,
    size: u8,
    /// The one in force, which only McMahon uses, as with the floor.
    bar: RankName,
    floor: RankName,
    handicap_reduction: Option<u8>,
    /// Whether the entry link works now.
    entries_open: bool,
    /// Only for the organiser.
    organiser: Option<OrganiserView>,
    /// In the order of entry.
    players: Vec<TournamentPlayer>,
    rounds: Vec<TournamentRound>,
    /// From the top.
    standings: Vec<TournamentStanding>,
}

/// What others are not shown.
#[derive(Serialize, TS, ToSchema)]
pub struct OrganiserView {
    entry_code: String,
    apart: Vec<[String; 2]>,
}

/// An entrant.
#[derive(Serialize, TS, ToSchema)]
pub struct TournamentPlayer {
    id: String,
    name: String,
    latin: String,
    rank: RankName,
    country: String,
    club: String,
    pin: String,
    gor: Option<i16>,
    head_start: i8,
    absent: Vec<usize>,
    withdrawn: bool,
    /// Whether the caller made this entry.
    own: bool,
}

/// A round that has been paired.
#[derive(Serialize, TS, ToSchema)]
pub struct TournamentRound {
    /// From 1.
    number: usize,
    /// From the top board down.
    games: Vec<TournamentGame>,
    /// A player's id.
    bye: Option<String>,
}

/// A game, with its players' ids.
#[derive(Serialize, TS, ToSchema)]
pub struct TournamentGame {
    id: String,
    black: String,
    white: String,
    /// 1 is the first move with a komi of a half.
    handicap: u16,
    komi: f64,
    /// `B+`, `W+`, `B+F`, `W+F`, `0` or `Void`.
    result: Option<String>,
    /// The id of the game on this server, if it is played here.
    game: Option<String>,
}

/// A line of the table.
#[derive(Serialize, TS, ToSchema)]
pub struct TournamentStanding {
    /// Their id.
    player: String,
    name: String,
    place: usize,
    wins: f64,
    /// The wins, or the McMahon score.
    score: f64,
    sos: f64,
    sosos: f64,
    /// The expected change in the European rating, which counts only games on 19×19.
    gor_change: Option<f64>,
}

impl TournamentList {
    /// The tournaments on a page.
    pub const PAGE: u32 = 30;

    /// These tournaments, each with its id, and the `offset` of the page after them if there is one.
    pub fn new(events: impl IntoIterator<Item = (String, Event)>, next: Option<u32>) -> Self {
        Self {
            tournaments: events.into_iter().map(|(id, event)| event.summary(&id)).collect(),
            next,
        }
    }
}

impl Person {
    fn latin_name(&self) -> String {
        if self.latin.is_empty() { latin(&self.name) } else { self.latin.clone() }
    }
}

impl Event {
    /// As the server's player `caller` sees it. `id` is the tournament's.
    pub fn view(&self, id: &str, organiser: &str, caller: &str) -> TournamentView {
        let (tournament, terms) = (&self.tournament, &self.tournament.terms);
        let player = |(person, entrant): (&Person, &Entrant)| TournamentPlayer {
            id: person.id.clone(),
            name: person.name.clone(),
            latin: person.latin_name(),
            rank: RankName(entrant.rank),
            country: person.country.clone(),
            club: entrant.club.clone(),
            pin: person.pin.clone(),
            gor: entrant.gor,
            head_start: entrant.head_start,
            absent: entrant.absent.clone(),
            withdrawn: entrant.withdrawn,
            own: person.player.as_deref() == Some(caller),
        };
        let changes = (terms.size == Size::STANDARD).then(|| tournament.gor_changes());
        let line = |Standing { player, place, wins, score, sos, sosos, .. }| TournamentStanding {
            player: self.id_of(player),
            name: self.people[player].name.clone(),
            place,
            wins,
            score,
            sos,
            sosos,
            gor_change: changes.as_ref().map(|changes| (changes[player] * 10.0).round() / 10.0),
        };
        TournamentView {
            summary: self.summary(id),
            place: self.place.clone(),
            dates: self.dates.clone(),
            over_the_board: self.over_the_board,
            size: terms.size.width(),
            bar: RankName(tournament.bar()),
            floor: RankName(terms.floor),
            handicap_reduction: terms.handicap_reduction,
            entries_open: self.takes_entries(),
            organiser: (caller == organiser).then(|| OrganiserView {
                entry_code: self.entry_code.clone(),
                apart: tournament.apart.iter().map(|pair| pair.map(|it| self.id_of(it))).collect(),
            }),
            players: self.people.iter().zip(&tournament.entrants).map(player).collect(),
            rounds: (0..tournament.rounds.len()).map(|round| self.round_view(id, round)).collect(),
            standings: tournament.standings().into_iter().map(line).collect(),
        }
    }

    /// The table for the European Go Database.
    pub fn egd_table(&self) -> String {
        let names: Vec<_> = self.people.iter().map(Person::latin_name).collect();
        let players = self.people.iter().zip(&names).map(|(person, name)| {
            let country = if is_country_code(&person.country) { &person.country } else { "" };
            EgdPlayer { name, country, pin: &person.pin }
        });
        let event = EgdEvent { name: &self.name, place: &self.place, dates: &self.dates };
        self.tournament.egd_table(event, &players.collect::<Vec<_>>())
    }

    pub(super) fn round_view(&self, id: &str, index: usize) -> TournamentRound {
        let round = &self.tournament.rounds[index];
        TournamentRound {
            number: index + 1,
            games: (0..round.games.len()).map(|board| self.game_view(id, index, board)).collect(),
            bye: round.bye.map(|player| self.id_of(player)),
        }
    }

    pub(super) fn game_view(&self, id: &str, round: usize, board: usize) -> TournamentGame {
        let game = &self.tournament.rounds[round].games[board];
        let number = self.first_games[round] + board as u64;
        let is_unplayed = matches!(game.result, Some(Verdict::Forfeit(_) | Verdict::Void));
        TournamentGame {
            id: format!("g{number}"),
            black: self.id_of(game.black),
            white: self.id_of(game.white),
            handicap: game.handicap,
            komi: self.tournament.terms.komi(game.handicap).points(),
            result: game.result.map(|result| result.to_string()),
            game: self.online_id(id, number, game).filter(|_| !is_unplayed),
        }
    }

    fn summary(&self, id: &str) -> TournamentSummary {
        TournamentSummary {
            id: id.to_owned(),
            name: self.name.clone(),
            system: self.tournament.terms.system,
            player_count: self.people.len(),
            paired_rounds: self.tournament.rounds.len(),
            planned_rounds: self.tournament.planned_rounds(),
            over: self.tournament.is_over(),
        }
    }

    fn id_of(&self, player: usize) -> String {
        self.people[player].id.clone()
    }
}
