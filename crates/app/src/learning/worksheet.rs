//! Problems with their solutions, for printing.

use dvaoka_rules::{Color, Move};
use dvaoka_text::{Lang, tr};
use dvaoka_tutor::{BookProblem, Goal, Problem, Theme};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::problems;
use crate::{
    Error, Result,
    wire::{Points, Side, Window},
};

/// Three across and four down fill a page of A4.
const PER_SHEET: usize = 12;
/// The most that fits under a diagram.
const CAPTION: usize = 60;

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
    /// What to do in each problem. In a theme, Black is always to play.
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
    turn: Side,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    crop: Option<Window>,
    /// What to do, if the sheet's problems differ in that.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    task: Option<String>,
    marked: Points,
    /// Every right first move. A book's problem may give none.
    answers: Points,
    /// One of them, and the play that follows.
    solution: Vec<String>,
}

/// The problems on one sheet, each with its number, and how many sheets there are.
fn page<T: Copy>(all: &[T], sheet: Option<usize>) -> Result<(Vec<(usize, T)>, usize)> {
    let numbered: Vec<_> = (1..).zip(all.iter().copied()).collect();
    let chosen =
        sheet.unwrap_or(1).checked_sub(1).and_then(|sheet| numbered.chunks(PER_SHEET).nth(sheet));
    Ok((
        chosen.ok_or_else(|| Error::not_found("api-not-found"))?.to_vec(),
        all.len().div_ceil(PER_SHEET),
    ))
}

impl Worksheet {
    /// One sheet of a theme's problems.
    pub fn new(&Sheet { theme, sheet }: &Sheet, lang: Lang) -> Result<Self> {
        let all: Vec<_> = Problem::built_in().iter().filter(|it| it.theme == theme).collect();
        let (chosen, sheets) = page(&all, sheet)?;
        let goal = chosen[0].1.goal;
        let is_mixed = chosen.iter().any(|(_, problem)| problem.goal != goal);
        let (mut prompts, mut printed) = (Vec::new(), Vec::new());
        for (number, problem) in chosen {
            let for_black = if problem.turn == Color::Black { 0 } else { 8 };
            let exercise = problems::exercise(problem, for_black.into())?;
            prompts.push(exercise.prompt(lang));
            printed.push(WorksheetProblem {
                number,
                rows: exercise.start().board.rows(),
                turn: Side(Color::Black),
                crop: exercise.view().map(Window::from),
                task: is_mixed.then(|| tr!(lang, "goal-in-short", goal = problem.goal.name())),
                marked: Points(exercise.marked()),
                answers: Points(problem.answers),
                solution: exercise.solution().iter().map(Move::to_string).collect(),
            });
        }
        prompts.dedup();
        let text = match goal {
            _ if is_mixed => tr!(lang, "goal-under-each"),
            // Their words differ in how many stones are marked.
            Goal::Capture | Goal::Save if prompts.len() > 1 => {
                tr!(lang, &format!("goal-{}-each", goal.name()))
            }
            _ => prompts.swap_remove(0),
        };
        Ok(Self { title: problems::title(theme, lang), text, sheets, problems: printed })
    }

    pub(super) fn of_book(
        name: &str,
        all: &[&BookProblem],
        sheet: Option<usize>,
        lang: Lang,
    ) -> Result<Self> {
        let (chosen, sheets) = page(all, sheet)?;
        let print = |(number, problem): (usize, &BookProblem)| {
            let (setting, prompt) = (problem.setting(), problem.prompt(lang));
            let marked = setting.target.into_iter().flat_map(|target| setting.board.group(target));
            WorksheetProblem {
                number,
                rows: setting.board.rows(),
                turn: Side(setting.turn),
                crop: problem.view().map(Window::from),
                task: (prompt == setting.comment && prompt.chars().count() <= CAPTION)
                    .then_some(prompt),
                marked: Points(marked.collect()),
                answers: Points(problem.answers()),
                solution: problem.solution().iter().map(Move::to_string).collect(),
            }
        };
        let problems = chosen.into_iter().map(print).collect();
        Ok(Self { title: name.to_owned(), text: tr!(lang, "goal-best"), sheets, problems })
    }
}
