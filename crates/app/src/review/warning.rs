//! The coach at the player's shoulder, in games against the computer.

use dvaoka_coach::{Coach, Turn};
use dvaoka_engine::{Job, Network};
use dvaoka_text::Lang;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::view::Moment;
use crate::{Error, Position, Result, game::LiveGame};

/// A coach who speaks up over less would never let a beginner get on with the game.
const BLUNDER: f32 = 7.0;

/// The coach's word on the player's last move.
#[derive(Default, Serialize, TS, ToSchema)]
#[ts(export)]
pub struct Warning {
    blunder: Option<Moment>,
    /// The position that the blunder left, before any reply. The coach speaks of this one.
    position: Option<Position>,
}

impl Warning {
    /// Whether the player's last move was a blunder with a proved reason.
    pub fn new(live: &LiveGame, network: &Network, lang: Lang) -> Result<Job<Self>> {
        let computer = live.settings.computer().filter(|_| live.settings.capture_goal.is_none());
        let computer =
            computer.ok_or_else(|| Error::refused("no_advice", sentence!("api-no-advice")))?;
        let game = live.go()?;
        let last = game.moves().iter().rposition(|&(color, _)| color != computer);
        let Some(turn) = last.and_then(|index| Turn::of(game, index)) else {
            return Ok(Job::ready(Self::default()));
        };
        let mut coach = Coach::new(network);
        Ok(Job::new(async move {
            let found = coach.examine_in_steps(&turn).await;
            let found = found.filter(|it| it.kind().is_proved() && it.loss >= BLUNDER);
            found.map_or_else(Self::default, |mistake| Self {
                blunder: Some(Moment::new(&turn, &mistake, lang)),
                position: Some((&turn.after()).into()),
            })
        }))
    }
}
