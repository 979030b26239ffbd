//! The study board and the library of records.

pub(crate) mod any_record;
pub mod desk;
pub mod draft;
mod effects;
mod guess;
pub mod library;
mod life;
mod line;
mod open;
mod picture;
mod reading;
pub mod search;
pub mod sentences;
mod tree;

pub use guess::{GuessView, Guessing};
pub use life::{Asked, GroupLife};
pub use line::{Marks, StudyCount, StudyPosition};
pub(crate) use open::AboutRecord;
pub use open::OpenedFile;
pub use picture::Look;
pub(crate) use reading::replay_in_steps;
pub use reading::{first_game, replay};
pub use tree::StudyTree;

/// The most bytes of a record's file.
pub const MAX_FILE: usize = 4 << 20;
