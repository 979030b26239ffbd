//! `dvaoka check`: what each game is, and what is wrong with it.

use std::borrow::Cow;

use dvaoka_record::{Error, Record, Settings, Summary};
use dvaoka_rules::{ByColor, Komi, RuleSet};
use serde::Serialize;

use super::{
    inputs::{Console, Inputs, Source},
    sentences,
};
use crate::failure::Failure;

/// Readable output lists this many illegal moves of a game; JSON lists them all.
const ILLEGAL_SHOWN: usize = 10;

#[derive(clap::Args)]
pub struct Check {
    #[command(flatten)]
    inputs: Inputs,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    file: Cow<'a, str>,
    index: usize,
    game: &'static str,
    width: usize,
    height: usize,
    rules: Option<RuleSet>,
    komi: Option<Komi>,
    handicap: u16,
    black_name: Option<String>,
    white_name: Option<String>,
    result: Option<String>,
    moves: usize,
    captured: ByColor<u32>,
    rows: &'a [String],
    illegal: Vec<IllegalReport>,
    warnings: Vec<WarningReport>,
}

#[derive(Serialize)]
struct IllegalReport {
    r#move: usize,
    code: &'static str,
}

#[derive(Serialize)]
struct WarningReport {
    code: &'static str,
    line: usize,
    message: String,
}

impl Check {
    pub fn run(self) -> Result<(), Failure> {
        self.inputs.list().each(|source, records, console| {
            let mut outcome = Ok(());
            for (record, index) in records.iter().zip(1..) {
                match Checked::new(record) {
                    Ok(game) if self.json => console.line(&game.json(source, index))?,
                    Ok(game) => {
                        let name = source.name();
                        let title =
                            if records.len() > 1 { format!("{name} #{index}") } else { name };
                        game.describe(console, &title)?;
                    }
                    Err(error) => outcome = Err(source.refuse(&sentences::error(&error))),
                }
            }
            outcome
        })
    }
}

/// A game with its main line played. Only Go has settings.
struct Checked<'a> {
    record: &'a Record,
    settings: Option<Settings>,
    summary: Summary,
}

impl<'a> Checked<'a> {
    fn new(record: &'a Record) -> Result<Self, Error> {
        Ok(Self { record, summary: record.tree.summary()?, settings: record.tree.settings().ok() })
    }

    fn size(&self) -> (usize, usize) {
        (self.summary.rows[0].len(), self.summary.rows.len())
    }

    fn json(&self, source: &Source, index: usize) -> String {
        let (Self { record, settings, summary }, (width, height)) = (self, self.size());
        let illegal =
            summary.illegal.iter().map(|it| IllegalReport { r#move: it.number, code: it.code() });
        let warnings = record.warnings.iter().map(|warning| WarningReport {
            code: warning.repair.code(),
            line: warning.line,
            message: sentences::warning(warning),
        });
        let report = Report {
            file: source.path.to_string_lossy(),
            index,
            game: if settings.is_some() { "go" } else { "dots" },
            width,
            height,
            rules: settings.map(|it| it.rules),
            komi: settings.and_then(|it| it.komi),
            handicap: settings.map_or(0, |it| it.handicap),
            black_name: record.tree.detail("PB"),
            white_name: record.tree.detail("PW"),
            result: record.tree.detail("RE"),
            moves: summary.moves,
            captured: summary.captured,
            rows: &summary.rows,
            illegal: illegal.collect(),
            warnings: warnings.collect(),
        };
        serde_json::to_string(&report).expect("a report is plain data")
    }

    fn describe(&self, console: &mut Console, title: &str) -> Result<(), Failure> {
        let (Self { record, settings, summary }, (width, height)) = (self, self.size());
        let name = |key, side| record.tree.detail(key).unwrap_or_else(|| say!(side));
        let [first, second] = if settings.is_some() { ["black", "white"] } else { ["blue", "red"] };
        let ByColor { black, white } = summary.captured;
        let handicap = settings.map(|it| it.handicap).filter(|&stones| stones >= 2);
        let facts = [
            Some(format!("{} — {}", name("PB", first), name("PW", second))),
            Some(format!("{width}×{height}")),
            settings.is_none().then(|| say!("check-dots", black = black, white = white)),
            handicap.map(|count| say!("check-handicap", count = count)),
            settings.and_then(|it| it.komi).map(|komi| say!("check-komi", komi = komi.points())),
            Some(say!("check-moves", count = summary.moves)),
            record.tree.detail("RE"),
        ];
        let facts: Vec<_> = facts.into_iter().flatten().collect();
        console.line(&format!("{title}: {}", facts.join(" · ")))?;
        let more = summary.illegal.len().checked_sub(ILLEGAL_SHOWN).filter(|&count| count > 0);
        let remarks = (record.warnings.iter().map(sentences::warning))
            .chain(summary.illegal.iter().take(ILLEGAL_SHOWN).map(sentences::illegal))
            .chain(more.map(|count| say!("check-more-illegal", count = count)));
        remarks.into_iter().try_for_each(|remark| console.line(&format!("  {remark}")))
    }
}
