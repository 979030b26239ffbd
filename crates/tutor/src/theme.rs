use std::fmt;

use serde::{Deserialize, Serialize};

/// What a problem teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Theme {
    /// Take stones that are in atari.
    Capture,
    /// Run out of atari.
    Escape,
    /// Get out of atari by capturing, where running fails.
    CounterCapture,
    /// Put two groups in atari at once.
    DoubleAtari,
    /// Give the atari that drives stones to the edge.
    Edge,
    /// Chase with ataris across the board.
    Ladder,
    /// Capture without touching, where no ladder works.
    Net,
    /// Give up one stone to take several.
    Snapback,
    /// Give an atari that connecting does not answer.
    Shortage,
    /// Win a capturing race.
    Race,
    /// Make two eyes in one move.
    TwoEyes,
    /// Kill inside an eye space.
    VitalPoint,
    /// Kill by making an eye false.
    FalseEye,
    /// Live, against resistance.
    Live,
    /// Kill, against resistance.
    Kill,
    /// Survive without two eyes.
    Seki,
    /// A position from the learner's own game.
    OwnGame,
    /// The shapes that have names, such as the L group.
    Shapes,
    /// Live or kill with a ko, where nothing better is possible.
    Ko,
    /// Link a group that has no eyes to its friends.
    Link,
    /// Kill a group by cutting it off from its friends.
    CutOff,
    /// The best of the last few moves on a small board.
    Endgame,
}

impl Theme {
    /// The themes of the built-in problems, in the order in which they are taught.
    pub const BUILT_IN: &[Self] = &[
        Self::Capture,
        Self::Escape,
        Self::CounterCapture,
        Self::Edge,
        Self::DoubleAtari,
        Self::Ladder,
        Self::Net,
        Self::Snapback,
        Self::Shortage,
        Self::TwoEyes,
        Self::VitalPoint,
        Self::FalseEye,
        Self::Race,
        Self::Live,
        Self::Kill,
        Self::Seki,
        Self::Shapes,
        Self::Ko,
        Self::Link,
        Self::CutOff,
        Self::Endgame,
    ];

    /// The name used in files and links, such as `double-atari`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Capture => "capture",
            Self::Escape => "escape",
            Self::CounterCapture => "counter-capture",
            Self::DoubleAtari => "double-atari",
            Self::Edge => "edge",
            Self::Ladder => "ladder",
            Self::Net => "net",
            Self::Snapback => "snapback",
            Self::Shortage => "shortage",
            Self::Race => "race",
            Self::TwoEyes => "two-eyes",
            Self::VitalPoint => "vital-point",
            Self::FalseEye => "false-eye",
            Self::Live => "live",
            Self::Kill => "kill",
            Self::Seki => "seki",
            Self::OwnGame => "own-game",
            Self::Shapes => "shapes",
            Self::Ko => "ko",
            Self::Link => "link",
            Self::CutOff => "cut-off",
            Self::Endgame => "endgame",
        }
    }

    /// The id of the lesson that teaches it.
    pub const fn lesson(self) -> Option<&'static str> {
        Some(match self {
            Self::Escape | Self::CounterCapture => "atari",
            Self::Race => "races",
            Self::TwoEyes => "eyes",
            Self::VitalPoint => "vital-points",
            Self::FalseEye => "false-eyes",
            Self::Live | Self::Kill | Self::Shapes => "eye-space",
            Self::Ko => "ko-threats",
            Self::Link | Self::CutOff => "connect",
            Self::Endgame => "borders",
            Self::OwnGame => return None,
            _ => self.name(),
        })
    }
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
