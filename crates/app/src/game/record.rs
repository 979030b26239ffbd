//! A live game as a record.

use std::time::{Duration, SystemTime};

use dvaoka_record::{NodeId, Tree};
use dvaoka_rules::Color;
use dvaoka_text::{Lang, tr};

use super::{Character, state::LiveGame};

/// The computer's name in a review's record, which must be the same in every language.
const COMPUTER: &str = "Dvaoka";

impl LiveGame {
    /// The game as SGF, with the computer named in this language.
    pub fn record(&self, lang: Lang) -> String {
        let mut tree = self.game.record();
        self.write_ranks(&mut tree);
        for (color, property) in [(Color::Black, "PB"), (Color::White, "PW")] {
            let level = self.settings.level.filter(|_| self.settings.computer() == Some(color));
            let computer = level.map(|level| match self.settings.rank {
                Some(rank) => Character::near(rank.stones()).name(lang),
                None => tr!(lang, "computer-name", level = level),
            });
            if let Some(name) = computer.as_deref().or(self.name(color)) {
                tree.set(NodeId::ROOT, property, name);
            }
        }
        tree.set(NodeId::ROOT, "DT", &self.date());
        if let Some(timing) = self.settings.clock {
            let (main, overtime) = timing.sgf();
            tree.set(NodeId::ROOT, "TM", &main.to_string());
            if let Some(overtime) = overtime {
                tree.set(NodeId::ROOT, "OT", &overtime);
            }
        }
        tree.to_string()
    }

    /// Adds the players and the date to the record that a review is made from.
    pub(crate) fn introduce(&self, tree: &mut Tree) {
        for color in Color::ALL {
            let is_computer = self.settings.computer() == Some(color);
            if let Some(name) = is_computer.then_some(COMPUTER).or(self.name(color)) {
                tree.set(NodeId::ROOT, &format!("P{}", color.letter()), name);
            }
        }
        self.write_ranks(tree);
        tree.set(NodeId::ROOT, "DT", &self.date());
    }

    fn write_ranks(&self, tree: &mut Tree) {
        let settings = &self.settings;
        for (color, rank) in [(settings.color, settings.own_rank), (!settings.color, settings.rank)]
        {
            if let Some(rank) = rank {
                tree.set(NodeId::ROOT, &format!("{}R", color.letter()), &rank.to_string());
            }
        }
    }

    /// A name for the file of its record.
    pub fn file_name(&self) -> String {
        format!("dvaoka-{}-{:.4}.sgf", self.date(), self.id)
    }

    /// The day that the game began, in UTC.
    fn date(&self) -> String {
        let created = SystemTime::UNIX_EPOCH + Duration::from_millis(self.created.unsigned_abs());
        humantime::format_rfc3339_seconds(created).to_string().chars().take(10).collect()
    }
}

/// Gives the computer its character's name, in a record that [`LiveGame::introduce`] has written.
pub(crate) fn name_character(tree: &mut Tree, lang: Lang) {
    for [player, rank] in [["PB", "BR"], ["PW", "WR"]] {
        let rank = tree.detail(rank).and_then(|rank| rank.parse::<dvaoka_rules::Rank>().ok());
        if let Some(rank) = rank.filter(|_| tree.detail(player).is_some_and(|it| it == COMPUTER)) {
            tree.set(NodeId::ROOT, player, &Character::near(rank.stones()).name(lang));
        }
    }
}
