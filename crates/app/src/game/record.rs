//! A live game as a record.

use std::time::{Duration, SystemTime};

use dvaoka_record::NodeId;
use dvaoka_rules::Color;
use dvaoka_text::{Lang, tr};

use super::state::LiveGame;

impl LiveGame {
    /// The game as SGF, with the computer named in this language.
    pub fn record(&self, lang: Lang) -> String {
        let mut tree = self.game.record();
        for (color, property) in [(Color::Black, "PB"), (Color::White, "PW")] {
            let level = self.settings.level.filter(|_| self.settings.computer() == Some(color));
            let computer = level.map(|level| tr!(lang, "computer-name", level = level));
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
