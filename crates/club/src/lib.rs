//! What a club works out on paper: ratings, handicaps and tournaments. Nothing here reads, stores
//! or waits.
//!
//! ```
//! use dvaoka_club::{Odds, Rating};
//! use dvaoka_rules::{Color, Rank, Size};
//!
//! let (pupil, teacher) = (Rating::guessed(Rank::kyu(15)), Rating::exact(Rank::kyu(11)));
//! let odds = Odds::fair(teacher.stones() - pupil.stones(), Size::STANDARD);
//! assert_eq!(odds.handicap, 4);
//! assert!(pupil.after(&odds.against(teacher, Color::Black), 1.0).rank() > pupil.rank());
//! ```

mod odds;
mod rating;
pub mod tournament;

pub use odds::Odds;
pub use rating::{Challenge, Rating};
