//! Borders, passes, and moves that surround nothing new.

use dvaoka_rules::{Board, Color, Move, Point, PointSet};

use super::{Case, Reason, life, with};
use crate::Kind;

/// A region smaller than this is an eye or a neutral point, and not worth a sentence as territory.
const LEAST_REGION: usize = 3;
/// A region up to this size is thought of as a group's eyes.
const EYE_SPACE: usize = 8;

pub(super) fn inside_own(case: &Case) -> Option<Reason> {
    let at = case.played?;
    let region = territory(case.before, case.me, at).filter(|&region| (case.secure)(region))?;
    let for_a_group = (region.len() <= EYE_SPACE).then(|| life::already_alive(case)).flatten();
    for_a_group.or(Some(Reason::new(Kind::OwnTerritory, region, Some(at))))
}

pub(super) fn open_border(case: &Case) -> Option<Reason> {
    case.urgent_points().find_map(|gap| {
        let closed =
            with(case.before, case.me, gap).filter(|closed| closed.liberty_count(gap) > 1)?;
        let inside = case.before.neighbors(gap).filter(|&at| case.before.is_vacant(at));
        let region =
            inside.filter_map(|at| territory(&closed, case.me, at)).max_by_key(PointSet::len)?;
        let entered = with(&case.after, !case.me, gap)?;
        let is_open = region.iter().all(|at| territory(&case.after, case.me, at).is_none());
        let reason = Reason::new(Kind::OpenBorder, region, Some(gap)).answered(vec![gap.into()]);
        (region.len() >= LEAST_REGION && is_open && entered.liberty_count(gap) > 1)
            .then_some(reason)
    })
}

pub(super) fn early_pass(case: &Case) -> Option<Reason> {
    let best = case.urgent[0].point().filter(|_| case.turn.mv == Move::Pass)?;
    let region = case.before.flood(best, |at| case.before.is_vacant(at));
    let nobodys = Color::ALL.into_iter().all(|color| territory(case.before, color, best).is_none());
    let reason = Reason::new(Kind::EarlyPass, [best].into_iter().collect(), Some(best))
        .rather(vec![best.into()]);
    // Dead stones can border a region that the count would give to the one who passed.
    (nobodys && !(case.secure)(region) && region.len() >= LEAST_REGION).then_some(reason)
}

/// The empty region around a point, if only this player's stones surround it and the opponent has
/// stones elsewhere.
fn territory(board: &Board, color: Color, at: Point) -> Option<PointSet> {
    let region = board.is_vacant(at).then(|| board.flood(at, |next| board.is_vacant(next)))?;
    let theirs = board.stones(!color);
    ((board.border(&region) & theirs).is_empty() && !theirs.is_empty()).then_some(region)
}
