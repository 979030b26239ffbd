//! The games that this node holds in memory. The database is the truth; each of these is a copy of
//! one game, a lock on it, and the way to its watchers.

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    },
};

use axum::extract::ws::Utf8Bytes;
use dvaoka_app::{
    game::{GameView, LiveGame},
    id,
};
use tokio::{
    sync::{broadcast, watch},
    task::AbortHandle,
};

use super::presence::Presence;
use crate::{error::ApiError, store::Store};

/// How many changes a watcher may fall behind before it skips to the latest.
const BACKLOG: usize = 8;

#[derive(Default)]
pub struct Cache(Mutex<HashMap<String, Arc<CachedGame>>>);

pub struct CachedGame {
    pub id: String,
    pub game: tokio::sync::Mutex<LiveGame>,
    pub(super) presence: Mutex<Presence>,
    pub(super) computer: Mutex<Option<ComputerTurn>>,
    pub changes: broadcast::Sender<Utf8Bytes>,
    /// Has the players' connections check that their tokens still work.
    pub recheck_seats: watch::Sender<()>,
    /// The game's version, readable without the lock.
    version: AtomicU32,
    used: AtomicBool,
    pub between_friends: bool,
}

/// The computer's thinking about one version of a game. Dropping it cancels the thinking.
pub struct ComputerTurn {
    pub version: u32,
    pub task: AbortHandle,
}

impl Drop for ComputerTurn {
    fn drop(&mut self) {
        self.task.abort();
    }
}

impl Cache {
    pub async fn open(&self, store: &Store, id: &str) -> sqlx::Result<Option<Arc<CachedGame>>> {
        if let Some(cached) = self.held(id) {
            cached.used.store(true, Relaxed);
            return Ok(Some(cached));
        }
        let Some(game) = load(store, id).await? else { return Ok(None) };
        let mut games = self.0.lock().unwrap();
        Ok(Some(
            games.entry(id.to_owned()).or_insert_with(|| Arc::new(CachedGame::new(game))).clone(),
        ))
    }

    pub(super) fn held(&self, id: &str) -> Option<Arc<CachedGame>> {
        self.0.lock().unwrap().get(id).cloned()
    }

    pub(super) fn watched(&self) -> Vec<Arc<CachedGame>> {
        self.0.lock().unwrap().values().filter(|cached| cached.is_watched()).cloned().collect()
    }

    pub fn close(&self, id: &str) {
        self.0.lock().unwrap().remove(id);
    }

    /// Lets go of the games that nobody has used since the last call.
    pub(super) fn close_idle(&self) {
        let mut games = self.0.lock().unwrap();
        games.retain(|_, cached| cached.used.swap(false, Relaxed) || Arc::strong_count(cached) > 1);
    }

    pub fn count(&self) -> usize {
        self.0.lock().unwrap().len()
    }
}

impl CachedGame {
    fn new(game: LiveGame) -> Self {
        Self {
            id: game.id().to_owned(),
            presence: Mutex::default(),
            computer: Mutex::default(),
            changes: broadcast::Sender::new(BACKLOG),
            recheck_seats: watch::Sender::new(()),
            version: game.version().into(),
            used: true.into(),
            between_friends: game.is_between_friends(),
            game: game.into(),
        }
    }

    /// The game as the database has it now.
    pub async fn current(&self, store: &Store) -> Result<LiveGame, ApiError> {
        let mut game = self.game.lock().await;
        if self.catch_up(store, &mut game).await? {
            Ok(game.clone())
        } else {
            Err(ApiError::not_found())
        }
    }

    /// Takes in what others have stored, and tells the watchers. `false` if the game is gone.
    pub async fn catch_up(&self, store: &Store, game: &mut LiveGame) -> sqlx::Result<bool> {
        let Some(stored) = store.game(&self.id, game.version()).await? else { return Ok(false) };
        if !stored.entries.is_empty() {
            self.take_in(store, game, &stored.entries, stored.updated).await?;
        }
        Ok(true)
    }

    /// Applies the stored entries that follow the game's version, and tells the watchers.
    pub(super) async fn take_in(
        &self,
        store: &Store,
        game: &mut LiveGame,
        entries: &[String],
        updated: i64,
    ) -> sqlx::Result<()> {
        game.fold(entries, updated).map_err(damaged)?;
        self.announce(store, game).await;
        Ok(())
    }

    /// Sends the game to its watchers.
    pub(super) async fn announce(&self, store: &Store, game: &LiveGame) {
        self.version.store(game.version(), Relaxed);
        if self.is_watched() {
            let _ = self.changes.send(self.json(store, game).await);
        }
    }

    pub async fn view(&self, store: &Store, game: &LiveGame) -> GameView {
        let now = if game.deadline().is_some() { store.clock.now().await.unwrap_or(0) } else { 0 };
        GameView::new(game, self.presence.lock().unwrap().seen(), now)
    }

    pub async fn json(&self, store: &Store, game: &LiveGame) -> Utf8Bytes {
        serde_json::to_string(&self.view(store, game).await).unwrap_or_default().into()
    }

    pub(super) fn version(&self) -> u32 {
        self.version.load(Relaxed)
    }

    pub(super) fn is_watched(&self) -> bool {
        self.changes.receiver_count() > 0
    }
}

/// Reads a game without keeping it in memory.
pub async fn load(store: &Store, id: &str) -> sqlx::Result<Option<LiveGame>> {
    if !id::is_well_formed(id) {
        return Ok(None);
    }
    let Some(stored) = store.game(id, 0).await? else { return Ok(None) };
    let id = id.to_owned();
    // A log with many undos takes too long for a thread that answers requests.
    let replay = tokio::task::spawn_blocking(move || stored.open(&id).map(Some));
    replay.await.map_err(|error| sqlx::Error::Decode(error.into()))?.map_err(damaged)
}

fn damaged(error: dvaoka_app::Error) -> sqlx::Error {
    sqlx::Error::Decode(error.into())
}
