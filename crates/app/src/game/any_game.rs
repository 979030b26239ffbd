//! A game of Go or of Dots, in the terms that seats, clocks and undo need of both.

use dvaoka_dots as dots;
use dvaoka_rules::{self as go, ByColor, Color, Outcome, Phase};

use super::refusal::Refusal;
use crate::position::Position;

/// Boxed, because a game of Go is several kilobytes.
#[derive(Clone, Debug)]
pub enum AnyGame {
    Go(Box<go::Game>),
    Dots(Box<dots::Game>),
}

impl AnyGame {
    pub fn go(&self) -> Option<&go::Game> {
        if let Self::Go(game) = self { Some(game) } else { None }
    }

    pub fn dots(&self) -> Option<&dots::Game> {
        if let Self::Dots(game) = self { Some(game) } else { None }
    }

    /// For an action that only Go has.
    pub fn go_mut(&mut self) -> Result<&mut go::Game, Refusal> {
        if let Self::Go(game) = self { Ok(game) } else { Err(Refusal::OutOfPlace) }
    }

    /// For an action that only Dots has.
    pub fn dots_mut(&mut self) -> Result<&mut dots::Game, Refusal> {
        if let Self::Dots(game) = self { Ok(game) } else { Err(Refusal::OutOfPlace) }
    }

    pub fn phase(&self) -> Phase {
        match self {
            Self::Go(game) => game.phase(),
            Self::Dots(game) => game.outcome().map_or(Phase::Playing, Phase::Finished),
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if let Phase::Finished(outcome) = self.phase() { Some(outcome) } else { None }
    }

    pub fn turn(&self) -> Color {
        match self {
            Self::Go(game) => game.turn(),
            Self::Dots(game) => game.turn(),
        }
    }

    /// Who made each move.
    pub fn movers(&self) -> Vec<Color> {
        match self {
            Self::Go(game) => game.moves().iter().map(|&(color, _)| color).collect(),
            Self::Dots(game) => game.moves().map(|(color, _)| color).collect(),
        }
    }

    /// Points and `pass`.
    pub fn moves(&self) -> Vec<String> {
        match self {
            Self::Go(game) => game.moves().iter().map(|(_, mv)| mv.to_string()).collect(),
            Self::Dots(game) => game.moves().map(|(_, at)| at.to_string()).collect(),
        }
    }

    pub fn captures(&self) -> ByColor<u32> {
        match self {
            Self::Go(game) => game.captures(),
            Self::Dots(game) => game.field().captured(),
        }
    }

    pub fn position(&self) -> Position {
        match self {
            Self::Go(game) => Position::from(&**game),
            Self::Dots(game) => Position::of_field(game.field(), game.turn()),
        }
    }

    /// The game as it stood after so many moves.
    pub fn after(&self, moves: usize) -> Self {
        match self {
            Self::Go(game) => Self::Go(Box::new(game.after(moves))),
            Self::Dots(game) => Self::Dots(Box::new(game.after(moves))),
        }
    }

    pub fn resign(&mut self, color: Color) -> Result<Outcome, Refusal> {
        Ok(match self {
            Self::Go(game) => game.resign(color)?,
            Self::Dots(game) => game.resign(color)?,
        })
    }

    pub fn lose_on_time(&mut self, color: Color) -> Result<Outcome, Refusal> {
        Ok(match self {
            Self::Go(game) => game.lose_on_time(color)?,
            Self::Dots(game) => game.lose_on_time(color)?,
        })
    }
}
