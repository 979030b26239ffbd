use dvaoka_rules::{Board, Point};
use dvaoka_solver::{Leeway, Solver};
use serde::{Deserialize, Serialize};

/// The fence within which a problem is judged while it is played.
const FENCE: Leeway = Leeway::new(2, false);

/// What the player to move is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Goal {
    /// Take the target off the board, with no ko.
    Capture,
    /// Keep the target from being chased down, with no ko.
    Save,
    /// Leave the enclosed target with no way to avoid capture, with no ko.
    Kill,
    /// Give the target two eyes, with no ko.
    Live,
    /// Keep the enclosed target on the board, though it cannot have two eyes.
    Seki,
    /// Put two groups in atari so that one falls. The target is one of them.
    DoubleAtari,
    /// Leave the target one liberty, with a stone that is not in atari itself.
    Atari,
    /// Join the target to a second stone.
    Connect,
    /// Keep the target from joining a second stone.
    Cut,
    /// Play one of the listed answers, which the solver does not judge.
    Best,
    /// Make the opponent's target depend on a ko, since it cannot be killed outright.
    KoKill,
    /// Get a ko for the target's life, since it cannot live outright.
    KoLive,
    /// Get the fenced target to its owner's safe stones, or else give it two eyes, with no ko.
    Link,
    /// Play the move that ends with most points by area. The answers are proved beforehand.
    Endgame,
}

impl Goal {
    /// The name used in files, such as `double-atari`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Capture => "capture",
            Self::Save => "save",
            Self::Kill => "kill",
            Self::Live => "live",
            Self::Seki => "seki",
            Self::DoubleAtari => "double-atari",
            Self::Atari => "atari",
            Self::Connect => "connect",
            Self::Cut => "cut",
            Self::Best => "best",
            Self::KoKill => "ko-kill",
            Self::KoLive => "ko-live",
            Self::Link => "link",
            Self::Endgame => "endgame",
        }
    }

    /// What reaching it amounts to: `unconditional`, `seki` or `ko`.
    pub const fn outcome(self) -> &'static str {
        match self {
            Self::Seki => "seki",
            Self::KoKill | Self::KoLive => "ko",
            _ => "unconditional",
        }
    }

    /// Whether the target is the player's own stone.
    pub(crate) const fn defends(self) -> bool {
        matches!(
            self,
            Self::Save | Self::Live | Self::Seki | Self::Connect | Self::KoLive | Self::Link
        )
    }

    /// The solver that judges this goal, and the question to ask it, if the goal is read out.
    pub(crate) fn solver(
        self,
        board: &Board,
        target: Point,
        fenced: bool,
    ) -> Option<(Solver, dvaoka_solver::Goal)> {
        use dvaoka_solver::Goal as Read;
        let enclosed = || {
            if fenced { Solver::fenced(board, target, FENCE) } else { Solver::new(board, target) }
        };
        Some(match self {
            Self::Capture => (Solver::open(board, target)?, Read::Capture),
            Self::Save => (Solver::open(board, target)?, Read::Save),
            Self::Kill => (enclosed()?, Read::Kill),
            Self::Live => (enclosed()?, Read::Live),
            Self::Seki => (enclosed()?, Read::Save),
            Self::KoKill => (enclosed()?, Read::KillInKo),
            Self::KoLive => (enclosed()?, Read::LiveInKo),
            Self::Link => (enclosed()?, Read::LiveOrEscape),
            _ => return None,
        })
    }
}
