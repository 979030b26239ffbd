//! Reviews, the coach's warnings during a game, and live analysis.

mod analysis;
mod habits;
mod networks;
mod reviews;
mod shelf;
mod stream;
mod view;
mod warning;

pub use networks::Networks;
use utoipa_axum::routes;

use crate::http::Routes;

/// A guest may review a game that they played, and every review is its owner's alone.
pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(reviews::of_game))
        .routes(routes!(reviews::run))
        .routes(routes!(reviews::position))
        .routes(routes!(reviews::retry))
        .routes(routes!(reviews::page))
}

pub fn private_routes() -> Routes {
    Routes::new()
        .routes(routes!(reviews::of_record))
        .routes(routes!(warning::warning))
        .routes(routes!(habits::habits))
        .routes(routes!(analysis::analysis))
        .routes(routes!(networks::list))
}
