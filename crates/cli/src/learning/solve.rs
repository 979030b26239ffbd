//! `dvaoka solve`: the answer to a problem's position.

use std::{ffi::OsString, time::Duration};

use dvaoka_app::learning::sets;
use dvaoka_engine::{Solution, Tsumego};
use dvaoka_rules::{Color, Point};
use dvaoka_tutor::Setting;
use serde_json::json;

use crate::{
    context::Context, failure::Failure, language, networks, records::inputs::Inputs, values,
};

#[derive(clap::Args)]
pub struct Solve {
    #[command(flatten)]
    inputs: Inputs,
    #[arg(long, value_name = "S", default_value = "10", value_parser = values::number(0.01..=86_400.0))]
    seconds: f64,
    #[arg(long, value_name = "M")]
    model: Option<OsString>,
    #[arg(long)]
    json: bool,
}

impl Solve {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let mut tsumego = Tsumego::new(&networks::load(context, self.model.as_deref())?);
        let time = Duration::from_secs_f64(self.seconds);
        self.inputs.list().each(|source, records, console| {
            let mut outcome = Ok(());
            for (record, index) in records.iter().zip(1..) {
                let setting = match Setting::read(&record.tree) {
                    Ok(setting) => setting,
                    Err(fault) => {
                        outcome =
                            Err(source.refuse(&sets::not_a_problem(fault, language::current())));
                        continue;
                    }
                };
                let solution =
                    tsumego.solve(&setting.board, setting.turn, sets::brief(&setting), time);
                if self.json {
                    let line = json!({
                        "file": source.path.to_string_lossy(),
                        "index": index,
                        "turn": setting.turn,
                        "goal": solution.purpose.name(),
                        "target": solution.target,
                        "outcome": solution.outcome.name(),
                        "answers": solution.answers,
                        "proved": solution.proved,
                        "line": solution.line,
                        "region": solution.region,
                        "exits": solution.exits,
                    });
                    console.line(&line.to_string())?;
                } else {
                    let name = source.name();
                    let title = if records.len() > 1 { format!("{name} #{index}") } else { name };
                    console.line(&format!(
                        "{title}: {}",
                        in_words(setting.turn, &solution).join("\n  ")
                    ))?;
                }
            }
            outcome
        })
    }
}

fn in_words(turn: Color, solution: &Solution) -> Vec<String> {
    let listed = |points: &[Point], between| {
        points.iter().map(Point::to_string).collect::<Vec<_>>().join(between)
    };
    let Solution { answers, line, region, exits, proved, .. } = solution;
    let target = solution.target.map(|at| at.to_string()).unwrap_or_default();
    let (goal, outcome) = (solution.purpose.name(), solution.outcome.name());
    let corner = |pick: fn(u8, u8) -> u8| {
        Point::new(
            region.iter().map(Point::column).reduce(pick)?,
            region.iter().map(Point::row).reduce(pick)?,
        )
    };
    let area = corner(u8::min).zip(corner(u8::max));
    let sentences = [
        Some(say!("solve-task", turn = turn.name(), goal = goal, target = target)),
        Some(match (proved, answers.is_empty()) {
            (true, false) => {
                say!("solve-proved", outcome = outcome, answers = listed(answers, ", "))
            }
            (true, true) => say!("solve-settled", outcome = outcome),
            (false, false) => say!("solve-guess", answers = listed(answers, ", ")),
            (false, true) => say!("solve-nothing"),
        }),
        (*proved && line.len() > 1).then(|| say!("solve-line", moves = listed(line, " "))),
        area.map(|(from, to)| say!("solve-assumed", from = from.to_string(), to = to.to_string())),
        (!exits.is_empty()).then(|| say!("solve-exits", points = exits.to_string())),
    ];
    sentences.into_iter().flatten().collect()
}
