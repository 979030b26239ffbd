//! Games that a teacher, an organiser or the club sets up, and a teacher's rulings.

use dvaoka_club::{Odds, Rating};
use dvaoka_engine::Strength;
use dvaoka_rules::{Color, Rank};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    NewGame, Submission,
    any_game::Terms,
    clocks::Timing,
    log::Action,
    refusal::Refusal,
    settings::{Friend, Opponent, Settings},
    state::LiveGame,
};
use crate::{Error, Result, wire::At};

/// The terms on which a whole round is played. This is stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Table {
    settings: Settings,
    /// Whether each game gets the handicap that evens it.
    handicaps: bool,
}

/// Somebody to seat.
#[derive(Clone, Copy)]
pub(crate) struct Rival<'a> {
    pub name: &'a str,
    pub rating: Rating,
}

/// What a teacher does at a pupils' board.
#[derive(Clone, Copy, Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(export)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names are the buttons'")]
pub enum Ruling {
    TakeBack,
    Mark { at: At },
    Resume,
    Settle,
}

impl Table {
    /// A handicap or a komi that the teacher has named holds for every game.
    pub fn new(terms: NewGame, handicaps: bool) -> Result<Self> {
        let handicaps = handicaps && terms.handicap.is_none() && terms.komi.is_none();
        let settings = terms.between_friends().settings(0)?;
        Ok(Self { handicaps: handicaps && settings.capture_goal.is_none(), settings })
    }

    /// For a game of Go under the basic rules.
    pub fn at_odds(Odds { size, handicap, komi }: Odds) -> Result<Self> {
        let terms = serde_json::json!({"size": size.to_string(), "handicap": handicap, "komi": komi.points()});
        Self::new(serde_json::from_value(terms).map_err(Error::damaged)?, false)
    }

    /// For strangers, on a clock. See [`refereed`](super::refereed).
    pub fn refereed(mut self, clock: Timing) -> Self {
        (self.settings.clock, self.settings.refereed) = (Some(clock), true);
        self
    }

    /// A game between two people.
    pub fn seat(&self, id: String, [black, white]: [Rival; 2], now: i64) -> Result<LiveGame> {
        let mut settings = self.for_black(black);
        settings.friend = Some(Friend { name: Some(white.name.to_owned()) });
        if let Terms::Go(terms) = &mut settings.terms {
            let odds = Odds::fair(white.rating.stones() - black.rating.stones(), terms.size);
            if self.handicaps && odds != Odds::fair(0.0, terms.size) {
                (terms.handicap, terms.komi) = (odds.handicap, odds.komi);
            }
        }
        LiveGame::new(id, settings, now)
    }

    /// A game against the computer at the pupil's own rank, with no clock.
    pub fn seat_alone(&self, id: String, black: Rival, now: i64) -> Result<LiveGame> {
        let mut settings = self.for_black(black);
        let rank = black.rating.rank().clamp(Rank::WEAKEST, Strength::BEST_RANK);
        settings.rank = matches!(settings.terms, Terms::Go(_)).then_some(rank);
        settings.level = Some(settings.rank.map_or(1, |it| Strength::from(it).level().number()));
        (settings.opponent, settings.clock) = (Opponent::Computer, None);
        LiveGame::new(id, settings, now)
    }

    fn for_black(&self, black: Rival) -> Settings {
        Settings { color: Color::Black, name: Some(black.name.to_owned()), ..self.settings.clone() }
    }
}

impl Ruling {
    /// `version` is that of the game as the teacher saw it, so that a double tap counts once.
    pub fn submission(self, version: Option<u32>) -> Submission {
        let action = match self {
            Self::TakeBack => Action::TakeBack,
            Self::Mark { at } => Action::Mark { at: at.0 },
            Self::Resume => Action::Resume,
            Self::Settle => Action::Settle,
        };
        Submission { by: None, action, version }
    }
}

impl Submission {
    /// Stops a game's clocks and its play, or lets them go on. It is refused if that is so already.
    pub const fn pause(on: bool) -> Self {
        Self { by: None, action: Action::Pause { on }, version: None }
    }
}

impl LiveGame {
    pub(super) fn take_back(&mut self) -> Result<(), Refusal> {
        let computer = self.settings.computer();
        let last = self.game.movers().iter().rposition(|&color| Some(color) != computer);
        self.game.rewind(last.ok_or(Refusal::NothingToUndo)?);
        self.taken_back = true;
        self.forget_position();
        Ok(())
    }
}
