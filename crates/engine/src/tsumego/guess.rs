//! The answer where no group has been read out: the search's move, and what it seems to be for.

use dvaoka_rules::{Point, PointSet};
use dvaoka_solver::{Goal, Solver};

use super::{Brief, Case, Purpose, Solution, Tsumego, inquiry::Inquiry};
use crate::pause;

/// More visits than these seldom change the search's mind.
const VISITS: u32 = 4_000;
/// The positions for one question about a chase, which cannot pause.
pub(super) const CHASE: u64 = 10_000;

impl Tsumego {
    /// `largest` is the hemmed-in group with most at stake.
    pub(super) async fn guess(
        &mut self,
        case: &Case,
        brief: Brief,
        largest: Option<&Inquiry>,
    ) -> Solution {
        let board = &case.now.board;
        let unread = largest.filter(|inquiry| !inquiry.is_finished);
        let swing = |&id: &Point| case.stage.swing(board.group(id).collect());
        let shakiest = board
            .groups()
            .filter(|id| swing(id) > 0.5)
            .max_by(|a, b| swing(a).total_cmp(&swing(b)));
        let target = brief.target.or(unread.map(|inquiry| inquiry.target)).or(shakiest);
        let attacks = target.map(|target| board.stone(target) != Some(case.now.color));
        let purpose = match (attacks, unread.is_some()) {
            (None, _) => Purpose::Best,
            (Some(true), true) => Purpose::Kill,
            (Some(false), true) => Purpose::Live,
            (Some(true), false) => Purpose::Capture,
            (Some(false), false) => Purpose::Save,
        };

        let captures = match target.filter(|_| purpose == Purpose::Capture) {
            Some(target) => captures(case, target).await.unwrap_or_default(),
            None => PointSet::new(),
        };
        let is_known = !captures.is_empty() && brief.target.is_some();
        let (first, visits) =
            if is_known { (captures, super::RANKING) } else { (case.field, VISITS) };
        let line = self.ranked(case, first, Some(visits)).await.into_iter().next();
        let mut solution = Solution::guess(purpose, target, line.unwrap_or_default());
        if let Some(&best) = solution.answers.first().filter(|&&at| captures.contains(at)) {
            solution.answers.extend(captures.iter().filter(|&at| at != best));
            solution.proved = true;
            solution.line.truncate(1);
        }
        solution
    }
}

/// The moves near the stones that chase a group down, unless it is caught already.
async fn captures(case: &Case, target: Point) -> Option<PointSet> {
    let mut solver = Solver::open(&case.now.board, target)?.with_budget(CHASE);
    let mut catches = |at| {
        let next = case.now.after(at);
        solver.reaches(&next.board, next.color, Goal::Capture)
    };
    (!catches(None)?).then_some(())?;
    let mut moves = PointSet::new();
    for at in case.field.iter().filter(|&at| case.now.board.is_legal(case.now.color, at)) {
        pause().await;
        moves.extend(catches(Some(at))?.then_some(at));
    }
    Some(moves)
}
