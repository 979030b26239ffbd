//! Reading, repairing, replaying and writing records.

mod dots;
mod encodings;
mod grammar;
mod limits;
mod repairs;
mod replay;
mod round_trip;
mod rules;
mod servers;
mod shared;

use dvaoka_record::{Cause, Record, Repair, Tree, read, read_text};

/// The only game in a text.
fn record(text: &str) -> Record {
    let mut records = read_text(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    assert_eq!(records.len(), 1, "{text}");
    records.remove(0)
}

fn tree(text: &str) -> Tree {
    record(text).tree
}

/// The tree as it is after saving and opening.
fn reread(tree: &Tree) -> Tree {
    let mut records = read(tree.to_string().as_bytes()).unwrap();
    assert_eq!(records.len(), 1);
    records.remove(0).tree
}

/// Each repair with its line.
fn repairs(record: &Record) -> Vec<(Repair, usize)> {
    record.warnings.iter().map(|warning| (warning.repair, warning.line)).collect()
}

/// Why a text is refused, with the line and column.
fn refusal(text: &str) -> (Cause, usize, usize) {
    let error = read_text(text).expect_err(text);
    let place = error.place.unwrap_or_else(|| panic!("{text}: {error}"));
    (error.cause, place.line, place.column)
}
