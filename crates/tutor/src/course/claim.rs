//! What a lesson's text says, in a form that can be checked.

use dvaoka_dots::Field as Paper;
use dvaoka_rules::{Board, Color, Counting, Point, Score};
use dvaoka_solver::{Fate, Solver, connected};
use serde::Deserialize;

use super::{
    FaultKind::{self, Field},
    Step,
    source::Moves,
};
use crate::{Frame, truth};

/// `docs/lessons.md` describes each field.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Claim {
    #[serde(default)]
    after: Moves,
    first: Option<Color>,
    #[serde(alias = "at")]
    pub stone: Option<Point>,
    is: Option<String>,
    fate: Option<String>,
    liberties: Option<usize>,
    pub joined: Option<Point>,
    black: Option<f64>,
    white: Option<f64>,
    #[serde(default)]
    by_territory: bool,
    blue: Option<u32>,
    red: Option<u32>,
    grounds: Option<Color>,
    threat: Option<u32>,
}

pub(super) fn agree(
    field: &'static str,
    holds: bool,
    found: &impl ToString,
) -> Result<(), FaultKind> {
    if holds { Ok(()) } else { Err(FaultKind::Disproved { field, found: found.to_string() }) }
}

pub(super) fn fate(board: &Board, stone: Point, turn: Color) -> &'static str {
    let solver = Solver::new(board, stone).map(|solver| solver.with_budget(truth::BUDGET));
    match solver.map_or(Fate::Captured, |mut solver| solver.fate(board, turn)) {
        Fate::Captured => "captured",
        Fate::Ko => "ko",
        Fate::Seki => "seki",
        Fate::Alive => "alive",
        Fate::Escapes => "escapes",
        _ => "unknown",
    }
}

impl Claim {
    /// Tests the claim on a position that has arisen in a step.
    pub fn confirm(&self, step: &Step, from: &Frame) -> Result<(), FaultKind> {
        let line = from.line(&self.after.0)?;
        let now = line.last().unwrap_or(from);
        let (board, stone) = (&now.board, self.stone.ok_or(Field("stone")));
        let counting = if self.by_territory { Counting::Territory } else { Counting::Area };
        let score = step.score_of(board, counting);
        if let Some(claimed) = &self.is {
            let at = stone.clone()?;
            let found = what_is_at(board, &score, at);
            let holds = found == claimed || claimed == "empty" && board.is_vacant(at);
            agree("is", holds, &format!("{at}: {found}"))?;
        }
        if let Some(claimed) = &self.fate {
            let stone = stone.clone()?;
            if step.start.board.is_vacant(stone) && !self.after.points().contains(stone) {
                return Err(Field("stone"));
            }
            let found = fate(board, stone, self.first.unwrap_or(now.turn));
            agree("fate", found == claimed, &format!("{stone}: {found}"))?;
        }
        if let Some(claimed) = self.liberties {
            let found = board.liberty_count(stone.clone()?);
            agree("liberties", found == claimed, &found)?;
        }
        if let Some(other) = self.joined {
            agree("joined", connected(board, stone?, other), &false)?;
        }
        let totals = score.tally.map(|tally| tally.total());
        for (color, claimed) in [(Color::Black, self.black), (Color::White, self.white)] {
            let matches = claimed.is_none_or(|claimed| (claimed - totals[color]).abs() < 0.25);
            agree(color.name(), matches, &totals[color])?;
        }
        self.confirm_dots(now)
    }

    fn confirm_dots(&self, now: &Frame) -> Result<(), FaultKind> {
        let score =
            |field: &Paper| self.grounds.map_or(field.captured(), |by| field.after_grounding(by));
        let paper = |name| now.field.as_ref().ok_or(Field(name));
        for (name, color, claimed) in
            [("blue", Color::Black, self.blue), ("red", Color::White, self.red)]
        {
            if let Some(claimed) = claimed {
                let found = score(paper(name)?)[color];
                agree(name, found == claimed, &found)?;
            }
        }
        if let Some(claimed) = self.threat {
            let found = greatest_capture(paper("threat")?, now.turn);
            agree("threat", found == claimed, &found)?;
        }
        Ok(())
    }
}

fn what_is_at(board: &Board, score: &Score, at: Point) -> &'static str {
    match board.stone(at) {
        Some(color) => color.name(),
        None if score.territory.black.contains(at) => "black-territory",
        None if score.territory.white.contains(at) => "white-territory",
        None => "neutral",
    }
}

/// The most dots that a player can capture with one move.
fn greatest_capture(field: &Paper, color: Color) -> u32 {
    let gain = |at| {
        let mut next = field.clone();
        next.play(color, at).ok()?;
        next.captured()[color].checked_sub(field.captured()[color])
    };
    field.size().points().filter_map(gain).max().unwrap_or(0)
}
