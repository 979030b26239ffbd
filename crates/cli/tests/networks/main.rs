//! `dvaoka models` and `dvaoka bench`, run as a user runs them.

mod bench;
mod models;
mod publisher;
mod user;
