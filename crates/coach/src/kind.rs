use serde::{Deserialize, Serialize};

/// A kind of mistake. Those before `Swing` are claims that have been proved in the position. Those
/// after it are ideas of the course, which rest on the network's judgment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Kind {
    /// A group in atari could have got out, and can now be taken.
    LeftInAtari,
    /// The move put its own group in atari.
    SelfAtari,
    /// Stones could have been captured, and can now get away.
    MissedCapture,
    /// The move filled a real eye of its own group.
    OwnEye,
    /// There was still something to play for.
    EarlyPass,
    /// The move is in a region that only its player surrounded.
    OwnTerritory,
    /// One stone would have closed a territory that the opponent can now enter.
    OpenBorder,
    /// The opponent can put two groups in atari at once, and take one.
    DoubleAtari,
    /// Stones are captured by one atari after another.
    Ladder,
    /// Stones are captured by a move that does not touch them.
    Net,
    /// Stones are captured by giving up one stone first.
    Snapback,
    /// Stones are captured in some other way, whatever they do.
    Trapped,
    /// The opponent can cut, and the cutting stone cannot be chased down.
    Cut,
    /// A group could have made two eyes, and can now be killed.
    MissedLife,
    /// An opposing group could have been killed, and can now make two eyes.
    MissedKill,
    /// The move was spent on a group of its own that could not be saved.
    DeadGroup,
    /// The move was spent on an opposing group that could not escape anyway.
    Overkill,
    /// The move was spent inside a group that lived without it.
    SafeGroup,
    /// Nothing is proved, but the network expects points to change hands.
    Swing,
    /// The move is on the first line, while there was room on the third or higher.
    FirstLine,
    /// Likewise on the second line, in the opening.
    SecondLine,
    /// The move makes an empty triangle, and the better one does not.
    EmptyTriangle,
    /// The better move joins stones that are left apart.
    Connection,
    /// The better move comes between two opposing groups.
    MissedCut,
    /// The opponent had just touched a stone, and the move is elsewhere.
    Contact,
    /// The better move would have helped stones near it.
    WeakGroup,
    /// The better move would have hurt opposing stones near it.
    Attack,
    /// The better move takes an empty corner.
    EmptyCorner,
    /// The better move stands alone and low, where the opponent now gets the points.
    Invasion,
    /// Likewise, but high.
    Reduction,
    /// The better move extends along a side.
    Extension,
    /// The move only adds to stones that were safe.
    Slow,
    /// More points were at stake around the better move.
    LargerBorder,
}

impl Kind {
    /// The name in JSON, such as `left_in_atari`.
    pub const fn name(self) -> &'static str {
        self.facts().0
    }

    /// The lesson of the course that teaches it.
    pub const fn lesson(self) -> Option<&'static str> {
        self.facts().1
    }

    /// Whether the referee or the solver has proved it.
    pub fn is_proved(self) -> bool {
        self < Self::Swing
    }

    /// Whether every club player knows its lesson.
    pub(crate) const fn is_elementary(self) -> bool {
        self.plainness() >= 1.9
    }

    /// How easy it is to see and to put right, which is how much a learner gains from being shown.
    pub(crate) const fn plainness(self) -> f32 {
        self.facts().2
    }

    const fn facts(self) -> (&'static str, Option<&'static str>, f32) {
        match self {
            Self::LeftInAtari => ("left_in_atari", Some("atari"), 3.0),
            Self::SelfAtari => ("self_atari", Some("shortage"), 3.0),
            Self::MissedCapture => ("missed_capture", Some("capture"), 2.8),
            Self::OwnEye => ("own_eye", Some("eyes"), 3.0),
            Self::EarlyPass => ("early_pass", Some("borders"), 2.8),
            Self::OwnTerritory => ("own_territory", Some("counting"), 2.5),
            Self::OpenBorder => ("open_border", Some("borders"), 2.5),
            Self::DoubleAtari => ("double_atari", Some("double-atari"), 2.5),
            Self::Ladder => ("ladder", Some("ladder"), 2.5),
            Self::Net => ("net", Some("net"), 2.2),
            Self::Snapback => ("snapback", Some("snapback"), 2.4),
            Self::Trapped => ("trapped", Some("edge"), 2.2),
            Self::Cut => ("cut", Some("connect"), 2.2),
            Self::MissedLife => ("missed_life", Some("vital-points"), 2.2),
            Self::MissedKill => ("missed_kill", Some("vital-points"), 2.2),
            Self::DeadGroup => ("dead_group", Some("dead-stones"), 2.2),
            Self::Overkill => ("overkill", Some("dead-stones"), 2.0),
            Self::SafeGroup => ("safe_group", Some("eyes"), 2.0),
            Self::Swing => ("swing", None, 1.0),
            Self::FirstLine => ("first_line", Some("opening"), 2.2),
            Self::SecondLine => ("second_line", Some("opening"), 2.0),
            Self::EmptyTriangle => ("empty_triangle", Some("empty-triangle"), 1.7),
            Self::Connection => ("connection", Some("connections"), 1.8),
            Self::MissedCut => ("missed_cut", Some("cutting-points"), 1.7),
            Self::Contact => ("contact", Some("contact"), 1.7),
            Self::WeakGroup => ("weak_group", Some("weak-groups"), 1.6),
            Self::Attack => ("attack", Some("attack"), 1.4),
            Self::EmptyCorner => ("empty_corner", Some("bigger-boards"), 1.9),
            Self::Invasion => ("invasion", Some("invasion"), 1.2),
            Self::Reduction => ("reduction", Some("reduction"), 1.2),
            Self::Extension => ("extension", Some("extensions"), 1.4),
            Self::Slow => ("slow", Some("direction"), 1.6),
            Self::LargerBorder => ("larger_border", Some("endgame-size"), 1.4),
        }
    }
}
