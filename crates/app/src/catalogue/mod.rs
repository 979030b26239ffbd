//! Every game of a library: bringing many in, listing them, and asking what was played.
//!
//! The stored records are all that lasts, and an import only adds collections to them. What the lists
//! and the search need is worked out from a record when it is first asked for, and is kept in memory
//! for as long as the record stays as it is.

mod explore;
mod import;
mod list;
mod own;
mod volume;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use explore::{Explored, Question, explore};
use hashlink::LruCache;
pub use import::{ImportReceipt, Importing, MAX_UPLOAD, import};
pub use list::{GameFilter, LibraryGames, list};
pub use own::{OwnGames, own_games};
use volume::Volume;

use crate::study::desk::Desk;

/// The most games in one library.
const MAX_GAMES: usize = 200_000;
/// The games that a host keeps in memory, over all its libraries.
const KEPT_GAMES: usize = 2 * MAX_GAMES;

/// A library, with the host's memory of it.
#[expect(async_fn_in_trait, reason = "a browser's futures are not `Send`, and a server's are")]
pub trait Library: Desk {
    /// The id, the version and the time of each record.
    async fn stamps(&self) -> Result<Vec<(String, i64, i64)>, Self::Error>;

    /// The host's one cache.
    fn catalogue(&self) -> &Catalogue;
}

/// What a host has worked out from records.
pub struct Catalogue(Mutex<Kept>);

struct Kept {
    /// By the record's id, with its version and its time. One that was just stored has no time yet.
    volumes: LruCache<String, (i64, Option<i64>, Arc<Volume>)>,
    games: usize,
}

impl Default for Catalogue {
    fn default() -> Self {
        Self(Mutex::new(Kept { volumes: LruCache::new_unbounded(), games: 0 }))
    }
}

impl Catalogue {
    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn get(&self, id: &str, version: i64, updated: i64) -> Option<Arc<Volume>> {
        let mut kept = self.kept();
        let (known, time, volume) = kept.volumes.get_mut(id)?;
        (*known == version && *time.get_or_insert(updated) == updated).then(|| volume.clone())
    }

    fn keep(&self, volume: Volume, version: i64, updated: Option<i64>) -> Arc<Volume> {
        let (mut kept, volume) = (self.kept(), Arc::new(volume));
        kept.games += volume.weight();
        let mut dropped =
            kept.volumes.insert(volume.id.clone(), (version, updated, volume.clone()));
        loop {
            kept.games -= dropped.map_or(0, |(.., volume)| volume.weight());
            if kept.games <= KEPT_GAMES {
                return volume;
            }
            dropped = kept.volumes.remove_lru().map(|(_, entry)| entry);
        }
    }
}

/// All of a library, the latest record first.
async fn volumes<L: Library>(library: &L) -> Result<Vec<Arc<Volume>>, L::Error> {
    let mut stamps = library.stamps().await?;
    stamps.sort_by(|a, b| (b.2, &a.0).cmp(&(a.2, &b.0)));
    let mut volumes = Vec::new();
    for (id, version, updated) in stamps {
        if let Some(volume) = library.catalogue().get(&id, version, updated) {
            volumes.push(volume);
        } else if let Some(record) = library.record(&id).await? {
            let volume = library.work(move || Ok(Volume::read(id, &record))).await?;
            volumes.push(library.catalogue().keep(volume, version, Some(updated)));
        }
    }
    Ok(volumes)
}
