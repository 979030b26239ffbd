//! The goals that are decided in a move or two, with no search for the target's fate.

use dvaoka_rules::{Board, Move, Point, PointSet};
use dvaoka_solver::{Fate, Solver, connected, double_atari, liberties_after};

use crate::{Exercise, Frame, Goal, Verdict, exercise::Ruling};

/// Every right first move.
pub(crate) fn answers(exercise: &Exercise) -> PointSet {
    let Exercise { start, goal, answers, .. } = exercise;
    let Some(target) = exercise.target.filter(|_| *goal != Goal::Best) else { return *answers };
    let other = exercise.other.unwrap_or(target);
    let works = |at: Point, next: Frame| match goal {
        Goal::DoubleAtari => !double_atari(&start.board, start.turn, at).is_empty(),
        Goal::Atari => next.board.liberty_count(target) == 1 && next.board.liberty_count(at) > 1,
        Goal::Connect => connected(&next.board, target, other),
        _ => {
            let stands = Solver::open(&next.board, at)
                .is_some_and(|mut solver| solver.fate(&next.board, next.turn) == Fate::Escapes);
            stands && link(&next, target, other).is_none()
        }
    };
    (start.board.size().points())
        .filter(|&at| start.after(at.into()).is_ok_and(|next| works(at, next)))
        .collect()
}

/// Whether a move is legal, and the position after it passes a test.
fn leads_to(now: &Frame, at: Point, test: impl Fn(&Frame) -> bool) -> bool {
    now.after(at.into()).is_ok_and(|next| test(&next))
}

/// Whether the move from one position to the next took stones off the board.
fn captures(before: &Frame, now: &Frame) -> bool {
    now.board.stones(now.turn).len() < before.board.stones(now.turn).len()
}

/// A move that connects two stones of the player to move.
fn link(now: &Frame, one: Point, other: Point) -> Option<Point> {
    let mut moves: Vec<_> = now.board.size().points().collect();
    moves.sort_by_key(|at| at.distance(one) + at.distance(other));
    moves.into_iter().find(|&at| leads_to(now, at, |next| connected(&next.board, one, other)))
}

/// The stones that the first move of an attempt put in a double atari.
fn attacked(exercise: &Exercise, first: Option<Move>) -> PointSet {
    let Frame { board, turn, .. } = &exercise.start;
    first.and_then(Move::point).map(|at| double_atari(board, *turn, at)).unwrap_or_default()
}

/// The last liberty of the largest of these groups that is in atari.
fn last_liberty(board: &Board, stones: PointSet) -> Option<Point> {
    let in_atari = stones.iter().filter(|&stone| board.liberty_count(stone) == 1);
    board.liberties(in_atari.max_by_key(|&stone| board.group_size(stone))?).first()
}

/// The capture that ends a double atari.
pub(crate) fn second_move(exercise: &Exercise, history: &[Move], now: &Frame) -> Option<Point> {
    last_liberty(&now.board, attacked(exercise, history.first().copied()))
}

/// A run from atari by one of these groups, for the player to move. One that gains liberties goes
/// before one that does not.
fn escape(now: &Frame, stones: PointSet) -> Option<Point> {
    let board = &now.board;
    (stones.iter().filter(|&stone| board.stone(stone) == Some(now.turn)))
        .filter(|&stone| board.liberty_count(stone) == 1)
        .filter_map(|stone| Some((stone, board.liberties(stone).first()?)))
        .filter(|&(_, at)| now.allows(at) && liberties_after(board, now.turn, at) > 1)
        .max_by_key(|&(stone, _)| board.group_size(stone))
        .map(|(_, at)| at)
}

fn last_stone(now: &Frame) -> PointSet {
    now.last.and_then(Move::point).into_iter().collect()
}

fn capture_of_last_move(now: &Frame) -> Option<Point> {
    last_liberty(&now.board, last_stone(now)).filter(|&at| now.allows(at))
}

/// The opponent's plainest answer to a move that missed the point: to capture it, to run from its
/// atari, or to take the point.
pub(crate) fn punish(now: &Frame, missed: Option<Point>) -> Option<Point> {
    (capture_of_last_move(now).or_else(|| escape(now, now.board.border(&last_stone(now)))))
        .or(missed.filter(|&at| now.allows(at)))
}

/// Rules on the learner's move, which led to `now`.
pub(crate) fn rule(exercise: &Exercise, history: &[Move], now: &Frame, listed: bool) -> Ruling {
    let wrong = |remark, reply| Ruling::new(Verdict::Wrong, remark, reply);
    // A sentence about what the opponent does is said only with the move that does it.
    let shown =
        |remark, reply: Option<Point>| wrong(reply.map_or("tutor-wrong", |_| remark), reply);
    let in_atari: PointSet = (now.board.border(&last_stone(now)).iter())
        .filter(|&stone| now.board.stone(stone) == Some(now.turn))
        .filter(|&stone| now.board.liberty_count(stone) == 1)
        .filter_map(|stone| now.board.group_id(stone))
        .collect();
    let plain = || punish(now, exercise.plainest_answer());
    let pair = exercise.target.zip(exercise.other);
    match exercise.goal {
        Goal::DoubleAtari if !history.is_empty() => {
            let stones = attacked(exercise, history.first().copied());
            if stones.iter().any(|stone| now.board.is_vacant(stone)) {
                Ruling::new(Verdict::Solved, "tutor-solved-double-atari", None)
            } else if exercise.start.resume(history).is_ok_and(|before| captures(&before, now)) {
                wrong("tutor-wrong", None)
            } else {
                wrong("tutor-wrong-missed-capture", escape(now, stones))
            }
        }
        Goal::DoubleAtari if listed => {
            let reply = escape(now, attacked(exercise, now.last)).map_or(Move::Pass, Move::Play);
            Ruling { verdict: Verdict::Continue, remark: "tutor-take-one", line: vec![reply] }
        }
        _ if listed => Ruling::new(Verdict::Solved, "tutor-solved", None),
        Goal::DoubleAtari if in_atari.len() < 2 => wrong("tutor-wrong-double-atari", plain()),
        Goal::DoubleAtari => {
            let saves_all =
                |next: &Frame| in_atari.iter().all(|it| next.board.liberty_count(it) > 1);
            shown(
                "tutor-wrong-both-saved",
                now.board.size().points().find(|&at| leads_to(now, at, saves_all)),
            )
        }
        Goal::Atari => match exercise.target.map_or(0, |target| now.board.liberty_count(target)) {
            0 => wrong("tutor-wrong", None),
            1 => shown("tutor-wrong-self-atari", capture_of_last_move(now)),
            _ => wrong("tutor-wrong-atari", plain()),
        },
        Goal::Connect => {
            let shared =
                |board: &Board, (one, other)| board.liberties(one) & board.liberties(other);
            let cuts =
                |next: &Frame| pair.is_some_and(|(one, other)| link(next, one, other).is_none());
            let mut tries =
                pair.into_iter().flat_map(|pair| shared(&now.board, pair)).chain(plain());
            shown("tutor-wrong-connect", tries.find(|&at| leads_to(now, at, cuts)))
        }
        Goal::Cut => shown("tutor-wrong-cut", pair.and_then(|(one, other)| link(now, one, other))),
        _ => wrong("tutor-wrong", None),
    }
}
