//! A count as text for the terminal.

use std::fmt::Write;

use dvaoka_rules::{Board, Color, Outcome, Score, Tally, Victory};

use crate::language;

/// The board with its territory and dead stones, and a key to the signs.
pub fn board(board: &Board, score: &Score) -> String {
    let size = board.size();
    let letters: String =
        size.points().take(size.width().into()).flat_map(|at| [' ', at.letter()]).collect();
    let mut text = format!("  {letters}");
    for at in size.points() {
        if at.column() == 0 {
            let _ = write!(text, "\n{:>2}", at.row() + 1);
        }
        let sign = match (board.stone(at), score.dead.contains(at)) {
            (Some(Color::Black), false) => 'X',
            (Some(Color::White), false) => 'O',
            (Some(Color::Black), true) => 'x',
            (Some(Color::White), true) => 'o',
            (None, _) if score.territory.black.contains(at) => '+',
            (None, _) if score.territory.white.contains(at) => '-',
            (None, _) => '.',
        };
        text.extend([' ', sign]);
    }
    format!("{text}\n{}\n", say!("score-key"))
}

/// The lines that add up to each player's score, and the result.
pub fn table(score: &Score) -> String {
    type Line = (&'static str, fn(&Tally) -> f64);
    let lines: [Line; 6] = [
        ("count-stones", |tally| tally.stones.into()),
        ("count-territory", |tally| tally.territory.into()),
        ("count-prisoners", |tally| tally.prisoners.into()),
        ("count-compensation", |tally| tally.compensation.into()),
        ("count-komi", |tally| tally.komi.points()),
        ("count-total", Tally::total),
    ];
    let mut text = format!("{:18}{:>7}{:>7}\n", "", say!("black"), say!("white"));
    for (id, value) in lines {
        let values = [value(&score.tally.black), value(&score.tally.white)];
        if id == "count-total" || values.iter().any(|&value| value != 0.0) {
            let [black, white] = values.map(|value| language::current().number(value));
            let _ = writeln!(text, "{:18}{black:>7}{white:>7}", say!(id));
        }
    }
    if !score.neutral.is_empty() {
        let _ = writeln!(text, "{}", say!("count-neutral", count = score.neutral.len()));
    }
    text + &match score.outcome() {
        Outcome::Win(winner, Victory::Points(count)) => {
            say!("result-points", winner = winner.name(), count = count)
        }
        _ => say!("result-draw"),
    }
}
