//! From expected ownership to the life or death of each group.

use dvaoka_rules::{Board, ByColor, Color, PointSet};

use crate::Ownership;

/// The dead stones, and those whose status is in doubt.
pub(super) fn dead_and_unsure(board: &Board, futures: &ByColor<Ownership>) -> (PointSet, PointSet) {
    let proven = ByColor::from_fn(|color| board.pass_alive(color, false));
    let (mut dead, mut unsure) = (PointSet::new(), PointSet::new());
    for id in board.groups() {
        let Some(color) = board.stone(id) else { continue };
        let group: PointSet = board.group(id).collect();
        if proven[color].stones.contains(id) {
            continue;
        }
        if proven[!color].territory.contains(id) {
            dead |= group;
            continue;
        }
        let [a, b] = Color::ALL.map(|first| futures[first].share(color, group));
        if a + b < -0.4 {
            dead |= group;
        }
        if a.min(b) < 0.2 && a.max(b) > -0.3 {
            unsure |= group;
        }
    }
    (dead, unsure)
}
