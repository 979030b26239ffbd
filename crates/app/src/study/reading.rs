//! Reading a file of games.

use dvaoka_engine::{Job, pause};
use dvaoka_record::{Record, Replay, Settings, Tree};
use dvaoka_rules::Game;

use super::sentences;
use crate::{Error, Result};

/// Each game costs a replay and a summary, however short it is.
const MAX_GAMES: usize = 20_000;
const NODES_IN_A_STEP: usize = 256;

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

/// The game at the end of the main line, which may have a million nodes.
pub fn replay(tree: Tree) -> Result<Job<Box<Game>>> {
    Ok(replay_under(tree.settings()?, tree))
}

/// Like [`replay`], with other settings than the record's.
pub fn replay_under(settings: Settings, tree: Tree) -> Job<Box<Game>> {
    Job::new(replay_in_steps(settings, tree))
}

pub(crate) async fn replay_in_steps(settings: Settings, tree: Tree) -> Box<Game> {
    let mut replay = Replay::new(settings);
    for (count, node) in tree.main_line().enumerate() {
        if count % NODES_IN_A_STEP == 0 {
            pause().await;
        }
        replay.apply(node);
    }
    Box::new(replay.into_game())
}

/// Games as one clean file, with no NUL, which PostgreSQL's text cannot hold.
pub fn sgf<'a>(games: impl IntoIterator<Item = &'a Tree>) -> String {
    games.into_iter().map(Tree::to_string).collect::<String>().replace('\0', " ")
}

impl From<dvaoka_record::Error> for Error {
    fn from(error: dvaoka_record::Error) -> Self {
        Self::refused(error.cause.code(), |lang| sentences::error(lang, &error))
    }
}
