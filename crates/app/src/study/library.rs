//! Saved records, and what a list shows of them.

use std::num::NonZero;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::{open::AboutRecord, reading};
use crate::{Result, json, position::Bases};

/// Which records to list.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Search {
    /// Text to look for in the name, the title, the players and the date.
    text: Option<String>,
    /// How many of the latest records to skip.
    pub offset: Option<u32>,
}

/// How to save a record.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Saving {
    /// The name of the file that the record came from.
    name: Option<String>,
    /// To replace a record: the version that was opened.
    #[param(value_type = Option<u32>)]
    pub version: Option<NonZero<u32>>,
}

/// One page of a library.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct RecordList {
    /// The latest first.
    records: Vec<RecordSummary>,
    /// The `offset` of the next page, if there is one.
    next: Option<u32>,
}

#[derive(Serialize, TS, ToSchema)]
struct RecordSummary {
    id: String,
    name: String,
    /// Milliseconds since 1970.
    updated: i64,
    preview: RecordPreview,
}

/// The number of games in a record, and the first of them.
#[derive(Serialize, Deserialize, TS, ToSchema)]
struct RecordPreview {
    games: usize,
    about: AboutRecord,
    rows: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    dots: Option<Bases>,
}

/// What is stored of a record.
#[non_exhaustive]
pub struct Contents {
    /// The name of the file that it came from.
    pub name: String,
    /// The lower-case text that a search looks through.
    pub words: String,
    /// JSON for lists.
    pub preview: String,
    /// Clean UTF-8 FF\[4\], which may be a collection.
    pub sgf: String,
}

fn one_line(text: Option<&str>) -> String {
    text.unwrap_or_default().replace(char::is_control, " ").trim().chars().take(200).collect()
}

impl Search {
    /// What to look for in the records' words.
    pub fn text(&self) -> String {
        one_line(self.text.as_deref()).to_lowercase()
    }
}

impl Saving {
    /// Reads a file of any format.
    pub fn contents(&self, file: &[u8]) -> Result<Contents> {
        let (name, records) = (one_line(self.name.as_deref()), reading::games(file)?);
        records[1..].iter().try_for_each(|record| record.tree.summary().map(drop))?;
        let (tree, summary) = (&records[0].tree, records[0].tree.summary()?);
        let about = AboutRecord::new(tree, &summary);
        let words = about.words().chain([&*name]).collect::<Vec<_>>().join("\n").to_lowercase();
        let dots = tree.is_dots().then(|| tree.replay_dots(usize::MAX)).transpose()?;
        let dots = dots.map(|replay| replay.field().into());
        let preview = RecordPreview { games: records.len(), about, rows: summary.rows, dots };
        let sgf: String = records.iter().map(|record| record.tree.to_string()).collect();
        // PostgreSQL's text cannot hold NUL.
        Ok(Contents { name, words, preview: json(&preview), sgf: sgf.replace('\0', " ") })
    }
}

impl Contents {
    /// Whether what is stored of a record can be listed and opened.
    pub fn is_sound(preview: &str, sgf: &str) -> bool {
        serde_json::from_str::<RecordPreview>(preview).is_ok()
            && dvaoka_record::read_text(sgf).is_ok()
    }
}

impl RecordList {
    /// From each record's id, time, name and preview, and the `offset` of the next page. One whose
    /// preview is damaged is left out.
    pub fn new(rows: Vec<(String, i64, String, String)>, next: Option<u32>) -> Self {
        let records = rows.into_iter().flat_map(|(id, updated, name, preview)| {
            serde_json::from_str(&preview).map(|preview| RecordSummary {
                id,
                name,
                updated,
                preview,
            })
        });
        Self { records: records.collect(), next }
    }
}
