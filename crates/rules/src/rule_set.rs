use std::{fmt, str::FromStr};

use crate::Komi;

/// A named set of rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RuleSet {
    /// Area counting and the simple ko: the fewest rules that make a whole game.
    #[default]
    Basic,
    /// Area counting and positional superko.
    Chinese,
    /// Territory and prisoners, with nothing counted in seki.
    Japanese,
    /// Plays as [`Japanese`](Self::Japanese).
    Korean,
    /// Area counting and situational superko; White passes last.
    Aga,
    /// Area counting, situational superko and suicide.
    NewZealand,
    /// Area counting, positional superko and suicide; every stone left is alive.
    TrompTaylor,
}

/// A name that is not in [`RuleSet::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown rule set")]
pub struct ParseRuleSetError;

/// What a player's score is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Counting {
    /// Living stones and surrounded points.
    Area,
    /// Surrounded points and prisoners.
    Territory,
}

/// Which earlier positions a move may not bring back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Repetition {
    /// The one before the opponent's last move. A longer cycle ends the game with no result.
    SimpleKo,
    /// Any.
    PositionalSuperko,
    /// Any that had the same player to move.
    SituationalSuperko,
}

/// The points that White gets for Black's handicap stones under area counting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Compensation {
    /// Nothing.
    None,
    /// One for each stone.
    EveryStone,
    /// One for each stone but the first.
    AllButOne,
}

/// The rules as independent options. Start from a [`RuleSet`] and change what differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// The named set that these options started from.
    pub set: RuleSet,
    /// What a score is made of.
    pub counting: Counting,
    /// Which repetitions are refused.
    pub repetition: Repetition,
    /// Whether a move may take the last liberty of its own group of several stones.
    pub suicide: bool,
    /// White's points for a handicap.
    pub compensation: Compensation,
    /// Whether play ends only on White's pass. A count by territory then takes a prisoner for each
    /// pass and includes seki, which makes it agree with the count by area.
    pub white_passes_last: bool,
    /// Whether the players may agree that stones are dead without capturing them.
    pub dead_stones: bool,
}

impl RuleSet {
    /// Every named set.
    pub const ALL: &[Self] = &[
        Self::Basic,
        Self::Chinese,
        Self::Japanese,
        Self::Korean,
        Self::Aga,
        Self::NewZealand,
        Self::TrompTaylor,
    ];

    /// The lower-case name, such as `new-zealand`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Basic => "basic",
            Self::Chinese => "chinese",
            Self::Japanese => "japanese",
            Self::Korean => "korean",
            Self::Aga => "aga",
            Self::NewZealand => "new-zealand",
            Self::TrompTaylor => "tromp-taylor",
        }
    }

    /// The usual komi of an even game.
    pub const fn komi(self) -> Komi {
        Komi::from_halves(match self {
            Self::Basic => 11,
            Self::Japanese | Self::Korean => 13,
            Self::NewZealand => 14,
            Self::Chinese | Self::Aga | Self::TrompTaylor => 15,
        })
    }
}

impl From<RuleSet> for Rules {
    fn from(set: RuleSet) -> Self {
        use Repetition::{PositionalSuperko, SimpleKo, SituationalSuperko};
        let basic = Self {
            set,
            counting: Counting::Area,
            repetition: SimpleKo,
            suicide: false,
            compensation: Compensation::None,
            white_passes_last: false,
            dead_stones: true,
        };
        match set {
            RuleSet::Basic => basic,
            RuleSet::Chinese => Self {
                repetition: PositionalSuperko,
                compensation: Compensation::EveryStone,
                ..basic
            },
            RuleSet::Japanese | RuleSet::Korean => Self { counting: Counting::Territory, ..basic },
            RuleSet::Aga => Self {
                repetition: SituationalSuperko,
                compensation: Compensation::AllButOne,
                white_passes_last: true,
                ..basic
            },
            RuleSet::NewZealand => Self { repetition: SituationalSuperko, suicide: true, ..basic },
            RuleSet::TrompTaylor => {
                Self { repetition: PositionalSuperko, suicide: true, dead_stones: false, ..basic }
            }
        }
    }
}

impl Compensation {
    /// White's points for a handicap of so many stones. A handicap of 0 or 1 earns nothing.
    pub const fn points(self, handicap: u16) -> u16 {
        match (self, handicap) {
            (Self::None, _) | (_, 0 | 1) => 0,
            (Self::EveryStone, stones) => stones,
            (Self::AllButOne, stones) => stones - 1,
        }
    }
}

/// Reads a [`name`](RuleSet::name) in either case, with a space or `_` in place of `-` too.
impl FromStr for RuleSet {
    type Err = ParseRuleSetError;

    fn from_str(text: &str) -> Result<Self, ParseRuleSetError> {
        let name = text.trim().to_ascii_lowercase().replace(['_', ' '], "-");
        Self::ALL.iter().copied().find(|set| set.name() == name).ok_or(ParseRuleSetError)
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
