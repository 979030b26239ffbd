//! Problems with their solutions, for printing.

use dvaoka_rules::Move;
use dvaoka_text::{Lang, tr};
use dvaoka_tutor::{Problem, Theme, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::problems;
use crate::{Error, Result, wire::Points};

/// Three across and four down fill a page of A4.
const PER_SHEET: usize = 12;

/// Which sheet to print.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Sheet {
    #[param(value_type = String)]
    theme: Theme,
    /// From 1, the easiest first.
    sheet: Option<usize>,
}

/// A sheet of problems.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct Worksheet {
    title: String,
    /// What to do in each problem. Black is always to play.
    text: String,
    /// How many sheets the theme has.
    sheets: usize,
    problems: Vec<WorksheetProblem>,
}

#[derive(Serialize, TS, ToSchema)]
struct WorksheetProblem {
    /// Its place in the theme, from 1.
    number: usize,
    rows: Vec<String>,
    marked: Points,
    /// Every right first move.
    answers: Points,
    /// One of them, and the play that follows.
    solution: Vec<String>,
}

impl Worksheet {
    /// One sheet of a theme's problems.
    pub fn new(&Sheet { theme, sheet }: &Sheet, lang: Lang) -> Result<Self> {
        let all: Vec<_> =
            (1..).zip(Problem::built_in().iter().filter(|it| it.theme == theme)).collect();
        let chosen =
            sheet.unwrap_or(1).checked_sub(1).and_then(|sheet| all.chunks(PER_SHEET).nth(sheet));
        let mut exercises = Vec::new();
        for &(number, problem) in chosen.ok_or_else(|| Error::not_found("api-not-found"))? {
            exercises.push((number, problem, problems::exercise(problem, Variant::default())?));
        }
        // A theme has one goal, whose words differ only in how many stones are marked.
        let mut text = exercises[0].2.prompt(lang);
        if exercises.iter().any(|(.., exercise)| exercise.prompt(lang) != text) {
            text = tr!(lang, &format!("goal-{}-each", exercises[0].1.goal.name()));
        }
        let solved = exercises.iter().map(|(number, problem, exercise)| WorksheetProblem {
            number: *number,
            rows: problem.rows.clone(),
            marked: Points(exercise.marked()),
            answers: Points(problem.answers),
            solution: exercise.solution().iter().map(Move::to_string).collect(),
        });
        let (title, sheets) = (problems::title(theme, lang), all.len().div_ceil(PER_SHEET));
        Ok(Self { title, text, sheets, problems: solved.collect() })
    }
}
