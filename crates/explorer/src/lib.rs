//! What was played in a position, in any orientation and with either colors.
//!
//! ```
//! use dvaoka_explorer::{Line, Pattern};
//!
//! let tree = |sgf| dvaoka_record::read_text(sgf).map(|mut games| games.remove(0).tree);
//! let pattern = Pattern::from_root(&tree("(;AB[qd]VW[ma:sg])")?)?;
//! let game = Line::new(&tree("(;B[jj];W[dq];B[pp];W[do])")?)?;
//! let found = pattern.find(&game).expect("White's 3-4 point");
//! assert_eq!(found.moves, 2);
//! assert_eq!(found.next.map(|(_, at)| at.to_string()).as_deref(), Some("P16"));
//! # Ok::<(), dvaoka_record::Error>(())
//! ```

pub mod book;
mod line;
mod pattern;
mod tally;

pub use line::Line;
pub use pattern::{Found, Pattern};
pub use tally::{Continuation, Tally, winner};
