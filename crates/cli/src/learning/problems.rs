//! `dvaoka problems`: the built-in problems.

use std::io::{self, BufWriter, Write};

use dvaoka_tutor::{Problem, Theme};
use serde::Serialize;

use crate::failure::Failure;

#[derive(clap::Args)]
pub struct Problems {
    #[arg(long, value_name = "NAME", value_parser = theme)]
    theme: Option<Theme>,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    problem: &'a Problem,
    outcome: &'static str,
}

fn theme(text: &str) -> Result<Theme, String> {
    let names: Vec<_> = Theme::BUILT_IN.iter().map(|theme| theme.name()).collect();
    let found = Theme::BUILT_IN.iter().find(|theme| theme.name().eq_ignore_ascii_case(text.trim()));
    found.copied().ok_or_else(|| say!("value-choice", choices = names.join(", ")))
}

impl Problems {
    pub fn run(self) -> Result<(), Failure> {
        let mut out = BufWriter::new(io::stdout().lock());
        let themes = Problem::built_in().chunk_by(|one, next| one.theme == next.theme);
        for problems in themes.filter(|all| self.theme.is_none_or(|only| only == all[0].theme)) {
            if self.json {
                for problem in problems {
                    let line = Line { problem, outcome: problem.goal.outcome() };
                    serde_json::to_writer(&mut out, &line).map_err(io::Error::from)?;
                    writeln!(out)?;
                }
            } else {
                let (theme, title) =
                    (problems[0].theme, say!(&format!("theme-{}", problems[0].theme)));
                let difficulties = || problems.iter().map(|problem| problem.difficulty);
                let (easiest, hardest) =
                    (difficulties().min().unwrap_or(1), difficulties().max().unwrap_or(1));
                let count = say!(
                    "problems-count",
                    count = problems.len(),
                    easiest = easiest,
                    hardest = hardest
                );
                writeln!(out, "{theme:<17}{title:<24}{count}")?;
            }
        }
        if !self.json {
            writeln!(out, "\n{}", say!("problems-footer"))?;
        }
        Ok(out.flush()?)
    }
}
