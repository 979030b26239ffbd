//! Commands that speak to other Go programs: `gtp` and `analysis` as engines, and `match` as a
//! controller.

mod analysis;
mod gtp;
mod kata_rules;
mod matches;
mod tolerance;

use std::{
    io::{self, Write},
    num::NonZero,
    thread,
};

use crate::{context::Context, failure::Failure};

/// The release of KataGo whose answers the tests compare ours with.
const KATAGO_VERSION: &str = "1.16.4";

#[derive(clap::Subcommand)]
pub enum Command {
    Gtp(gtp::Arguments),
    Analysis(analysis::Arguments),
    Match(matches::Arguments),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        match self {
            Self::Gtp(arguments) => gtp::run(&arguments, context),
            Self::Analysis(arguments) => analysis::run(&arguments, context),
            Self::Match(arguments) => matches::run(&arguments, context),
        }
    }
}

fn usual_threads() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get).min(8)
}

/// Writes a whole line to the controller at once.
fn send_line(line: &str) -> io::Result<()> {
    let mut output = io::stdout().lock();
    writeln!(output, "{line}")?;
    output.flush()
}
