//! A rank as it is shown, with its graph, the opponents and the one to play next.

use dvaoka_club::{Odds, Rating};
use dvaoka_rules::{Color, Komi, Rank};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::Standing;
use crate::{
    game::Character,
    wire::{RankName, Side},
};

/// A player's rank, and where they stand among the computer's characters.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct Ladder {
    /// Absent until there is something to go by.
    rank: Option<RankRange>,
    /// The oldest first.
    history: Vec<RankPoint>,
    /// The weakest first.
    opponents: Vec<Rung>,
    next: FittingGame,
}

/// The likeliest rank, and the range that holds the true one nine times in ten.
#[derive(Clone, Copy, Serialize, TS, ToSchema)]
#[ts(export)]
pub struct RankRange {
    likely: RankName,
    weakest: RankName,
    strongest: RankName,
}

/// A rating at one time, in stones above 1 kyu.
#[derive(Serialize, TS, ToSchema)]
pub struct RankPoint {
    /// Milliseconds since 1970.
    at: i64,
    stones: f64,
    /// The standard deviation.
    doubt: f64,
}

#[derive(Serialize, TS, ToSchema)]
struct Rung {
    character: &'static str,
    rank: RankName,
    /// The player has won an even game against this rank or a higher one, unaided.
    beaten: bool,
}

/// A game that the player should win about half the time.
#[derive(Serialize, TS, ToSchema)]
pub struct FittingGame {
    character: &'static str,
    rank: RankName,
    /// Such as `9x9`.
    size: String,
    handicap: u16,
    /// The player's.
    color: Side,
}

impl From<Rating> for RankRange {
    fn from(rating: Rating) -> Self {
        let [weakest, strongest] = rating.range().map(RankName);
        Self { likely: RankName(rating.rank()), weakest, strongest }
    }
}

impl RankPoint {
    pub(crate) fn new(at: i64, rating: Rating) -> Self {
        let tenths = |value: f64| (value * 10.0).round() / 10.0;
        Self { at, stones: tenths(rating.stones()), doubt: tenths(rating.doubt()) }
    }
}

impl Standing {
    /// The opponent whose rank is nearest, and a handicap beyond either end of the ladder.
    pub(super) fn fitting(&self) -> (Character, Odds, Color) {
        let stones = self.rating().stones();
        let character = Character::near(stones);
        let gap = character.rank.stones() - stones;
        let ends = [Character::ALL[0], Character::ALL[Character::ALL.len() - 1]];
        let is_beyond = character == ends[usize::from(gap < 0.0)];
        let mut odds = Odds::fair(if is_beyond { gap.abs() } else { 0.0 }, self.board());
        // A beginner feels a stone on the board, and not a smaller komi.
        if odds.komi == Komi::HANDICAP {
            odds.handicap = odds.handicap.max(2);
        }
        (character, odds, if gap < 0.0 && odds.handicap > 0 { Color::White } else { Color::Black })
    }

    pub(super) fn fitting_game(&self) -> FittingGame {
        let (Character { id, rank }, Odds { size, handicap, .. }, color) = self.fitting();
        let (rank, size) = (RankName(rank), size.to_string());
        FittingGame { character: id, rank, size, handicap, color: Side(color) }
    }

    /// All that the page of a player's rank shows.
    pub fn ladder(&self) -> Ladder {
        let won = self.encounters.iter().filter(|&&(game, unaided)| {
            unaided && game.score > 0.5 && (game.odds.handicap < 2 || game.color == Color::White)
        });
        let best: Option<Rank> = won.map(|(game, _)| game.rank).max();
        let rung = |Character { id, rank }| Rung {
            character: id,
            rank: RankName(rank),
            beaten: best >= Some(rank),
        };
        let point = |&(time, rating): &(u64, Rating)| RankPoint::new(time as i64 * 1000, rating);
        Ladder {
            rank: self.known().map(RankRange::from),
            history: self.history.iter().map(point).collect(),
            opponents: Character::ALL.map(rung).into(),
            next: self.fitting_game(),
        }
    }
}
