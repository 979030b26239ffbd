//! Commands that read game records.

mod check;
mod convert;
pub mod count_text;
mod dead;
mod diagram;
pub mod inputs;
mod score;
pub mod sentences;
pub mod targets;

use crate::{context::Context, failure::Failure};

#[derive(clap::Subcommand)]
pub enum Command {
    Check(check::Check),
    Convert(convert::Convert),
    Score(score::Score),
    Diagram(diagram::Draw),
}

impl Command {
    pub fn run(self, _context: &Context) -> Result<(), Failure> {
        match self {
            Self::Check(command) => command.run(),
            Self::Convert(command) => command.run(),
            Self::Score(command) => command.run(),
            Self::Diagram(command) => command.run(),
        }
    }
}
