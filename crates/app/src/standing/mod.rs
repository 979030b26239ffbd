//! A player's rank from practice, and their day.
//!
//! Nothing here is stored. The rank is worked out afresh from the placement, the journal and the
//! latest games, so it merges as they do.

mod ladder;
mod placement;
#[cfg(test)]
mod tests;
mod today;

use dvaoka_club::{Challenge, Rating};
use dvaoka_rules::{Rank, Size};
use dvaoka_tutor::{Problem, Progress};

pub use self::{
    ladder::{Ladder, RankPoint, RankRange},
    placement::{Placed, Placing},
    today::{Today, Zone},
};
use crate::game::{Encounter, Summary};

const DAY: u64 = 24 * 60 * 60;
/// A newcomer may be anything from a true beginner to somebody who skipped the placement.
const NEWCOMER_DOUBT: f64 = 6.0;
/// The share of its weight that a game keeps after an undo or a hint.
const HELPED: f64 = 0.35;
/// So many problems in a day tell about as much as a short game, since their ranks are a convention.
const PROBLEMS: (u16, f64) = (5, 0.45);

/// What a player's results say of their strength.
pub struct Standing {
    /// The rating after each result, with its time in seconds since 1970.
    history: Vec<(u64, Rating)>,
    /// The games against the computer, the oldest first, each with whether it was played unaided.
    encounters: Vec<(Encounter, bool)>,
}

impl Standing {
    /// How many of the latest finished games it goes by.
    pub const GAMES: u32 = 100;

    /// From a player's progress, and their finished games by id, in any order.
    pub fn new(progress: &Progress, games: &[(String, Summary)]) -> Self {
        let encounter = |(id, game): &(String, Summary)| {
            game.encounter().map(|it| (it, !it.taken_back && !progress.had_help(id)))
        };
        Self::of(progress, games.iter().filter_map(encounter).collect())
    }

    fn of(progress: &Progress, mut encounters: Vec<(Encounter, bool)>) -> Self {
        encounters.sort_by_key(|(game, _)| game.time);
        let played = encounters.iter().map(|&(game, unaided)| {
            let mut challenge = game.odds.against(Rating::exact(game.rank), game.color);
            challenge.weight *= if unaided { 1.0 } else { HELPED };
            (game.time, challenge, game.score)
        });
        let mut results: Vec<_> = played.chain(days_of_problems(progress)).collect();
        results.sort_by_key(|&(time, ..)| time);

        let start = progress.placement().map(|it| (it.time, Rating::guessed(it.rank)));
        results.retain(|&(time, ..)| start.is_none_or(|(since, _)| time >= since));
        let mut history = Vec::from_iter(start);
        for (time, challenge, score) in results {
            let (since, rating) = history.last().copied().unwrap_or((time, newcomer()));
            let weeks = (time.saturating_sub(since) / (7 * DAY)) as u32;
            history.push((time, rating.rested(weeks).after(&challenge, score)));
        }
        Self { history, encounters }
    }

    /// `None` until there is something to go by.
    pub fn known(&self) -> Option<Rating> {
        self.history.last().map(|&(_, rating)| rating)
    }

    /// The same, or else a newcomer's.
    pub fn rating(&self) -> Rating {
        self.known().unwrap_or_else(newcomer)
    }

    /// The likeliest rank, once it is known.
    pub fn rank(&self) -> Option<Rank> {
        self.known().map(Rating::rank)
    }

    /// The board of the last game, or else the one that is usual at the player's rank.
    fn board(&self) -> Size {
        let usual = [(Rank::kyu(16), Size::STANDARD), (Rank::kyu(21), Size::MEDIUM)];
        let usual = usual.into_iter().find(|&(from, _)| self.rank() >= Some(from));
        let last = self.encounters.last().map(|(game, _)| game.odds.size);
        last.or(usual.map(|(_, size)| size)).unwrap_or(Size::SMALL)
    }
}

fn newcomer() -> Rating {
    Rating::new(Rank::WEAKEST.stones(), NEWCOMER_DOUBT)
}

/// The rank of problems whose difficulty lies between two whole ones.
fn stones_at(level: f64) -> f64 {
    let at = |level: f64| Rank::kyu(Problem::kyu_at(level as u8)).stones();
    at(level.floor()) + (at(level.ceil()) - at(level.floor())) * level.fract()
}

/// Each day with enough problems, as a draw against the level at which it ended.
fn days_of_problems(progress: &Progress) -> Vec<(u64, Challenge, f64)> {
    let hours: Vec<_> = progress.practice.journal.hours().collect();
    let (least, weight) = PROBLEMS;
    let day = |hours: &[(u64, dvaoka_tutor::Hour)]| {
        let count = hours.iter().fold(0, |sum, (_, hour)| hour.problems.saturating_add(sum));
        let (time, level) =
            hours.iter().rev().find_map(|(time, hour)| Some((*time, hour.level()?)))?;
        let opponent = Rating::new(stones_at(level), 1.0);
        (count >= least).then_some((time, Challenge { opponent, weight }, 0.5))
    };
    hours.chunk_by(|a, b| a.0 / DAY == b.0 / DAY).filter_map(day).collect()
}
