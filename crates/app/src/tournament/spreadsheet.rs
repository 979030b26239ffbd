//! Entrants from a CSV file, as a spreadsheet saves it.

use csv::{ReaderBuilder, StringRecord, Trim};
use dvaoka_rules::Rank;

use super::{
    MAX_PLAYERS, NewEntrant,
    entrants::bad_rating,
    refusal::{refused, too_many_players},
};
use crate::{Error, Result, spreadsheet};

/// How many rows of titles may stand above the headings.
const TITLE_ROWS: usize = 20;

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Surname,
    Name,
    Rank,
    Club,
    Country,
    Pin,
    Gor,
    Latin,
}

/// For each cell of a row, what it holds.
type Layout = Vec<Option<Column>>;

impl Column {
    fn headed(heading: &str) -> Option<Self> {
        let heading =
            heading.to_lowercase().replace(|it: char| !it.is_alphabetic() || it == 'ʼ', "");
        Some(match heading.as_str() {
            "surname" | "lastname" | "familyname" | "прізвище" => Self::Surname,
            "name"
            | "firstname"
            | "givenname"
            | "fullname"
            | "player"
            | "імя"
            | "піб"
            | "гравець"
            | "учасник"
            | "прізвищеімя"
            | "прізвищетаімя"
            | "прізвищейімя" => Self::Name,
            "rank" | "grade" | "ранг" | "рівень" => Self::Rank,
            "club" | "клуб" => Self::Club,
            "country" | "країна" => Self::Country,
            "pin" | "egdpin" | "egfpin" | "пін" => Self::Pin,
            "gor" | "rating" | "рейтинг" => Self::Gor,
            "latin" | "latinname" | "латиницею" => Self::Latin,
            _ => return None,
        })
    }
}

impl NewEntrant {
    /// Everybody in a file. It has a row of headings, or else just a name and a rank in each row.
    pub fn from_csv(file: &[u8]) -> Result<Vec<Self>> {
        let text = spreadsheet::decode(file);
        let layouts =
            [b',', b';', b'\t'].into_iter().filter_map(|it| Some((layout(&text, it)?, it)));
        let best = layouts.max_by_key(|((layout, _), _)| layout.iter().flatten().count());
        let ((layout, skipped), delimiter) =
            best.ok_or_else(|| refused("invalid", "tournament-csv-headings"))?;
        let mut list = Vec::new();
        for (number, row) in (1_usize..).zip(rows(&text, delimiter)).skip(skipped) {
            if list.len() > MAX_PLAYERS {
                return Err(too_many_players());
            }
            list.extend(entrant(&row, &layout).map_err(|error| {
                let number = row.position().map_or(number, |at| at.line() as usize);
                let row: String =
                    row.iter().collect::<Vec<_>>().join(", ").chars().take(80).collect();
                Error::invalid(|lang| {
                    let (row, reason) = (row.as_str(), error.text(lang));
                    dvaoka_text::tr!(
                        lang,
                        "tournament-csv-row",
                        line = number,
                        row = row,
                        reason = reason
                    )
                })
            })?);
        }
        if list.is_empty() { Err(refused("invalid", "tournament-csv-headings")) } else { Ok(list) }
    }
}

/// Text that is in memory, in rows of any length, gives the reader nothing to fail on.
fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = StringRecord> {
    let mut reader = ReaderBuilder::new();
    reader.delimiter(delimiter).has_headers(false).flexible(true).trim(Trim::All);
    reader.from_reader(text.as_bytes()).into_records().flatten()
}

/// With the number of rows that come before the entrants.
fn layout(text: &str, delimiter: u8) -> Option<(Layout, usize)> {
    let top: Vec<_> = rows(text, delimiter).take(TITLE_ROWS).collect();
    let headed = (1..).zip(&top).find_map(|(skipped, row)| {
        let layout: Layout = row.iter().map(Column::headed).collect();
        let has_name =
            layout.iter().flatten().any(|it| matches!(it, Column::Surname | Column::Name));
        has_name.then_some((layout, skipped))
    });
    headed.or_else(|| {
        let is_bare = top.first()?.len() == 2 && top[0][1].parse::<Rank>().is_ok();
        is_bare.then(|| (vec![Some(Column::Name), Some(Column::Rank)], 0))
    })
}

/// `None` for a row with nothing in the known columns, or with the headings again.
fn entrant(row: &StringRecord, layout: &Layout) -> Result<Option<NewEntrant>> {
    let filled = layout.iter().zip(row).filter(|(_, cell)| cell.contains(char::is_alphanumeric));
    let known: Vec<_> = filled.filter_map(|(&column, cell)| Some((column?, cell))).collect();
    if known.iter().all(|&(column, cell)| Column::headed(cell) == Some(column)) {
        return Ok(None);
    }
    let cell = |wanted| known.iter().find(|it| it.0 == wanted).map(|it| it.1.to_owned());
    let rating = |typed: String| number(&typed).map(|it| it.round() as i16).ok_or_else(bad_rating);
    let pin = |typed: String| match number(&typed) {
        Some(number) if !typed.starts_with('0') => number.to_string(),
        _ => typed,
    };
    let new = NewEntrant {
        name: [Column::Surname, Column::Name].map(|it| cell(it).unwrap_or_default()).join(" "),
        rank: cell(Column::Rank),
        country: cell(Column::Country),
        club: cell(Column::Club),
        pin: cell(Column::Pin).map(pin),
        gor: cell(Column::Gor).map(rating).transpose()?,
        latin: cell(Column::Latin),
    };
    new.read()?;
    Ok(Some(new))
}

/// A PIN or a rating as a spreadsheet formats numbers. `1,810` is taken for thousands.
fn number(cell: &str) -> Option<f64> {
    let text = cell.replace(char::is_whitespace, "").replace(',', ".").replace('−', "-");
    let (head, tail) = text.split_once('.').unwrap_or((&text, ""));
    let is_grouped = head.len() <= 2 && tail.split('.').all(|group| group.len() == 3);
    let text = if is_grouped { text.replace('.', "") } else { text };
    text.parse().ok().filter(|it: &f64| it.is_finite())
}
