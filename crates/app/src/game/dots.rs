//! Dots' side of a live game.

use dvaoka_dots::{Choice, Game, Level, ParsePointError, Point, Setup, Size};
use dvaoka_engine::pause;
use dvaoka_record::Tree;
use dvaoka_rules::{ByColor, Color, Outcome, Phase, Victory};
use serde::{Deserialize, Serialize};

use super::{
    log::Action,
    new_game::{NewGame, invalid},
    particulars::Particulars,
    refusal::{Refusal, read_point},
};
use crate::{Error, Position, Result, wire::Side};

pub const MAX_GOAL: u32 = 100;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Terms {
    pub size: Size,
    pub cross: bool,
}

#[derive(Clone, Debug)]
pub struct Dots {
    pub game: Game,
}

impl Terms {
    pub fn asked_in(request: &NewGame) -> Result<Self> {
        let size = request.size.as_ref().map_or(Ok(Size::SMALL), |size| size.text().parse());
        let size = size.map_err(|_| invalid("api-dots-size"))?;
        Level::new(request.level()).ok_or_else(|| invalid("api-dots-level"))?;
        if request.capture_goal.is_some_and(|goal| !(1..=MAX_GOAL).contains(&goal)) {
            return Err(Error::invalid(sentence!("api-dots-goal", limit = MAX_GOAL)));
        }
        if request.komi.is_some() || request.rules.is_some() || request.handicap > Some(0) {
            return Err(invalid("api-dots-terms"));
        }
        Ok(Self { size, cross: request.cross.unwrap_or(false) })
    }

    pub fn start(self, capture_goal: Option<u32>) -> Dots {
        let mut setup = Setup::new(self.size);
        (setup.cross, setup.target) = (self.cross, capture_goal);
        Dots { game: Game::new(setup) }
    }
}

pub fn point(text: &str) -> Result<Point> {
    read_point(text, &ParsePointError::OutOfRange)
}

impl Dots {
    pub fn phase(&self) -> Phase {
        self.game.outcome().map_or(Phase::Playing, Phase::Finished)
    }

    pub fn moves(&self) -> impl Iterator<Item = (Color, Point)> {
        self.game.moves()
    }

    pub fn captures(&self) -> ByColor<u32> {
        self.game.field().captured()
    }

    pub fn position(&self) -> Position {
        Position::of_field(self.game.field(), self.game.turn())
    }

    pub fn record(&self) -> Tree {
        Tree::from_dots(&self.game)
    }

    pub fn perform(&mut self, action: &Action) -> Result<(), Refusal> {
        match action {
            Action::Dot { at } => drop(self.game.play(*at)?),
            Action::Ground => drop(self.game.ground()?),
            _ => return Err(Refusal::OutOfPlace),
        }
        Ok(())
    }

    pub async fn choose(&self, level: u8, seed: u64) -> Option<Action> {
        Some(match Level::new(level)?.choose_in_steps(&self.game, seed, pause).await {
            Choice::Play(at) => Action::Dot { at },
            _ => Action::Ground,
        })
    }

    pub fn rewind(&mut self, moves: usize) {
        self.game = self.game.after(moves);
    }

    pub fn particulars(&self) -> Particulars {
        let (game, field) = (&self.game, self.game.field());
        let scored =
            matches!(game.outcome(), Some(Outcome::Draw | Outcome::Win(_, Victory::Points(_))));
        let may_ground = game.outcome().is_none() || game.grounded().is_some();
        let ungrounded = if may_ground { field.ungrounded(game.turn()) } else { Vec::new() };
        Particulars {
            cross: game.setup().cross,
            grounded: game.grounded().map(Side),
            if_grounded: Some(field.after_grounding(game.turn()).into()),
            ungrounded: ungrounded.iter().map(Point::to_string).collect(),
            score: scored.then(|| game.score().map(f64::from).into()),
            ..Particulars::default()
        }
    }
}
