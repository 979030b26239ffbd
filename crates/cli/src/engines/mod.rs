//! Commands that speak the Go Text Protocol: `gtp` as an engine, and `match` as a controller.

mod gtp;
mod kata_rules;
mod matches;

use crate::{context::Context, failure::Failure};

#[derive(clap::Subcommand)]
pub enum Command {
    Gtp(gtp::Arguments),
    Match(matches::Arguments),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        match self {
            Self::Gtp(arguments) => gtp::run(&arguments, context),
            Self::Match(arguments) => matches::run(&arguments, context),
        }
    }
}
