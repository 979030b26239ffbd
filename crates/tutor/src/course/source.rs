//! `lesson.toml` as it is written. `docs/lessons.md` describes each field.

use std::collections::BTreeMap;

use dvaoka_rules::{Color, Komi, Move, Point, PointSet, Rank, Size};
use serde::{Deserialize, Deserializer, de::Error};

use super::{Chapter, Scoring, claim::Claim};
use crate::{Goal, Theme};

/// The newest format that can be read.
pub(super) const FORMAT: u32 = 1;

#[derive(Deserialize)]
pub(super) struct Header {
    pub format: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LessonSource {
    #[serde(rename = "format")]
    _format: u32,
    pub chapter: Option<Chapter>,
    #[serde(default)]
    pub game: Games,
    pub practice: Option<Theme>,
    #[serde(default)]
    pub test: bool,
    pub step: Vec<StepSource>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct StepSource {
    pub id: String,
    pub r#do: Do,
    pub game: Option<Games>,
    pub board: Option<String>,
    pub size: Option<u8>,
    pub black: Moves,
    pub white: Moves,
    pub turn: Option<Color>,
    pub before: Moves,
    pub show: Moves,
    pub mark: Moves,
    pub labels: BTreeMap<String, Point>,
    pub liberties: Option<Point>,
    pub target: Option<Point>,
    pub other: Option<Point>,
    pub answers: Moves,
    pub lines: Vec<Moves>,
    pub aim: Vec<Claim>,
    pub count: Option<usize>,
    pub color: Option<Color>,
    pub refused: Option<String>,
    pub right: Option<u8>,
    pub score: Scoring,
    pub komi: Komi,
    pub dead: Moves,
    pub lesson: Option<String>,
    pub number: Option<u16>,
    pub view: Moves,
    pub losses: Option<String>,
    /// Only the `judge` example reads it, since it takes a network to check.
    #[serde(rename = "lead")]
    _lead: Option<[f64; 2]>,
    pub rank: Option<Rank>,
    pub handicap: u16,
    pub links: Vec<String>,
    pub wrong: Vec<MistakeSource>,
    pub claims: Vec<Claim>,
}

/// The value of `game`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Games {
    #[default]
    Go,
    Dots,
    Both,
}

/// The value of `do`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Do {
    #[default]
    Read,
    Place,
    Follow,
    Try,
    Liberties,
    Group,
    Territory,
    Neutral,
    Dead,
    Tap,
    Choose,
    Game,
    Capture,
    Save,
    Kill,
    Live,
    Seki,
    DoubleAtari,
    Atari,
    Connect,
    Cut,
    Best,
    Judge,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MistakeSource {
    #[serde(default)]
    pub at: Moves,
    pub line: Option<u8>,
    #[serde(default)]
    pub any: bool,
    #[serde(default)]
    pub after: Moves,
    pub reply: Option<Moves>,
    pub say: String,
    #[serde(default)]
    pub claims: Vec<Claim>,
}

/// Points or moves in one string, with spaces or commas between them.
#[derive(Clone, Debug, Default)]
pub(super) struct Moves(pub Vec<Move>);

impl Moves {
    pub fn points(&self) -> PointSet {
        self.0.iter().filter_map(|mv| mv.point()).collect()
    }
}

impl<'de> Deserialize<'de> for Moves {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let words = text.split(|c: char| c.is_whitespace() || c == ',').filter(|w| !w.is_empty());
        let read = |word: &str| word.parse().map_err(|why| Error::custom(format!("{word}: {why}")));
        words.map(read).collect::<Result<_, _>>().map(Self)
    }
}

impl Do {
    /// Whether it needs no rule of Go.
    pub const fn suits_dots(self) -> bool {
        matches!(self, Self::Read | Self::Follow | Self::Tap | Self::Choose | Self::Game)
    }

    pub fn goal(self) -> Option<Goal> {
        Some(match self {
            Self::Capture => Goal::Capture,
            Self::Save => Goal::Save,
            Self::Kill => Goal::Kill,
            Self::Live => Goal::Live,
            Self::Seki => Goal::Seki,
            Self::DoubleAtari => Goal::DoubleAtari,
            Self::Atari => Goal::Atari,
            Self::Connect => Goal::Connect,
            Self::Cut => Goal::Cut,
            Self::Best => Goal::Best,
            _ => return None,
        })
    }
}

impl StepSource {
    /// The first point that the step names and a board of this size lacks.
    pub fn point_off(&self, size: Size) -> Option<Point> {
        let lists = [&self.black, &self.white, &self.mark, &self.answers, &self.dead, &self.view];
        let listed = lists.into_iter().chain(self.wrong.iter().map(|wrong| &wrong.at));
        let of_mistakes = self.wrong.iter().flat_map(|wrong| &wrong.claims);
        let claims = self.claims.iter().chain(&self.aim).chain(of_mistakes);
        let claimed = claims.flat_map(|claim| [claim.stone, claim.joined]);
        let single = [self.liberties, self.target, self.other].into_iter().chain(claimed).flatten();
        (listed.flat_map(Moves::points).chain(single).chain(self.labels.values().copied()))
            .find(|&at| !size.contains(at))
    }
}
