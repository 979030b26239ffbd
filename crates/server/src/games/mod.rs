//! Live games on this node: their cached copies, the storing of each action, and their watchers.

mod cache;
mod presence;
mod referee;
mod summaries;
mod upkeep;
mod watchers;

pub use cache::{Cache, CachedGame};
pub use referee::Games;
pub use summaries::{results, summaries};
pub use upkeep::start_upkeep;
pub use watchers::Sitting;
