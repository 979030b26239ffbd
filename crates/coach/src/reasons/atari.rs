//! Mistakes that one more move shows up.

use dvaoka_rules::{Board, Point};
use dvaoka_solver::Goal;

use super::{Case, Reason, chase, stones, with};
use crate::Kind;

pub(super) fn self_atari(case: &Case) -> Option<Reason> {
    let at = case.played?;
    let last = clean_capture(&case.after, at)?;
    let took = case.before.victims(case.me, at).len();
    let was_in_atari =
        case.groups_touched(case.me).iter().any(|id| case.before.liberty_count(id) == 1);
    let kind = match (took, case.after.group_size(at)) {
        (1, 2..) => Kind::Snapback,
        (0, _) if !was_in_atari => Kind::SelfAtari,
        _ => return None,
    };
    Some(Reason::new(kind, stones(&case.after, at), Some(last)).answered(vec![last.into()]))
}

pub(super) fn left_in_atari(case: &Case) -> Option<Reason> {
    let in_atari = |&id: &Point| case.before.liberty_count(id) == 1;
    case.groups_at_stake(case.me).into_iter().filter(in_atari).find_map(|id| {
        let last = clean_capture(&case.after, id)?;
        let way_out = case.defence(chase(case.before, id)?, id, Goal::Save)?;
        let reason = Reason::new(Kind::LeftInAtari, stones(case.before, id), Some(way_out));
        Some(reason.answered(vec![last.into()]))
    })
}

pub(super) fn double_atari(case: &Case) -> Option<Reason> {
    case.urgent_points().find_map(|at| {
        let forked = dvaoka_solver::double_atari(&case.after, !case.me, at);
        let reason = Reason::new(Kind::DoubleAtari, forked, Some(at)).answered(vec![at.into()]);
        (!forked.is_empty()).then_some(reason)
    })
}

/// The move that takes a group in atari, unless it is a ko or falls into a snapback.
fn clean_capture(board: &Board, target: Point) -> Option<Point> {
    let last = board.liberties(target).first().filter(|_| board.liberty_count(target) == 1)?;
    let next = with(board, !board.stone(target)?, last)?;
    (next.liberty_count(last) > 1 || board.group_size(target) > next.group_size(last))
        .then_some(last)
}
