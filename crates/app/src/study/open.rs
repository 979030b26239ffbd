//! Any file as a list of games in clean SGF.

use dvaoka_record::{Record, Tree};
use dvaoka_text::Lang;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    reading,
    sentences::{self, Repaired},
};
use crate::Result;

/// The games of a file.
#[derive(Serialize, ToSchema)]
pub struct OpenedFile {
    games: Vec<OpenedGame>,
}

#[derive(Serialize, ToSchema)]
struct OpenedGame {
    /// UTF-8 FF\[4\].
    sgf: String,
    about: AboutRecord,
    /// The repairs that leave any doubt, and the first illegal moves of the main line, as sentences.
    remarks: Vec<String>,
}

/// What a list shows of a game.
#[derive(Clone, Default, Serialize, Deserialize, TS, ToSchema)]
pub struct AboutRecord {
    title: Option<String>,
    black: Option<String>,
    white: Option<String>,
    date: Option<String>,
    result: Option<String>,
    moves: usize,
    /// Whether it is a game of Dots.
    #[serde(default)]
    pub(super) dots: bool,
}

impl AboutRecord {
    pub fn new(tree: &Tree) -> Self {
        let detail = |name| tree.detail(name).map(|text| text.chars().take(200).collect());
        Self {
            title: detail("GN").or_else(|| detail("EV")),
            black: detail("PB"),
            white: detail("PW"),
            date: detail("DT"),
            result: detail("RE"),
            moves: tree.main_line().filter(|node| node.played().is_some()).count(),
            dots: tree.is_dots(),
        }
    }
}

impl OpenedFile {
    /// Reads an SGF, GIB, NGF or UGF file in any encoding.
    pub fn new(file: &[u8], lang: Lang) -> Result<Self> {
        let records = reading::games(file)?;
        Ok(Self { games: records.iter().map(|record| game(lang, record)).collect::<Result<_>>()? })
    }
}

fn game(lang: Lang, record: &Record) -> Result<OpenedGame> {
    let summary = record.tree.summary()?;
    let repairs = Repaired::doubtful(&record.warnings).map(|repaired| repaired.sentence(lang));
    let remarks = repairs.chain(sentences::first_illegal(lang, &summary));
    Ok(OpenedGame {
        sgf: record.tree.to_string(),
        about: AboutRecord::new(&record.tree),
        remarks: remarks.collect(),
    })
}
