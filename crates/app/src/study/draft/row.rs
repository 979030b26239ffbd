//! What is kept beside a draft's log: where it came from, and what of it is saved.

use std::num::NonZero;

use dvaoka_record::Tree;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::{Base, Draft};
use crate::{
    Result, id, json,
    study::{any_record, library::one_line, open::AboutRecord, reading, sentences::Repaired},
};

/// A draft with nothing unsaved is kept only while it is among so many of its owner's latest.
pub const UNCHANGED_KEPT: i64 = 30;

/// Nor is it kept for longer than this.
pub const UNCHANGED_DAYS: i64 = 30;

/// What a host stores of a draft, beside its log.
#[derive(Clone, Serialize, Deserialize)]
pub struct DraftRow {
    /// Random.
    pub id: String,
    /// Where it came from, such as `game/ID`; may be empty.
    pub source: String,
    /// The name of its file.
    pub name: String,
    /// The id of the library's record that it is saved as, and that record's version then.
    pub record: Option<(String, i64)>,
    /// The version of the log that the file or the library has; -1 if they have none.
    pub saved: i64,
    /// The version of the last entry of the log.
    pub version: i64,
    /// When it was last used, in milliseconds since 1970.
    pub updated: i64,
    /// From [`Draft::preview`].
    pub preview: String,
}

/// A record on the study board.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct DraftSummary {
    id: String,
    name: String,
    /// The record of the library that it is saved as.
    record: Option<String>,
    /// The number of edits so far.
    version: i64,
    /// It has unsaved work if `version` is higher than this.
    saved: i64,
    /// Milliseconds since 1970.
    updated: i64,
    preview: DraftPreview,
}

/// The number of games in a draft, and the first of them.
#[derive(Default, Serialize, Deserialize, TS, ToSchema)]
struct DraftPreview {
    games: usize,
    about: AboutRecord,
}

/// What is known of a file that is opened.
#[derive(Default, Deserialize, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
pub struct Opening {
    /// The name of the file.
    pub name: String,
    /// Such as `game/ID`. Opening the same source again goes on with its draft.
    pub source: String,
}

/// A draft as browsers kept it before servers did.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Import {
    /// `file/ID`, `game/ID` or `record/ID`.
    key: String,
    name: String,
    /// The version of the library's record that was opened.
    #[param(value_type = Option<u32>)]
    version: Option<NonZero<u32>>,
    /// Whether it has unsaved work.
    changed: bool,
    /// Milliseconds since 1970.
    updated: i64,
}

fn preview(games: usize, first: &Tree) -> String {
    json(&DraftPreview { games, about: AboutRecord::new(first) })
}

impl Draft {
    /// What a list shows of it, so that the list need not open it.
    pub fn preview(&self) -> String {
        preview(self.games.len(), &self.games[0])
    }
}

impl Opening {
    /// Reads an SGF, GIB, NGF or UGF file in any encoding, and gives the first entry of its log too.
    pub fn start(&self, file: &[u8], id: String, now: i64) -> Result<(DraftRow, String)> {
        let records = reading::games(file)?;
        records.iter().try_for_each(|record| any_record::grid(&record.tree).map(drop))?;
        let repairs = records.iter().enumerate().flat_map(|(game, record)| {
            Repaired::doubtful(&record.warnings).map(move |repaired| (game, repaired))
        });
        let sgf = reading::sgf(records.iter().map(|record| &record.tree));
        let row = DraftRow {
            id,
            source: one_line(&self.source),
            name: one_line(&self.name),
            record: None,
            saved: 0,
            version: 0,
            updated: now,
            preview: preview(records.len(), &records[0].tree),
        };
        Ok((row, json(&Base { sgf, repairs: repairs.collect() })))
    }
}

impl Import {
    /// Like [`Opening::start`]. The same draft of the same owner always gets the same id.
    pub fn start(self, file: &[u8], owner: &str, now: i64) -> Result<(DraftRow, String)> {
        let id = id::derive(&format!("draft {owner} {} {}", self.key, self.updated));
        let (mut row, base) = Opening { name: self.name, source: self.key }.start(file, id, now)?;
        let record = row.source.strip_prefix("record/").map(str::to_owned);
        row.record = record.zip(self.version.map(|version| version.get().into()));
        row.saved = -i64::from(self.changed);
        Ok((row, base))
    }
}

impl DraftRow {
    /// Whether it has work that the library lacks.
    pub fn is_changed(&self) -> bool {
        self.version > self.saved
    }

    /// A row from elsewhere, with nothing in it that its draft does not bear out.
    pub(crate) fn tidied(self, draft: &Draft) -> Self {
        let version = draft.version() as i64;
        let is_record = |(id, version): &(String, i64)| {
            id::is_well_formed(id) && u32::try_from(*version).is_ok_and(|version| version > 0)
        };
        Self {
            source: one_line(&self.source),
            name: one_line(&self.name),
            record: self.record.filter(is_record),
            saved: self.saved.clamp(-1, version),
            version,
            preview: draft.preview(),
            ..self
        }
    }

    /// Of an owner's drafts, the latest first, the one that `file/ID`, `game/ID` or `record/ID`
    /// names. One with unsaved work comes before the others.
    pub fn named(rows: Vec<Self>, name: &str) -> Option<Self> {
        let is_named = |row: &Self| match name.split_once('/') {
            Some(("file", id)) => row.id == id || row.source == name,
            Some(("record", id)) => row.record.as_ref().is_some_and(|(record, _)| record == id),
            Some(_) => row.source == name && row.record.is_none(),
            None => false,
        };
        rows.into_iter().filter(is_named).min_by_key(|row| !row.is_changed())
    }
}

impl From<DraftRow> for DraftSummary {
    fn from(row: DraftRow) -> Self {
        Self {
            id: row.id,
            name: row.name,
            record: row.record.map(|(id, _)| id),
            version: row.version,
            saved: row.saved,
            updated: row.updated,
            // A damaged preview leaves the draft in its list, untitled.
            preview: serde_json::from_str(&row.preview).unwrap_or_default(),
        }
    }
}
