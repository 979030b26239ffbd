//! Problems, set for one learner. Times are seconds since 1970.

use dvaoka_rules::Board;
use dvaoka_text::{Lang, tr};
use dvaoka_tutor::{BookProblem, Exercise, Goal, Practice, Problem, Theme, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::attempt::{TutorFrame, TutorHint, TutorReply, TutorTry};
use crate::{
    Error, Result,
    wire::{At, Points, Side, Window},
};

/// The themes, and how a learner is doing.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct ProblemThemes {
    /// The difficulty that suits the current learner, from 1 to 10.
    level: u8,
    /// About the rank that goes with it, in kyu.
    kyu: u8,
    /// The most problems solved in a run against the clock.
    best_run: u16,
    /// How many problems are due to come back.
    due: usize,
    themes: Vec<ProblemTheme>,
}

#[derive(Serialize, TS, ToSchema)]
struct ProblemTheme {
    id: &'static str,
    title: String,
    /// One of its positions.
    rows: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    crop: Option<Window>,
    count: usize,
    solved: usize,
}

/// A problem as it is set.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct ProblemView {
    id: String,
    /// How it is turned and colored, from 0 to 15.
    variant: u8,
    theme: &'static str,
    title: String,
    text: String,
    /// From 1 to 10, or 0 in a set, where it is not known.
    difficulty: u8,
    /// About the rank that goes with it, in kyu.
    kyu: Option<u8>,
    /// In a set, its number and how many there are.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    place: Option<[usize; 2]>,
    start: TutorFrame,
    /// The part of the board to show, if not all of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    crop: Option<Window>,
    marked: Points,
    /// Whether the learner missed it before.
    review: bool,
    /// When it was set, if it was as the learner's next. It goes with the result.
    round: Option<u32>,
    /// The id of the lesson that teaches it.
    lesson: Option<&'static str>,
}

/// Which problems a learner wants.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Choice {
    /// Only problems of this theme.
    #[param(value_type = Option<String>)]
    theme: Option<Theme>,
}

/// How much to say of the themes.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Detail {
    /// Leaves the list of themes empty.
    #[serde(default)]
    brief: bool,
}

/// How a problem is shown.
#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Showing {
    /// How the problem is turned and colored, from 0 to 15.
    #[serde(default)]
    #[param(value_type = Option<u8>)]
    variant: Variant,
}

/// How a problem went.
#[derive(Deserialize, ToSchema)]
pub struct ProblemResult {
    /// Whether it was solved at the first try, without being shown the answer.
    pub(super) solved: bool,
    /// The `round` in which the problem was set, if that is known.
    pub(super) round: Option<u32>,
}

/// A position from a learner's own game.
#[derive(Deserialize, ToSchema)]
pub struct NewProblem {
    rows: Vec<String>,
    turn: Side,
    /// `best`, or one that the solver judges: `capture`, `save`, `kill`, `live` or `seki`.
    #[schema(value_type = String)]
    goal: Goal,
    /// The stone that the goal is about.
    target: Option<At>,
    /// The right moves for `best`. For any other goal they are worked out.
    #[serde(default)]
    answers: Points,
}

pub(super) fn no_problem() -> Error {
    Error::not_found("learn-no-problem")
}

pub(super) fn title(theme: Theme, lang: Lang) -> String {
    tr!(lang, &format!("theme-{theme}"))
}

pub(super) fn exercise(problem: &Problem, variant: Variant) -> Result<Exercise> {
    problem.variant(variant).and_then(|shown| Exercise::try_from(&shown)).map_err(Error::damaged)
}

/// A built-in problem, or one from the learner's own games.
pub fn find(practice: &Practice, id: &str) -> Result<Problem> {
    practice.problems().find(|problem| problem.id == id).cloned().ok_or_else(no_problem)
}

/// The themes, and how the learner is doing.
pub fn themes(practice: &Practice, detail: &Detail, now: u64, lang: Lang) -> ProblemThemes {
    let summary = |&theme: &Theme| {
        let problems = || practice.problems().filter(|problem| problem.theme == theme);
        let first = problems().next()?;
        Some(ProblemTheme {
            id: theme.name(),
            title: title(theme, lang),
            rows: first.rows.clone(),
            crop: exercise(first, Variant::default()).ok()?.view().map(Window::from),
            count: problems().count(),
            solved: problems().filter(|problem| practice.has_solved(&problem.id)).count(),
        })
    };
    let themes = [Theme::OwnGame]
        .iter()
        .chain(Theme::BUILT_IN)
        .filter(|_| !detail.brief)
        .filter_map(summary)
        .collect();
    let (level, best_run) = (practice.level().round() as u8, practice.best_run());
    ProblemThemes { level, kyu: Problem::kyu_at(level), best_run, due: practice.due(now), themes }
}

/// The problem that the learner should try next. It changes once a result is noted.
pub fn next(practice: &Practice, choice: &Choice, now: u64, lang: Lang) -> Result<ProblemView> {
    let next = practice.next(choice.theme, now).ok_or_else(no_problem)?;
    let view = Showing { variant: next.variant }.view(next.problem, lang)?;
    Ok(ProblemView { review: next.is_review, round: Some(practice.round()), ..view })
}

impl ProblemView {
    /// A set's problem. It is never turned, since its comments may name points and colors.
    pub(crate) fn of_book(
        set: &str,
        problem: &BookProblem,
        (number, count): (usize, usize),
        practice: &Practice,
        lang: Lang,
    ) -> Self {
        Self {
            review: practice.will_return(&problem.id()),
            id: problem.id(),
            variant: 0,
            theme: "set",
            title: set.to_owned(),
            text: problem.prompt(lang),
            difficulty: 0,
            kyu: None,
            place: Some([number, count]),
            start: problem.start().into(),
            crop: problem.view().map(Window::from),
            marked: Points::default(),
            round: Some(practice.round()),
            lesson: None,
        }
    }
}

impl From<Variant> for Showing {
    fn from(variant: Variant) -> Self {
        Self { variant }
    }
}

impl Showing {
    /// Whether the problem is as it is stored, so that its points mean the same to everybody.
    pub fn is_plain(&self) -> bool {
        self.variant == Variant::default()
    }

    /// The problem, turned and colored.
    pub fn view(&self, problem: &Problem, lang: Lang) -> Result<ProblemView> {
        let exercise = exercise(problem, self.variant)?;
        Ok(ProblemView {
            id: problem.id.clone(),
            variant: self.variant.number(),
            theme: problem.theme.name(),
            title: problem.shape.as_ref().map_or_else(
                || title(problem.theme, lang),
                |shape| tr!(lang, &format!("shape-{shape}")),
            ),
            text: exercise.prompt(lang),
            difficulty: problem.difficulty,
            kyu: (problem.theme != Theme::OwnGame).then(|| problem.kyu()),
            place: None,
            crop: exercise.view().map(Window::from),
            start: exercise.start().into(),
            marked: Points(exercise.marked()),
            review: false,
            round: None,
            lesson: problem.theme.lesson(),
        })
    }

    /// Judges a move, and answers it with the strongest resistance or with its refutation.
    pub fn answer(&self, problem: &Problem, tried: &TutorTry, lang: Lang) -> Result<TutorReply> {
        let mv = tried.at.ok_or_else(|| Error::invalid_field("at"))?;
        Ok(exercise(problem, self.variant)?.answer(lang, &tried.history, mv)?.into())
    }

    /// Help with the next move.
    pub fn hint(&self, problem: &Problem, tried: &TutorTry, lang: Lang) -> Result<TutorHint> {
        Ok(exercise(problem, self.variant)?.hint(lang, &tried.history)?.into())
    }
}

impl ProblemResult {
    /// Moves the learner's level, and schedules the problem's return, unless this setting of it
    /// already has a result.
    pub fn note(&self, practice: &mut Practice, id: &str, now: u64) -> Result<()> {
        practice.record_once(id, self.solved, self.round, now).then_some(()).ok_or_else(no_problem)
    }
}

impl NewProblem {
    /// The problem that it makes, which may take some reading.
    pub fn problem(&self) -> Result<Problem> {
        let board = Board::from_rows(&self.rows).map_err(|_| Error::invalid_field("rows"))?;
        let (turn, target) = (self.turn.0, self.target.map(|at| at.0));
        let problem = match target.filter(|_| self.goal != Goal::Best) {
            Some(target) => Problem::solved(Theme::OwnGame, &board, turn, self.goal, target),
            None => Problem::new(Theme::OwnGame, &board, turn, self.goal, target, self.answers.0),
        };
        problem.map_err(|_| Error::invalid(sentence!("learn-bad-problem")))
    }
}
