//! The coach at the player's shoulder, in games against the computer.

use dvaoka_coach::{Coach, Kind, Turn};
use dvaoka_engine::Network;
use dvaoka_text::Lang;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::view::Moment;
use crate::{Error, Result, game::LiveGame};

/// A coach who speaks up over less would never let a beginner get on with the game.
const BLUNDER: f32 = 7.0;

/// The coach's word on the player's last move.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct Warning {
    blunder: Option<Moment>,
}

impl Warning {
    /// Whether the player's last move was a blunder with a proved reason.
    pub fn new(live: &LiveGame, network: &Network, lang: Lang) -> Result<Self> {
        let computer = live.settings.computer().filter(|_| live.settings.capture_goal.is_none());
        let computer =
            computer.ok_or_else(|| Error::refused("no_advice", sentence!("api-no-advice")))?;
        let game = live.go()?;
        let last = game.moves().iter().rposition(|&(color, _)| color != computer);
        let Some(turn) = last.and_then(|index| Turn::of(game, index)) else {
            return Ok(Self { blunder: None });
        };
        let found = Coach::new(network).examine(&turn);
        let found =
            found.filter(|mistake| mistake.kind() != Kind::Swing && mistake.loss >= BLUNDER);
        Ok(Self { blunder: found.map(|mistake| Moment::new(&turn, &mistake, lang)) })
    }
}
