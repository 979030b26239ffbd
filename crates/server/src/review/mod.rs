//! Reviews and live analysis.

use crate::http::Routes;

pub fn routes() -> Routes {
    Routes::new()
}
