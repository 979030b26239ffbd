//! A coach for the game of Go that says why.
//!
//! A network finds the moves that lost points. The referee and the solver then look for a
//! [`Reason`] that they can prove on the board; where there is none, the coach names an idea of the
//! course that fits, or only shows what changed hands.
//!
//! ```
//! use dvaoka_coach::{Coach, Subject};
//! use dvaoka_text::Lang;
//!
//! let sgf = "(;SZ[9];B[ee];W[ec];B[aa];W[ba];B[ii];W[ab])";
//! let subject = Subject::try_from(&dvaoka_record::read_text(sgf)?[0].tree)?;
//! let review = Coach::new(&dvaoka_engine::builtin_network()).review(&subject, |_| true).unwrap();
//! assert_eq!(review.moves.len(), 6);
//! for mistake in review.moments(None) {
//!     println!("{}: {}", mistake.title(Lang::En), mistake.text(Lang::En));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod annotate;
mod audience;
mod coach;
mod ideas;
mod kind;
mod moments;
mod page;
mod praise;
mod reasons;
mod remedy;
mod review;
mod sentences;
mod slips;
mod subject;

pub use coach::Coach;
pub use kind::Kind;
pub use praise::Praise;
pub use reasons::Reason;
pub use review::{Mistake, Review, Reviewed};
pub use sentences::heading;
pub use slips::{Phase, Slip};
pub use subject::{Subject, SubjectError, Turn};
