//! Problems with their solutions, for printing.

use axum::{Json, extract::State};
use dvaoka_rules::Move;
use dvaoka_tutor::{Problem, Theme, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::{attempt, problems};
use crate::{
    app::App,
    http::{ApiError, Query},
    language,
    wire::Points,
};

/// Three across and four down fill a page of A4.
const PER_SHEET: usize = 12;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Sheet {
    #[param(value_type = String)]
    theme: Theme,
    /// From 1, the easiest first.
    sheet: Option<usize>,
}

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

/// One sheet of a theme's problems.
#[utoipa::path(get, path = "/api/worksheet", params(Sheet), responses((status = 200, body = Worksheet)))]
pub async fn worksheet(
    State(app): State<App>,
    Query(Sheet { theme, sheet }): Query<Sheet>,
) -> Result<Json<Worksheet>, ApiError> {
    let all: Vec<_> =
        (1..).zip(Problem::built_in().iter().filter(|it| it.theme == theme)).collect();
    let chosen =
        sheet.unwrap_or(1).checked_sub(1).and_then(|sheet| all.chunks(PER_SHEET).nth(sheet));
    let mut exercises = Vec::new();
    for &(number, problem) in chosen.ok_or_else(ApiError::not_found)? {
        exercises.push((number, problem, problems::exercise(problem, Variant::default())?));
    }
    let text = exercises[0].2.prompt(language::current());
    let solve = move || {
        let solved = exercises.iter().map(|(number, problem, exercise)| WorksheetProblem {
            number: *number,
            rows: problem.rows.clone(),
            marked: Points(exercise.marked()),
            answers: Points(problem.answers),
            solution: exercise.solution().iter().map(Move::to_string).collect(),
        });
        Ok(solved.collect())
    };
    let (title, sheets) = (problems::title(theme), all.len().div_ceil(PER_SHEET));
    Ok(Json(Worksheet { title, text, sheets, problems: attempt::think(&app, solve).await? }))
}
