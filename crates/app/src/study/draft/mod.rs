//! A record that is being edited: a base that never changes, and a log of changes to it.
//!
//! A host stores the entries of the log, each under the next version, and gives them to
//! [`Draft::fold`]. Entry 0 is the base. Nodes keep their numbers for good, so the edits
//! of two tabs fit together in whichever order they arrive.

mod change;
mod details;
mod edit;
mod list;
mod marks;
mod path;
mod row;
mod view;

use std::collections::HashMap;

use dvaoka_record::{Node, Tree};
use dvaoka_text::Lang;
use serde::{Deserialize, Serialize};

use self::change::{Applied, Change};
pub use self::{
    edit::EditRequest,
    list::DraftGames,
    path::DraftPosition,
    row::{DraftRow, DraftSummary, Import, Opening, UNCHANGED_DAYS, UNCHANGED_KEPT},
    view::{DraftGame, Edited},
};
use super::{library::Contents, reading, sentences::Repaired};
use crate::{Error, Result, json};

/// The bytes of all the changes to one draft.
const MAX_LOG: usize = 32 << 20;

/// A longer gap between two versions means that the later number is damaged.
const MAX_LOST: i64 = 10_000;

/// The first entry of a log.
#[derive(Serialize, Deserialize)]
struct Base {
    sgf: String,
    /// What was repaired in each game that needed it, by the game's index.
    repairs: Vec<(usize, Repaired)>,
}

/// The games of a record as they stand after some entries of its log.
pub struct Draft {
    games: Vec<Tree>,
    repairs: Vec<(usize, Repaired)>,
    /// What entry 1 and each later one did.
    history: Vec<Applied>,
    /// The version that each edit made, by its key.
    versions: HashMap<String, usize>,
    base_bytes: usize,
    log_bytes: usize,
}

/// An edit that has been checked, and may now be stored.
pub struct Prepared {
    /// The next entry of the log. There is none if nothing changes, or if the edit is already made.
    pub entry: Option<String>,
    shown: usize,
}

impl Draft {
    /// Takes the entries of a log, each with its version, into a draft or else into a new one.
    /// Those that it has already are skipped, and one that is lost or damaged changes nothing.
    pub fn fold(draft: Option<Self>, entries: &[(i64, String)]) -> Result<Self> {
        let mut draft = match (draft, entries.first()) {
            (Some(draft), _) => draft,
            (None, Some((0, base))) => Self::open(base)?,
            (None, _) => return Err(Error::not_found("study-draft-gone")),
        };
        for (version, entry) in entries {
            let lost = version - 1 - draft.version() as i64;
            if (0..MAX_LOST).contains(&lost) {
                draft.history.extend((0..lost).map(|_| Applied::default()));
                draft.apply(entry);
            }
        }
        Ok(draft)
    }

    fn open(base: &str) -> Result<Self> {
        let Base { sgf, repairs } = serde_json::from_str(base).map_err(Error::damaged)?;
        let records = dvaoka_record::read_text(&sgf).map_err(Error::damaged)?;
        Ok(Self {
            games: records.into_iter().map(|record| record.tree).collect(),
            repairs,
            history: Vec::new(),
            versions: HashMap::new(),
            base_bytes: base.len(),
            log_bytes: 0,
        })
    }

    /// The number of the last entry that was applied.
    pub fn version(&self) -> usize {
        self.history.len()
    }

    /// The length of all its entries. It takes about ten times as much memory.
    pub fn bytes(&self) -> usize {
        self.base_bytes + self.log_bytes
    }

    fn apply(&mut self, entry: &str) {
        let change = serde_json::from_str::<Change>(entry).ok();
        let applied = change.and_then(|change| {
            self.versions.insert(change.key.clone(), self.history.len() + 1);
            Some(change.apply(self.games.get_mut(change.game)?))
        });
        self.history.push(applied.unwrap_or_default());
        self.log_bytes += entry.len();
    }

    /// Works out what an edit of a game means now, and changes nothing.
    pub fn prepare(&self, game: usize, request: &EditRequest) -> Result<Prepared> {
        let tree = self.game(game)?;
        if let Some(&version) = self.versions.get(&request.key) {
            return Ok(Prepared { entry: None, shown: self.history[version - 1].shown });
        }
        let change = request.change(game, tree, &self.history)?;
        let entry = (!change.writes.is_empty()).then(|| json(&change));
        if self.log_bytes + entry.as_ref().map_or(0, String::len) > MAX_LOG {
            return Err(Error::too_large(sentence!("study-too-many-edits", limit = MAX_LOG >> 20)));
        }
        Ok(Prepared { entry, shown: change.shown })
    }

    /// The answer to an edit, once its entry is applied.
    pub fn answer(
        &self,
        game: usize,
        request: &EditRequest,
        prepared: &Prepared,
        lang: Lang,
    ) -> Result<Edited> {
        Ok(Edited {
            made: self.versions.get(&request.key).copied(),
            shown: prepared.shown,
            game: self.view(game, Some(request.since), lang)?,
        })
    }

    /// One game, or else all of them, as clean SGF.
    pub fn sgf(&self, game: Option<usize>) -> Result<String> {
        Ok(match game {
            Some(game) => reading::sgf([self.game(game)?]),
            None => reading::sgf(&self.games),
        })
    }

    /// Its version, and what the library stores of it at that version.
    pub fn contents(&self, name: &str) -> Result<(usize, Contents)> {
        Ok((self.version(), Contents::new(name, &self.games)?))
    }

    fn game(&self, index: usize) -> Result<&Tree> {
        self.games.get(index).ok_or_else(|| Error::not_found("study-no-such-game"))
    }
}

fn find(tree: &Tree, node: usize) -> Result<Node<'_>> {
    tree.find(node).ok_or_else(|| Error::invalid_field("node"))
}

/// The text of a property; empty if the node lacks it.
fn text_of(node: Node<'_>, name: &str) -> String {
    node.get(name).map(|value| value.text().into_owned()).unwrap_or_default()
}
