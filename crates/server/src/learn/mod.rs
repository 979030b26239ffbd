//! The course, problems and learners' progress.
//!
//! An attempt keeps no state here: each try comes with the moves so far. Progress goes to the
//! caller's current learner, who is made when there is first something to remember.

mod attempt;
mod course;
mod learners;
mod lessons;
mod problems;
mod records;
mod worksheet;

use utoipa_axum::routes;

use crate::http::Routes;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(course::outline))
        .routes(routes!(lessons::lesson))
        .routes(routes!(lessons::answer))
        .routes(routes!(lessons::hint))
        .routes(routes!(lessons::done))
        .routes(routes!(lessons::reference))
        .routes(routes!(problems::themes, problems::add))
        .routes(routes!(problems::next))
        .routes(routes!(problems::problem))
        .routes(routes!(problems::answer))
        .routes(routes!(problems::hint))
        .routes(routes!(problems::result))
        .routes(routes!(worksheet::worksheet))
        .routes(routes!(learners::list, learners::create))
        .routes(routes!(learners::change, learners::remove))
        .routes(routes!(learners::export))
        .routes(routes!(learners::import))
}
