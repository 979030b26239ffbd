//! `dvaoka score`: the count of a record's last position.

use std::borrow::Cow;

use dvaoka_record::Record;
use dvaoka_rules::{Komi, Point, PointSet, RuleSet};
use serde::Serialize;

use super::{
    count_text,
    dead::Dead,
    inputs::{Console, Inputs, Source, pick},
    sentences,
};
use crate::{failure::Failure, values};

#[derive(clap::Args)]
pub struct Score {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    count: Count,
}

#[derive(clap::Args)]
struct Count {
    #[arg(long, value_name = "R", value_parser = values::rules)]
    rules: Option<RuleSet>,
    #[arg(long, value_name = "K", value_parser = values::komi, allow_hyphen_values = true)]
    komi: Option<Komi>,
    #[arg(long, value_name = "STONES", value_parser = Dead::parse, default_value = "auto")]
    dead: Dead,
    #[arg(long, value_name = "N", value_parser = values::number(1..=100_000_000_usize))]
    game: Option<usize>,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    file: Cow<'a, str>,
    index: usize,
    rules: RuleSet,
    komi: Komi,
    black: f64,
    white: f64,
    result: String,
    dead: Vec<Point>,
    neutral: Vec<Point>,
}

impl Score {
    pub fn run(self) -> Result<(), Failure> {
        let batch = self.inputs.list();
        batch.each(|source, records, console| {
            let titled = !batch.is_single() || records.len() > 1;
            if let Some(index) = self.count.game {
                return self.count.one(
                    source,
                    &pick(source, records, index)?,
                    index,
                    titled,
                    console,
                );
            }
            let mut outcome = Ok(());
            for (record, index) in records.iter().zip(1..) {
                match self.count.one(source, record, index, titled, console) {
                    Err(failure @ Failure::Input(_)) => outcome = outcome.and(Err(failure)),
                    other => other?,
                }
            }
            outcome
        })
    }
}

impl Count {
    fn one(
        &self,
        source: &Source,
        record: &Record,
        index: usize,
        titled: bool,
        console: &mut Console,
    ) -> Result<(), Failure> {
        let tree = &record.tree;
        let mut settings =
            tree.settings().map_err(|error| source.refuse(&sentences::error(&error)))?;
        if let Some(rules) = self.rules {
            (settings.rules, settings.stated_rules) = (rules, Some(rules.into()));
        }
        settings.komi = self.komi.or(settings.komi);
        let replay = tree.replay_to(settings, usize::MAX);
        let game = replay.game();
        console.repairs(source, record);
        for illegal in replay.illegal().iter().take(10) {
            console.remark(source, &sentences::illegal(illegal));
        }
        if tree.detail("RU").is_none() && self.rules.is_none() {
            console.remark(source, &say!("score-no-rules"));
        }
        if settings.komi.is_none() {
            console.remark(source, &say!("score-no-komi", komi = game.komi().points()));
        }
        let dead = self.dead.stones(tree, game).map_err(|sentence| source.refuse(&sentence))?;
        let score = game.score_by(game.rules().counting, dead);
        if self.json {
            let list = |points: PointSet| points.iter().collect();
            let report = Report {
                file: source.path.to_string_lossy(),
                index,
                rules: settings.rules,
                komi: game.komi(),
                black: score.tally.black.total(),
                white: score.tally.white.total(),
                result: score.outcome().to_string(),
                dead: list(score.dead),
                neutral: list(score.neutral),
            };
            return console.line(&serde_json::to_string(&report).expect("a report is plain data"));
        }
        if titled {
            console.line(&format!("\n{} #{index}", source.name()))?;
        }
        console.line(&count_text::board(game.board(), &score))?;
        console.line(&say!("score-rules", rules = say!(&format!("rules-{}", settings.rules))))?;
        console.line(&count_text::table(&score))?;
        match tree.detail("RE").filter(|written| *written != score.outcome().to_string()) {
            Some(written) => console.line(&say!("score-recorded", result = written)),
            None => Ok(()),
        }
    }
}
