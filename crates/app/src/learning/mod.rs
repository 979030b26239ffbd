//! The course and problems. An attempt keeps no state: each try comes with the moves so far.

mod attempt;
mod course;
pub mod lessons;
pub mod problems;
mod run;
pub mod sets;
mod worksheet;

pub use attempt::{TryNote, TutorHint, TutorReply, TutorTry};
pub(crate) use course::CoursePlace;
pub use course::{CourseOutline, LeftOut};
pub use run::{RunResult, RunStep};
pub use worksheet::{Sheet, Worksheet};
