//! Saved records, and what a list shows of them.

use std::num::NonZero;

use dvaoka_record::Tree;
use dvaoka_tutor::BookProblem;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::{
    any_record,
    open::AboutRecord,
    reading,
    search::{self, Search, Terms},
};
use crate::{Result, json, position::Bases, wire::Window};

/// The records that one answer lists.
const PAGE: usize = 30;
/// The root property that makes a record a set of problems.
pub(crate) const SET_MARK: &str = "XP";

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

/// A record of the library.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct SavedRecord {
    /// It grows each time that the record is replaced.
    pub version: i64,
    /// The name of the file that it came from.
    pub name: String,
    /// The record itself.
    pub sgf: String,
}

/// Where a record was saved.
#[derive(Serialize, ToSchema)]
pub struct RecordReceipt {
    pub(crate) id: String,
    pub(super) version: i64,
}

/// One page of a library.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct RecordList {
    /// The latest first.
    records: Vec<RecordSummary>,
    /// The `offset` of the next page, if there is one.
    next: Option<usize>,
}

/// A page while it is gathered from the stored records, the latest first.
pub struct Listing {
    terms: Terms,
    offset: usize,
    skipped: usize,
    /// Whether it lists the sets of problems, all on one page.
    of_sets: bool,
    list: RecordList,
}

/// What a list needs of a stored record: its id, time, name, words and preview.
pub type ListedRow = (String, i64, String, String, String);

#[derive(Serialize, TS, ToSchema)]
struct RecordSummary {
    id: String,
    name: String,
    /// Milliseconds since 1970.
    updated: i64,
    preview: RecordPreview,
    /// How many of its games the search finds.
    found: usize,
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
    /// Present in a set of problems.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    set: Option<SetPreview>,
}

#[derive(Serialize, Deserialize, TS, ToSchema)]
struct SetPreview {
    /// The first problem's position.
    rows: Vec<String>,
    crop: Option<Window>,
}

/// What is stored of a record.
#[derive(Clone)]
#[non_exhaustive]
pub struct Contents {
    /// The name of the file that it came from.
    pub name: String,
    /// What a [search] looks through.
    pub words: String,
    /// JSON for lists.
    pub preview: String,
    /// Clean UTF-8 FF\[4\], which may be a collection.
    pub sgf: String,
}

pub(crate) fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ").trim().chars().take(200).collect()
}

impl Saving {
    /// Reads a file of any format.
    pub fn contents(&self, file: &[u8]) -> Result<Contents> {
        Contents::read(self.name.as_deref().unwrap_or_default(), file)
    }
}

impl Contents {
    /// Reads a file of any format, which had this name.
    pub fn read(name: &str, file: &[u8]) -> Result<Self> {
        let games: Vec<_> = reading::games(file)?.into_iter().map(|record| record.tree).collect();
        Self::new(name, &games)
    }

    /// Whether what is stored of a record can be listed and opened.
    pub fn is_sound(preview: &str, sgf: &str) -> bool {
        serde_json::from_str::<RecordPreview>(preview).is_ok()
            && dvaoka_record::read_text(sgf).is_ok()
    }

    /// There must be at least one game.
    pub(crate) fn new(name: &str, games: &[Tree]) -> Result<Self> {
        games.iter().try_for_each(|tree| any_record::grid(tree).map(drop))?;
        let (name, first) = (one_line(name), &games[0]);
        let preview = RecordPreview {
            games: games.len(),
            about: AboutRecord::new(first),
            rows: first.summary()?.rows,
            dots: any_record::last_bases(first)?,
            set: first.root().get(SET_MARK).and_then(|_| BookProblem::read(first).ok()).map(
                |problem| SetPreview {
                    rows: problem.setting().board.rows(),
                    crop: problem.view().map(Window::from),
                },
            ),
        };
        let words = search::words(&name, games);
        Ok(Self { name, words, preview: json(&preview), sgf: reading::sgf(games) })
    }
}

impl Listing {
    /// An empty page.
    pub fn new(search: &Search) -> Self {
        let list = RecordList { records: Vec::new(), next: None };
        Self { terms: search.terms(), offset: search.offset(), skipped: 0, of_sets: false, list }
    }

    /// An empty list of the sets of problems.
    pub fn of_sets() -> Self {
        Self { of_sets: true, ..Self::new(&Search::default()) }
    }

    /// A text that every record which is found has in its words. It is empty if all are listed.
    pub fn needle(&self) -> &str {
        self.terms.longest()
    }

    /// Takes the next record if it belongs on the page, and says whether to go on. One whose
    /// preview is damaged is left out.
    pub fn offer(&mut self, (id, updated, name, words, preview): ListedRow) -> bool {
        let found = self.terms.count_in(&words);
        let preview = serde_json::from_str::<RecordPreview>(&preview).ok().filter(|_| found > 0);
        let Some(mut preview) = preview.filter(|it| !self.of_sets || it.set.is_some()) else {
            return true;
        };
        if self.skipped < self.offset {
            self.skipped += 1;
            return true;
        }
        if self.list.records.len() == PAGE && !self.of_sets {
            self.list.next = Some(self.offset + PAGE);
            return false;
        }
        preview.about.dots = preview.dots.is_some();
        let found = if self.needle().is_empty() { preview.games } else { found };
        self.list.records.push(RecordSummary { id, name, updated, preview, found });
        true
    }

    /// The page.
    pub fn finish(self) -> RecordList {
        self.list
    }
}
