//! Drafts and the library.

use std::cmp::Reverse;

use dvaoka_app::{
    catalogue::{Catalogue, Library},
    study::{
        desk::{self, Desk},
        draft::{DraftRow, UNCHANGED_DAYS, UNCHANGED_KEPT},
        library::{Contents, ListedRow, SavedRecord},
    },
    sync::{DraftItem, Key, RecordItem},
};
use serde::{Deserialize, Serialize};

use super::Kept;
use crate::failure::{Failure, Result};

#[derive(Serialize, Deserialize)]
struct RecordRow {
    version: i64,
    updated: i64,
    name: String,
    words: String,
    preview: String,
}

#[derive(Serialize, Deserialize)]
pub struct KeptDraft {
    pub row: DraftRow,
    /// A random name of its log, which changes if a server's log takes its place.
    pub log: String,
}

fn edit_key(draft: &str, version: i64) -> String {
    format!("edit/{draft}/{version:08}")
}

impl Kept<'_> {
    pub async fn draft(&self, id: &str) -> Result<KeptDraft> {
        Ok(self.get(&format!("draft/{id}")).await?.ok_or_else(desk::gone)?)
    }

    /// The entries of a draft's log from this version on.
    pub async fn edits(&self, row: &DraftRow, from: i64) -> Result<Vec<(i64, String)>> {
        let mut entries = Vec::new();
        if from == 0 {
            let all = self.texts(&format!("edit/{}/", row.id)).await?.into_iter();
            entries.extend(all.filter_map(|(version, entry)| Some((version.parse().ok()?, entry))));
            entries.retain(|&(version, _)| version <= row.version);
        } else {
            for version in from..=row.version {
                let entry = self.text(&edit_key(&row.id, version)).await?;
                entries.extend(entry.map(|entry| (version, entry)));
            }
        }
        Ok(entries)
    }

    /// Stores a draft with a new log, or with entries that go on from the one that it has.
    pub async fn put_draft(&self, DraftItem { row, entries }: DraftItem) -> Result<()> {
        let log = if entries.first().is_some_and(|&(version, _)| version == 0) {
            self.delete_all(&format!("edit/{}/", row.id)).await?;
            self.random_id()
        } else {
            self.draft(&row.id).await?.log
        };
        for (version, entry) in entries {
            self.put_text(edit_key(&row.id, version), entry);
        }
        self.put(format!("draft/{}", row.id), &KeptDraft { row, log });
        Ok(())
    }

    pub async fn save_draft(&self, row: DraftRow, entries: Vec<(i64, String)>) -> Result<()> {
        self.mark(&Key::Draft(row.id.clone()));
        self.put_draft(DraftItem { row, entries }).await
    }

    /// The latest first.
    pub async fn records(&self) -> Result<impl Iterator<Item = ListedRow>> {
        let mut rows = self.list::<RecordRow>("record/").await?;
        rows.sort_by_key(|(_, row)| Reverse(row.updated));
        Ok(rows.into_iter().map(|(id, row)| (id, row.updated, row.name, row.words, row.preview)))
    }

    pub async fn record_item(&self, id: &str) -> Result<Option<RecordItem>> {
        let row = self.get(&format!("record/{id}")).await?;
        let Some(RecordRow { version, updated, name, .. }) = row else { return Ok(None) };
        let sgf = self.text(&format!("sgf/{id}")).await?.ok_or(Failure::DAMAGED)?;
        Ok(Some(RecordItem { record: SavedRecord { version, name, sgf }, updated }))
    }

    pub fn put_contents(&self, id: &str, version: i64, updated: i64, contents: Contents) {
        let Contents { name, words, preview, sgf, .. } = contents;
        self.put(format!("record/{id}"), &RecordRow { version, updated, name, words, preview });
        self.put_text(format!("sgf/{id}"), sgf);
    }
}

/// A record's row without its long texts.
#[derive(Deserialize)]
struct Stamp {
    version: i64,
    updated: i64,
}

impl Library for Kept<'_> {
    async fn stamps(&self) -> Result<Vec<(String, i64, i64)>> {
        let rows = self.list::<Stamp>("record/").await?.into_iter();
        Ok(rows.map(|(id, row)| (id, row.version, row.updated)).collect())
    }

    fn catalogue(&self) -> &Catalogue {
        self.1
    }
}

impl Desk for Kept<'_> {
    fn new_id(&self) -> String {
        self.random_id()
    }

    fn now(&self) -> i64 {
        self.platform.now()
    }

    async fn drafts(&self) -> Result<Vec<DraftRow>> {
        let mut drafts = self.list::<KeptDraft>("draft/").await?;
        drafts.sort_by_key(|(_, draft)| Reverse(draft.row.updated));
        Ok(drafts.into_iter().map(|(_, draft)| draft.row).collect())
    }

    async fn base_of(&self, draft: &str) -> Result<Option<String>> {
        self.text(&edit_key(draft, 0)).await
    }

    async fn add_draft(&self, row: &DraftRow, base: String) -> Result<()> {
        let oldest = self.now() - UNCHANGED_DAYS * 86_400_000;
        for (place, old) in (1..).zip(self.drafts().await?) {
            // Reading it again keeps an edit in another tab from being dropped with it.
            if (place >= UNCHANGED_KEPT || old.updated < oldest)
                && !self.draft(&old.id).await?.row.is_changed()
            {
                self.delete_draft(&old.id).await?;
            }
        }
        self.save_draft(row.clone(), vec![(0, base)]).await
    }

    /// Only the order matters, so a reload of the latest draft writes nothing.
    async fn touch_draft(&self, row: &DraftRow) -> Result<()> {
        if self.drafts().await?.first().is_some_and(|latest| latest.id == row.id) {
            return Ok(());
        }
        let row = DraftRow { updated: self.now(), ..self.draft(&row.id).await?.row };
        self.put_draft(DraftItem { row, entries: Vec::new() }).await
    }

    async fn mark_saved(&self, row: &DraftRow) -> Result<()> {
        self.save_draft(row.clone(), Vec::new()).await
    }

    async fn delete_draft(&self, id: &str) -> Result<()> {
        self.remove(&Key::Draft(id.into())).await
    }

    async fn record(&self, id: &str) -> Result<Option<SavedRecord>> {
        Ok(self.record_item(id).await?.map(|item| item.record))
    }

    async fn put_record(&self, id: &str, over: i64, contents: Contents) -> Result<bool> {
        let here = self.get::<RecordRow>(&format!("record/{id}")).await?;
        let is_current = here.map_or(0, |here| here.version) == over;
        if is_current {
            self.put_contents(id, over + 1, self.now(), contents);
            self.mark(&Key::Record(id.into()));
        }
        Ok(is_current)
    }

    async fn delete_record(&self, id: &str) -> Result<bool> {
        let was_there = self.text(&format!("record/{id}")).await?.is_some();
        self.remove(&Key::Record(id.into())).await.map(|()| was_there)
    }
}
