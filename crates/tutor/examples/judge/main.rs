//! Has a strong network weigh every move of each `judge` step that has no `losses` yet, and writes
//! them into the lesson. It also checks each `lead`. docs/lessons.md has the format.
//!
//! `cargo run --release -p dvaoka-tutor --example judge -- NETWORK FOLDER…`

mod weigh;

use std::{error::Error, fs, path::Path, process::ExitCode};

use dvaoka_engine::{Network, Precision};
use dvaoka_rules::{Board, Point, PointSet};
use dvaoka_text::Lang;
use dvaoka_tutor::Lesson;
use toml_edit::{DocumentMut, Item, Table, value};

use crate::weigh::Scales;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn steps(document: &mut DocumentMut) -> impl Iterator<Item = &mut Table> {
    document["step"].as_array_of_tables_mut().into_iter().flat_map(|steps| steps.iter_mut())
}

fn is_judged(step: &Table) -> bool {
    step.get("do").and_then(Item::as_str) == Some("judge")
}

/// The lesson's positions, which can be read before it has its losses.
fn positions(folder: &Path, mut document: DocumentMut) -> Result<Lesson> {
    for step in steps(&mut document).filter(|step| is_judged(step)) {
        step["do"] = value("best");
        step.remove("losses");
    }
    let words = fs::read_to_string(folder.join("en.ftl"))?;
    Ok(Lesson::parse("lesson", &document.to_string(), &[(Lang::En, &words)])?)
}

fn points(list: &str) -> PointSet {
    list.split_whitespace().filter_map(|at| at.parse::<Point>().ok()).collect()
}

/// The mistakes that a step explains.
fn mistakes(step: &Table) -> PointSet {
    let mistakes = step.get("wrong").and_then(Item::as_array).into_iter().flatten();
    let mistakes = mistakes.filter_map(|wrong| wrong.as_inline_table()?.get("at")?.as_str());
    mistakes.flat_map(points).collect()
}

/// A move is good if it loses under half a point, or no more than an answer that loses under one.
fn picture(board: &Board, losses: &[(Point, f32)], answers: PointSet) -> String {
    let of_answers = losses.iter().filter(|&&(at, loss)| answers.contains(at) && loss < 1.0);
    let good = of_answers.map(|&(_, loss)| loss).fold(0.49, f32::max);
    let sign = |(at, stone): (Point, char)| match losses.iter().find(|&&(other, _)| other == at) {
        Some(&(_, loss)) if loss <= good => "0".to_owned(),
        Some(&(_, loss)) => (loss.round().clamp(1.0, 9.0) as u8).to_string(),
        None => stone.to_string(),
    };
    let signs: Vec<_> =
        board.size().points().zip(board.rows().concat().chars()).map(sign).collect();
    signs.chunks(board.size().width().into()).map(|row| row.join(" ") + "\n").collect()
}

/// Says whether every `lead` holds.
fn judge(folder: &Path, scales: &mut Scales) -> Result<bool> {
    let file = folder.join("lesson.toml");
    let mut document: DocumentMut = fs::read_to_string(&file)?.parse()?;
    let (lesson, mut holds) = (positions(folder, document.clone())?, true);
    for (source, step) in steps(&mut document).zip(&lesson.steps) {
        let name = format!("{}/{}", folder.display(), step.id);
        if let Some(range) = source.get("lead").and_then(Item::as_array) {
            let range: Vec<_> = range.iter().filter_map(toml_edit::Value::as_float).collect();
            let komi = source.get("komi").and_then(Item::as_float).unwrap_or(0.0);
            let lead = f64::from(scales.lead(&step.start, komi));
            println!("{name}: Black leads by {lead:.1}, and the lesson says {range:?}");
            holds &= matches!(range[..], [least, most] if (least..=most).contains(&lead));
        }
        if is_judged(source) && !source.contains_key("losses") {
            let answers = points(source["answers"].as_str().unwrap_or_default());
            let losses =
                scales.losses(&step.start, step.moves_in_view(), answers | mistakes(source));
            println!("{name}: {:.1?}", &losses[..losses.len().min(8)]);
            source["losses"] = value(picture(&step.start.board, &losses, answers));
        }
    }
    fs::write(file, document.to_string())?;
    Ok(holds)
}

fn main() -> Result<ExitCode> {
    let mut arguments = std::env::args_os().skip(1);
    let strong = Network::load(arguments.next().ok_or("name a network, and lessons' folders")?)?;
    let quick = dvaoka_peers::network(dvaoka_peers::Network::B10).ok_or("no b10c128")?;
    let [quick, strong] =
        [Network::load(quick)?, strong].map(|it| it.with_precision(Precision::Fast));
    let (mut scales, mut holds) = (Scales::new(&quick, &strong), true);
    for folder in arguments {
        holds &= judge(folder.as_ref(), &mut scales)?;
    }
    Ok(if holds { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
