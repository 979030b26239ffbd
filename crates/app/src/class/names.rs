//! Pupils' names from a spreadsheet.

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Error, Result, spreadsheet};

/// The words that head a column of names, and those that show it to be somebody else's.
const NAME_WORDS: [&str; 12] = [
    "name",
    "surname",
    "pupil",
    "student",
    "ім'я",
    "прізвище",
    "піб",
    "учень",
    "учні",
    "учня",
    "імена",
    "names",
];
const OTHER_WORDS: [&str; 8] =
    ["parent", "teacher", "school", "class", "батьків", "матері", "батька", "вчителя"];
/// A register may have a title and a date above its headings.
const HEADING_ROWS: usize = 5;

/// The names in a file, for the teacher to look over.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct NameList {
    names: Vec<String>,
}

fn heads_names(cell: &str) -> bool {
    let cell = cell.to_lowercase().replace(['’', 'ʼ'], "'").replace('.', "");
    let words: Vec<_> = cell.split(|c: char| !c.is_alphabetic() && c != '\'').collect();
    let has = |known: &[&str]| words.iter().any(|word| known.contains(word));
    has(&NAME_WORDS) && !has(&OTHER_WORDS)
}

fn looks_like_a_name(cell: &&str) -> bool {
    cell.contains(char::is_alphabetic) && !cell.contains(|c: char| c == '@' || c.is_ascii_digit())
}

impl NameList {
    /// Takes the columns that are headed as names, or else the first two that look like names.
    pub fn read(file: &[u8]) -> Result<Self> {
        let rows = spreadsheet::read(file)?;
        let headed = |row: &Vec<String>| row.iter().any(|cell| heads_names(cell));
        let heading = rows.iter().take(HEADING_ROWS).position(headed);
        let name = |row: &Vec<String>| {
            let cells = row.iter().map(String::as_str);
            let parts: Vec<_> = match heading {
                Some(at) => {
                    cells.zip(&rows[at]).filter(|it| heads_names(it.1)).map(|it| it.0).collect()
                }
                None if row.len() == 1 => cells.collect(),
                None => cells.filter(looks_like_a_name).take(2).collect(),
            };
            parts.iter().flat_map(|it| it.split_whitespace()).collect::<Vec<_>>().join(" ")
        };
        let body = rows.iter().skip(heading.map_or(0, |at| at + 1));
        let names: Vec<_> = body.map(name).filter(|name| !name.is_empty()).collect();
        if names.is_empty() {
            return Err(Error::invalid(sentence!("class-no-names")));
        }
        Ok(Self { names })
    }
}
