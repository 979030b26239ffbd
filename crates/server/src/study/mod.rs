//! The study board and the library of records.

use crate::http::Routes;

pub fn routes() -> Routes {
    Routes::new()
}
