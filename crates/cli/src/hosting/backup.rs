//! `dvaoka backup` and `dvaoka restore`.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader, BufWriter},
    path::{Path, PathBuf},
};

use dvaoka_server::{BackupError, Database};

use super::database::{self, DatabaseFlag};
use crate::{context::Context, failure::Failure, output::Output};

#[derive(clap::Args)]
pub struct Backup {
    #[arg(value_name = "FILE", required_unless_present = "output")]
    file: Option<PathBuf>,
    #[arg(short, long, value_name = "FILE", conflicts_with = "file")]
    output: Option<PathBuf>,
    #[command(flatten)]
    database: DatabaseFlag,
}

#[derive(clap::Args)]
pub struct Restore {
    #[arg(value_name = "FILE")]
    file: PathBuf,
    #[arg(long)]
    skip_damaged: bool,
    #[command(flatten)]
    database: DatabaseFlag,
}

impl Backup {
    pub async fn run(self, context: &Context) -> Result<(), Failure> {
        let database = self.database.resolve(context)?;
        let file = self.file.or(self.output).unwrap_or_default();
        if let Database::Sqlite(source) = &database {
            let path = source.display().to_string();
            let Ok(source) = fs::canonicalize(source) else {
                return Err(Failure::Input(say!("backup-no-database", path = path)));
            };
            if fs::canonicalize(&file).is_ok_and(|file| file == source) {
                return Err(Failure::Input(say!("backup-over-database", path = path)));
            }
        }
        let mut output = Output::create(&file)?;
        let rows = dvaoka_server::backup(&database, BufWriter::new(&mut output)).await;
        let rows = rows.map_err(|error| explain(&database, &file, error, Failure::writing))?;
        output.finish()?;
        eprintln!("{}", say!("backup-done", place = database.to_string(), rows = rows));
        Ok(())
    }
}

impl Restore {
    pub async fn run(self, context: &Context) -> Result<(), Failure> {
        let (database, file) = (self.database.resolve(context)?, &self.file);
        let input: Box<dyn BufRead> = if file == Path::new("-") {
            Box::new(io::stdin().lock())
        } else {
            Box::new(BufReader::new(
                File::open(file).map_err(|error| Failure::reading(file, &error))?,
            ))
        };
        let rows = if self.skip_damaged {
            let tell = |fault| eprintln!("{}", describe(file, &fault));
            dvaoka_server::salvage(&database, input, tell).await
        } else {
            dvaoka_server::restore(&database, input).await
        };
        let rows = rows.map_err(|error| explain(&database, file, error, Failure::reading))?;
        eprintln!("{}", say!("backup-restored", place = database.to_string(), rows = rows));
        Ok(())
    }
}

fn explain(
    database: &Database,
    file: &Path,
    error: BackupError,
    file_failure: fn(&Path, &io::Error) -> Failure,
) -> Failure {
    Failure::Input(match error {
        BackupError::Store(error) => return database::explain(database, error),
        BackupError::Io(error) => return file_failure(file, &error),
        BackupError::Unpacking(cause) => say!("backup-unpacking", cause = cause.to_string()),
        BackupError::Newer => say!("backup-newer", path = file.display().to_string()),
        // With no header there is nothing to go on.
        BackupError::Damaged(1) => say!("backup-refused", fault = describe(file, &error)),
        _ => say!("backup-try-skipping", fault = describe(file, &error)),
    })
}

/// What is wrong inside a backup.
fn describe(file: &Path, fault: &BackupError) -> String {
    let path = file.display().to_string();
    match fault {
        BackupError::Damaged(line) => say!("backup-damaged", path = path, line = *line),
        BackupError::Changed => say!("backup-changed", path = path),
        BackupError::Invalid { table, key } => {
            say!(
                "backup-invalid",
                path = path,
                table = *table,
                key = key.escape_debug().to_string()
            )
        }
        other => other.to_string(),
    }
}
