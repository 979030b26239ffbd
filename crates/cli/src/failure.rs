//! How a command fails, and the exit status that follows.

use std::{
    io::{self, ErrorKind, Write},
    path::Path,
    process::ExitCode,
};

#[derive(Debug)]
pub enum Failure {
    /// Bad input, with its sentence: status 1.
    Input(String),
    /// Bad usage, with its sentence: status 2.
    Usage(String),
    /// Bad input that has been reported already: status 1.
    Reported,
    /// Whoever read the output has had enough, as `head` does: status 0.
    OutputClosed,
}

impl Failure {
    /// A file or folder that could not be read.
    pub fn reading(path: &Path, error: &io::Error) -> Self {
        let path = path.display().to_string();
        Self::Input(say!("cli-cannot-read", path = path, cause = cause(error)))
    }

    /// A file or folder that could not be written.
    pub fn writing(path: &Path, error: &io::Error) -> Self {
        if error.kind() == ErrorKind::BrokenPipe {
            return Self::OutputClosed;
        }
        let path = path.display().to_string();
        Self::Input(say!("cli-cannot-write", path = path, cause = cause(error)))
    }

    /// Prints the sentence to standard error, and gives the exit status.
    pub fn report(self) -> ExitCode {
        if let Self::Input(message) | Self::Usage(message) = &self {
            let _ = writeln!(io::stderr(), "dvaoka: {message}");
        }
        ExitCode::from(match self {
            Self::OutputClosed => 0,
            Self::Input(_) | Self::Reported => 1,
            Self::Usage(_) => 2,
        })
    }
}

/// For the standard streams. A file's error should name the file: see `reading` and `writing`.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::OutputClosed,
            _ => Self::Input(say!("cli-stream-failed", cause = cause(&error))),
        }
    }
}

/// Why the system refused, as a phrase.
pub fn cause(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => say!("cli-cause-not-found"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => say!("cli-cause-denied"),
        ErrorKind::IsADirectory => say!("cli-cause-folder"),
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => say!("cli-cause-not-folder"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => say!("cli-cause-full"),
        _ => error.to_string(),
    }
}
