//! Live games. A game is its settings and a log of actions, and its state is a fold over the log.

mod advice;
mod clocks;
mod computer;
mod contest;
mod download;
mod list;
mod live;
mod log;
mod new_game;
mod play;
mod presence;
mod referee;
mod rooms;
mod seats;
mod settings;
mod suggestion;
mod table;
mod upkeep;
mod view;

pub use rooms::{Named, Room, Rooms};
pub use upkeep::start_upkeep;
use utoipa_axum::routes;

use crate::http::Routes;

/// The routes that a guest needs for a game that they were invited to.
pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(play::game, list::forget))
        .routes(routes!(play::position))
        .routes(routes!(play::act))
        .routes(routes!(seats::join))
        .routes(routes!(seats::seat))
        .routes(routes!(live::live))
        .routes(routes!(download::sgf))
        .routes(routes!(advice::hint))
        .routes(routes!(advice::estimate))
        .routes(routes!(advice::pass_advice))
        .routes(routes!(advice::loose_ends))
        .routes(routes!(advice::eyes))
        .routes(routes!(advice::why))
}

pub fn private_routes() -> Routes {
    Routes::new()
        .routes(routes!(new_game::create, list::list))
        .routes(routes!(new_game::preview))
        .routes(routes!(suggestion::suggestion))
}
