//! Problems as books print them: which group is in question, what can be had, and by which move.
//!
//! The solver reads each group that is hemmed in, with the network ordering its moves. Where that
//! decides nothing in time, the network's search guesses.

mod difficulty;
mod guess;
mod inquiry;
mod life;
mod reading;
mod solution;
mod stage;
mod suspects;

use std::time::Duration;

use dvaoka_rules::{Board, Color, Move, Point, PointSet};
use dvaoka_solver::Solver;
use web_time::Instant;

pub use self::{
    life::{Examination, Life},
    solution::{Brief, Judgement, Outcome, Purpose, Solution},
};
use self::{
    reading::{Allowance, Turn},
    stage::Stage,
    suspects::Suspects,
};
use crate::{Evaluator, Limits, Network, Options, Search, finish};

/// The bytes that the exact reading may remember, and those of the search's tree.
const READING_MEMORY: usize = 48 << 20;
const SEARCH_MEMORY: usize = 16 << 20;
const LONGEST: Duration = Duration::from_hours(24);
/// The share of the time that goes to finding a proof.
const PROVING: f32 = 0.7;
/// The visits that put several right answers in order.
const RANKING: u32 = 160;
/// The positions for what only adorns a proof: the order of its answers, and its line.
const ADORNING: u64 = 300_000;

/// Solves problems, on the caller's thread.
///
/// ```
/// use std::time::Duration;
///
/// use dvaoka_engine::{Brief, Outcome, Purpose, Tsumego, builtin_network};
/// use dvaoka_rules::{Board, Color};
///
/// let board: Board = "
///     . . . . . . . . .
///     . . . . . . . . .
///     . . . . . . . . .
///     . . . . . . . . .
///     . . . . . . . . .
///     . X . . . . . . .
///     . . X X X . X . .
///     O O O O O X . . .
///     . . . . . . . . ."
///     .parse()?;
/// let mut tsumego = Tsumego::new(&builtin_network());
/// let solution = tsumego.solve(&board, Color::White, Brief::default(), Duration::from_secs(60));
/// assert_eq!((solution.purpose, solution.outcome), (Purpose::Live, Outcome::Unconditional));
/// assert!(solution.proved);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Tsumego {
    evaluator: Evaluator,
    search: Search,
}

/// One problem while it is being solved.
struct Case {
    now: Turn,
    stage: Box<Stage>,
    /// The points near the stones in question.
    field: PointSet,
    deadline: Instant,
}

impl Tsumego {
    /// Makes a solver.
    pub fn new(network: &Network) -> Self {
        let options = Options { memory: SEARCH_MEMORY, ..Options::default() };
        Self { evaluator: Evaluator::new(network), search: Search::new(network, options) }
    }

    /// Solves a position within about so much time. A proof returns as soon as it is found.
    pub fn solve(&mut self, board: &Board, turn: Color, brief: Brief, time: Duration) -> Solution {
        finish(self.solve_in_steps(board, turn, brief, time))
    }

    /// [`solve`](Self::solve) for a [`Job`](crate::Job).
    pub async fn solve_in_steps(
        &mut self,
        board: &Board,
        turn: Color,
        brief: Brief,
        time: Duration,
    ) -> Solution {
        self.judge_in_steps(board, turn, brief, &[], time).await.solution
    }

    /// Solves a position, and then reads what is left of the outcome after some legal moves, which
    /// may take as long again.
    pub async fn judge_in_steps(
        &mut self,
        board: &Board,
        turn: Color,
        mut brief: Brief,
        moves: &[Move],
        time: Duration,
    ) -> Judgement {
        let (began, time) = (Instant::now(), time.min(LONGEST));
        brief.target = brief.target.filter(|&at| board.stone(at).is_some());
        let case = self.case(board, turn, brief, time).await;
        self.search.clear();
        let mut suspects = Suspects::new(&case.now, brief, &case.stage, READING_MEMORY);
        let is_told = brief.target.is_some();
        suspects.read(&case.now, &case.stage, !is_told, began + time.mul_f32(PROVING)).await;
        let Some(chief) = suspects.chief().or_else(|| settled(&case, &suspects, is_told)) else {
            let solution = self.guess(&case, brief, suspects.0.first()).await;
            return Judgement { solution, keeps: None, line: Vec::new() };
        };

        let solution = self.present(&case, &mut suspects, chief).await;
        let (mut keeps, mut line) = (None, Vec::new());
        if !solution.answers.is_empty() && moves.is_empty() {
            (keeps, line) = (Some(true), solution.line.clone());
        } else if !solution.answers.is_empty() {
            let now = moves.iter().fold(case.now.clone(), |now, mv| now.after(mv.point()));
            let target = suspects.0[chief].target;
            let allowance = Allowance { positions: u64::MAX, deadline: Instant::now() + time };
            let mut reading = suspects.0[chief].reading(&case.stage, allowance);
            keeps = reading.gets(&now, turn, solution.outcome).await;
            line = reading.line(&now, target, None).await;
        }
        Judgement { solution, keeps, line }
    }

    async fn case(&mut self, board: &Board, turn: Color, brief: Brief, time: Duration) -> Case {
        let deadline = Instant::now() + time.min(LONGEST);
        let stones = board.stones(Color::Black) | board.stones(Color::White);
        let fenced = brief.target.and_then(|target| Solver::fenced(board, target, inquiry::CLOSE));
        let fight = fenced
            .map_or(stones, |solver| solver.region() | stones & board.border(&solver.region()));
        let owner = brief.target.and_then(|target| board.stone(target));
        let attacker = owner.map_or_else(|| suspects::outer_color(board), |owner| !owner);
        let stage = Stage::new(&mut self.evaluator, board, fight, attacker).await;
        let field = (0..2).fold(fight, |field, _| field | board.border(&field));
        Case { now: Turn { board: Box::new(board.clone()), color: turn }, stage, field, deadline }
    }

    /// What has been read of one group, with its answers in order and a line of play.
    async fn present(&mut self, case: &Case, suspects: &mut Suspects, chief: usize) -> Solution {
        let Case { now, stage, .. } = case;
        let allowance = Allowance { positions: ADORNING, deadline: case.deadline };
        let mut answers = suspects.thorough(chief, now, stage, allowance).await;
        if answers.len() > 1 {
            let ranked = self.ranked(case, answers.iter().copied().collect(), Some(RANKING)).await;
            answers.sort_by_key(|at| {
                ranked.iter().position(|line| line[0] == *at).unwrap_or(usize::MAX)
            });
        }
        let inquiry = &mut suspects.0[chief];
        let target = inquiry.target;
        let line =
            inquiry.reading(stage, allowance).line(now, target, answers.first().copied()).await;
        Solution {
            purpose: if inquiry.attacks { Purpose::Kill } else { Purpose::Live },
            target: Some(target),
            outcome: inquiry.finding.as_ref().map_or(Outcome::None, |finding| finding.outcome),
            answers,
            proved: inquiry.is_finished,
            region: inquiry.solver.region(),
            exits: inquiry.solver.exits(),
            line,
        }
    }

    /// The search's lines from these first moves, the best first. None is empty.
    async fn ranked(
        &mut self,
        case: &Case,
        first: PointSet,
        visits: Option<u32>,
    ) -> Vec<Vec<Point>> {
        let Case { now, stage, field, deadline } = case;
        let time = Some(deadline.saturating_duration_since(Instant::now()));
        let mut limits = Limits { visits, time, ..Limits::default() };
        stage.confine(&mut limits, now.color, first, *field);
        let game = stage.game(now.color);
        let report = self.search.run_trying(&game, &limits, stage.all_staged(first), 12).await;
        let lines = report.candidates.iter().map(|candidate| {
            let moves = std::iter::once(&candidate.mv).chain(candidate.line.iter().skip(1));
            moves.map_while(|&mv| stage.real(mv)).collect::<Vec<_>>()
        });
        lines
            .filter(|line| line.first().is_some_and(|&at| now.board.is_legal(now.color, at)))
            .collect()
    }
}

/// The largest group, if no move changes its fate and it is what the problem is about: it was
/// named, or it is walled in and the network sees nothing else to play for.
fn settled(case: &Case, suspects: &Suspects, is_told: bool) -> Option<usize> {
    let (board, largest) = (&case.now.board, suspects.0.first()?);
    let is_walled =
        || Solver::new(board, largest.target).is_some_and(|solver| solver.is_enclosed());
    let stones = board.stones(Color::Black) | board.stones(Color::White);
    let is_quiet = case.stage.swing(stones) < 0.2 * stones.len() as f32;
    (largest.is_finished && (is_told || is_quiet && is_walled())).then_some(0)
}
