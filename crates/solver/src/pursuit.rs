//! The moves worth trying first in an open fight.

use std::cmp::Reverse;

use dvaoka_rules::{Board, Color, Point, PointSet};

use crate::{
    fight::{Fight, Position},
    liberties_after,
};

/// An attacker's move, and the slack that it uses.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Attack {
    pub at: Point,
    pub cost: u8,
}

/// The opposing groups that touch a group.
pub(crate) fn opponents(board: &Board, group: Point) -> PointSet {
    let enemy = board.stone(group).map(|owner| !owner);
    (board.group(group).flat_map(|stone| board.neighbors(stone)))
        .filter(|&next| board.stone(next) == enemy)
        .filter_map(|next| board.group_id(next))
        .collect()
}

/// The liberties of those groups that have no more than `most`.
fn liberties_of_weak(board: &Board, groups: PointSet, most: usize) -> PointSet {
    (groups.iter().filter(|&group| board.liberty_count(group) <= most))
        .fold(PointSet::new(), |all, group| all | board.liberties(group))
}

/// The moves that can gain liberties for a group at once: extending, and capturing a neighbour.
/// No other move takes a group out of atari.
pub(crate) fn rescues(board: &Board, group: Point) -> PointSet {
    board.liberties(group) | liberties_of_weak(board, opponents(board, group), 1)
}

/// The defender's legal [`rescues`], those that promise most liberties first.
pub(crate) fn defences(fight: &Fight, board: &Position) -> Vec<Point> {
    let color = fight.defender;
    let mut moves: Vec<_> =
        rescues(board, fight.target).iter().filter(|&at| board.allows(color, at)).collect();
    if moves.len() > 1 {
        moves.sort_by_cached_key(|&at| {
            Reverse(liberties_after(board, color, at) + 3 * board.victims(color, at).len())
        });
    }
    moves
}

fn vacant_border(board: &Board, points: PointSet) -> PointSet {
    points.iter().flat_map(|at| board.neighbors(at)).filter(|&at| board.is_vacant(at)).collect()
}

fn groups_next_to(board: &Board, points: PointSet, color: Color) -> PointSet {
    (points.iter().flat_map(|at| board.neighbors(at)))
        .filter(|&next| board.stone(next) == Some(color))
        .filter_map(|next| board.group_id(next))
        .collect()
}

/// The attacker's legal moves that `slack` can pay for, the most promising first.
///
/// An atari is free, and so is saving a surrounding group from atari. Any other move costs 1.
pub(crate) fn attacks(fight: &Fight, board: &Position, slack: u8) -> Vec<Attack> {
    let (target, color) = (fight.target, fight.attacker());
    let liberties = board.liberties(target);
    let count = liberties.len();
    let surrounding = opponents(board, target);

    let mut free = if count == 2 { liberties } else { PointSet::new() };
    let mut quiet = liberties;
    for group in surrounding.iter().filter(|&group| board.liberty_count(group) == 1) {
        free |= rescues(board, group);
    }
    // A move that takes no liberty is affordable only if slack is left for those that do.
    if usize::from(slack) + 1 >= count {
        let nets = vacant_border(board, liberties);
        quiet |= nets;
        if count == 2 && slack >= 3 {
            quiet |= vacant_border(board, nets);
        }
        let friends = groups_next_to(board, liberties, fight.defender);
        quiet |= liberties_of_weak(board, friends, 3);
        for group in surrounding | groups_next_to(board, liberties, color) {
            if board.liberty_count(group) <= count.min(3) {
                quiet |= board.liberties(group);
                quiet |= liberties_of_weak(board, opponents(board, group), 2);
            }
        }
    }

    let affordable = if slack == 0 { free } else { free | quiet };
    let mut moves: Vec<_> = (affordable.iter().filter(|&at| board.allows(color, at)))
        .map(|at| Attack { at, cost: u8::from(!free.contains(at)) })
        .collect();
    moves.sort_by_cached_key(|&Attack { at, cost }| {
        let denied = if liberties.contains(at) {
            liberties_after(board, fight.defender, at)
        } else {
            2 * board.neighbors(at).filter(|&next| liberties.contains(next)).count()
        };
        (cost, Reverse(2 * denied + liberties_after(board, color, at).min(3)))
    });
    moves
}
