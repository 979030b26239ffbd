//! The course, problems and learners' progress.

use crate::http::Routes;

pub fn routes() -> Routes {
    Routes::new()
}
