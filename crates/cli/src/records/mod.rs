//! Commands that read game records.

mod check;
mod convert;
pub mod count_text;
mod dead;
mod diagram;
pub mod inputs;
mod score;
mod search;
pub mod sentences;
pub mod targets;

use crate::{context::Context, failure::Failure};

#[derive(clap::Subcommand)]
pub enum Command {
    Check(check::Check),
    Convert(convert::Convert),
    Score(score::Score),
    Diagram(diagram::Draw),
    Search(search::Search),
}

impl Command {
    pub fn run(self, _context: &Context) -> Result<(), Failure> {
        match self {
            Self::Check(command) => command.run(),
            Self::Convert(command) => command.run(),
            Self::Score(command) => command.run(),
            Self::Diagram(command) => command.run(),
            Self::Search(command) => command.run(),
        }
    }
}
