use dvaoka_rules::{Point, PointSet};

/// What a problem says of itself. The default says nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Brief {
    /// A stone of the group in question.
    pub target: Option<Point>,
    /// Whether the player to move attacks a group, or defends one.
    pub attacks: Option<bool>,
}

/// What can be had in a position, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// What the player to move is after.
    pub purpose: Purpose,
    /// A stone of the group in question. Only [`Purpose::Best`] has none.
    pub target: Option<Point>,
    /// The most that the player to move can get.
    pub outcome: Outcome,
    /// The first moves that get it, the most natural first. A guess names one. There are none if no
    /// move is needed, or none helps.
    pub answers: Vec<Point>,
    /// Whether the outcome and the answers were read out. If not, they are a guess.
    pub proved: bool,
    /// Where moves were tried, if a proof assumes that the attacker holds the rest and that the
    /// stones there are safe.
    pub region: PointSet,
    /// The points of the region where the group counts as having got out.
    pub exits: PointSet,
    /// Play that shows the outcome, alternating from the player to move.
    pub line: Vec<Point>,
}

/// A problem's solution, and what some moves from its start have made of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judgement {
    /// For the start.
    pub solution: Solution,
    /// Whether the first player still gets its outcome. `None` if that is not proved either way.
    pub keeps: Option<bool>,
    /// Play from there that shows it.
    pub line: Vec<Point>,
}

/// What the player to move is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purpose {
    /// To leave a hemmed-in group without two eyes.
    Kill,
    /// To give one two eyes, or get it out.
    Live,
    /// To catch stones in the open.
    Capture,
    /// To keep such stones.
    Save,
    /// No group seems to be at stake, so the best move is all that can be given.
    Best,
}

/// How far a purpose can be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// Wholly, even if the opponent has the ko threats.
    Unconditional,
    /// The group lives in seki.
    Seki,
    /// It depends on a ko.
    Ko,
    /// Not at all.
    None,
}

impl Brief {
    /// A problem about the group on this point.
    pub const fn about(target: Point) -> Self {
        Self { target: Some(target), attacks: None }
    }
}

impl Solution {
    pub(super) fn guess(purpose: Purpose, target: Option<Point>, line: Vec<Point>) -> Self {
        let (answers, none) = (line.first().copied().into_iter().collect(), PointSet::new());
        let outcome = Outcome::Unconditional;
        Self { purpose, target, outcome, answers, proved: false, region: none, exits: none, line }
    }
}

impl Purpose {
    /// The name used in JSON, such as `kill`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Kill => "kill",
            Self::Live => "live",
            Self::Capture => "capture",
            Self::Save => "save",
            Self::Best => "best",
        }
    }
}

impl Outcome {
    /// The name used in JSON, such as `ko`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Unconditional => "unconditional",
            Self::Seki => "seki",
            Self::Ko => "ko",
            Self::None => "none",
        }
    }

    /// A seki keeps the group on the board, so the defender ranks it above a ko, and the attacker below.
    pub(super) const fn best_first(attacks: bool) -> [Self; 3] {
        if attacks {
            [Self::Unconditional, Self::Ko, Self::Seki]
        } else {
            [Self::Unconditional, Self::Seki, Self::Ko]
        }
    }

    /// Roughly what share of the stake it wins.
    pub(super) const fn worth(self) -> f32 {
        match self {
            Self::Unconditional => 1.0,
            Self::Seki => 0.7,
            Self::Ko => 0.5,
            Self::None => 0.0,
        }
    }
}
