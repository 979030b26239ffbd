//! Teaches Go: a [`Course`] of lessons, a collection of proved [`Problem`]s, and each learner's
//! [`Progress`] through both.
//!
//! Nothing here holds an attempt's state. The caller keeps the moves so far and sends them with the
//! next one, and the [`Reply`] says what happened and what the moves are now.
//!
//! ```
//! use dvaoka_text::Lang;
//! use dvaoka_tutor::{Exercise, Problem, Verdict};
//!
//! let problem = &Problem::built_in()[0];
//! let exercise = Exercise::try_from(problem)?;
//! let right = problem.answers.first().expect("an answer");
//! assert_eq!(exercise.answer(Lang::Uk, &[], right.into())?.verdict, Verdict::Solved);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod book;
mod course;
mod exercise;
mod goal;
mod journal;
mod misses;
mod practice;
mod problem;
mod progress;
mod reply;
mod short_goals;
mod stock;
mod theme;
mod truth;
mod view;

pub use book::{BookProblem, NotAProblem, Reading, Setting};
pub use course::{Action, Chapter, Course, Fault, FaultKind, Input, Lesson, Scoring, Step, Text};
pub use exercise::Exercise;
pub use goal::Goal;
pub use journal::{Hour, Journal};
pub use misses::Misses;
pub use practice::{Assignment, Practice};
pub use problem::{Problem, ProblemError, Variant};
pub use progress::{ImportError, Placement, Progress};
pub use reply::{Frame, Hint, HistoryError, Reply, Verdict};
pub use theme::Theme;
