//! What is kept in memory of one record, and of each of its games.

use std::hash::{DefaultHasher, Hash, Hasher};

use dvaoka_explorer::Line;
use dvaoka_record::Tree;
use dvaoka_rules::{ByColor, Color};

use crate::study::{
    AboutRecord,
    library::{SET_MARK, SavedRecord},
    search::fold,
};

pub struct Volume {
    /// The record's.
    pub id: String,
    pub name: String,
    pub games: Vec<Entry>,
}

pub struct Entry {
    pub about: AboutRecord,
    /// Folded, as is the event.
    pub players: ByColor<Box<str>>,
    pub event: Box<str>,
    /// Such as 20260307, with 0 for what is not known.
    pub day: u32,
    pub winner: Option<Color>,
    /// Only for Go.
    pub line: Option<Line>,
    pub fingerprint: u64,
}

impl Volume {
    /// A set of problems has no games, and nor has a record that cannot be read.
    pub fn read(id: String, record: &SavedRecord) -> Self {
        let mut games = dvaoka_record::read_text(&record.sgf).unwrap_or_default();
        if games.first().is_some_and(|first| first.tree.root().get(SET_MARK).is_some()) {
            games.clear();
        }
        Self {
            id,
            name: record.name.clone(),
            games: games.iter().map(|game| Entry::new(&game.tree)).collect(),
        }
    }

    /// What it counts for in a cache.
    pub fn weight(&self) -> usize {
        self.games.len() + 1
    }
}

impl Entry {
    pub fn new(tree: &Tree) -> Self {
        let detail =
            |name| tree.detail(name).unwrap_or_default().chars().take(200).collect::<String>();
        Self {
            about: AboutRecord::new(tree),
            players: ByColor { black: "PB", white: "PW" }.map(|name| fold(&detail(name)).into()),
            event: fold(&["EV", "GN", "RO"].map(detail).join(" ")).into(),
            day: day(&detail("DT")),
            winner: dvaoka_explorer::winner(tree),
            line: Line::new(tree).ok(),
            fingerprint: fingerprint(tree),
        }
    }
}

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// The first day of a date, with the year first as in SGF or last as people write it.
pub fn day(date: &str) -> u32 {
    let numbers: Vec<u32> =
        date.split(|it: char| !it.is_ascii_digit()).flat_map(str::parse).take(3).collect();
    let lower = date.to_lowercase();
    let named = (1..).zip(MONTHS).find(|(_, name)| lower.contains(name)).map(|(month, _)| month);
    let [year, month, day] = match numbers[..] {
        [day, .., year @ 1000..=9999] if named.is_some() => [year, named.unwrap_or(0), day],
        [whole @ 10_000_101..=99_991_231, ..] => return whole,
        [day @ 0..=31, month @ 0..=12, year @ 1000..=9999] => [year, month, day],
        [.., year @ 1000..=9999] => [year, 0, 0],
        _ => std::array::from_fn(|part| numbers.get(part).copied().unwrap_or(0)),
    };
    let within = |part: u32, most| if part <= most { part } else { 0 };
    if (100..10_000).contains(&year) {
        year * 10_000 + within(month, 12) * 100 + within(day, 31)
    } else {
        0
    }
}

/// The same for two copies of a game, whichever program saved them. One with other comments or
/// variations is no copy, since skipping it would lose those.
fn fingerprint(tree: &Tree) -> u64 {
    let mut hasher = DefaultHasher::new();
    (
        ["PB", "PW", "DT"].map(|name| tree.detail(name)),
        tree.settings().ok().map(|it| it.size.to_string()),
    )
        .hash(&mut hasher);
    for node in tree.nodes() {
        for name in ["B", "W", "AB", "AW", "AE", "C"] {
            node.values(name).for_each(|value| (name, value.raw().trim()).hash(&mut hasher));
        }
    }
    hasher.finish()
}

#[test]
fn dates_are_read_as_records_give_them() {
    let dates = [
        "2026-03-07,08",
        "2026-03",
        "7.03.2026",
        "20260307",
        "7/8 March 2026",
        "1846?",
        "spring",
        "2026-77-01",
    ];
    assert_eq!(
        dates.map(day),
        [20_260_307, 20_260_300, 20_260_307, 20_260_307, 20_260_307, 18_460_000, 0, 20_260_001]
    );
}
