//! Starting a game.

use std::sync::Arc;

use dvaoka_engine::{Level, Strength};
use dvaoka_rules::{Color, Rank, Setup};
use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    any_game::{Kind, Terms},
    clocks::Timing,
    go,
    settings::{Opponent, SHARED_BITS, Settings},
    state::LiveGame,
};
use crate::{Error, Result, id, json};

const MAX_NAME: usize = 60;

/// What a player asks for to start a game.
#[derive(Deserialize, TS, ToSchema)]
#[ts(export, optional_fields)]
pub struct NewGame {
    pub(super) game: Option<Kind>,
    /// Such as `9`, or `"9x13"` with the width first. By default 9 for Go and 15 for Dots.
    pub(super) size: Option<Typed>,
    /// By default the rule set's own, or 0.5 with a handicap.
    pub(super) komi: Option<Typed>,
    /// `basic` by default.
    pub(super) rules: Option<String>,
    pub(super) handicap: Option<u16>,
    /// Black places the handicap stones by hand.
    pub(super) free_handicap: Option<bool>,
    /// Dots starts from a cross.
    pub(super) cross: Option<bool>,
    /// What the first to capture wins with: 1, 3 or 5 stones in Capture Go, or up to 100 dots.
    pub(super) capture_goal: Option<u32>,
    opponent: Option<Opponent>,
    /// The computer's, from 1 (the default) to 10, or to 3 for Dots.
    level: Option<u8>,
    /// The computer's in Go, such as `12k`, in place of a level.
    rank: Option<String>,
    /// The caller's: `black` (the default), `white` or `random`.
    color: Option<String>,
    /// The caller's.
    name: Option<String>,
    /// None by default. Not against the computer, nor by message.
    clock: Option<Timing>,
    /// Any text that the caller has made up for this game. A request that is sent again with it, after
    /// a lost answer or a double tap, gives the same game and not a second one.
    key: Option<String>,
}

/// A number, or the text that a person would type for it.
#[derive(Deserialize, TS, ToSchema)]
#[serde(untagged, expecting = "expected a number or a string")]
pub enum Typed {
    Number(f64),
    Text(String),
}

impl NewGame {
    /// The game before its first move, under the random `id`. A request with a key gets an id that
    /// follows from the key, the terms and `caller`, which tells those who ask apart.
    pub fn start(mut self, id: String, caller: &str, now: i64) -> Result<LiveGame> {
        let keyed = self.key.take().map(|key| id::derive(&json(&(caller, key))));
        let seed = keyed.as_ref().unwrap_or(&id).bytes().map(usize::from).sum();
        let mut settings = self.settings(seed)?;
        let mut id = keyed.map_or(id, |keyed| id::derive(&json(&(keyed, &settings))));
        if settings.opponent == Opponent::Message {
            let shared = id::number(&id) >> (u64::BITS - SHARED_BITS);
            (id, settings.message) = (id::of_copy(shared, settings.color), Some(shared));
        }
        LiveGame::new(id, settings, now)
    }

    /// `seed` decides a random color.
    pub(super) fn settings(self, seed: usize) -> Result<Settings> {
        let (terms, level) = (Terms::asked_in(&self)?, self.level());
        let color = match self.color.as_deref() {
            None => Color::Black,
            Some("random") => Color::ALL[seed % 2],
            Some(name) => name.parse().map_err(|_| invalid("api-color"))?,
        };
        let opponent = self.opponent.unwrap_or_default();
        if self.clock.is_some_and(|clock| !clock.is_playable() || !opponent.takes_a_clock()) {
            return Err(invalid("api-clock"));
        }
        let asked = self.rank.as_deref().filter(|_| opponent == Opponent::Computer);
        let rank = asked.map(rank).transpose()?.map(|rank| rank.min(Strength::BEST_RANK));
        if rank.is_some() && (self.level.is_some() || !matches!(terms, Terms::Go(_))) {
            return Err(invalid("api-rank-or-level"));
        }
        let level = rank.map_or(level, |rank| Strength::from(rank).level().number());
        Ok(Settings {
            terms,
            rank,
            own_rank: None,
            refereed: false,
            capture_goal: self.capture_goal,
            opponent,
            level: (opponent == Opponent::Computer).then_some(level),
            color,
            name: name(self.name)?,
            clock: self.clock,
            friend: None,
            message: None,
        })
    }

    pub(crate) fn key(&self) -> Option<&str> {
        self.key.as_deref()
    }

    pub(super) fn between_friends(self) -> Self {
        Self { opponent: Some(Opponent::Friend), ..self }
    }

    pub(super) fn level(&self) -> u8 {
        self.level.unwrap_or(1)
    }
}

impl LiveGame {
    /// Notes the rank of a player who has just started a game against the computer, for its record
    /// and its review.
    pub fn note_rank(&mut self, rank: Option<Rank>) {
        if self.settings.strength().is_some() {
            Arc::make_mut(&mut self.settings).own_rank = rank;
        }
    }

    /// A game of Go at one screen, or against the computer if that is given a color and a level.
    /// `setup` has an empty board, but for its handicap.
    pub fn of_go(setup: &Setup, computer: Option<(Color, Level)>, now: i64) -> Result<Self> {
        let settings = Settings {
            terms: Terms::Go(go::Terms::of(setup)),
            capture_goal: setup.capture_goal,
            opponent: if computer.is_some() { Opponent::Computer } else { Opponent::Local },
            level: computer.map(|(_, level)| level.number()),
            color: computer.map_or(Color::Black, |(color, _)| !color),
            name: None,
            rank: None,
            own_rank: None,
            refereed: false,
            clock: None,
            friend: None,
            message: None,
        };
        Self::new(String::new(), settings, now)
    }
}

/// A rank as a person types it.
pub fn rank(typed: &str) -> Result<Rank> {
    typed.parse().map_err(|_| invalid("value-rank"))
}

pub fn invalid(id: &str) -> Error {
    Error::invalid(sentence!(id))
}

impl Typed {
    pub fn text(&self) -> String {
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
