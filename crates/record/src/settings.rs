//! What a record says was agreed before the game.

use dvaoka_rules::{Komi, RuleSet, Rules, Size, SizeError};

use crate::{Cause, Error, Node, Tree, Value, rules};

/// The board, rules, komi and handicap of a game of Go. Change a field to override the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// 19×19 unless the record says otherwise.
    pub size: Size,
    /// The basic rules, unless the record names others that are known.
    pub rules: RuleSet,
    /// The rules as the record gives them, which may differ in parts from their named set. They hold
    /// while `rules` is that set. `None` if the record names none that are known.
    pub stated_rules: Option<Rules>,
    /// `None` if the record gives none; see [`komi_or_usual`](Self::komi_or_usual).
    pub komi: Option<Komi>,
    /// The number of handicap stones that the record states.
    pub handicap: u16,
}

impl Settings {
    /// The record's komi, or else the usual one: 0.5 with a handicap, otherwise that of the rules.
    pub fn komi_or_usual(&self) -> Komi {
        let usual = if self.handicap > 0 { Komi::from_halves(1) } else { self.rules.komi() };
        self.komi.unwrap_or(usual)
    }
}

impl Tree {
    /// A detail of the game, such as `PB` or `RE`, as one line; `None` if it is absent or blank.
    ///
    /// Details may stand in any node of the main line.
    pub fn detail(&self, name: &str) -> Option<String> {
        let value = self.detail_node(name)?.get(name)?;
        Some(value.line()).filter(|line| !line.is_empty())
    }

    pub(crate) fn detail_node(&self, name: &str) -> Option<Node<'_>> {
        self.may_have(name).then(|| self.main_line().find(|node| node.get(name).is_some()))?
    }

    /// The settings of a game of Go. It fails for another game, and for a board outside the limits.
    pub fn settings(&self) -> Result<Settings, Error> {
        if let Some(game) = self.other_game() {
            let cause = if self.is_dots() { Cause::Dots } else { Cause::OtherGame };
            return Err(Error::new(cause, &format!("GM[{game}]")));
        }
        let stated_rules = self.detail("RU").and_then(|name| Some(rules::read(&name)?.0));
        Ok(Settings {
            size: self.root().get("SZ").map_or(Ok(Size::STANDARD), size)?,
            rules: stated_rules.map(|rules| rules.set).unwrap_or_default(),
            stated_rules,
            komi: self.detail("KM").and_then(|komi| komi.parse().ok()),
            handicap: self.detail("HA").and_then(|stones| stones.parse().ok()).unwrap_or(0),
        })
    }

    /// SGF's number for the game, unless it is Go.
    pub(crate) fn other_game(&self) -> Option<u32> {
        self.root().get("GM")?.raw().trim().parse().ok().filter(|&game| game > 1)
    }
}

pub(crate) fn size(value: Value<'_>) -> Result<Size, Error> {
    let text = value.line();
    if text.is_empty() {
        return Ok(Size::STANDARD);
    }
    text.parse().map_err(|error| {
        let too_large =
            error == SizeError::OutOfRange || text.bytes().all(|it| it.is_ascii_digit());
        Error::new(if too_large { Cause::SizeLimit } else { Cause::BadSize }, &text)
    })
}

pub(crate) fn size_name(width: u8, height: u8) -> String {
    if width == height { width.to_string() } else { format!("{width}:{height}") }
}
