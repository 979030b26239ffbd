//! Plays against a learner who has a goal.

use std::iter;

use dvaoka_rules::{Board, Move, Point, PointSet};
use dvaoka_solver::{Fate, Goal as Read, Solver};
use dvaoka_text::{Lang, tr};

use crate::{
    Frame, Goal, Hint, HistoryError, Problem, ProblemError, Reply, Verdict, short_goals, view,
};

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
    pub(crate) fenced: bool,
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
        let Problem { goal, target, answers, fenced, .. } = *problem;
        Ok(Self { start, goal, target, other: None, answers, fenced })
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

    /// The part of the board to show, by its top left and bottom right corners; `None` for all of it.
    pub fn view(&self) -> Option<[Point; 2]> {
        view::around(&self.start.board, self.fenced_solver(&self.start)?.region())
    }

    /// Judges the learner's move after `history`. A right move meets the strongest resistance, and
    /// a wrong one is refuted.
    pub fn answer(&self, lang: Lang, history: &[Move], mv: Move) -> Result<Reply, HistoryError> {
        let now = self.start.resume_at_own_turn(history)?;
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
                    Some(true) => {
                        let ruling = self.resist(&mut solver, read, &next, history.len() / 2 + 1);
                        self.confirmed(ruling, &next)
                    }
                    Some(false) => self.refute_afresh(solver, read, &next),
                    None => Ruling::new(Verdict::Void, "tutor-unclear", None),
                }
            }
            None => short_goals::rule(self, history, &next, listed),
        };
        let line = iter::once(mv).chain(line).filter(|_| verdict != Verdict::Void);
        let reply = Reply::playing(verdict, String::new(), history, &now, line);
        let text = self.say(lang, remark, &reply.frames);
        Ok(Reply { text, remark: Some(remark), ..reply })
    }

    /// Help with the next move after `history`.
    pub fn hint(&self, lang: Lang, history: &[Move]) -> Result<Hint, HistoryError> {
        let now = self.start.resume_at_own_turn(history)?;
        let answer = match self.solver() {
            _ if history.is_empty() => self.plainest_answer(),
            Some((mut solver, read)) => solver.best_move(&now.board, read),
            None => short_goals::second_move(self, history, &now),
        };
        let text = tr!(lang, &format!("hint-{}", self.goal.name()), count = self.marked().len());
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

    /// Every right move after `history`, in a problem that is read out.
    pub fn solve_after(&self, history: &[Move]) -> Option<PointSet> {
        let (mut solver, read) = self.solver()?;
        solver.answers(&self.start.resume_at_own_turn(history).ok()?.board, read)
    }

    pub(crate) fn solver(&self) -> Option<(Solver, Read)> {
        self.goal.solver(&self.start.board, self.target?, self.fenced)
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

    fn target_liberties(&self, board: &Board) -> usize {
        self.target.map_or(0, |target| board.liberty_count(target))
    }

    /// A sentence about the play in `frames`, with its numbers taken from the board.
    fn say(&self, lang: Lang, remark: &str, frames: &[Frame]) -> String {
        let end = &frames.last().unwrap_or(&self.start).board;
        tr!(
            lang,
            remark,
            count = self.marked().len(),
            stones = self.target.map_or(0, |target| end.group(target).count()),
            liberties = self.target_liberties(end),
            lost = self.stones_lost(frames),
        )
    }

    /// How many of the learner's stones are captured after the first frame.
    fn stones_lost(&self, frames: &[Frame]) -> usize {
        let own = |frame: &Frame| frame.board.stones(self.start.turn);
        frames.windows(2).map(|pair| (own(&pair[0]) - own(&pair[1])).len()).sum()
    }

    fn resist(&self, solver: &mut Solver, read: Read, now: &Frame, moves_made: usize) -> Ruling {
        let liberties = self.target_liberties(&now.board);
        if liberties == 0 {
            return Ruling::new(Verdict::Solved, "tutor-solved-capture", None);
        }
        if self.goal.outcome() == "ko" {
            return toward_ko(solver, read, now);
        }
        let over = match self.goal {
            Goal::Capture => false,
            Goal::Save => liberties > 2 || moves_made >= 3 * ENOUGH_MOVES,
            _ => moves_made >= ENOUGH_MOVES,
        };
        // At a fence, stones can have liberties that the solver did not count on.
        let is_fair = |solver: &mut Solver, at: Point| {
            let holds = |next: Frame| solver.reaches(&next.board, next.turn, read) == Some(true);
            !self.fenced || now.after(at.into()).is_ok_and(holds)
        };
        let resistance = (!over).then(|| solver.resistance(&now.board, read)).flatten();
        if let Some(at) = resistance.filter(|&at| is_fair(solver, at)) {
            return Ruling::new(Verdict::Continue, "tutor-continue", Some(at));
        }
        let praise = match self.goal {
            Goal::Capture => {
                let line = vec![Move::Pass];
                return Ruling { verdict: Verdict::Continue, remark: "tutor-finish", line };
            }
            Goal::Save => "tutor-solved-save",
            Goal::Kill => "tutor-solved-kill",
            Goal::Live => "tutor-solved-live",
            Goal::Link => "tutor-solved-link",
            // The opponent's resistance may have turned a seki into more.
            _ => match solver.fate(&now.board, now.turn) {
                Fate::Seki => "tutor-solved-seki",
                Fate::Alive => "tutor-solved-live",
                _ => "tutor-solved",
            },
        };
        Ruling::new(Verdict::Solved, praise, None)
    }

    /// In a fenced problem, a solver whose fence is drawn round the stones as they now stand.
    pub(crate) fn fenced_solver(&self, now: &Frame) -> Option<Solver> {
        let target = self.target.filter(|_| self.fenced)?;
        Some(self.goal.solver(&now.board, target, true)?.0)
    }

    /// The target's fate within such a fence.
    fn fate_afresh(&self, now: &Frame) -> Fate {
        match self.fenced_solver(now) {
            Some(mut solver) => solver.fate(&now.board, now.turn),
            None if self.target_liberties(&now.board) == 0 => Fate::Captured,
            None => Fate::Unknown,
        }
    }

    /// Leaves out a claim about the group that holds only within the first fence.
    fn confirmed(&self, ruling: Ruling, now: &Frame) -> Ruling {
        let claimed: &[Fate] = match ruling.remark {
            _ if !self.fenced => return ruling,
            "tutor-solved-kill" => &[Fate::Captured],
            "tutor-solved-live" => &[Fate::Alive],
            "tutor-solved-seki" => &[Fate::Seki],
            "tutor-solved-ko" => &[Fate::Ko],
            "tutor-solved-link" => &[Fate::Alive, Fate::Escapes],
            _ => return ruling,
        };
        let frames = now.play_out(ruling.line.clone());
        let holds = claimed.contains(&self.fate_afresh(frames.last().unwrap_or(now)));
        if holds { ruling } else { Ruling { remark: "tutor-solved", ..ruling } }
    }

    /// A mistake may lie at the fence or beyond it, so a fence is drawn anew round what it has left.
    fn refute_afresh(&self, mut solver: Solver, read: Read, now: &Frame) -> Ruling {
        if self.fenced && self.target_liberties(&now.board) > 0 {
            let fresh = self.fenced_solver(now);
            match fresh.map(|mut fresh| (fresh.reaches(&now.board, now.turn, read), fresh)) {
                Some((Some(false), fresh)) => solver = fresh,
                Some((Some(true), _)) => return Ruling::new(Verdict::Void, "tutor-unclear", None),
                _ => return Ruling::new(Verdict::Wrong, "tutor-wrong", None),
            }
        }
        self.refute(&mut solver, now)
    }

    fn refute(&self, solver: &mut Solver, now: &Frame) -> Ruling {
        let fate = solver.fate(&now.board, now.turn);
        let attacks = !self.goal.defends();
        let mut line = match fate {
            Fate::Ko => solver.ko_line(&now.board, now.turn),
            Fate::Seki => move_to_seki(solver, now).into_iter().map(Move::Play).collect(),
            Fate::Escapes if attacks && !solver.is_enclosed() => {
                match solver.escape(&now.board) {
                    Some(line) => line,
                    // The move may well work, by a longer way than the answers were proved for.
                    None => return Ruling::new(Verdict::Void, "tutor-unclear", None),
                }
            }
            _ => solver.prove(&now.board, now.turn).line,
        };
        let mut frames: Vec<_> =
            iter::once(now.clone()).chain(now.play_out(line.clone())).collect();
        // The loser's tries may run into the fence, and the play stops before they do.
        while self.fenced && fate != Fate::Ko && !line.is_empty() {
            let is_whole = frames.len() == line.len() + 1;
            if is_whole && frames.last().is_some_and(|end| self.fate_afresh(end) == fate) {
                break;
            }
            line.truncate(line.len().saturating_sub(1 + line.len() % 2));
            frames.truncate(line.len() + 1);
        }
        let end = frames.last().unwrap_or(now);
        let remark = match (fate, self.goal) {
            (Fate::Captured, Goal::Save) if self.target_liberties(&end.board) == 0 => {
                "tutor-wrong-captured"
            }
            (Fate::Captured, Goal::Live | Goal::KoLive) => "tutor-wrong-dies",
            (Fate::Captured, Goal::Link) => "tutor-wrong-cut-off",
            (Fate::Escapes, _) if attacks && self.fenced => "tutor-wrong-links",
            (Fate::Captured, Goal::Seki) => "tutor-wrong-no-seki",
            (Fate::Escapes, _) if attacks && self.stones_lost(&frames) > 0 => {
                "tutor-wrong-captures-first"
            }
            (Fate::Escapes, _) if attacks && frames.len() > 1 => "tutor-wrong-escapes",
            (Fate::Alive, _) if attacks => "tutor-wrong-lives",
            (Fate::Seki, Goal::Live) => "tutor-wrong-only-seki",
            (Fate::Seki, Goal::Kill | Goal::KoKill) => "tutor-wrong-seki",
            (Fate::Ko, _) if end.board.ko(end.turn).is_some() => "tutor-wrong-ko",
            (Fate::Ko, _) => "tutor-wrong-unsettled",
            _ => return Ruling::new(Verdict::Wrong, "tutor-wrong", None),
        };
        Ruling { verdict: Verdict::Wrong, remark, line }
    }
}

/// Plays on until the ko is on the board, or the learner has nothing more to do for it.
fn toward_ko(solver: &mut Solver, read: Read, now: &Frame) -> Ruling {
    let has_ko = |frame: &Frame| frame.board.ko(frame.turn).is_some();
    let reply =
        (!has_ko(now)).then(|| solver.ko_line(&now.board, now.turn).first()?.point()).flatten();
    let next = reply.and_then(|at| now.after(at.into()).ok());
    let can_wait = |solver: &mut Solver, next: &Frame| {
        next.after(Move::Pass)
            .is_ok_and(|waited| solver.reaches(&waited.board, waited.turn, read) == Some(true))
    };
    match &next {
        Some(next) if !has_ko(next) && !can_wait(solver, next) => {
            Ruling::new(Verdict::Continue, "tutor-continue", reply)
        }
        _ if has_ko(next.as_ref().unwrap_or(now)) => {
            Ruling::new(Verdict::Solved, "tutor-solved-ko", reply)
        }
        _ => Ruling::new(Verdict::Solved, "tutor-solved", None),
    }
}

/// The move that makes a seki, unless it is one already. Any play after it would only spoil it.
fn move_to_seki(solver: &mut Solver, now: &Frame) -> Option<Point> {
    let waited = now.after(Move::Pass).ok()?;
    if solver.fate(&waited.board, waited.turn) == Fate::Seki {
        return None;
    }
    let mut fates = solver.fates(&now.board, now.turn).into_iter();
    fates.find(|&(_, fate)| fate == Fate::Seki).map(|(at, _)| at)
}
