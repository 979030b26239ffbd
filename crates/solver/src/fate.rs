use dvaoka_rules::Move;

/// What becomes of the target when both players do their best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fate {
    /// It is taken off the board, even if its owner has the ko threats.
    Captured,
    /// It is captured if the attacker wins a ko, and not otherwise.
    Ko,
    /// It is enclosed and cannot be captured, but cannot be sure of two eyes either.
    Seki,
    /// It gets two eyes, even if the attacker has the ko threats.
    Alive,
    /// No close pursuit catches it. This says nothing of its eyes in the long run.
    Escapes,
    /// The budget ran out, or the walls are too weak to judge the fight locally.
    Unknown,
}

/// What a player sets out to do: with no ko, unless the name says so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// The attacker takes the target off the board.
    Capture,
    /// The defender keeps the target on the board, in any way.
    Save,
    /// As `Capture`, for a target that is enclosed and needs eyes.
    Kill,
    /// The defender makes two eyes.
    Live,
    /// The attacker gets a ko for the target, or better.
    KillInKo,
    /// The defender gets a ko for it, or better.
    LiveInKo,
    /// The defender makes two eyes or gets out, with no ko.
    LiveOrEscape,
}

/// A fate, with play that shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// The result.
    pub fate: Fate,
    /// The winner's moves against the strongest resistance, alternating from the player to move.
    /// In the open it ends with the capture, or when the target has three liberties. In an
    /// enclosure it ends when the loser has no threat left. It is empty for a ko and when unknown.
    pub line: Vec<Move>,
    /// For a capture in the open, how many of the attacker's moves need not be ataris: 0 in a
    /// ladder or a snapback, and 1 in a simple net.
    pub quiet_moves: Option<u8>,
}

impl Goal {
    /// Whether this is the attacker's goal.
    pub const fn attacks(self) -> bool {
        matches!(self, Self::Capture | Self::Kill | Self::KillInKo)
    }

    /// Whether a fate fulfils the goal.
    pub const fn is_met_by(self, fate: Fate) -> bool {
        match self {
            Self::Capture | Self::Kill => matches!(fate, Fate::Captured),
            Self::Save => matches!(fate, Fate::Escapes | Fate::Alive | Fate::Seki),
            Self::Live => matches!(fate, Fate::Alive),
            Self::KillInKo => matches!(fate, Fate::Captured | Fate::Ko),
            Self::LiveInKo => !matches!(fate, Fate::Captured | Fate::Unknown),
            Self::LiveOrEscape => matches!(fate, Fate::Escapes | Fate::Alive),
        }
    }
}
