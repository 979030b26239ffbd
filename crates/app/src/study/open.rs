//! Any file as a list of games in clean SGF.

use dvaoka_record::{Record, Summary, Tree};
use dvaoka_text::Lang;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{reading, sentences};
use crate::Result;

const ILLEGAL_LISTED: usize = 10;

/// The games of a file.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct OpenedFile {
    games: Vec<OpenedGame>,
}

#[derive(Serialize, TS, ToSchema)]
struct OpenedGame {
    /// UTF-8 FF\[4\].
    sgf: String,
    about: AboutRecord,
    /// The repairs that leave any doubt, and the first illegal moves of the main line, as sentences.
    remarks: Vec<String>,
}

/// What a list shows of a game.
#[derive(Serialize, Deserialize, TS, ToSchema)]
pub struct AboutRecord {
    title: Option<String>,
    black: Option<String>,
    white: Option<String>,
    date: Option<String>,
    result: Option<String>,
    moves: usize,
}

impl AboutRecord {
    pub fn new(tree: &Tree, summary: &Summary) -> Self {
        let detail = |name| tree.detail(name).map(|text| text.chars().take(200).collect());
        Self {
            title: detail("GN").or_else(|| detail("EV")),
            black: detail("PB"),
            white: detail("PW"),
            date: detail("DT"),
            result: detail("RE"),
            moves: summary.moves,
        }
    }

    /// The texts, for a search.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        [&self.title, &self.black, &self.white, &self.date]
            .into_iter()
            .flatten()
            .map(String::as_str)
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
    let repairs = record.warnings.iter().filter(|warning| !warning.repair.is_routine());
    let illegal = summary.illegal.iter().take(ILLEGAL_LISTED);
    let remarks = (repairs.map(|warning| sentences::warning(lang, warning)))
        .chain(illegal.map(|illegal| sentences::illegal(lang, illegal)));
    Ok(OpenedGame {
        sgf: record.tree.to_string(),
        about: AboutRecord::new(&record.tree, &summary),
        remarks: remarks.collect(),
    })
}
