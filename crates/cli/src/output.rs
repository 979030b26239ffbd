//! Writing a result so that it is there whole or not at all.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

use crate::failure::Failure;

/// A result being written. A file takes its place only on `finish`.
pub struct Output {
    path: PathBuf,
    sink: Sink,
}

enum Sink {
    /// Standard output, a device or a pipe, which must be written to and never replaced.
    Stream(Box<dyn Write>),
    /// A temporary file beside the file that it will replace.
    Draft(NamedTempFile, PathBuf),
}

/// Replaces a file in one step, or writes to standard output if the path is `-`.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    let mut output = Output::create(path)?;
    output.write_all(bytes).map_err(|error| Failure::writing(path, &error))?;
    output.finish()
}

impl Output {
    /// `-` is standard output.
    pub fn create(path: &Path) -> Result<Self, Failure> {
        let sink = Sink::open(path).map_err(|error| Failure::writing(path, &error))?;
        Ok(Self { path: path.to_owned(), sink })
    }

    pub fn finish(self) -> Result<(), Failure> {
        self.sink.close().map_err(|error| Failure::writing(&self.path, &error))
    }

    fn writer(&mut self) -> &mut dyn Write {
        match &mut self.sink {
            Sink::Stream(stream) => stream,
            Sink::Draft(file, _) => file.as_file_mut(),
        }
    }
}

impl Sink {
    fn open(path: &Path) -> io::Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::Stream(Box::new(io::stdout())));
        }
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|file| !file.is_file()) {
            return Ok(Self::Stream(Box::new(File::create(path)?)));
        }
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = target.parent().ok_or(io::ErrorKind::IsADirectory)?;
        // `File::create_new` gives the usual permissions, where a temporary file's are private.
        let draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        if let Some(existing) = existing {
            draft.as_file().set_permissions(existing.permissions())?;
        }
        Ok(Self::Draft(draft, target))
    }

    fn close(self) -> io::Result<()> {
        match self {
            Self::Stream(mut stream) => stream.flush(),
            Self::Draft(draft, target) => {
                draft.as_file().sync_all()?;
                Ok(draft.persist(target).map(drop)?)
            }
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}
