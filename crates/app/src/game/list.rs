//! A list of games.

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    settings::Opponent,
    state::LiveGame,
    view::{self, GamePhase},
};
use crate::{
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

#[derive(Serialize, TS, ToSchema)]
struct GameSummary {
    id: String,
    #[serde(flatten)]
    position: Position,
    move_count: usize,
    last_move: Option<String>,
    phase: GamePhase,
    result: Option<String>,
    opponent: Opponent,
    level: Option<u8>,
    handicap: u16,
    capture_goal: Option<u32>,
    /// The color of the player who made the game.
    color: Side,
    names: Each<Option<String>>,
    /// Milliseconds since 1970.
    updated: i64,
}

impl GameList {
    /// These games, and the `offset` of the page after them if there is one.
    pub fn new(games: &[LiveGame], next: Option<u32>) -> Self {
        Self { games: games.iter().map(GameSummary::from).collect(), next }
    }
}

impl From<&LiveGame> for GameSummary {
    fn from(live: &LiveGame) -> Self {
        let (game, settings) = (&live.game, &live.settings);
        Self {
            id: live.id.clone(),
            position: game.position().picture_only(),
            move_count: game.movers().len(),
            last_move: game.moves().pop(),
            phase: GamePhase::of(live),
            result: game.outcome().map(|outcome| outcome.to_string()),
            opponent: settings.opponent,
            level: settings.level,
            handicap: settings.handicap(),
            capture_goal: settings.capture_goal,
            color: Side(settings.color),
            names: view::names(live),
            updated: live.updated,
        }
    }
}
