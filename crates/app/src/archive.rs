//! Zip archives of records, and what is told of the files that are left out.

use std::io::{Cursor, Read};

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;
use zip::ZipArchive;

use crate::{Error, Result, study::library::one_line};

const MOST_LISTED: usize = 200;

/// The files of an archive, in the order of their names.
pub struct Archive<Bytes> {
    zip: ZipArchive<Cursor<Bytes>>,
    names: std::vec::IntoIter<(String, usize)>,
}

/// A file or a game, and what is wrong with it.
#[derive(Serialize, TS, ToSchema)]
pub struct Skipped {
    file: String,
    reason: String,
}

/// Adds to a list, unless that is long already.
pub fn note(list: &mut Vec<Skipped>, file: &str, reason: String) {
    if list.len() < MOST_LISTED {
        list.push(Skipped { file: one_line(file), reason });
    }
}

/// A name's runs of digits and of other signs, so that 2 sorts before 10.
fn in_natural_order(name: &str) -> Vec<String> {
    let signs: Vec<_> = name.to_lowercase().chars().collect();
    let runs = signs.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
    let padded = |run: &[char]| {
        let width = if run[0].is_ascii_digit() { 12 } else { 0 };
        format!("{:0>width$}", String::from_iter(run))
    };
    runs.map(padded).collect()
}

/// What systems add to a folder is nothing that a person put there.
fn is_hidden(part: &str) -> bool {
    part.starts_with("._") || ["__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini"].contains(&part)
}

impl<Bytes: AsRef<[u8]>> Archive<Bytes> {
    pub fn open(file: Bytes) -> Result<Self> {
        let damaged = |_| Error::refused("bad_archive", sentence!("set-bad-archive"));
        let zip = ZipArchive::new(Cursor::new(file)).map_err(damaged)?;
        let names =
            (0..zip.len()).filter_map(|index| Some((zip.name_for_index(index)?.to_owned(), index)));
        let mut names: Vec<_> = names
            .filter(|(name, _)| !name.ends_with('/') && !name.split('/').any(is_hidden))
            .collect();
        names.sort_by_cached_key(|(name, _)| in_natural_order(name));
        Ok(Self { zip, names: names.into_iter() })
    }

    /// The next file's name and its bytes, if it has no more than `limit`. `unpacked` grows by the
    /// bytes that this took, even if they were of no use.
    pub fn next(
        &mut self,
        limit: usize,
        unpacked: &mut usize,
    ) -> Option<(String, Result<Vec<u8>>)> {
        let ((name, index), mut bytes) = (self.names.next()?, Vec::new());
        let entry = self.zip.by_index(index).ok();
        let read =
            entry.and_then(|entry| entry.take(limit as u64 + 1).read_to_end(&mut bytes).ok());
        *unpacked += bytes.len();
        let file = match read {
            None => Err(Error::refused("bad_archive", sentence!("set-bad-entry"))),
            Some(length) if length > limit => Err(Error::over_limit(limit)),
            Some(_) => Ok(bytes),
        };
        Some((name, file))
    }
}
