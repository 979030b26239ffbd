//! Decides whether a position makes a problem, and prints it if it does.

use std::{collections::HashSet, error::Error};

use dvaoka_engine::{Network, Tsumego};
use dvaoka_rules::{Board, Color, Move, Point, PointSet};
use dvaoka_solver::{Fate, Goal as Read, Leeway, Solver, hemmed_in};
use dvaoka_text::Lang;
use dvaoka_tutor::{Exercise, Goal, Problem, Theme, Verdict};
use rand::{RngExt, SeedableRng, rngs::StdRng};

use crate::{after, likeness::Seen, rate, stones, strip, widened};

/// The fence in which a learner's moves are judged, and the positions for one question there. The
/// tutor has to answer at once on a phone.
const CLOSE: (Leeway, u64) = (Leeway::new(2, false), 14_000);
/// The answers have to be the same in this one, where the group may break out.
const WIDE: (Leeway, u64) = (Leeway::new(3, true), 120_000);
/// The share that is kept of the problems that a level solves with no search.
const AT_A_GLANCE: f64 = 0.4;
/// The same for those where the opponent has nothing to try after the first move.
const ONE_MOVE: f64 = 0.15;

pub struct Setter {
    pub tsumego: Tsumego,
    pub random: StdRng,
    tried: HashSet<u64>,
    seen: Seen,
}

fn solver(board: &Board, target: Point, (leeway, budget): (Leeway, u64)) -> Option<Solver> {
    Some(Solver::fenced(board, target, leeway)?.with_budget(budget))
}

/// The goals that a player may have, the best first.
fn goals(attacks: bool, links: bool) -> &'static [(Goal, Read)] {
    match (attacks, links) {
        (true, true) => &[(Goal::Kill, Read::Kill)],
        (true, false) => &[(Goal::Kill, Read::Kill), (Goal::KoKill, Read::KillInKo)],
        (false, true) => &[(Goal::Live, Read::Live), (Goal::Link, Read::LiveOrEscape)],
        (false, false) => &[
            (Goal::Live, Read::LiveOrEscape),
            (Goal::Seki, Read::Save),
            (Goal::KoLive, Read::LiveInKo),
        ],
    }
}

/// The best goal that `turn` reaches and the moves that do, unless there are more than `most` or a
/// pass does too.
fn task(
    solver: &mut Solver,
    board: &Board,
    turn: Color,
    links: bool,
    most: usize,
) -> Option<(Goal, PointSet)> {
    let mut best = None;
    for &(goal, read) in goals(solver.player(Read::Kill) == turn, links) {
        if solver.reaches(board, turn, read)? {
            best = Some((goal, read));
            break;
        }
    }
    let (goal, read) = best?;
    (!solver.reaches(&after(board, turn, None), !turn, read)?).then_some(())?;
    let mut answers = PointSet::new();
    for at in solver.region().iter().filter(|&at| board.is_legal(turn, at)) {
        answers.extend(solver.reaches(&after(board, turn, Some(at)), !turn, read)?.then_some(at));
        (answers.len() <= most).then_some(())?;
    }
    Some((goal, answers))
}

/// `None` if the stones outside are beside the point.
fn theme(
    solver: &mut Solver,
    board: &Board,
    turn: Color,
    target: Point,
    goal: Goal,
    links: bool,
) -> Option<Theme> {
    let is_race = || {
        let touches = |id| {
            board
                .border(&board.group(id).collect())
                .iter()
                .any(|at| board.group_id(at) == board.group_id(target))
        };
        let is_outer = |id| !(board.liberties(id) - board.liberties(target)).is_empty();
        let attacker = board.stone(target).map(|owner| !owner);
        hemmed_in(board).into_iter().any(|id| {
            board.stone(id) == attacker
                && board.group_size(id) > 2
                && board.liberty_count(id) <= 4
                && touches(id)
                && is_outer(id)
        })
    };
    Some(match (goal, links) {
        (Goal::Live, true) => return None,
        (Goal::Kill, true) if solver.fate(&after(board, turn, None), !turn) != Fate::Escapes => {
            return None;
        }
        (Goal::Link, _) => Theme::Link,
        (_, true) if is_race() => Theme::Race,
        (Goal::Kill, true) => Theme::CutOff,
        (Goal::Kill, _) => Theme::Kill,
        (Goal::Live, _) => Theme::Live,
        (Goal::Seki, _) => Theme::Seki,
        _ => Theme::Ko,
    })
}

/// The learner's moves when the tutor plays it through, if the end shows the point.
fn length(problem: &Problem) -> Option<usize> {
    let exercise = Exercise::try_from(problem).ok()?;
    let mut history: Vec<Move> = Vec::new();
    loop {
        let hinted = exercise.hint(Lang::En, &history).ok()?.answer?;
        let reply = exercise.answer(Lang::En, &history, hinted).ok()?;
        let end = reply.frames.last()?;
        let shows_ko = problem.goal.outcome() != "ko" || end.board.ko(end.turn).is_some();
        match reply.verdict {
            Verdict::Continue if history.len() < 10 => history = reply.history,
            verdict => {
                return (verdict == Verdict::Solved && shows_ko).then_some(history.len() / 2 + 1);
            }
        }
    }
}

/// The board without the defender's stray stones that do not change the task.
fn tidied(board: &Board, target: Point, turn: Color, same: (Goal, PointSet)) -> Board {
    let mut board = board.clone();
    let near = widened(&board, board.group(target).collect());
    let is_stray = |&id: &Point| {
        board.stone(id) == board.stone(target) && board.group(id).all(|at| !near.contains(at))
    };
    for stray in board.groups().filter(is_stray).collect::<Vec<_>>() {
        let mut without = board.clone();
        without.edit(board.group(stray).map(|at| (at, None)));
        let open = solver(&without, target, (Leeway::new(2, true), CLOSE.1));
        if open.and_then(|mut solver| task(&mut solver, &without, turn, false, 1)) == Some(same) {
            board = without;
        }
    }
    if let Some(defender) = board.stone(target) {
        let needed = widened(&board, board.stones(defender));
        let far = stones(&board) - widened(&board, needed);
        board.edit(far.iter().map(|at| (at, None)));
        strip::thin(&mut board, needed);
    }
    board
}

/// Whether the defender has stones outside the fight.
pub const fn has_friends(problem: &Problem) -> bool {
    matches!(problem.theme, Theme::Race | Theme::Link | Theme::CutOff)
}

/// Whether a problem has just its answers within both fences, and plays through.
pub fn holds(problem: &Problem) -> bool {
    let (Ok(board), Some(target)) = (problem.board(), problem.target) else {
        return !problem.fenced;
    };
    let links = has_friends(problem);
    let is_same = |(leeway, budget)| {
        let found = solver(&board, target, (leeway, 4 * budget))
            .and_then(|mut it| task(&mut it, &board, problem.turn, links, 2));
        found == Some((problem.goal, problem.answers))
    };
    [CLOSE, WIDE].into_iter().all(is_same) && length(problem).is_some()
}

impl Setter {
    pub fn new(network: &Network) -> Self {
        let (tried, seen) = Default::default();
        Self { tsumego: Tsumego::new(network), random: StdRng::seed_from_u64(0), tried, seen }
    }

    /// Tries a position with each player to move, and says whether it gave a problem. With `links`,
    /// the target has friends outside. A named shape may have two answers, and may be easy.
    pub fn offer(
        &mut self,
        board: &Board,
        target: Point,
        links: bool,
        shape: Option<&str>,
    ) -> Result<bool, Box<dyn Error>> {
        let patient =
            |(leeway, budget)| (leeway, if shape.is_some() { 4 * budget } else { budget });
        let is_new = self.tried.insert(board.hash()) && board.liberty_count(target) > 1;
        let Some(mut close) = is_new.then(|| solver(board, target, patient(CLOSE))).flatten()
        else {
            return Ok(false);
        };
        if close.exits().is_empty() == links {
            return Ok(false);
        }
        let (mut turns, most) = (Color::ALL, if shape.is_some() { 2 } else { 1 });
        turns.rotate_left(self.random.random_range(..2_usize));
        let mut has_given = false;
        for turn in turns {
            let Some((goal, answers)) = task(&mut close, board, turn, links, most) else {
                continue;
            };
            let Some(theme) = theme(&mut close, board, turn, target, goal, links) else { continue };
            let theme = if shape.is_some() { Theme::Shapes } else { theme };
            let board = &if links || shape.is_some() {
                board.clone()
            } else {
                tidied(board, target, turn, (goal, answers))
            };
            let mut problem = Problem::new(theme, board, turn, goal, Some(target), answers)?;
            (problem.fenced, problem.shape) = (true, shape.map(str::to_owned));
            let is_plain = answers.iter().any(|at| !board.victims(turn, at).is_empty());
            let is_cluttered =
                board.groups().filter(|&id| board.liberty_count(id) == 1).count() > 1;
            if (is_plain || is_cluttered) && shape.is_none() || !self.seen.is_new(&problem)? {
                continue;
            }
            let wide = solver(board, target, patient(WIDE))
                .and_then(|mut wide| task(&mut wide, board, turn, links, most));
            has_given |= wide == Some((goal, answers)) && self.set(&problem)?;
            if has_given && shape.is_none() {
                break;
            }
        }
        Ok(has_given)
    }

    /// Turns and colors a proved problem at random, rates it, and prints it unless it is dull.
    pub fn set(&mut self, problem: &Problem) -> Result<bool, Box<dyn Error>> {
        let mut problem = problem.variant(self.random.random_range(..16_u8).into())?;
        let is_common = matches!(problem.theme, Theme::Kill | Theme::Live);
        if length(&problem)
            .is_none_or(|moves| is_common && moves == 1 && !self.random.random_bool(ONE_MOVE))
        {
            return Ok(false);
        }
        rate(&mut self.tsumego, &mut problem, 1)?;
        let is_set = !is_common || problem.difficulty > 5 || self.random.random_bool(AT_A_GLANCE);
        if is_set {
            println!("{}", serde_json::to_string(&problem)?);
        }
        Ok(is_set)
    }
}
