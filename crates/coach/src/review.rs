//! What a review finds. It holds no sentence, so one stored review serves every language.

use dvaoka_rules::{Color, Move, PointSet};
use serde::{Deserialize, Serialize};

use crate::{Kind, Praise, Reason, audience::Audience};

/// The findings for both players. Its JSON is stored, so fields are only ever added.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    /// Every move, in order.
    pub moves: Vec<Reviewed>,
    /// The mistakes that a deeper search confirmed, in order.
    pub mistakes: Vec<Mistake>,
    /// For each player who earned it, one thing done well.
    pub praise: Vec<Praise>,
    #[serde(default)]
    pub(crate) large_network: bool,
    /// One that an earlier version stored goes without, and so keeps the moments that it had.
    #[serde(default)]
    pub(crate) weighs_stakes: bool,
}

/// One move's place on the graph of the score.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reviewed {
    /// Its number, from 1.
    pub number: usize,
    /// Who made it.
    pub color: Color,
    /// The move.
    pub at: Move,
    /// Black's lead after it, in points.
    pub lead: f32,
    /// The points that it lost for its player; never negative, and 0 for an illegal move.
    pub loss: f32,
    /// The move that the engine prefers.
    pub best: Move,
}

/// A move that lost points, and why.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mistake {
    /// Its number, from 1.
    pub number: usize,
    /// Who made it.
    pub color: Color,
    /// The move.
    pub at: Move,
    /// The points that it lost, beside the remedy.
    pub loss: f32,
    /// The remedy: the one better move that every sentence, mark and line names.
    pub best: Move,
    /// The points that are about as good as the remedy, and the remedy itself.
    pub good: PointSet,
    /// Whether a pass is about as good too.
    #[serde(default)]
    pub may_pass: bool,
    /// Whether every legal move was weighed for `good`, as it is for each of a review's moments.
    #[serde(default)]
    pub(crate) weighed: bool,
    /// Whether it is the last with which the loser gave up the lead.
    #[serde(default)]
    pub decisive: bool,
    #[serde(default)]
    pub(crate) audience: Audience,
    /// What went wrong.
    pub reason: Reason,
}

impl Mistake {
    /// Whether a move will do in place of this one.
    pub fn accepts(&self, mv: Move) -> bool {
        mv == self.best || mv.point().map_or(self.may_pass, |at| self.good.contains(at))
    }

    /// The answers of the problem that its position makes, which are the moves that it
    /// [`accepts`](Self::accepts). Where a pass will do, there is no problem to solve.
    pub fn answers(&self) -> Option<PointSet> {
        (!self.accepts(Move::Pass)).then_some(self.good)
    }

    /// The kind of its reason, except that a pass with a proved reason is an early pass, and that
    /// a dan player is given no reason.
    pub fn kind(&self) -> Kind {
        match self.reason.kind {
            Kind::Swing => Kind::Swing,
            _ if self.audience == Audience::Dan => Kind::Swing,
            _ if self.at == Move::Pass => Kind::EarlyPass,
            kind => kind,
        }
    }

    /// The lesson of the course that teaches it, unless its player is past that.
    pub fn lesson(&self) -> Option<&'static str> {
        self.kind()
            .lesson()
            .filter(|_| self.audience < Audience::Club || !self.kind().is_elementary())
    }

    /// The number of moves of the game that come before the reason's line.
    pub const fn line_from(&self) -> usize {
        self.number - self.reason.instead as usize
    }
}
