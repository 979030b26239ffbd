//! Writing a result so that it is there whole or not at all.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use crate::failure::Failure;

/// Replaces a file in one step, or writes to standard output if the path is `-`.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    if path == Path::new("-") {
        return Ok(io::stdout().write_all(bytes)?);
    }
    replace(path, bytes).map_err(|error| Failure::writing(path, &error))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|file| !file.is_file()) {
        // A device or a pipe must be written to, never replaced.
        return fs::write(path, bytes);
    }
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    // `File::create_new` gives the usual permissions, where a temporary file's are private.
    let mut file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(bytes)?;
    if let Some(existing) = existing {
        file.as_file().set_permissions(existing.permissions())?;
    }
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
