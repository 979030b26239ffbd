//! Finding games by any of their words, in any order.
//!
//! A record's stored words are a line for its name and then a line for each game. A game is found
//! if every word asked for is part of its own line or of the name's.

use dvaoka_record::Tree;
use dvaoka_rules::Color;
use dvaoka_text::{Lang, tr};
use serde::Deserialize;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use utoipa::IntoParams;

use super::any_record;

/// What stored words start with. Those without it were made by an earlier release, from the first
/// game alone, and a host makes them anew with [`words_of`] before it searches.
pub const WORDS_START: &str = "\t";

const DETAILS: [&str; 10] = ["PB", "BR", "PW", "WR", "GN", "EV", "RO", "DT", "PC", "RE"];

/// Which records or games to list.
#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Search {
    /// Words to look for in the name, and in any game's title, players, place, date and result.
    text: Option<String>,
    /// How many to skip.
    offset: Option<u32>,
}

/// The words that are asked for.
pub struct Terms(Vec<String>);

impl Search {
    /// What to look for.
    pub fn terms(&self) -> Terms {
        let text: String = self.text.iter().flat_map(|text| text.chars()).take(500).collect();
        Terms(fold(&text).split_whitespace().map(str::to_owned).collect())
    }

    /// How many to skip.
    pub fn offset(&self) -> usize {
        self.offset.unwrap_or(0) as usize
    }
}

impl Terms {
    /// A text that is in the stored words of every record that is found; empty if all are.
    pub fn longest(&self) -> &str {
        self.0.iter().max_by_key(|term| term.len()).map_or("", |term| term)
    }

    /// How many games of a record with these stored words are found.
    pub fn count_in(&self, words: &str) -> usize {
        let (name, games) = words.split_once('\n').unwrap_or((words, ""));
        games.split('\n').filter(|game| self.are_in(name, game)).count()
    }

    pub(super) fn match_game(&self, name_words: &str, tree: &Tree) -> bool {
        self.0.is_empty() || self.are_in(name_words, &game_words(tree))
    }

    fn are_in(&self, name: &str, game: &str) -> bool {
        self.0.iter().all(|term| name.contains(term) || game.contains(term))
    }
}

/// The words to store for a saved record. One that cannot be read is still found by its name.
pub fn words_of(name: &str, sgf: &str) -> String {
    let records = dvaoka_record::read_text(sgf).unwrap_or_default();
    words(name, &records.into_iter().map(|record| record.tree).collect::<Vec<_>>())
}

pub(super) fn words(name: &str, games: &[Tree]) -> String {
    let lines = [name_words(name, games.len())].into_iter().chain(games.iter().map(game_words));
    format!("{WORDS_START}{}", lines.collect::<Vec<_>>().join("\n"))
}

pub(super) fn name_words(name: &str, games: usize) -> String {
    fold(&match name {
        "" if games > 1 => in_every_language("record-collection"),
        name => name.to_owned(),
    })
}

/// A game's details, and the words that a list shows in place of those that it lacks.
fn game_words(tree: &Tree) -> String {
    let has = |name| tree.detail(name).is_some();
    let lacking = match (has("PB"), has("PW")) {
        (false, true) => Some(any_record::side(tree, Color::Black)),
        (true, false) => Some(any_record::side(tree, Color::White)),
        (false, false) if !has("GN") && !has("EV") => Some("record-untitled"),
        _ => None,
    };
    let details = DETAILS.iter().filter_map(|name| tree.detail(name));
    let details = details.map(|text| text.chars().take(200).collect::<String>());
    fold(&details.chain(lacking.map(in_every_language)).collect::<Vec<_>>().join(" "))
}

fn in_every_language(message: &str) -> String {
    Lang::ALL.iter().map(|&lang| tr!(lang, message)).collect::<Vec<_>>().join(" ")
}

/// One line in lower case, with no accents, and none of the signs that people type in many ways.
pub(crate) fn fold(text: &str) -> String {
    let kept = text.nfkd().filter(|&sign| !is_combining_mark(sign) && !"-‐'’ʼ`".contains(sign));
    let parts = |sign: char| sign.is_control() || "—–·,;:\"“”«»()".contains(sign);
    kept.map(|sign| if parts(sign) { ' ' } else { sign }).flat_map(char::to_lowercase).collect()
}
