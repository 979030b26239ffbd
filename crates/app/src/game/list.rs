//! A list of games. It is made of summaries, which a host stores so that it replays nothing.

use dvaoka_club::Odds;
use dvaoka_rules::{Color, Komi, Outcome, Rank, Size};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    request::Role,
    settings::Opponent,
    state::LiveGame,
    view::{self, GamePhase, Persona},
};
use crate::{
    json,
    position::Position,
    wire::{Each, Side},
};

/// One page of games.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct GameList {
    /// The latest first.
    games: Vec<GameSummary>,
    /// The `offset` of the next page, if there is one.
    next: Option<u32>,
}

/// What a larger komi is worth in ranks has not been measured.
const MOST_KOMI: f64 = 20.0;
/// The shortest game of Capture Go that is not a corner stone taken at once.
const FEWEST_MOVES: usize = 5;

/// A game in somebody's list.
#[derive(Serialize, TS, ToSchema)]
pub struct GameSummary {
    id: String,
    #[serde(flatten)]
    summary: Summary,
    /// The color that the list's owner has in it.
    #[ts(type = r#""black" | "white" | "both""#)]
    seat: &'static str,
    /// Milliseconds since 1970.
    updated: i64,
}

/// What a list and the suggested level need to know of a game. It follows from the log, so a stored
/// one that cannot be read is simply made again.
#[derive(Serialize, Deserialize, TS, ToSchema)]
pub struct Summary {
    /// The number of actions so far.
    version: u32,
    #[serde(flatten)]
    position: Position,
    move_count: usize,
    last_move: Option<String>,
    phase: GamePhase,
    #[ts(type = "string | null")]
    #[schema(value_type = Option<String>)]
    pub(super) result: Option<Outcome>,
    /// When it ended, in milliseconds since 1970.
    finished: Option<i64>,
    opponent: Opponent,
    pub(super) level: Option<u8>,
    #[serde(flatten)]
    persona: Persona,
    pub(super) handicap: u16,
    komi: f64,
    /// Whether a move has been taken back.
    taken_back: bool,
    capture_goal: Option<u32>,
    /// The color of the player who made the game.
    color: Side,
    names: Each<Option<String>>,
}

/// A game against the computer that says something of the player's strength.
#[derive(Clone, Copy)]
pub struct Encounter {
    /// When it ended, in seconds since 1970.
    pub time: u64,
    /// The computer's.
    pub rank: Rank,
    pub odds: Odds,
    /// The player's.
    pub color: Color,
    /// 1 for a win and 0 for a loss.
    pub score: f64,
    pub taken_back: bool,
}

impl GameList {
    /// The games on a page.
    pub const PAGE: u32 = 30;

    /// These games, and the `offset` of the page after them if there is one.
    pub fn new(games: Vec<GameSummary>, next: Option<u32>) -> Self {
        Self { games, next }
    }
}

impl Summary {
    /// A stored summary, if it is whole and of this version of its game.
    pub fn load(stored: &str, version: u32) -> Option<Self> {
        serde_json::from_str(stored).ok().filter(|summary: &Self| summary.version == version)
    }

    /// The stored form.
    pub fn to_json(&self) -> String {
        json(self)
    }

    /// As it stands in the list of whoever has this seat.
    pub fn listed(self, id: String, seat: Role, updated: i64) -> GameSummary {
        GameSummary { id, summary: self, seat: seat.name(), updated }
    }

    /// When the game ended, if it has.
    pub fn finished(&self) -> Option<i64> {
        self.finished
    }

    /// A game on a tiny board, or one given up at once, is none.
    pub(crate) fn encounter(&self) -> Option<Encounter> {
        let size = self.counted_board().filter(|size| size.area() >= 7 * 7)?;
        (self.move_count >= size.area() / 8 && self.komi.abs() <= MOST_KOMI).then_some(Encounter {
            time: self.finished?.unsigned_abs() / 1000,
            rank: self.persona.rank?.0,
            odds: Odds { size, handicap: self.handicap, komi: Komi::try_from(self.komi).ok()? },
            color: self.maker(),
            score: self.result?.winner().map_or(0.5, |winner| (winner == self.maker()).into()),
            taken_back: self.taken_back,
        })
    }

    /// The odds and Black's score, once a game is over. Odds are known only for Go.
    pub(crate) fn verdict(&self) -> Option<(Odds, f64)> {
        let size = self.position.board_size().unwrap_or(Size::SMALL);
        let even = Odds::fair(0.0, size);
        let komi = Komi::try_from(self.komi).ok().filter(|_| self.counted_board().is_some());
        let odds = komi.map_or(even, |komi| Odds { size, handicap: self.handicap, komi });
        Some((odds, self.result?.winner().map_or(0.5, |winner| (winner == Color::Black).into())))
    }

    /// When it ended, in milliseconds since 1970, if it was played and not just given up.
    pub(crate) fn played_out(&self) -> Option<i64> {
        self.finished.filter(|_| self.move_count >= FEWEST_MOVES)
    }

    /// Its result, once each side has had a move.
    pub(crate) fn contested_result(&self) -> Option<Outcome> {
        self.result.filter(|_| self.move_count >= 2)
    }

    /// Whether nobody has moved.
    pub fn is_untouched(&self) -> bool {
        self.move_count == 0
    }

    /// Whether two people on different devices are still playing it.
    pub fn is_live_between_people(&self) -> bool {
        self.result.is_none() && matches!(self.opponent, Opponent::Friend | Opponent::Message)
    }

    pub(super) fn maker(&self) -> Color {
        self.color.0
    }

    /// The board, if it is a game of Go that is played to a count.
    pub(super) fn counted_board(&self) -> Option<Size> {
        self.position.board_size().filter(|_| self.capture_goal.is_none())
    }
}

impl LiveGame {
    /// The game in brief.
    pub fn summary(&self) -> Summary {
        let (game, settings) = (&self.game, &self.settings);
        let mut moves = game.moves();
        Summary {
            version: self.version,
            position: game.position().picture_only(),
            move_count: moves.len(),
            last_move: moves.pop(),
            phase: GamePhase::of(self),
            result: game.outcome(),
            finished: self.finished(),
            opponent: settings.opponent,
            level: settings.level,
            persona: Persona::of(settings),
            komi: game.go().map_or(0.0, |game| game.komi().points()),
            taken_back: self.taken_back,
            handicap: settings.terms.handicap(),
            capture_goal: settings.capture_goal,
            color: Side(settings.color),
            names: view::names(self),
        }
    }
}
