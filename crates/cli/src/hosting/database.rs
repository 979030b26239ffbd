//! Which database a command uses, and what to say when it cannot be opened.

use dvaoka_server::{Database, StoreError};

use crate::{
    context::Context,
    failure::{self, Failure},
};

#[derive(clap::Args, Default)]
pub struct DatabaseFlag {
    // Read as plain text, so that a usage error never repeats a password.
    #[arg(long, value_name = "URL", env = "DVAOKA_DATABASE")]
    database: Option<String>,
}

impl DatabaseFlag {
    pub fn resolve(&self, context: &Context) -> Result<Database, Failure> {
        match &self.database {
            Some(url) => {
                Database::from_url(url).ok_or_else(|| Failure::Usage(say!("serve-bad-database")))
            }
            None => Ok(Database::Sqlite(context.data_folder()?.join("dvaoka.sqlite"))),
        }
    }
}

pub fn explain(database: &Database, error: StoreError) -> Failure {
    let place = database.to_string();
    Failure::Input(match error {
        StoreError::Unwritable(path, error) => {
            say!(
                "serve-unwritable",
                path = path.display().to_string(),
                cause = failure::cause(&error)
            )
        }
        StoreError::Damaged => say!("serve-damaged", place = place),
        StoreError::Full => say!("serve-full", place = place),
        StoreError::Newer => say!("serve-newer", place = place),
        StoreError::Unavailable(cause) => say!("serve-unavailable", place = place, cause = cause),
        other => say!("serve-unavailable", place = place, cause = other.to_string()),
    })
}
