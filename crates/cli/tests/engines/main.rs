//! `dvaoka gtp` and `dvaoka match`, run as a controller or a user would run them.

mod agreement;
mod analysis;
mod engine;
mod matches;
mod protocol;
mod queries;
