//! The player's commonest mistake across games, and whether it is getting rarer.

use std::collections::BTreeMap;

use dvaoka_coach::Kind;
use dvaoka_text::Lang;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

/// What a player's reviewed games have in common.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct Habits {
    /// Absent until some kind of mistake has come up twice.
    commonest: Option<Habit>,
}

#[derive(Serialize, TS, ToSchema)]
struct Habit {
    kind: &'static str,
    title: String,
    lesson: Option<&'static str>,
    /// How often it came up in each reviewed game, the oldest first.
    counts: Vec<usize>,
    /// The later half of the games against the earlier; `unknown` with fewer than four.
    #[ts(type = r#""unknown" | "rarer" | "steady" | "commoner""#)]
    trend: &'static str,
}

impl Habits {
    /// How many of the latest reviewed games it goes by.
    pub const GAMES: u32 = 12;

    /// From the stored [`kinds`](super::Findings::kinds) of those games, the latest first.
    pub fn new(games: &[String], lang: Lang) -> Self {
        let kind = |name: &str| serde_json::from_value(name.into()).ok();
        let kinds = |game: &String| game.split(' ').filter_map(kind).collect();
        Self { commonest: commonest(&games.iter().rev().map(kinds).collect::<Vec<_>>(), lang) }
    }
}

fn commonest(games: &[Vec<Kind>], lang: Lang) -> Option<Habit> {
    let mut totals = BTreeMap::new();
    for &kind in games.iter().flatten().filter(|&&kind| kind != Kind::Swing) {
        *totals.entry(kind).or_insert(0) += 1;
    }
    let (kind, _) = totals
        .into_iter()
        .rev()
        .filter(|&(_, total)| total >= 2)
        .max_by_key(|&(_, total)| total)?;
    let counts: Vec<_> =
        games.iter().map(|game| game.iter().filter(|&&other| other == kind).count()).collect();
    let half = counts.len() / 2;
    let (earlier, later): (usize, usize) =
        (counts[..half].iter().sum(), counts[counts.len() - half..].iter().sum());
    let trend = match () {
        () if half < 2 => "unknown",
        () if later * 3 <= earlier * 2 => "rarer",
        () if earlier * 3 <= later * 2 => "commoner",
        () => "steady",
    };
    Some(Habit { kind: kind.name(), title: kind.title(lang), lesson: kind.lesson(), counts, trend })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn trend(counts: &[usize]) -> Option<&'static str> {
        let game = |&count: &usize| [vec![Kind::Swing; 9], vec![Kind::SelfAtari; count]].concat();
        commonest(&counts.iter().map(game).collect::<Vec<_>>(), Lang::En).map(|habit| habit.trend)
    }

    #[test]
    fn a_trend_needs_four_games_and_a_clear_difference() {
        assert_eq!([trend(&[1]), trend(&[3, 0])], [None, Some("unknown")]);
        let trends =
            [[3, 2, 1, 0], [2, 2, 2, 1], [0, 1, 1, 2]].map(|counts| trend(&counts).unwrap());
        assert_eq!(trends, ["rarer", "steady", "commoner"]);
    }
}
