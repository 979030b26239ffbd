//! A list of games. It is made of summaries, which a host stores so that it replays nothing.

use dvaoka_rules::{Color, Outcome, Size};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    request::Role,
    settings::Opponent,
    state::LiveGame,
    view::{self, GamePhase},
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
    pub(super) handicap: u16,
    capture_goal: Option<u32>,
    /// The color of the player who made the game.
    color: Side,
    names: Each<Option<String>>,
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
            handicap: settings.terms.handicap(),
            capture_goal: settings.capture_goal,
            color: Side(settings.color),
            names: view::names(self),
        }
    }
}
