//! The entries of a game's log. These are stored, so each must go on meaning what it means today.

use dvaoka_rules::{Color, Outcome, Point, PointSet};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

/// One line of a game's log.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    pub(crate) by: Color,
    #[serde(flatten)]
    pub(crate) action: Action,
    /// On the service clock, in games that have clocks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) time: Option<i64>,
    /// In the entry that ends a game, so that no later change to the rules or the count alters it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) end: Option<Box<End>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct End {
    pub result: Outcome,
    /// The surrounded points that a count by territory leaves out.
    #[serde(default, skip_serializing_if = "PointSet::is_empty")]
    pub uncounted: PointSet,
    /// Milliseconds since 1970.
    pub at: i64,
}

impl Entry {
    /// The stored form.
    pub fn to_json(&self) -> String {
        crate::json(self)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    Join {
        name: Option<String>,
    },
    Move {
        at: Point,
    },
    Pass {
        /// For the pass that ends play. It is stored because a later network may judge otherwise.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        marks: Option<Box<Marks>>,
    },
    /// A move in Dots.
    Dot {
        at: dvaoka_dots::Point,
    },
    /// Ends a game of Dots, in place of a move.
    Ground,
    Resign,
    /// Between friends, the first asks and the other's agrees.
    Undo,
    /// Turns down, or withdraws, a request to undo or an offer of a rematch.
    Decline,
    Mark {
        at: Point,
    },
    Accept,
    Resume,
    Say {
        phrase: Phrase,
    },
    /// The first offers and the other's agrees.
    Rematch,
    /// The player has deleted a game between friends for themselves, which resigns an unfinished one.
    Leave,
    /// The player's time ran out.
    Flag,
    /// The game has come from a host with another clock, so the running one starts afresh.
    Arrive,
    /// A teacher stops the clocks and the play, or lets them go on.
    Pause {
        on: bool,
    },
    /// A teacher takes back the last move, and against the computer the pupil's too.
    TakeBack,
    /// A teacher accepts the count for both players.
    Settle,
    /// The time to agree on a count ran out, so the judge's marks stand.
    Verdict,
}

impl Action {
    /// Whether it is a player's turn on the board.
    pub fn is_move(&self) -> bool {
        matches!(self, Self::Move { .. } | Self::Pass { .. } | Self::Dot { .. })
    }

    pub fn is_accept(&self) -> bool {
        matches!(self, Self::Accept)
    }
}

/// The computer's first opinion of a finished position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    pub dead: PointSet,
    pub unsure: PointSet,
}

/// Friends can say only these, so there is nothing to moderate and each reads their own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Phrase {
    Hello,
    GoodLuck,
    NiceMove,
    Oops,
    OneMoment,
    GoodGame,
    Thanks,
}
