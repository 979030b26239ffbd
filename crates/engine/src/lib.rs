//! Plays and judges Go with KataGo's networks.
//!
//! An [`Evaluator`] gives a network's opinion of one [`Position`], a [`Search`] looks ahead and
//! chooses moves, and a [`Judge`] settles the end of a game. Win chances, leads and ownership are
//! from Black's view throughout. Whatever takes long can also be run a slice at a time, as a [`Job`].

mod builtin;
mod evaluation;
mod evaluator;
mod features;
mod judge;
mod levels;
mod ownership;
mod position;
mod search;
mod steps;
mod tsumego;

pub use builtin::builtin_network;
pub use dvaoka_net::{Network, Precision};
pub use evaluation::{Evaluation, Value};
pub use evaluator::Evaluator;
pub use features::Features;
pub use judge::{Eyes, Judge, Verdict};
pub use levels::{Level, LevelError, Opponent, Strength};
pub use ownership::Ownership;
pub use position::Position;
pub use search::{
    Ban, Candidate, Choice, Decision, Limits, Manners, Options, Progress, Prospects, Report, Search,
};
pub use steps::{Job, finish, pause};
pub use tsumego::{Brief, Examination, Judgement, Life, Outcome, Purpose, Solution, Tsumego};
