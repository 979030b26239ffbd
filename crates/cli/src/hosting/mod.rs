//! Commands that run the server and look after its database.

mod backup;
mod database;
mod serve;

use crate::{context::Context, failure::Failure};

#[derive(clap::Subcommand)]
pub enum Command {
    Serve(serve::Serve),
    Backup(backup::Backup),
    Restore(backup::Restore),
}

/// What `dvaoka` does with no command.
impl Default for Command {
    fn default() -> Self {
        Self::Serve(serve::Serve::default())
    }
}

impl Command {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let runtime = tokio::runtime::Runtime::new()?;
        let done = runtime.block_on(async {
            match self {
                Self::Serve(serve) => serve.run(context).await,
                Self::Backup(backup) => backup.run(context).await,
                Self::Restore(restore) => restore.run(context).await,
            }
        });
        // A browser that we opened may hold its thread for as long as it runs.
        runtime.shutdown_background();
        done
    }
}
