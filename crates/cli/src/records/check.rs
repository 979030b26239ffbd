//! `dvaoka check`: what each game is, and what is wrong with it.

use std::borrow::Cow;

use dvaoka_record::{Record, Replay};
use dvaoka_rules::{Komi, RuleSet};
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
    width: u8,
    height: u8,
    rules: RuleSet,
    komi: Option<Komi>,
    handicap: u16,
    black_name: Option<String>,
    white_name: Option<String>,
    result: Option<String>,
    moves: usize,
    rows: Vec<String>,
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
                match record.tree.replay() {
                    Ok(replay) if self.json => {
                        console.line(&json(source, index, record, &replay))?;
                    }
                    Ok(replay) => {
                        let name = source.name();
                        let title =
                            if records.len() > 1 { format!("{name} #{index}") } else { name };
                        describe(console, &title, record, &replay)?;
                    }
                    Err(error) => outcome = Err(source.refuse(&sentences::error(&error))),
                }
            }
            outcome
        })
    }
}

fn json(source: &Source, index: usize, record: &Record, replay: &Replay) -> String {
    let settings = replay.settings();
    let illegal =
        replay.illegal().iter().map(|it| IllegalReport { r#move: it.number, code: it.code() });
    let warnings = record.warnings.iter().map(|warning| WarningReport {
        code: warning.repair.code(),
        line: warning.line,
        message: sentences::warning(warning),
    });
    let report = Report {
        file: source.path.to_string_lossy(),
        index,
        width: settings.size.width(),
        height: settings.size.height(),
        rules: settings.rules,
        komi: settings.komi,
        handicap: settings.handicap,
        black_name: record.tree.detail("PB"),
        white_name: record.tree.detail("PW"),
        result: record.tree.detail("RE"),
        moves: replay.moves(),
        rows: replay.game().board().rows(),
        illegal: illegal.collect(),
        warnings: warnings.collect(),
    };
    serde_json::to_string(&report).expect("a report is plain data")
}

fn describe(
    console: &mut Console,
    title: &str,
    record: &Record,
    replay: &Replay,
) -> Result<(), Failure> {
    let (tree, settings) = (&record.tree, replay.settings());
    let name = |key, color| tree.detail(key).unwrap_or_else(|| say!(color));
    let facts = [
        Some(format!("{} — {}", name("PB", "black"), name("PW", "white"))),
        Some(format!("{}×{}", settings.size.width(), settings.size.height())),
        (settings.handicap >= 2).then(|| say!("check-handicap", count = settings.handicap)),
        settings.komi.map(|komi| say!("check-komi", komi = komi.points())),
        Some(say!("check-moves", count = replay.moves())),
        tree.detail("RE"),
    ];
    console.line(&format!(
        "{title}: {}",
        facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    ))?;
    let illegal = replay.illegal();
    let more = illegal.len().checked_sub(ILLEGAL_SHOWN).filter(|&count| count > 0);
    let remarks = (record.warnings.iter().map(sentences::warning))
        .chain(illegal.iter().take(ILLEGAL_SHOWN).map(sentences::illegal))
        .chain(more.map(|count| say!("check-more-illegal", count = count)));
    remarks.into_iter().try_for_each(|remark| console.line(&format!("  {remark}")))
}
