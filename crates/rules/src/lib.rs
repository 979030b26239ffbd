//! A referee for the game of Go.
//!
//! A [`Board`] is a position: quick to play on, cheap to copy, and aware of captures, liberties and
//! the simple ko. A [`Game`] adds what needs a history and a rule set: turns, superko, passes, undo,
//! dead stones and the result. A refused move is an [`IllegalMove`] that carries its explanation.
//!
//! ```
//! use dvaoka_rules::{Game, IllegalMove, RuleSet, Size};
//!
//! let mut game = Game::new(Size::square(9)?, RuleSet::Basic);
//! for at in ["A2", "E5", "B1"] {
//!     game.play(at.parse()?)?;
//! }
//! let Err(IllegalMove::Suicide { group, .. }) = game.play("A1".parse()?) else { panic!() };
//! assert_eq!(group.to_string(), "A1");
//!
//! game.play("pass".parse()?)?;
//! game.play("pass".parse()?)?;
//! game.toggle_dead("E5".parse()?)?;
//! assert_eq!(game.accept()?.to_string(), "B+75.5");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod clock;
mod color;
mod counting;
mod eye_space;
mod game;
mod handicap;
mod history;
mod illegal;
mod komi;
mod life;
mod outcome;
mod point;
mod point_set;
mod rank;
mod rows;
mod rule_set;
#[cfg(feature = "serde")]
mod serialize;
mod setup;
mod size;
mod symmetry;
mod territory;

pub use board::{Board, Played};
pub use clock::{Clock, TimeControl};
pub use color::{ByColor, Color, ParseColorError};
pub use counting::{Score, Tally};
pub use game::{CountingError, Game, Phase};
pub use handicap::HandicapError;
pub use illegal::IllegalMove;
pub use komi::{Komi, KomiError};
pub use life::PassAlive;
pub use outcome::{Outcome, ParseOutcomeError, Victory};
pub use point::{Move, ParsePointError, Point};
pub use point_set::{PointSet, Points};
pub use rank::{ParseRankError, Rank};
pub use rows::ParseBoardError;
pub use rule_set::{Compensation, Counting, ParseRuleSetError, Repetition, RuleSet, Rules};
pub use setup::Setup;
pub use size::{Size, SizeError};
pub use symmetry::Symmetry;
