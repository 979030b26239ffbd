//! What is agreed before a game. This is stored, so a field may be added but never changed.

use dvaoka_rules::Color;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{any_game::Terms, clocks::Timing};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Settings {
    #[serde(flatten)]
    pub terms: Terms,
    /// The stones or dots that win at once.
    pub capture_goal: Option<u32>,
    pub opponent: Opponent,
    /// Only against the computer.
    pub level: Option<u8>,
    /// The color of the player who made the game.
    pub color: Color,
    pub name: Option<String>,
    pub clock: Option<Timing>,
    /// A rematch starts with the friend already seated.
    pub friend: Option<Friend>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Friend {
    pub name: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    /// Two people at one screen.
    #[default]
    Local,
    Computer,
    /// Someone who joins by link.
    Friend,
}

impl Settings {
    /// The color that the computer plays, if it does.
    pub fn computer(&self) -> Option<Color> {
        (self.opponent == Opponent::Computer).then_some(!self.color)
    }
}
