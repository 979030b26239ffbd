//! Reading a file of any format.

use std::borrow::Cow;

use crate::{Cause, Error, Repair, Tree, Warning, encoding, servers, sgf, warning::Lines};

/// The longest input that is read: 64 MiB.
pub const MAX_BYTES: usize = 64 << 20;

/// One game of a file.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Record {
    /// The game.
    pub tree: Tree,
    /// The repairs, by line. Those that concern the whole file are with its first game.
    pub warnings: Vec<Warning>,
}

/// Reads every game of a file, whose format and encoding are told from its content.
///
/// There is always at least one game.
pub fn read(bytes: &[u8]) -> Result<Vec<Record>, Error> {
    read_bytes(bytes, None)
}

/// Like [`read`], when the caller knows the encoding, such as `koi8-u`, better than the file does.
pub fn read_as(bytes: &[u8], encoding: &str) -> Result<Vec<Record>, Error> {
    read_bytes(bytes, Some(encoding))
}

/// Like [`read`], for text that is already decoded. Whatever encoding it names is ignored.
pub fn read_text(text: &str) -> Result<Vec<Record>, Error> {
    if text.len() > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    parse(text.trim_start_matches('\u{feff}'), Vec::new())
}

fn check(bytes: &[u8]) -> Result<(), Error> {
    if bytes.len() > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    let archives: [&[u8]; 5] =
        [b"PK\x03\x04", b"\x1f\x8b", b"Rar!\x1a", b"7z\xbc\xaf", b"\xfd7zXZ"];
    if archives.iter().any(|magic| bytes.starts_with(magic)) {
        return Err(Cause::Archive.into());
    }
    Ok(())
}

/// A file's text, with plain line endings.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, Error> {
    check(bytes)?;
    Ok(encoding::unify_line_endings(&encoding::decode(bytes, None)?.0).into_owned())
}

/// Where the first game starts, if the text is SGF.
pub(crate) fn first_sgf_game(text: &str) -> Option<usize> {
    sgf::first_game(text).filter(|&first| servers::recognise(&text[..first]).is_none())
}

fn read_bytes(bytes: &[u8], encoding: Option<&str>) -> Result<Vec<Record>, Error> {
    check(bytes)?;
    let (text, warnings) = encoding::decode(bytes, encoding)?;
    parse(&text, warnings)
}

fn parse(original: &str, mut warnings: Vec<Warning>) -> Result<Vec<Record>, Error> {
    let text = encoding::unify_line_endings(original);
    if let Cow::Owned(_) = text {
        let first = original.find('\r').unwrap_or_default();
        let line = Lines::new(original).at(first.saturating_sub(1));
        warnings.push(Warning::new(Repair::LineEndings, line, "", ""));
    }
    let first = sgf::first_game(&text);
    let mut records = match (servers::recognise(&text[..first.unwrap_or(text.len())]), first) {
        (Some(read), _) => read(&text)?,
        (None, Some(first)) => sgf::read(&text, first)?,
        (None, None) if sgf::is_blank(&text) => return Err(Cause::Empty.into()),
        (None, None) => {
            let start = text.len() - text.trim_start().len();
            return Err(Error::new(Cause::NotARecord, &text).at(&text, start));
        }
    };
    let first = records.first_mut().ok_or(Cause::NotARecord)?;
    warnings.append(&mut first.warnings);
    warnings.sort_by_key(|warning| warning.line);
    first.warnings = warnings;
    Ok(records)
}
