//! The study board and the library of records.
//!
//! The browser holds the record that is being edited, and these routes keep no state about it. Each
//! takes SGF: a whole game, or just the line that leads to one position.

mod effects;
mod library;
pub mod line;
mod open;
mod picture;
pub mod reading;
pub mod sentences;
mod shelf;
mod tree;

use utoipa_axum::routes;

use crate::http::Routes;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(open::open))
        .routes(routes!(tree::tree))
        .routes(routes!(line::position))
        .routes(routes!(line::count))
        .routes(routes!(picture::diagram))
        .routes(routes!(library::list, library::add))
        .routes(routes!(library::get, library::replace, library::delete))
}
