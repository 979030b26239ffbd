use serde::{Deserialize, Serialize};

/// A kind of mistake. Each but the last is a claim that has been proved in the position.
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
        }
    }
}
