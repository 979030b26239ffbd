//! Dots (крапки), the game on squared paper, with automatic capture.
//!
//! A [`Field`] is a position, and knows rings, bases and houses. A [`Game`] adds turns, undo,
//! grounding and the result, and a [`Level`] chooses moves. Blue moves first and is
//! [`Color::Black`], as in SGF; Red is [`Color::White`].
//!
//! ```
//! use dvaoka_dots::{Game, Setup, Size};
//!
//! let mut setup = Setup::new(Size::new(15, 15)?);
//! setup.target = Some(1);
//! let mut game = Game::new(setup);
//! for at in ["G8", "H8", "H9", "A1", "H7", "A2", "J8"] {
//!     game.play(at.parse()?)?;
//! }
//! assert_eq!(game.field().captured().black, 1);
//! assert_eq!(game.outcome().map(|outcome| outcome.to_string()).as_deref(), Some("B+"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Color::Black`]: dvaoka_rules::Color::Black
//! [`Color::White`]: dvaoka_rules::Color::White

mod capture;
mod computer;
mod field;
mod game;
mod grid;
mod point;
#[cfg(feature = "serde")]
mod serialize;
mod size;

pub use computer::{Choice, Level};
pub use field::{Base, Field, IllegalMove, ParseFieldError};
pub use game::{Game, Setup};
pub use point::{ParsePointError, Point};
pub use size::{Size, SizeError};
