//! Plays against a learner who has a goal.

use std::iter;

use dvaoka_rules::{Board, Move, Point, PointSet};
use dvaoka_solver::{Fate, Goal as Read, Solver};
use dvaoka_text::{Lang, tr};

use crate::{Frame, Goal, Hint, HistoryError, Problem, ProblemError, Reply, Verdict, short_goals};

/// After so many right moves, a fight that need not end in a capture has been shown to be won.
const ENOUGH_MOVES: usize = 4;

/// A position with a goal, ready to answer any move.
#[derive(Clone, Debug)]
pub struct Exercise {
    pub(crate) start: Frame,
    pub(crate) goal: Goal,
    pub(crate) target: Option<Point>,
    /// The second stone of [`Goal::Connect`] and [`Goal::Cut`].
    pub(crate) other: Option<Point>,
    pub(crate) answers: PointSet,
}

/// What follows a learner's move.
pub(crate) struct Ruling {
    pub verdict: Verdict,
    /// The id of a message in the built-in catalogue.
    pub remark: &'static str,
    pub line: Vec<Move>,
}

impl Ruling {
    pub fn new(verdict: Verdict, remark: &'static str, reply: Option<Point>) -> Self {
        Self { verdict, remark, line: reply.into_iter().map(Move::Play).collect() }
    }
}

impl TryFrom<&Problem> for Exercise {
    type Error = ProblemError;

    fn try_from(problem: &Problem) -> Result<Self, ProblemError> {
        let start = Frame::new(problem.board()?, problem.turn);
        let Problem { goal, target, answers, .. } = *problem;
        Ok(Self { start, goal, target, other: None, answers })
    }
}

impl Exercise {
    /// The position at the start.
    pub const fn start(&self) -> &Frame {
        &self.start
    }

    /// What the learner is asked to do.
    pub fn prompt(&self, lang: Lang) -> String {
        tr!(lang, &format!("goal-{}", self.goal.name()), count = self.marked().len())
    }

    /// The stones to mark: those that the goal is about, unless that would give it away.
    pub fn marked(&self) -> PointSet {
        let shown = [self.target, self.other].into_iter().flatten();
        (shown.filter(|_| self.goal != Goal::DoubleAtari))
            .flat_map(|stone| self.start.board.group(stone))
            .collect()
    }

    /// Judges the learner's move after `history`. A right move meets the strongest resistance, and
    /// a wrong one is refuted.
    pub fn answer(&self, lang: Lang, history: &[Move], mv: Move) -> Result<Reply, HistoryError> {
        let now = self.resume(history)?;
        let next = match now.after(mv) {
            Ok(next) => next,
            Err(refusal) => return Ok(Reply::refused(lang, refusal, history)),
        };
        let listed = mv.point().is_some_and(|at| self.answers.contains(at));
        let Ruling { verdict, remark, line } = match self.solver() {
            Some((mut solver, read)) => {
                let right = if history.is_empty() {
                    Some(listed)
                } else {
                    solver.reaches(&next.board, next.turn, read)
                };
                match right {
                    Some(true) => self.resist(&mut solver, read, &next, history.len() / 2 + 1),
                    Some(false) => self.refute(&mut solver, &next),
                    None => Ruling::new(Verdict::Void, "tutor-unclear", None),
                }
            }
            None => short_goals::rule(self, history, &next, listed),
        };
        let line = iter::once(mv).chain(line).filter(|_| verdict != Verdict::Void);
        Ok(Reply::playing(verdict, tr!(lang, remark), history, &now, line))
    }

    /// Help with the next move after `history`.
    pub fn hint(&self, lang: Lang, history: &[Move]) -> Result<Hint, HistoryError> {
        let now = self.resume(history)?;
        let answer = match self.solver() {
            _ if history.is_empty() => self.plainest_answer(),
            Some((mut solver, read)) => solver.best_move(&now.board, read),
            None => short_goals::second_move(self, history, &now),
        };
        let text = tr!(lang, &format!("hint-{}", self.goal.name()));
        Ok(Hint::among(text, &now.board, answer.map(Move::Play), self.answers))
    }

    /// A right first move, and the play that follows against the strongest resistance.
    pub fn solution(&self) -> Vec<Move> {
        let mut history = Vec::new();
        while let Ok(Hint { answer: Some(mv), .. }) = self.hint(Lang::En, &history)
            && let Ok(reply) = self.answer(Lang::En, &history, mv)
        {
            history = reply.history;
            if reply.verdict != Verdict::Continue {
                break;
            }
        }
        history
    }

    /// Every right first move on the board, worked out afresh. `None` if the reading gives out.
    pub fn solve(&self) -> Option<PointSet> {
        match self.solver() {
            Some((mut solver, read)) => solver.answers(&self.start.board, read),
            None => Some(short_goals::answers(self)),
        }
    }

    pub(crate) fn solver(&self) -> Option<(Solver, Read)> {
        self.goal.solver(&self.start.board, self.target?)
    }

    /// The right first move nearest to the stones in question.
    pub(crate) fn plainest_answer(&self) -> Option<Point> {
        let distance = |at: &Point| {
            [self.target, self.other]
                .into_iter()
                .flatten()
                .map(|stone| stone.distance(*at))
                .sum::<u8>()
        };
        self.answers.iter().min_by_key(distance)
    }

    fn resume(&self, history: &[Move]) -> Result<Frame, HistoryError> {
        Some(self.start.resume(history)?)
            .filter(|now| now.turn == self.start.turn)
            .ok_or(HistoryError)
    }

    fn target_liberties(&self, board: &Board) -> usize {
        self.target.map_or(0, |target| board.liberty_count(target))
    }

    fn resist(&self, solver: &mut Solver, read: Read, now: &Frame, moves_made: usize) -> Ruling {
        let liberties = self.target_liberties(&now.board);
        let (over, praise) = match self.goal {
            Goal::Capture => (false, "tutor-solved-capture"),
            Goal::Save => (liberties > 2 || moves_made >= 3 * ENOUGH_MOVES, "tutor-solved-save"),
            Goal::Kill => (moves_made >= ENOUGH_MOVES, "tutor-solved-kill"),
            Goal::Live => (moves_made >= ENOUGH_MOVES, "tutor-solved-live"),
            _ => (moves_made >= ENOUGH_MOVES, "tutor-solved-seki"),
        };
        if liberties == 0 {
            return Ruling::new(Verdict::Solved, "tutor-solved-capture", None);
        }
        match (!over).then(|| solver.resistance(&now.board, read)).flatten() {
            Some(at) => Ruling::new(Verdict::Continue, "tutor-continue", Some(at)),
            None if self.goal == Goal::Capture => Ruling {
                verdict: Verdict::Continue,
                remark: "tutor-finish",
                line: vec![Move::Pass],
            },
            None => Ruling::new(Verdict::Solved, praise, None),
        }
    }

    fn refute(&self, solver: &mut Solver, now: &Frame) -> Ruling {
        let mut proof = solver.prove(&now.board, now.turn);
        if proof.fate == Fate::Ko {
            let fates = solver.fates(&now.board, now.turn).into_iter();
            proof.line.extend(
                fates.filter(|&(_, fate)| fate == Fate::Ko).map(|(at, _)| Move::Play(at)).take(1),
            );
        }
        let remark = match (proof.fate, self.goal) {
            (Fate::Captured, Goal::Save) => "tutor-wrong-captured",
            (Fate::Captured, Goal::Live | Goal::Seki) => "tutor-wrong-dies",
            (Fate::Escapes, Goal::Capture | Goal::Kill) => "tutor-wrong-escapes",
            (Fate::Alive, Goal::Capture | Goal::Kill) => "tutor-wrong-lives",
            (Fate::Seki, Goal::Live) => "tutor-wrong-only-seki",
            (Fate::Seki, Goal::Kill) => "tutor-wrong-seki",
            (Fate::Ko, _) => "tutor-wrong-ko",
            _ => return Ruling::new(Verdict::Wrong, "tutor-wrong", None),
        };
        Ruling { verdict: Verdict::Wrong, remark, line: proof.line }
    }
}
