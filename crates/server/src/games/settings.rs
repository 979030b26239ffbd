//! What is agreed before a game. This is stored, so a field may be added but never changed.

use dvaoka_rules::{Color, HandicapError, Komi, RuleSet, Setup, Size};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::clocks::Timing;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Settings {
    pub size: Size,
    pub rules: RuleSet,
    pub komi: Komi,
    pub handicap: u16,
    pub free_handicap: bool,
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
    pub fn setup(&self) -> Result<Setup, HandicapError> {
        let even = Setup::new(self.size, self.rules);
        let mut setup = if self.free_handicap {
            even.with_free_handicap(self.handicap)
        } else {
            even.with_fixed_handicap(self.handicap)
        }?;
        setup.komi = self.komi;
        setup.capture_goal = self.capture_goal;
        Ok(setup)
    }

    /// The color that the computer plays, if it does.
    pub fn computer(&self) -> Option<Color> {
        (self.opponent == Opponent::Computer).then_some(!self.color)
    }
}
