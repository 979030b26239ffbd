//! Commands for learners and teachers.

mod lessons;
mod problems;
mod solve;

use crate::{context::Context, failure::Failure};

#[derive(clap::Subcommand)]
pub enum Command {
    Problems(problems::Problems),
    Solve(solve::Solve),
    Lessons(lessons::Lessons),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        match self {
            Self::Problems(command) => command.run(),
            Self::Solve(command) => command.run(context),
            Self::Lessons(command) => command.run(context),
        }
    }
}
