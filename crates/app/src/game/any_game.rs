//! Where Dots meets Go. Seats, clocks, undo and lists ask their questions here, and
//! [`go`](super::go) and [`dots`](super::dots) answer them.

use dvaoka_engine::Network;
use dvaoka_record::Tree;
use dvaoka_rules::{ByColor, Color, HandicapError, Outcome, Phase, PointSet};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    dots::{self, Dots},
    go::{self, Go},
    log::{Action, End, Entry},
    new_game::NewGame,
    particulars::Particulars,
    refusal::Refusal,
    settings::Settings,
};
use crate::{Position, Result};

#[derive(Clone, Copy, Default, Deserialize, TS, ToSchema)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "GameKind")]
#[schema(as = GameKind)]
pub enum Kind {
    #[default]
    Go,
    Dots,
}

/// What is agreed about the board and the rules. This is stored.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
pub enum Terms {
    Go(go::Terms),
    Dots(dots::Terms),
}

/// Boxed, because a game of Go is several kilobytes.
#[derive(Clone, Debug)]
pub enum AnyGame {
    Go(Box<Go>),
    Dots(Box<Dots>),
}

/// Asks whichever game it is. Both have a method of that name.
macro_rules! either {
    ($any:expr, $game:ident => $question:expr) => {
        match $any {
            AnyGame::Go($game) => $question,
            AnyGame::Dots($game) => $question,
        }
    };
}

impl Terms {
    pub fn asked_in(request: &NewGame) -> Result<Self> {
        match request.game.unwrap_or_default() {
            Kind::Go => go::Terms::asked_in(request).map(Self::Go),
            Kind::Dots => dots::Terms::asked_in(request).map(Self::Dots),
        }
    }

    /// The game before its first move.
    pub fn start(self, capture_goal: Option<u32>) -> Result<AnyGame, HandicapError> {
        Ok(match self {
            Self::Go(terms) => AnyGame::Go(Box::new(terms.start(capture_goal)?)),
            Self::Dots(terms) => AnyGame::Dots(Box::new(terms.start(capture_goal))),
        })
    }

    /// Whether the computer can play it at this level.
    pub fn has_level(self, level: u8) -> bool {
        match self {
            Self::Go(_) => dvaoka_engine::Level::new(level).is_ok(),
            Self::Dots(_) => dvaoka_dots::Level::new(level).is_some(),
        }
    }

    pub fn handicap(self) -> u16 {
        if let Self::Go(terms) = self { terms.handicap } else { 0 }
    }
}

impl AnyGame {
    /// For all that the engine and the coach do, which is only for Go.
    pub fn go(&self) -> Option<&dvaoka_rules::Game> {
        if let Self::Go(go) = self { Some(&go.game) } else { None }
    }

    pub fn phase(&self) -> Phase {
        either!(self, it => it.phase())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        either!(self, it => it.game.outcome())
    }

    pub fn turn(&self) -> Color {
        either!(self, it => it.game.turn())
    }

    /// Who made each move.
    pub fn movers(&self) -> Vec<Color> {
        either!(self, it => it.moves().map(|(color, _)| color).collect())
    }

    /// Points and `pass`.
    pub fn moves(&self) -> Vec<String> {
        either!(self, it => it.moves().map(|(_, mv)| mv.to_string()).collect())
    }

    pub fn captures(&self) -> ByColor<u32> {
        either!(self, it => it.captures())
    }

    pub fn position(&self) -> Position {
        either!(self, it => it.position())
    }

    /// `against` is the computer's color, if it plays.
    pub fn particulars(&self, against: Option<Color>) -> Particulars {
        match self {
            Self::Go(go) => go.particulars(against),
            Self::Dots(dots) => dots.particulars(),
        }
    }

    pub fn record(&self) -> Tree {
        either!(self, it => it.record())
    }

    /// The move on a point, as a player types it.
    pub fn move_at(&self, text: &str) -> Result<Action> {
        match self {
            Self::Go(_) => go::point(text).map(|at| Action::Move { at }),
            Self::Dots(_) => dots::point(text).map(|at| Action::Dot { at }),
        }
    }

    /// Takes an action on the board: a move, a mark, and their like.
    pub fn perform(&mut self, action: &Action) -> Result<(), Refusal> {
        either!(self, it => it.perform(action))
    }

    /// What the computer does under these settings; `None` if they give it no level.
    pub async fn choose(
        &self,
        settings: &Settings,
        network: &Network,
        seed: u64,
    ) -> Option<Action> {
        match self {
            Self::Go(go) => Some(go.choose(settings.strength()?, network, seed).await),
            Self::Dots(dots) => dots.choose(settings.level?, seed).await,
        }
    }

    /// Goes back to how it stood after so many moves.
    pub fn rewind(&mut self, moves: usize) {
        either!(self, it => it.rewind(moves));
    }

    pub fn resign(&mut self, color: Color) -> Result<Outcome, Refusal> {
        either!(self, it => Ok(it.game.resign(color)?))
    }

    pub fn lose_on_time(&mut self, color: Color) -> Result<Outcome, Refusal> {
        either!(self, it => Ok(it.game.lose_on_time(color)?))
    }

    /// The stones whose marks the computer, which plays `computer`, does not agree with.
    pub fn objections(&self, computer: Color) -> PointSet {
        if let Self::Go(go) = self { go.objections(computer) } else { PointSet::new() }
    }

    /// If it is over by today's rules: the result, and the surrounded points that earn nothing.
    pub fn ending(&self) -> Option<(Outcome, PointSet)> {
        match self {
            Self::Go(go) => go.ending(),
            Self::Dots(dots) => dots.game.outcome().map(|outcome| (outcome, PointSet::new())),
        }
    }

    /// Whether it is over, with this result.
    pub fn bears_out(&self, end: &End) -> bool {
        match (self, self.ending()) {
            (_, None) => false,
            (_, Some((outcome, _))) if outcome == end.result => true,
            (Self::Go(go), _) => go.counts_to(end.result, end.uncounted),
            (Self::Dots(_), _) => false,
        }
    }

    /// Ends it as the entry that was just taken in says. One from the first release says nothing.
    pub fn settle(&mut self, entry: &Entry) {
        match (self, &entry.end) {
            (Self::Go(go), Some(end)) => go.end_with(end.result, end.uncounted),
            (Self::Go(go), None) if go.game.outcome().is_some() && entry.action.is_accept() => {
                go.count_as_first_released();
            }
            (Self::Dots(dots), Some(end)) => dots.game.end_with(end.result),
            (_, None) => {}
        }
    }
}
