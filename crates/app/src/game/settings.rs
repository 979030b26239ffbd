//! What is agreed before a game. This is stored, so a field may be added but never changed.

use dvaoka_engine::{Level, Strength};
use dvaoka_rules::{Color, Rank};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{any_game::Terms, clocks::Timing};

/// The size of [`Settings::message`].
pub const SHARED_BITS: u32 = 48;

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
    /// In a game by message, the random number that both players' copies share.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub message: Option<u64>,
    /// The computer's, if it was asked for by rank. `level` is then the nearest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rank: Option<Rank>,
    /// That of the player who made a game against the computer, as it stood then.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own_rank: Option<Rank>,
    /// Between strangers: the clock starts at once, and the judge ends a count that they do not.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub refereed: bool,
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
    /// Someone who keeps a copy of their own, and answers each link with another.
    Message,
}

impl Opponent {
    pub fn takes_a_clock(self) -> bool {
        matches!(self, Self::Local | Self::Friend)
    }
}

impl Settings {
    /// How well the computer plays Go, if it does.
    pub fn strength(&self) -> Option<Strength> {
        let level = Level::new(self.level.filter(|_| matches!(self.terms, Terms::Go(_)))?).ok()?;
        Some(self.rank.map_or(level.into(), Strength::from))
    }

    /// The same as a rank.
    pub fn computer_rank(&self) -> Option<Rank> {
        self.strength().map(|strength| self.rank.unwrap_or(strength.rank()))
    }

    /// The color that the computer plays, if it does.
    pub fn computer(&self) -> Option<Color> {
        (self.opponent == Opponent::Computer).then_some(!self.color)
    }
}
