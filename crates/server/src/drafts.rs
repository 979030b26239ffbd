//! The drafts that this node has folded, so that a request reads only the entries that are new.

use std::sync::{
    Arc, Mutex, PoisonError,
    atomic::{AtomicI64, AtomicUsize, Ordering::Relaxed},
};

use dvaoka_app::study::draft::{Draft, DraftRow};
use hashlink::LruCache;

use crate::store::Store;

/// The stored bytes of the drafts that are kept, beside the one that was used last.
const KEPT_BYTES: usize = 16 << 20;
const KEPT_DRAFTS: usize = 500;

pub struct Drafts(Mutex<LruCache<String, Arc<Folded>>>);

#[derive(Default)]
struct Folded {
    draft: Mutex<Option<Draft>>,
    /// These two can be read while a job holds the draft.
    entries: AtomicI64,
    bytes: AtomicUsize,
}

/// A draft, and the entries that it has yet to take in.
pub struct Fetched {
    folded: Arc<Folded>,
    entries: Vec<(i64, String)>,
}

impl Drafts {
    pub fn new() -> Self {
        Self(Mutex::new(LruCache::new(KEPT_DRAFTS)))
    }

    /// Reads whatever this node lacks of a draft, up to the version of its row.
    pub async fn fetch(&self, store: &Store, row: &DraftRow) -> sqlx::Result<Fetched> {
        let folded = self.entry(&row.id);
        let known = folded.entries.load(Relaxed);
        let mut entries = Vec::new();
        if known <= row.version {
            entries = store.draft_entries(&row.id, known, row.version).await?;
        }
        Ok(Fetched { folded, entries })
    }

    pub fn forget(&self, id: &str) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).remove(id);
    }

    fn entry(&self, id: &str) -> Arc<Folded> {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let folded = kept.remove(id).unwrap_or_default();
        let mut bytes: usize = kept.iter().map(|(_, other)| other.bytes.load(Relaxed)).sum();
        while bytes > KEPT_BYTES
            && let Some((_, oldest)) = kept.remove_lru()
        {
            bytes = bytes.saturating_sub(oldest.bytes.load(Relaxed));
        }
        kept.insert(id.to_owned(), folded.clone());
        folded
    }
}

impl Fetched {
    /// Brings the draft up to date and hands it to a job. It may be slow, so it belongs on the queue.
    pub fn with<T>(
        self,
        job: impl FnOnce(&Draft) -> dvaoka_app::Result<T>,
    ) -> dvaoka_app::Result<T> {
        let mut slot = self.folded.draft.lock().unwrap_or_else(PoisonError::into_inner);
        let draft = Draft::fold(slot.take(), &self.entries)?;
        let draft = slot.insert(draft);
        self.folded.entries.store(draft.version() as i64 + 1, Relaxed);
        self.folded.bytes.store(draft.bytes(), Relaxed);
        job(draft)
    }
}
