//! Chases: ladders, nets, snapbacks and cuts.

use dvaoka_rules::{Board, Color, Move, Point};
use dvaoka_solver::{Fate, Goal, connected};

use super::{Case, Reason, capture_line, chase, replay, stones, with};
use crate::Kind;

pub(super) fn ran_in_a_ladder(case: &Case) -> Option<Reason> {
    let at = case.played?;
    case.groups_touched(case.me).iter().find(|&id| case.before.liberty_count(id) == 1)?;
    capture_after(case, at).filter(|reason| reason.kind == Kind::Ladder)
}

/// The new stone, or a group that could have been saved, can now be captured.
pub(super) fn caught(case: &Case) -> Option<Reason> {
    let could_be_saved = |&id: &Point| {
        chase(case.before, id)
            .is_none_or(|mut solver| solver.reaches(case.before, case.me, Goal::Save) == Some(true))
    };
    let old = case.groups_at_stake(case.me).into_iter().filter(could_be_saved);
    old.chain(case.played).find_map(|id| capture_after(case, id))
}

pub(super) fn missed_capture(case: &Case) -> Option<Reason> {
    case.groups_at_stake(!case.me).into_iter().find_map(|id| {
        let line = case.attack(id, capture_line)?;
        let first = line.first()?.point().filter(|&at| Some(at) != case.played)?;
        // Anything longer than taking the last liberty must be near what the engine wants.
        let wanted = line.len() == 1 || case.urgent_points().any(|at| at.distance(first) <= 2);
        let gets_away = || {
            chase(&case.after, id)
                .is_none_or(|mut solver| solver.fate(&case.after, !case.me) == Fate::Escapes)
        };
        let reason = Reason::new(Kind::MissedCapture, stones(case.before, id), Some(first));
        (wanted && gets_away()).then(|| reason.rather(line))
    })
}

pub(super) fn cut(case: &Case) -> Option<Reason> {
    let (me, board) = (case.me, &*case.after);
    case.urgent_points().find_map(|at| {
        let split = with(board, !me, at)?;
        let mine: Vec<_> =
            board.neighbors(at).filter(|&next| split.stone(next) == Some(me)).collect();
        let mut pairs = mine.iter().flat_map(|&one| mine.iter().map(move |&other| (one, other)));
        let (one, other) = pairs.find(|&(one, other)| {
            one < other
                && !connected(board, one, other)
                && (split.liberties(one) & split.liberties(other)).is_empty()
                && [one, other].into_iter().any(|id| (case.at_stake)(stones(board, id)))
        })?;
        let holds =
            chase(&split, at).is_none_or(|mut solver| solver.fate(&split, me) == Fate::Escapes);
        let reason = Reason::new(Kind::Cut, stones(board, one) | stones(board, other), Some(at));
        holds.then(|| reason.answered(vec![at.into()]))
    })
}

fn capture_after(case: &Case, target: Point) -> Option<Reason> {
    let line = capture_line(&case.after, target, !case.me)?;
    let kind = technique(&case.after, target, !case.me, &line);
    Some(Reason::new(kind, stones(&case.after, target), line.first()?.point()).answered(line))
}

/// Whether the stones that run in a line make at least two steps of a staircase. A chase along the
/// edge, or one that ends at once, is no ladder.
fn zigzags(line: &[Move]) -> bool {
    let runs: Vec<_> = line.iter().skip(1).step_by(2).filter_map(|mv| mv.point()).collect();
    let turns = |run: &[Point]| run[0].column() != run[2].column() && run[0].row() != run[2].row();
    runs.windows(3).filter(|run| turns(run)).count() >= 2
}

/// The name that players give to a capturing line.
fn technique(board: &Board, target: Point, attacker: Color, line: &[Move]) -> Kind {
    let after = |moves: usize| replay(board, attacker, &line[..moves]);
    let is_atari =
        |moves: usize| after(moves).is_some_and(|board| board.liberty_count(target) == 1);
    let Some(first) = line.first().and_then(|mv| mv.point()) else { return Kind::Trapped };
    let runs = |moves: usize| {
        after(moves).is_some_and(|board| {
            line[moves - 1].point().is_some_and(|at| board.group_id(at) == board.group_id(target))
        })
    };
    if line.len() == 3 && line[2] == line[0] {
        Kind::Snapback
    } else if zigzags(line)
        && (1..line.len()).all(|n| if n % 2 == 1 { is_atari(n) } else { runs(n) })
    {
        Kind::Ladder
    } else if !board.liberties(target).contains(first)
        && board.liberty_count(target) == 2
        && board.group(target).any(|stone| stone.distance(first) == 2)
    {
        Kind::Net
    } else {
        Kind::Trapped
    }
}
