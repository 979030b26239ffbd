//! An exact solver for local fights in Go.
//!
//! A [`Solver`] answers questions about one stone, the *target*. Its owner is the *defender*, and
//! the other player the *attacker*. There are two ways of reading:
//!
//! - **In the open** (ladders, nets, snapbacks, races), a capture is proved against every reply on
//!   the whole board. An escape means that no close pursuit works; see [`Solver::with_slack`].
//! - **In an enclosure** (life and death), every move inside the surrounding walls is tried, until
//!   the target is captured or has two eyes by Benson's test. Where the walls have gaps,
//!   [`Solver::fenced`] makes assumptions about the outside.
//!
//! Each result is proved with the loser holding the ko threats, so [`Fate::Ko`] is told apart from the
//! unconditional results. A search that runs out of budget says [`Fate::Unknown`], and in an enclosure
//! goes on from where it stopped when it is asked again.
//!
//! ```
//! use dvaoka_rules::{Board, Color};
//! use dvaoka_solver::{Fate, Goal, Solver};
//!
//! let board: Board = "
//!     . . . . . . .
//!     . . . . . . .
//!     . . . . . . .
//!     X X X X X . .
//!     O O O O X . .
//!     . . . O X . ."
//!     .parse()?;
//! let mut solver = Solver::new(&board, "A2".parse()?).expect("a stone");
//! assert_eq!(solver.fate(&board, Color::White), Fate::Alive);
//! assert_eq!(solver.answers(&board, Goal::Kill).expect("in budget").to_string(), "B1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chase;
mod enclosure;
mod endgame;
mod fate;
mod fence;
mod fight;
mod line;
mod pursuit;
mod showing;
mod siege;
mod solver;
mod tactics;
mod zone;

pub use endgame::Endgame;
pub use fate::{Fate, Goal, Proof};
pub use fence::{Leeway, hemmed_in};
pub use solver::Solver;
pub use tactics::{connected, double_atari, liberties_after, makes_empty_triangle};
