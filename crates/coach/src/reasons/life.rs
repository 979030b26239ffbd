//! Life and death: eyes, vital points, and stones spent on what was settled.

use dvaoka_rules::{Board, Color, Move, Point};
use dvaoka_solver::{Fate, Goal};

use super::{Case, Reason, capture_line, siege, stones};
use crate::Kind;

pub(super) fn own_eye(case: &Case) -> Option<Reason> {
    let (at, board) = (case.played?, case.before);
    let walled = board.neighbors(at).all(|next| board.stone(next) == Some(case.me));
    let spoilers = board.diagonals(at).filter(|&by| board.stone(by) == Some(!case.me)).count();
    let real = case.groups_touched(case.me).len() == 1
        || spoilers <= usize::from(board.diagonals(at).count() == 4);
    let line = || killing_line(&case.after, at, !case.me).unwrap_or_default();
    (walled && real)
        .then(|| Reason::new(Kind::OwnEye, stones(&case.after, at), Some(at)).answered(line()))
}

pub(super) fn missed_life(case: &Case) -> Option<Reason> {
    case.groups_at_stake(case.me).into_iter().take(3).find_map(|id| {
        let vital = case.defence(siege(case.before, id)?, id, Goal::Live)?;
        let line = killing_line(&case.after, id, !case.me)?;
        Some(Reason::new(Kind::MissedLife, stones(case.before, id), Some(vital)).answered(line))
    })
}

pub(super) fn missed_kill(case: &Case) -> Option<Reason> {
    let not_in_atari = |&id: &Point| case.before.liberty_count(id) > 1;
    case.groups_at_stake(!case.me).into_iter().filter(not_in_atari).take(3).find_map(|id| {
        let lives = siege(&case.after, id)?.reaches(&case.after, !case.me, Goal::Live)?;
        let line = lives.then(|| case.attack(id, killing_line))??;
        Some(
            Reason::new(Kind::MissedKill, stones(case.before, id), line.first()?.point())
                .rather(line),
        )
    })
}

/// The move touches a group, of either color, that was lost even with its owner to move.
pub(super) fn spent_on_the_dead(case: &Case) -> Option<Reason> {
    let at = case.played?;
    let own = case.groups_touched(case.me).iter().find_map(|id| {
        doomed(case.before, id, case.me).then_some(())?;
        let line = capture_line(&case.after, id, !case.me)
            .or_else(|| killing_line(&case.after, id, !case.me))?;
        Some(Reason::new(Kind::DeadGroup, stones(case.before, id), Some(at)).answered(line))
    });
    own.or_else(|| {
        let theirs = case.groups_touched(!case.me);
        let all_doomed = theirs
            .iter()
            .all(|id| (case.secure)(stones(case.before, id)) && doomed(case.before, id, !case.me));
        let id = theirs.first().filter(|_| all_doomed)?;
        Some(Reason::new(Kind::Overkill, stones(case.before, id), Some(at)))
    })
}

/// The mover's group that the move touches, if it had two eyes even with the opponent to move.
pub(super) fn already_alive(case: &Case) -> Option<Reason> {
    let (board, touched) = (case.before, case.groups_touched(case.me));
    let certain = board.pass_alive(case.me, case.turn.before.rules().suicide).stones;
    let lives = |id| {
        certain.contains(id)
            || siege(board, id)
                .is_some_and(|mut solver| solver.fate(board, !case.me) == Fate::Alive)
    };
    let id = touched.first().filter(|_| touched.iter().all(lives))?;
    Some(Reason::new(Kind::SafeGroup, stones(board, id), case.played))
}

fn doomed(board: &Board, target: Point, owner: Color) -> bool {
    let lost = |mut solver: dvaoka_solver::Solver| solver.fate(board, owner) == Fate::Captured;
    super::chase(board, target).is_some_and(lost) || siege(board, target).is_some_and(lost)
}

/// Play that leaves an enclosed group unable to avoid capture, with `turn` to move.
fn killing_line(board: &Board, target: Point, turn: Color) -> Option<Vec<Move>> {
    let proof = siege(board, target)?.prove(board, turn);
    (proof.fate == Fate::Captured).then_some(proof.line)
}
