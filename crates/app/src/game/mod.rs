//! Games of Go and Dots. A game is its settings and a log of actions, and its state is a fold over
//! the log.

pub mod advice;
mod any_game;
mod characters;
mod clocks;
pub mod computer;
mod dots;
mod fair_play;
mod first_count;
mod go;
mod list;
mod log;
pub mod message;
mod new_game;
mod particulars;
mod record;
mod refereed;
mod refusal;
mod request;
mod saved;
mod settings;
mod state;
mod store;
mod suggestion;
mod supervised;
mod view;

pub(crate) use characters::Character;
pub(crate) use clocks::Timing;
pub use fair_play::refuse_live;
pub(crate) use list::Encounter;
pub use list::{GameList, GameSummary, Summary};
pub use log::Entry;
pub use new_game::NewGame;
pub(crate) use new_game::rank;
pub(crate) use record::name_character;
pub use request::{ActionType, Request, Role, Submission};
pub use saved::SavedGame;
pub use state::LiveGame;
pub use store::{GameStore, StoredGame};
pub use suggestion::Suggestion;
pub use supervised::Ruling;
pub(crate) use supervised::{Rival, Table};
pub use view::{GameView, Seat};
