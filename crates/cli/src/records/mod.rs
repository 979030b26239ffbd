//! Commands that read game records.

use crate::{context::Context, failure::Failure};

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _context: &Context) -> Result<(), Failure> {
        match self {}
    }
}
