//! A round, its games and their results.

use std::{fmt, str::FromStr};

use dvaoka_rules::{Color, Outcome, ParseOutcomeError, Rank};
use serde::{Deserialize, Serialize};

/// Whoever is not in a round was absent from it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Round {
    /// From the top board down.
    pub games: Vec<Game>,
    /// The odd player out, who is given a win.
    pub bye: Option<usize>,
    /// The bar that it was paired under, which a late entry must not move.
    pub(super) bar: Option<Rank>,
}

/// Two players at a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Game {
    /// An index in the field.
    pub black: usize,
    /// An index in the field.
    pub white: usize,
    /// 0 for an even game, and 1 for the first move with no komi to pay.
    pub handicap: u16,
    /// `None` until it is known.
    pub result: Option<Verdict>,
}

/// What a tournament keeps of a result. It is written as in SGF: `B+`, `W+F`, `0`, `Void`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// This player won at the board.
    Win(Color),
    /// This player won because the other did not play.
    Forfeit(Color),
    /// Half a point each.
    Jigo,
    /// Neither scores, as when neither came.
    Void,
}

impl Round {
    /// A round that was paired elsewhere.
    pub fn new(games: Vec<Game>, bye: Option<usize>) -> Self {
        Self { games, bye, bar: None }
    }

    pub(super) fn players(&self) -> impl Iterator<Item = usize> {
        self.games.iter().flat_map(|game| [game.black, game.white]).chain(self.bye)
    }
}

impl Game {
    /// With no result yet.
    pub fn new(black: usize, white: usize, handicap: u16) -> Self {
        Self { black, white, handicap, result: None }
    }

    /// Each player, with their color and their opponent.
    pub(super) fn sides(&self) -> [(usize, Color, usize); 2] {
        [(self.black, Color::Black, self.white), (self.white, Color::White, self.black)]
    }
}

impl Verdict {
    /// The half points that it gives the player of `color`.
    pub(super) fn halves(self, color: Color) -> i32 {
        match self {
            Self::Win(winner) | Self::Forfeit(winner) if winner == color => 2,
            Self::Jigo => 1,
            _ => 0,
        }
    }

    pub(super) fn was_played(self) -> bool {
        matches!(self, Self::Win(_) | Self::Jigo)
    }
}

impl From<Outcome> for Verdict {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Draw => Self::Jigo,
            _ => outcome.winner().map_or(Self::Void, Self::Win),
        }
    }
}

/// Reads any result of SGF, in either case. The margin is dropped.
impl FromStr for Verdict {
    type Err = ParseOutcomeError;

    fn from_str(text: &str) -> Result<Self, ParseOutcomeError> {
        let text = text.trim().to_uppercase().replace(',', ".");
        match (text.as_str(), text.split_once('+')) {
            ("DRAW" | "JIGO", _) => Ok(Self::Jigo),
            ("VOID", _) => Ok(Self::Void),
            (_, Some((winner, "F" | "FORFEIT"))) => {
                winner.parse().map(Self::Forfeit).map_err(|_| ParseOutcomeError)
            }
            (_, Some((winner, "RESIGN" | "TIME"))) => {
                winner.parse().map(Self::Win).map_err(|_| ParseOutcomeError)
            }
            _ => text.parse::<Outcome>().map(Self::from),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(color) => write!(f, "{}+", color.letter()),
            Self::Forfeit(color) => write!(f, "{}+F", color.letter()),
            Self::Jigo => f.write_str("0"),
            Self::Void => f.write_str("Void"),
        }
    }
}
