//! Reading a file of games.

use dvaoka_record::{Record, Tree};

use super::sentences;
use crate::{Error, Result};

/// Each game costs a replay and a summary, however short it is.
const MAX_GAMES: usize = 20_000;

/// The games of a file, of which there is at least one.
pub fn games(file: &[u8]) -> Result<Vec<Record>> {
    let records = dvaoka_record::read(file)?;
    if records.len() > MAX_GAMES {
        return Err(Error::too_large(sentence!("study-too-many-games", limit = MAX_GAMES)));
    }
    Ok(records)
}

/// The first game of an SGF, GIB, NGF or UGF file in any encoding.
pub fn first_game(file: &[u8]) -> Result<Tree> {
    Ok(games(file)?.swap_remove(0).tree)
}

impl From<dvaoka_record::Error> for Error {
    fn from(error: dvaoka_record::Error) -> Self {
        Self::refused(error.cause.code(), |lang| sentences::error(lang, &error))
    }
}
