//! The games that this node holds in memory. The database is the truth; a room is a cache of one
//! game, a lock on it, and the way to its watchers.

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    },
};

use axum::{
    extract::{FromRequestParts, ws::Utf8Bytes},
    http::request::Parts,
};
use serde::Deserialize;
use tokio::sync::broadcast;

use super::{computer::Turn, presence::Presence, table::Table, view::GameView};
use crate::{
    app::App,
    http::{ApiError, Caller, Path},
    secret,
    store::Store,
};

/// How many changes a watcher may fall behind before it skips to the latest.
const BACKLOG: usize = 8;

#[derive(Default)]
pub struct Rooms(Mutex<HashMap<String, Arc<Room>>>);

pub struct Room {
    pub id: String,
    pub(super) table: tokio::sync::Mutex<Table>,
    pub(super) presence: Mutex<Presence>,
    pub(super) computer: Mutex<Option<Turn>>,
    pub(super) changes: broadcast::Sender<Utf8Bytes>,
    /// The table's version, readable without the lock.
    version: AtomicU32,
    used: AtomicBool,
    between_friends: bool,
    pub(super) is_dots: bool,
}

/// The game that the `{id}` of a path names, if the caller may read it.
pub struct Named(pub Arc<Room>);

impl Rooms {
    pub async fn open(&self, store: &Store, id: &str) -> sqlx::Result<Option<Arc<Room>>> {
        if let Some(room) = self.held(id) {
            room.used.store(true, Relaxed);
            return Ok(Some(room));
        }
        let Some(table) = load(store, id).await? else { return Ok(None) };
        let mut rooms = self.0.lock().unwrap();
        Ok(Some(rooms.entry(id.to_owned()).or_insert_with(|| Arc::new(Room::new(table))).clone()))
    }

    pub(super) fn held(&self, id: &str) -> Option<Arc<Room>> {
        self.0.lock().unwrap().get(id).cloned()
    }

    pub(super) fn watched(&self) -> Vec<Arc<Room>> {
        self.0.lock().unwrap().values().filter(|room| room.is_watched()).cloned().collect()
    }

    pub(super) fn close(&self, id: &str) {
        self.0.lock().unwrap().remove(id);
    }

    /// Lets go of the rooms that nobody has used since the last call.
    pub(super) fn close_idle(&self) {
        let mut rooms = self.0.lock().unwrap();
        rooms.retain(|_, room| room.used.swap(false, Relaxed) || Arc::strong_count(room) > 1);
    }

    pub fn count(&self) -> usize {
        self.0.lock().unwrap().len()
    }
}

impl Room {
    fn new(table: Table) -> Self {
        Self {
            id: table.id.clone(),
            presence: Mutex::default(),
            computer: Mutex::default(),
            changes: broadcast::Sender::new(BACKLOG),
            version: table.version.into(),
            used: true.into(),
            between_friends: table.is_between_friends(),
            is_dots: table.settings.is_dots(),
            table: table.into(),
        }
    }

    /// The game as the database has it now.
    pub async fn current(&self, store: &Store) -> Result<Table, ApiError> {
        let mut table = self.table.lock().await;
        if self.catch_up(store, &mut table).await? {
            Ok(table.clone())
        } else {
            Err(ApiError::not_found())
        }
    }

    /// Takes in what others have stored, and tells the watchers. `false` if the game is gone.
    pub(super) async fn catch_up(&self, store: &Store, table: &mut Table) -> sqlx::Result<bool> {
        let Some(stored) = store.game(&self.id, table.version).await? else { return Ok(false) };
        if !stored.entries.is_empty() {
            self.take_in(store, table, &stored.entries, stored.updated).await?;
        }
        Ok(true)
    }

    /// Applies the stored entries that follow the table's version, and tells the watchers.
    pub(super) async fn take_in(
        &self,
        store: &Store,
        table: &mut Table,
        entries: &[String],
        updated: i64,
    ) -> sqlx::Result<()> {
        fold(table, entries, updated)?;
        self.announce(store, table).await;
        Ok(())
    }

    /// Sends the game to its watchers.
    pub(super) async fn announce(&self, store: &Store, table: &Table) {
        self.version.store(table.version, Relaxed);
        if self.is_watched() {
            let _ = self.changes.send(self.json(store, table).await);
        }
    }

    pub(super) async fn view(&self, store: &Store, table: &Table) -> GameView {
        let now = if table.deadline().is_some() { store.clock.now().await.unwrap_or(0) } else { 0 };
        GameView::new(table, self.presence.lock().unwrap().seen(), now)
    }

    pub(super) async fn json(&self, store: &Store, table: &Table) -> Utf8Bytes {
        serde_json::to_string(&self.view(store, table).await).unwrap_or_default().into()
    }

    pub(super) fn version(&self) -> u32 {
        self.version.load(Relaxed)
    }

    pub(super) fn is_watched(&self) -> bool {
        self.changes.receiver_count() > 0
    }
}

/// Reads a game without keeping it in memory.
pub async fn load(store: &Store, id: &str) -> sqlx::Result<Option<Table>> {
    if !secret::is_well_formed(id) {
        return Ok(None);
    }
    let Some(stored) = store.game(id, 0).await? else { return Ok(None) };
    let settings = serde_json::from_str(&stored.settings).map_err(damaged)?;
    let mut table = Table::new(id.to_owned(), settings, stored.created).map_err(damaged)?;
    fold(&mut table, &stored.entries, stored.updated)?;
    Ok(Some(table))
}

fn fold(table: &mut Table, entries: &[String], updated: i64) -> sqlx::Result<()> {
    for entry in entries {
        table.apply(&serde_json::from_str(entry).map_err(damaged)?).map_err(damaged)?;
    }
    table.updated = updated;
    Ok(())
}

fn damaged(cause: impl std::fmt::Debug) -> sqlx::Error {
    sqlx::Error::Decode(format!("a stored game is damaged: {cause:?}").into())
}

impl FromRequestParts<App> for Named {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, ApiError> {
        #[derive(Deserialize)]
        struct Id {
            id: String,
        }
        let Path(Id { id }) = Path::from_request_parts(parts, app).await?;
        let caller = Caller::from_request_parts(parts, app).await?;
        let room = app.rooms.open(&app.store, &id).await?;
        room.filter(|room| room.between_friends || !caller.guest)
            .map(Self)
            .ok_or_else(ApiError::not_found)
    }
}
