//! Commands that manage and measure networks.

mod bench;
mod download;
mod lookup;
mod models;

pub use lookup::{folder, load};

use crate::{context::Context, failure::Failure};

#[derive(clap::Subcommand)]
pub enum Command {
    Models {
        #[command(subcommand)]
        command: Option<models::Command>,
    },
    Bench(bench::Arguments),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        match self {
            Self::Models { command } => command.unwrap_or(models::Command::List).run(context),
            Self::Bench(arguments) => bench::run(&arguments, context),
        }
    }
}
