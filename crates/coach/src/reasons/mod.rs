//! Proving why a move was bad. The network only says where to look; each claim rests on the
//! referee or the solver.

mod atari;
mod capture;
mod life;
mod territory;
#[cfg(test)]
mod tests;

use dvaoka_rules::{Board, Color, Game, Move, Point, PointSet};
use dvaoka_solver::{Fate, Goal, Solver};
use serde::{Deserialize, Serialize};

use crate::{Kind, Turn};

/// The positions that one question to the solver may take: a few hundredths of a second.
const BUDGET: u64 = 20_000;

/// What went wrong, and how to see it on the board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reason {
    /// The claim.
    pub kind: Kind,
    /// The stones or points that it is about.
    pub stones: PointSet,
    /// The point that the sentence names.
    pub at: Option<Point>,
    /// Legal moves that show it, the players taking turns. It may be empty.
    pub line: Vec<Move>,
    /// Whether the line is played instead of the mistake, and not after it.
    pub instead: bool,
}

type Test<'a> = &'a (dyn Fn(PointSet) -> bool + Sync);

/// Finds the line that dooms the group on a point, with this player to move.
type Reading = fn(&Board, Point, Color) -> Option<Vec<Move>>;

/// A move under suspicion.
pub(crate) struct Case<'a> {
    turn: &'a Turn,
    me: Color,
    before: &'a Board,
    after: Box<Board>,
    played: Option<Point>,
    /// The move that the engine wanted, and the opponent's best reply to the one made.
    urgent: [Move; 2],
    /// Whether these points are among what the move cost.
    at_stake: Test<'a>,
    /// Whether these points were the mover's anyway.
    secure: Test<'a>,
}

/// From the plainest, and from what the move did to what it left undone.
const CHECKS: [fn(&Case) -> Option<Reason>; 14] = [
    life::own_eye,
    atari::self_atari,
    capture::ran_in_a_ladder,
    atari::left_in_atari,
    atari::double_atari,
    life::missed_life,
    life::missed_kill,
    capture::missed_capture,
    life::spent_on_the_dead,
    capture::caught,
    capture::cut,
    territory::inside_own,
    territory::open_border,
    territory::early_pass,
];

/// The reasons that hold and whose lines the game's own rules allow, the plainest first. Each item
/// is one check, so that a caller can pause between them.
pub(crate) fn prove(case: &Case) -> impl Iterator<Item = Option<Reason>> {
    CHECKS.iter().map(|check| check(case).filter(|reason| reason.played_out(case.turn).is_some()))
}

impl Reason {
    /// The game at the end of the line; `None` if the line does not belong to this turn.
    pub fn played_out(&self, turn: &Turn) -> Option<Game> {
        let mut game = if self.instead { turn.before.clone() } else { turn.after() };
        for &mv in &self.line {
            game.play_as(game.turn(), mv).ok()?;
        }
        Some(game)
    }

    /// The move that its sentence recommends, if it recommends one.
    pub(crate) fn remedy(&self) -> Option<Move> {
        use Kind::{EarlyPass, LeftInAtari, MissedCapture, MissedKill, MissedLife, OpenBorder};
        let recommends =
            [LeftInAtari, MissedCapture, MissedLife, MissedKill, OpenBorder, EarlyPass];
        self.at.filter(|_| recommends.contains(&self.kind)).map(Move::Play)
    }

    pub(crate) fn new(kind: Kind, stones: PointSet, at: Option<Point>) -> Self {
        Self { kind, stones, at, line: Vec::new(), instead: false }
    }

    /// With the opponent's answer to the mistake.
    fn answered(self, line: Vec<Move>) -> Self {
        Self { line, instead: false, ..self }
    }

    /// With what should have been played.
    pub(crate) fn rather(self, line: Vec<Move>) -> Self {
        Self { line, instead: true, ..self }
    }
}

impl<'a> Case<'a> {
    pub(crate) fn new(
        turn: &'a Turn,
        urgent: [Move; 2],
        at_stake: Test<'a>,
        secure: Test<'a>,
    ) -> Self {
        let (before, after) = (turn.before.board(), Box::new(turn.after().board().clone()));
        Self {
            turn,
            me: turn.color(),
            before,
            after,
            played: turn.mv.point(),
            urgent,
            at_stake,
            secure,
        }
    }

    /// One stone of each of a player's groups that the move cost, the largest group first.
    fn groups_at_stake(&self, color: Color) -> Vec<Point> {
        let counts = |&id: &Point| {
            self.before.stone(id) == Some(color)
                && self.after.stone(id) == Some(color)
                && (self.at_stake)(stones(self.before, id))
        };
        let mut groups: Vec<_> = self.before.groups().filter(counts).collect();
        groups.sort_by_key(|&id| std::cmp::Reverse(self.before.group_size(id)));
        groups
    }

    /// One stone of each of a player's groups that the move touches.
    fn groups_touched(&self, color: Color) -> PointSet {
        let near = self.played.into_iter().flat_map(|at| self.before.neighbors(at));
        near.filter(|&at| self.before.stone(at) == Some(color))
            .filter_map(|at| self.before.group_id(at))
            .collect()
    }

    /// The move that the engine wanted, and the board after it.
    fn wanted(&self) -> Option<(Point, Board)> {
        let at = self.urgent[0].point()?;
        Some((at, with(self.before, self.me, at)?))
    }

    /// A move that reaches a goal for the mover's group: the engine's, if that one does.
    fn defence(&self, mut solver: Solver, target: Point, goal: Goal) -> Option<Point> {
        let works = |(_, board): &(Point, Board)| {
            board.liberty_count(target) > 1 && solver.reaches(board, !self.me, goal) == Some(true)
        };
        let wanted = self.wanted().filter(works).map(|(at, _)| at);
        wanted.or_else(|| solver.best_move(self.before, goal))
    }

    /// A line that `read` finds against an opposing group: from the engine's move, if that works.
    fn attack(&self, target: Point, read: Reading) -> Option<Vec<Move>> {
        let own = read(self.before, target, self.me)?;
        let other = self.wanted().filter(|&(at, _)| own.first() != Some(&at.into()));
        let wanted = other.and_then(|(at, board)| {
            let rest =
                if board.is_vacant(target) { vec![] } else { read(&board, target, !self.me)? };
            Some([vec![at.into()], rest].concat())
        });
        wanted.or(Some(own))
    }

    /// The points that the engine finds urgent, but for the one played.
    fn urgent_points(&self) -> impl Iterator<Item = Point> {
        self.urgent.into_iter().filter_map(Move::point).filter(|&at| Some(at) != self.played)
    }
}

fn stones(board: &Board, at: Point) -> PointSet {
    board.group(at).collect()
}

fn with(board: &Board, color: Color, at: Point) -> Option<Board> {
    let mut next = board.clone();
    next.play(color, at).ok().map(|_| next)
}

/// A solver for chasing a group down, if it is short enough of liberties for that.
fn chase(board: &Board, target: Point) -> Option<Solver> {
    let solver = Solver::open(board, target).filter(|_| board.liberty_count(target) <= 3)?;
    Some(solver.with_slack(1).with_budget(BUDGET))
}

/// A solver for the life and death of a group, if it is enclosed.
fn siege(board: &Board, target: Point) -> Option<Solver> {
    Some(Solver::new(board, target).filter(Solver::is_enclosed)?.with_budget(BUDGET))
}

/// The line that takes a group off the board whatever its owner does, with `turn` to move.
fn capture_line(board: &Board, target: Point, turn: Color) -> Option<Vec<Move>> {
    let proof = chase(board, target)?.prove(board, turn);
    let end = replay(board, turn, &proof.line)?;
    (proof.fate == Fate::Captured && end.stone(target) != board.stone(target)).then_some(proof.line)
}

fn replay(board: &Board, mut turn: Color, line: &[Move]) -> Option<Board> {
    let mut board = board.clone();
    for mv in line {
        match mv {
            Move::Play(at) => drop(board.play(turn, *at).ok()?),
            Move::Pass => board.pass(),
        }
        turn = !turn;
    }
    Some(board)
}
