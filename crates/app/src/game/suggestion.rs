//! The level and handicap to try next, from the player's results against the computer.

use dvaoka_engine::Level;
use dvaoka_rules::{Color, Size};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::list::Summary;

/// What to play next against the computer.
#[derive(Debug, PartialEq, Eq, Serialize, TS, ToSchema)]
#[ts(export)]
pub struct Suggestion {
    level: u8,
    /// The stones that Black gets. The player takes Black unless `color` says otherwise.
    handicap: u16,
    #[ts(type = r#""black" | "white""#)]
    color: &'static str,
    /// The board of the last game, such as `9x9`.
    size: String,
    step: Step,
}

#[derive(Debug, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "SuggestionStep")]
#[schema(as = SuggestionStep)]
enum Step {
    /// There is no result to go by.
    First,
    /// After a win.
    Harder,
    /// After one loss, or a draw.
    Again,
    /// After two losses in a row at the same odds.
    Easier,
}

/// How hard a game was: the level, and the stones that the player received, or gave if negative.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Odds {
    level: u8,
    stones: i16,
}

struct Played {
    odds: Odds,
    size: Size,
    won: Option<bool>,
}

impl Suggestion {
    /// How many of the latest games it goes by.
    pub const GAMES: u32 = 20;

    /// From a player's games, the latest first.
    pub fn after(games: &[Summary]) -> Self {
        suggest(&games.iter().filter_map(result).collect::<Vec<_>>())
    }
}

fn result(game: &Summary) -> Option<Played> {
    let stones = if game.handicap < 2 { 0 } else { game.handicap as i16 };
    let stones = if game.maker() == Color::Black { stones } else { -stones };
    let won = game.result?.winner().map(|winner| winner == game.maker());
    Some(Played { odds: Odds { level: game.level?, stones }, size: game.counted_board()?, won })
}

/// `results` has the latest first.
fn suggest(results: &[Played]) -> Suggestion {
    let lost_at = |result: &Played, odds| result.won == Some(false) && result.odds == odds;
    let (odds, step) = match results {
        [] => (Odds { level: Level::WEAKEST.number(), stones: 0 }, Step::First),
        [last, ..] if last.won == Some(true) => (last.odds.harder(), Step::Harder),
        [last, before, ..] if lost_at(last, before.odds) && lost_at(before, last.odds) => {
            (last.odds.easier(), Step::Easier)
        }
        [last, ..] => (last.odds, Step::Again),
    };
    let size = results.first().map_or(Size::SMALL, |last| last.size);
    Suggestion {
        level: odds.level,
        handicap: odds.stones.unsigned_abs().min(size.max_fixed_handicap()),
        color: if odds.stones < 0 { Color::White } else { Color::Black }.name(),
        size: size.to_string(),
        step,
    }
}

impl Odds {
    fn harder(self) -> Self {
        if self.stones > 0 || self.level >= Level::STRONGEST.number() {
            self.with_one_stone(-1)
        } else {
            Self { level: self.level + 1, stones: 0 }
        }
    }

    fn easier(self) -> Self {
        if self.stones != 0 || self.level <= Level::WEAKEST.number() {
            self.with_one_stone(1)
        } else {
            Self { level: self.level - 1, stones: 0 }
        }
    }

    /// One stone more or fewer, skipping the handicap of one, which places none.
    fn with_one_stone(self, change: i16) -> Self {
        let stones = self.stones + change;
        Self { stones: if stones.abs() == 1 { stones + change } else { stones }, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(games: &[(u8, i16, bool)]) -> (u8, u16, &'static str) {
        let result = |&(level, stones, won)| Played {
            odds: Odds { level, stones },
            size: Size::SMALL,
            won: Some(won),
        };
        let next = suggest(&games.iter().map(result).collect::<Vec<_>>());
        (next.level, next.handicap, next.color)
    }

    #[test]
    fn a_win_takes_a_stone_away_before_it_raises_the_level() {
        assert_eq!(after(&[(3, 3, true)]), (3, 2, "black"));
        assert_eq!(after(&[(3, 2, true)]), (3, 0, "black"));
        assert_eq!(after(&[(3, 0, true)]), (4, 0, "black"));
        assert_eq!(after(&[(10, 0, true)]), (10, 2, "white"));
    }

    #[test]
    fn it_takes_two_losses_to_step_down() {
        assert_eq!(after(&[(4, 0, false), (3, 0, true)]), (4, 0, "black"));
        assert_eq!(after(&[(4, 0, false), (4, 0, false)]), (3, 0, "black"));
        assert_eq!(after(&[(1, 0, false), (1, 0, false)]), (1, 2, "black"));
    }
}
