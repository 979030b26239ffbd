//! `dvaoka search`: the games that show a position, and what was played next.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use dvaoka_explorer::{Line, Pattern, Tally};
use dvaoka_record::Cause;
use serde_json::json;

use super::{
    inputs::{Inputs, Source},
    sentences,
};
use crate::failure::Failure;

#[derive(clap::Args)]
pub struct Search {
    #[arg(value_name = "PATTERN")]
    pattern: PathBuf,
    #[command(flatten)]
    inputs: Inputs,
    #[arg(long)]
    json: bool,
}

fn read_pattern(path: PathBuf) -> Result<Pattern, Failure> {
    let source = Source { path, below: None };
    let bytes = source.bytes().map_err(|error| Failure::reading(&source.path, &error))?;
    let pattern = dvaoka_record::read(&bytes).and_then(|games| Pattern::from_root(&games[0].tree));
    pattern.map_err(|error| source.refuse(&sentences::error(&error)))
}

impl Search {
    /// What can be read is searched even if the rest cannot, which the exit status then tells.
    pub fn run(self) -> Result<(), Failure> {
        let pattern = read_pattern(self.pattern)?;
        let (mut matches, mut tally, mut total) = (Vec::new(), Tally::default(), 0_usize);
        let outcome = self.inputs.list().each_game(|source, index, tree, console| {
            let line = match Line::new(tree) {
                Err(error) if error.cause == Cause::Dots => return Ok(()),
                line => line.map_err(|error| source.refuse(&sentences::error(&error)))?,
            };
            total += 1;
            let Some(found) = pattern.find(&line) else { return Ok(()) };
            tally.add(found, dvaoka_explorer::winner(tree));
            matches.push(
                json!({"file": source.path.to_string_lossy(), "index": index, "move": found.moves}),
            );
            if self.json {
                return Ok(());
            }
            let file =
                if index > 1 { format!("{} #{index}", source.name()) } else { source.name() };
            console.line(&say!("search-match", file = file, number = found.moves))
        });
        if total == 0 && outcome.is_err() {
            return outcome;
        }
        let (mut out, next) = (io::stdout().lock(), tally.finish());
        if self.json {
            let next: Vec<_> = next
                .iter()
                .map(|it| json!({"at": it.at, "color": it.color, "count": it.count}))
                .collect();
            writeln!(out, "{}", json!({"matches": matches, "next": next}))?;
            return outcome;
        }
        writeln!(out, "{}", say!("search-found", count = matches.len(), total = total))?;
        for it in next {
            let (color, at) = (say!(it.color.name()), it.at.to_string());
            writeln!(
                out,
                "  {}",
                say!(
                    "search-next",
                    color = color,
                    at = at,
                    count = it.count,
                    won = it.won,
                    lost = it.lost
                )
            )?;
        }
        outcome
    }
}
