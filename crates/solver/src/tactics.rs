//! Short readings that involve no single target.

use dvaoka_rules::{Board, Color, Point, PointSet};

use crate::{Fate, Solver, fight::played};

/// The liberties that a stone on this empty point would have. Of the points that it frees by
/// capturing, only those next to it are counted.
pub fn liberties_after(board: &Board, color: Color, at: Point) -> usize {
    let mut liberties = PointSet::new();
    for next in board.neighbors(at) {
        match board.stone(next) {
            Some(owner) if owner == color => liberties |= board.liberties(next),
            Some(_) if board.liberty_count(next) > 1 => {}
            _ => _ = liberties.insert(next),
        }
    }
    liberties.remove(at);
    liberties.len()
}

/// The stones that this move puts in a double atari that works: whatever the reply, one of the
/// groups is captured next, and not in a ko or a snapback. Empty for any other move.
pub fn double_atari(board: &Board, color: Color, at: Point) -> PointSet {
    if !board.is_legal(color, at) {
        return PointSet::new();
    }
    let next = played(board, color, at);
    let attacked: PointSet = next
        .neighbors(at)
        .filter(|&stone| next.stone(stone) == Some(!color) && next.liberty_count(stone) == 1)
        .filter_map(|stone| next.group_id(stone))
        .collect();
    let one_falls = |board: &Board| attacked.iter().any(|group| falls_cleanly(board, group));
    let works = attacked.len() >= 2
        && (next.size().points())
            .filter(|&reply| next.is_legal(!color, reply))
            .all(|reply| one_falls(&played(&next, !color, reply)));
    attacked.iter().filter(|_| works).flat_map(|group| next.group(group)).collect()
}

/// Whether a group can be captured now by a stone that cannot be taken back.
fn falls_cleanly(board: &Board, group: Point) -> bool {
    let (Some(owner), Some(last)) = (board.stone(group), board.liberties(group).first()) else {
        return false;
    };
    board.liberty_count(group) == 1
        && board.is_legal(!owner, last)
        && played(board, !owner, last).liberty_count(last) > 1
}

/// Whether two stones of one color are joined although the opponent moves next: they are one
/// group, or they share liberties and no stone put on one of those can cut them.
///
/// Looser links, such as a knight's move, are not recognised.
pub fn connected(board: &Board, one: Point, other: Point) -> bool {
    let Some(owner) = board.stone(one).filter(|&owner| board.stone(other) == Some(owner)) else {
        return false;
    };
    let joined = |board: &Board| board.group_id(one) == board.group_id(other);
    let shared = board.liberties(one) & board.liberties(other);
    let fails = |cut| {
        let next = played(board, !owner, cut);
        let both_stand = next.stone(one).is_some() && next.stone(other).is_some();
        let mut others = shared.iter().filter(|&link| next.is_legal(owner, link));
        both_stand
            && (others.any(|link| played(&next, owner, link).liberty_count(link) > 1)
                || Solver::open(&next, cut)
                    .is_some_and(|mut solver| solver.fate(&next, owner) == Fate::Captured))
    };
    joined(board)
        || !shared.is_empty() && shared.iter().filter(|&cut| board.is_legal(!owner, cut)).all(fails)
}

/// Whether the stone on a point is one of three of its color in a square whose fourth point is empty.
pub fn makes_empty_triangle(board: &Board, at: Point) -> bool {
    let Some(color) = board.stone(at) else { return false };
    board.diagonals(at).any(|across| {
        let sides = board.neighbors(at).filter(|next| next.distance(across) == 1);
        let others: Vec<_> = sides.chain([across]).map(|point| board.stone(point)).collect();
        others.iter().filter(|&&stone| stone == Some(color)).count() == 2 && others.contains(&None)
    })
}
