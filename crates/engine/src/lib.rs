//! Plays and judges Go with KataGo's networks.
//!
//! An [`Evaluator`] gives a network's opinion of one [`Position`]. Win chances, leads and ownership
//! are from Black's view throughout.

mod evaluation;
mod evaluator;
mod features;
mod ownership;
mod position;

pub use dvaoka_net::Network;
pub use evaluation::{Evaluation, Value};
pub use evaluator::Evaluator;
pub use features::Features;
pub use ownership::Ownership;
pub use position::Position;
