//! Relevance zones: the points on which a proof of capture depends.
//!
//! If the attacker captures after the defender passes, the same strategy answers every move outside
//! that proof's zone. Only the moves inside need reading, yet the proof covers the whole board. The
//! idea is from Shih and others, *A Novel Approach to Solving Goal-Achieving Problems for Board
//! Games* (2022).

use dvaoka_rules::{Board, Color, Point, PointSet};

/// Adds a group and every point next to it, which fixes its liberties.
pub(crate) fn add_surroundings(zone: &mut PointSet, board: &Board, group: Point) {
    for stone in board.group(group) {
        zone.insert(stone);
        zone.extend(board.neighbors(stone));
    }
}

/// Adds what makes the attacker's move capture the same stones whatever happens elsewhere.
pub(crate) fn add_attack(zone: &mut PointSet, board: &Board, attacker: Color, at: Point) {
    zone.insert(at);
    for next in board.neighbors(at) {
        if board.stone(next) == Some(!attacker) && board.liberty_count(next) == 1 {
            add_surroundings(zone, board, next);
        }
    }
}

/// Adds what keeps a point illegal for the defender.
pub(crate) fn add_refusal(zone: &mut PointSet, board: &Board, defender: Color, at: Point) {
    for next in board.neighbors(at) {
        zone.insert(next);
        if board.stone(next) == Some(defender) {
            add_surroundings(zone, board, next);
        }
    }
}

/// Makes the attacker's groups in the zone safe from moves outside it: each is included whole, with
/// `liberties` of its liberties if it has so many.
pub(crate) fn close(zone: &mut PointSet, board: &Board, attacker: Color, liberties: usize) {
    let mut done = PointSet::new();
    for stone in *zone {
        if board.stone(stone) != Some(attacker) || done.contains(stone) {
            continue;
        }
        done.extend(board.group(stone));
        let own = board.liberties(stone);
        let missing = liberties.saturating_sub((own & *zone).len());
        if missing > 0 {
            zone.extend((own - *zone).iter().take(missing));
        }
    }
    *zone |= done;
}
