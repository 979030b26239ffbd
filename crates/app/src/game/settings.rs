//! What is agreed before a game. This is stored, so a field may be added but never changed.

use dvaoka_dots as dots;
use dvaoka_rules::{Color, HandicapError, Komi, RuleSet, Setup, Size};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{any_game::AnyGame, clocks::Timing};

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

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
pub enum Terms {
    Go { size: Size, rules: RuleSet, komi: Komi, handicap: u16, free_handicap: bool },
    Dots { size: dots::Size, cross: bool },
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
    /// The game before its first move.
    pub fn start(&self) -> Result<AnyGame, HandicapError> {
        Ok(match self.terms {
            Terms::Go { size, rules, komi, handicap, free_handicap } => {
                let even = Setup::new(size, rules);
                let mut setup = if free_handicap {
                    even.with_free_handicap(handicap)
                } else {
                    even.with_fixed_handicap(handicap)
                }?;
                (setup.komi, setup.capture_goal) = (komi, self.capture_goal);
                AnyGame::Go(Box::new(setup.into()))
            }
            Terms::Dots { size, cross } => {
                let mut setup = dots::Setup::new(size);
                (setup.cross, setup.target) = (cross, self.capture_goal);
                AnyGame::Dots(Box::new(dots::Game::new(setup)))
            }
        })
    }

    pub fn is_dots(&self) -> bool {
        matches!(self.terms, Terms::Dots { .. })
    }

    pub fn handicap(&self) -> u16 {
        if let Terms::Go { handicap, .. } = self.terms { handicap } else { 0 }
    }

    /// The color that the computer plays, if it does.
    pub fn computer(&self) -> Option<Color> {
        (self.opponent == Opponent::Computer).then_some(!self.color)
    }
}
