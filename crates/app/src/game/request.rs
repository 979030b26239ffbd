//! What a player asks to do in a game, and the entry of the log that it comes to.

use dvaoka_rules::{Color, Point};
use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    any_game::AnyGame,
    go,
    log::{Action, Entry, Phrase},
    new_game,
    refusal::Refusal,
    settings::Opponent,
    state::LiveGame,
};
use crate::{Error, Result, wire::Side};

/// An action as a player sends it.
#[derive(Deserialize, TS, ToSchema)]
#[ts(export, optional_fields, rename = "Action")]
#[schema(as = Action)]
pub struct Request {
    #[serde(rename = "type")]
    kind: ActionType,
    /// For `move` and `mark`.
    at: Option<String>,
    /// For `say`.
    phrase: Option<Phrase>,
    /// At one screen, who acts; by default whoever is to move.
    color: Option<Side>,
    /// The action is refused if the game has moved on from this version.
    version: Option<u64>,
}

/// What a player can do in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS, ToSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "most are the players' own words")]
pub enum ActionType {
    Move,
    Pass,
    /// Ends a game of Dots, in place of a move.
    Ground,
    Resign,
    /// Between friends, the first asks and the other's agrees.
    Undo,
    /// Turns down, or withdraws, a request to undo or an offer of a rematch.
    Decline,
    Mark,
    Accept,
    Resume,
    Say,
    /// The first offers and the other's agrees.
    Rematch,
}

/// What a caller may do in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// Play one color.
    Player(Color),
    /// Play both colors, at one screen.
    Both,
    /// Take the free seat.
    Invite,
}

/// An action that has been understood, but not yet tried on the game.
#[derive(Clone, Debug)]
pub struct Submission {
    /// `None` for whoever is to move.
    pub(super) by: Option<Color>,
    pub(super) action: Action,
    /// The version that the action was decided on, if it should count for no other.
    pub(super) version: Option<u32>,
}

impl Role {
    /// `black`, `white`, `both` or `invite`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Player(color) => color.name(),
            Self::Both => "both",
            Self::Invite => "invite",
        }
    }

    /// Reads what [`name`](Self::name) gives.
    pub fn from_name(name: &str) -> Option<Self> {
        let all =
            [Self::Player(Color::Black), Self::Player(Color::White), Self::Both, Self::Invite];
        all.into_iter().find(|role| role.name() == name)
    }

    /// The seat of the player who made a game.
    pub fn of_maker(live: &LiveGame) -> Self {
        let at_one_screen = live.settings.opponent == Opponent::Local;
        if at_one_screen { Self::Both } else { Self::Player(live.settings.color) }
    }
}

impl LiveGame {
    /// The name that was typed for a seat.
    pub fn name_of(&self, role: Role) -> Option<&str> {
        if let Role::Player(color) = role { self.name(color) } else { None }
    }
}

impl Submission {
    /// Ends the game if a clock has run out, and is refused otherwise.
    pub const FLAG: Self = Self { by: None, action: Action::Flag, version: None };

    /// Restarts the running clock of a game that was timed elsewhere.
    pub const ARRIVE: Self = Self { by: None, action: Action::Arrive, version: None };

    /// Tells the other player that this one has deleted the game.
    pub fn leave(color: Color) -> Self {
        Self { by: Some(color), action: Action::Leave, version: None }
    }

    /// Taking the friend's seat under a name, and which seat that is.
    pub fn join(live: &LiveGame, name: Option<String>) -> Result<(Self, Role)> {
        let (color, action) = (!live.settings.color, Action::Join { name: new_game::name(name)? });
        Ok((Self { by: Some(color), action, version: None }, Role::Player(color)))
    }

    /// The entry to add to the game at this `time` on the service clock, and whether it is the one
    /// that was asked for. A flag that has fallen comes before anything else.
    pub fn entry(&self, live: &LiveGame, time: Option<i64>) -> Result<(Entry, bool)> {
        let wants_flag = matches!(self.action, Action::Flag);
        let deadline = live.deadline().filter(|_| self.action != Action::Arrive);
        if deadline.zip(time).is_some_and(|(deadline, now)| now >= deadline) {
            let action = if live.verdict_due().is_some() { Action::Verdict } else { Action::Flag };
            return Ok((Entry { by: live.game.turn(), action, time, end: None }, wants_flag));
        }
        if wants_flag || self.version.is_some_and(|version| version != live.version) {
            return Err(Self::stale());
        }
        let by = self.by.unwrap_or(live.game.turn());
        Ok((Entry { by, action: self.action.clone(), time, end: None }, true))
    }

    /// The refusal for an action on a game that has moved on.
    pub fn stale() -> Error {
        Refusal::Stale.into()
    }
}

impl Request {
    /// An action for whoever is to move, with its point if it has one.
    pub fn new(kind: ActionType, at: Option<Point>) -> Self {
        Self { kind, at: at.map(|at| at.to_string()), phrase: None, color: None, version: None }
    }

    /// What it means from someone in this role.
    pub fn submission(&self, live: &LiveGame, role: Role) -> Result<Submission> {
        let asked = self.color.map(|side| side.0);
        let by = match role {
            Role::Player(color) if asked.is_some_and(|asked| asked != color) => {
                return Err(Refusal::NotYourTurn.into());
            }
            Role::Player(color) => Some(color),
            _ => asked,
        };
        let version = self.version.map(|version| version.try_into().unwrap_or(u32::MAX));
        Ok(Submission { by, action: self.action(&live.game)?, version })
    }

    fn action(&self, game: &AnyGame) -> Result<Action> {
        let at = || self.at.as_deref().ok_or_else(|| Error::invalid_field("at"));
        let says_pass = self.at.as_ref().is_some_and(|at| at.eq_ignore_ascii_case("pass"));
        Ok(match self.kind {
            ActionType::Move if !says_pass => game.move_at(at()?)?,
            ActionType::Move | ActionType::Pass => Action::Pass { marks: None },
            ActionType::Ground => Action::Ground,
            ActionType::Resign => Action::Resign,
            ActionType::Undo => Action::Undo,
            ActionType::Decline => Action::Decline,
            ActionType::Mark => Action::Mark { at: go::point(at()?)? },
            ActionType::Accept => Action::Accept,
            ActionType::Resume => Action::Resume,
            ActionType::Say => {
                Action::Say { phrase: self.phrase.ok_or_else(|| Error::invalid_field("phrase"))? }
            }
            ActionType::Rematch => Action::Rematch,
        })
    }
}
