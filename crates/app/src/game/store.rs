//! What a host keeps of games.

use serde::{Deserialize, Serialize};

use super::{request::Role, state::LiveGame};
use crate::{Host, Result};

/// A game as a host keeps it.
#[derive(Clone, Serialize, Deserialize)]
pub struct StoredGame {
    /// JSON.
    pub settings: String,
    /// Milliseconds since 1970.
    pub created: i64,
    /// When its last entry was made.
    pub updated: i64,
    /// The log, each entry as JSON.
    pub entries: Vec<String>,
}

/// A host's games, as one player brings more to them.
#[expect(async_fn_in_trait, reason = "a browser's futures are not `Send`, and a server's are")]
pub trait GameStore: Host {
    /// The player's id.
    fn player(&self) -> &str;

    /// Anybody's game with this id, and whether it is the player's.
    async fn game(&self, id: &str) -> Result<Option<(StoredGame, bool)>, Self::Error>;

    /// Stores a game's log from version `known` on and, if the game is new, makes it the player's.
    /// Gives `false`, and stores nothing, if the host's game is no longer at that version.
    async fn extend(
        &self,
        game: &LiveGame,
        role: Role,
        stored: &StoredGame,
        known: u32,
    ) -> Result<bool, Self::Error>;
}

impl StoredGame {
    /// A game that has just been started.
    pub fn new(game: &LiveGame) -> Self {
        let (created, updated) = (game.created, game.updated);
        Self { settings: game.settings_json(), created, updated, entries: Vec::new() }
    }

    /// The game as its log has left it.
    pub fn open(&self, id: &str) -> Result<LiveGame> {
        let mut game = LiveGame::load(id.to_owned(), &self.settings, self.created)?;
        game.fold(&self.entries, self.updated)?;
        Ok(game)
    }
}
