//! Reviews, the coach's warnings during a game, and live analysis.

mod analysis;
mod habits;
mod reviews;
mod view;
mod warning;

pub use analysis::Analysis;
pub use habits::Habits;
pub use reviews::{AnotherTry, Branch, Findings, GameReview, NewReview, Retried, Whose};
pub use view::ReviewView;
pub use warning::Warning;
