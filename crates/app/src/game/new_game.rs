//! Starting a game.

use dvaoka_dots as dots;
use dvaoka_rules::{Color, Komi, RuleSet, Size};
use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    clocks::Timing,
    settings::{Opponent, Settings, Terms},
    state::LiveGame,
};
use crate::{Error, Result};

const MAX_NAME: usize = 60;
const MAX_DOTS_GOAL: u32 = 100;

/// What a player asks for to start a game.
#[derive(Deserialize, TS, ToSchema)]
#[ts(export, optional_fields)]
pub struct NewGame {
    game: Option<Kind>,
    /// Such as `9`, or `"9x13"` with the width first. By default 9 for Go and 15 for Dots.
    size: Option<Typed>,
    /// By default the rule set's own, or 0.5 with a handicap.
    komi: Option<Typed>,
    /// `basic` by default.
    rules: Option<String>,
    handicap: Option<u16>,
    /// Black places the handicap stones by hand.
    free_handicap: Option<bool>,
    /// Dots starts from a cross.
    cross: Option<bool>,
    /// What the first to capture wins with: 1, 3 or 5 stones in Capture Go, or up to 100 dots.
    capture_goal: Option<u32>,
    opponent: Option<Opponent>,
    /// The computer's, from 1 (the default) to 10, or to 3 for Dots.
    level: Option<u8>,
    /// The caller's: `black` (the default), `white` or `random`.
    color: Option<String>,
    /// The caller's.
    name: Option<String>,
    /// None by default. Not against the computer.
    clock: Option<Timing>,
}

#[derive(Clone, Copy, Default, Deserialize, TS, ToSchema)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "GameKind")]
#[schema(as = GameKind)]
enum Kind {
    #[default]
    Go,
    Dots,
}

/// A number, or the text that a person would type for it.
#[derive(Deserialize, TS, ToSchema)]
#[serde(untagged, expecting = "expected a number or a string")]
enum Typed {
    Number(f64),
    Text(String),
}

impl NewGame {
    /// The game before its first move. `seed` decides a random color.
    pub fn start(self, id: String, now: i64, seed: u64) -> Result<LiveGame> {
        LiveGame::new(id, self.settings(seed)?, now)
            .map_err(|error| Error::invalid(sentence!("value-handicap", max = error.max)))
    }

    fn settings(self, seed: u64) -> Result<Settings> {
        let level = self.level.unwrap_or(1);
        let terms = match self.game.unwrap_or_default() {
            Kind::Go => self.terms_of_go(level)?,
            Kind::Dots => self.terms_of_dots(level)?,
        };
        let color = match self.color.as_deref() {
            None => Color::Black,
            Some("random") => Color::ALL[(seed % 2) as usize],
            Some(name) => name.parse().map_err(|_| invalid("api-color"))?,
        };
        let opponent = self.opponent.unwrap_or_default();
        if self.clock.is_some_and(|clock| !clock.is_playable() || opponent == Opponent::Computer) {
            return Err(invalid("api-clock"));
        }
        Ok(Settings {
            terms,
            capture_goal: self.capture_goal,
            opponent,
            level: (opponent == Opponent::Computer).then_some(level),
            color,
            name: name(self.name)?,
            clock: self.clock,
            friend: None,
        })
    }

    fn terms_of_go(&self, level: u8) -> Result<Terms> {
        let size = self.size.as_ref().map_or(Ok(Size::SMALL), |size| size.text().parse());
        let size = size.map_err(|_| invalid("value-size"))?;
        let rules = self.rules.as_deref().map_or(Ok(RuleSet::Basic), str::parse).map_err(|_| {
            let names: Vec<_> = RuleSet::ALL.iter().map(|set| set.name()).collect();
            Error::invalid(sentence!("api-rules", choices = names.join(", ")))
        })?;
        let handicap = self.handicap.unwrap_or(0);
        let usual_komi = if handicap == 0 { rules.komi() } else { Komi::HANDICAP };
        let komi = self.komi.as_ref().map_or(Ok(usual_komi), |komi| komi.text().parse());
        let komi = komi.map_err(|_| invalid("value-komi"))?;
        dvaoka_engine::Level::new(level).map_err(|_| invalid("value-level"))?;
        if self.capture_goal.is_some_and(|goal| ![1, 3, 5].contains(&goal)) {
            return Err(invalid("api-capture-goal"));
        }
        if self.cross == Some(true) {
            return Err(Error::invalid_field("cross"));
        }
        let free_handicap = self.free_handicap.unwrap_or(false);
        Ok(Terms::Go { size, rules, komi, handicap, free_handicap })
    }

    fn terms_of_dots(&self, level: u8) -> Result<Terms> {
        let size = self.size.as_ref().map_or(Ok(dots::Size::SMALL), |size| size.text().parse());
        let size = size.map_err(|_| invalid("api-dots-size"))?;
        dots::Level::new(level).ok_or_else(|| invalid("api-dots-level"))?;
        if self.capture_goal.is_some_and(|goal| !(1..=MAX_DOTS_GOAL).contains(&goal)) {
            return Err(Error::invalid(sentence!("api-dots-goal", limit = MAX_DOTS_GOAL)));
        }
        if self.komi.is_some() || self.rules.is_some() || self.handicap.is_some_and(|it| it > 0) {
            return Err(invalid("api-dots-terms"));
        }
        Ok(Terms::Dots { size, cross: self.cross.unwrap_or(false) })
    }
}

fn invalid(id: &str) -> Error {
    Error::invalid(sentence!(id))
}

impl Typed {
    fn text(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Text(text) => text.clone(),
        }
    }
}

/// A player's name as one line, or `None` if it is blank.
pub fn name(typed: Option<String>) -> Result<Option<String>> {
    let name = typed.unwrap_or_default().replace(char::is_control, " ").trim().to_owned();
    if name.chars().count() > MAX_NAME {
        return Err(Error::invalid(sentence!("api-name", limit = MAX_NAME)));
    }
    Ok((!name.is_empty()).then_some(name))
}
