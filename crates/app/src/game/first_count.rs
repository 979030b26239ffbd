//! The count by territory of release 0.1.0. Its logs do not say how a game was counted, so a game
//! that ended then is counted this way for good. Nothing here may change.
//!
//! It filled the neutral points that anybody safely could, and called it seki when a group still
//! touched one and had no two eyes to fall back on.

use dvaoka_rules::{Board, ByColor, Color, Counting, Game, Point, PointSet};

/// The surrounded points that belong to groups in seki.
pub fn uncounted(game: &Game) -> PointSet {
    let board = game.board();
    let living = &ByColor::from_fn(|color| board.stones(color) - game.dead());
    let territory = game.score_by(Counting::Area, game.dead()).territory;
    let owned = living.black | living.white | territory.black | territory.white;
    let neutral: PointSet =
        board.size().points().filter(|&at| board.is_vacant(at) && !owned.contains(at)).collect();
    let unfillable = unfillable(board, living, neutral);
    if unfillable.is_empty() {
        return PointSet::new();
    }
    let mut found = PointSet::new();
    for color in Color::ALL {
        for group in linked_groups(board, living[color] | territory[color], neutral) {
            let space = group & territory[color];
            let stuck = !(board.border(&group) & unfillable).is_empty();
            if stuck && eye_count(board, space, living[!color]) < 2 {
                found |= space;
            }
        }
    }
    found
}

/// The neutral points where any stone would leave itself or a living group in atari.
fn unfillable(board: &Board, living: &ByColor<PointSet>, mut neutral: PointSet) -> PointSet {
    let mut board = board.clone();
    let mut living = *living;
    loop {
        let before = neutral;
        for at in before {
            for color in Color::ALL {
                let threatens =
                    |next: Point| living[!color].contains(next) && board.liberty_count(next) <= 2;
                let mut filled = board.clone();
                filled.play_unchecked(color, at);
                if filled.liberty_count(at) >= 2 && !board.neighbors(at).any(threatens) {
                    board = filled;
                    living[color].insert(at);
                    neutral.remove(at);
                    break;
                }
            }
        }
        if neutral == before {
            return neutral;
        }
    }
}

/// Splits one player's stones and territory into parts that cannot be cut apart: those that touch,
/// or that share two neutral liberties.
fn linked_groups(board: &Board, area: PointSet, neutral: PointSet) -> Vec<PointSet> {
    let mut groups: Vec<(PointSet, PointSet)> = Vec::new();
    for mut points in board.regions(area) {
        let mut liberties = board.border(&points) & neutral;
        while let Some(linked) = groups.iter().position(|other| (other.1 & liberties).len() >= 2) {
            let other = groups.swap_remove(linked);
            points |= other.0;
            liberties |= other.1;
        }
        groups.push((points, liberties));
    }
    groups.into_iter().map(|(points, _)| points).collect()
}

/// How many eyes a group's surrounded points give it.
fn eye_count(board: &Board, space: PointSet, opponent: PointSet) -> usize {
    let eyes = |region: PointSet| match region.first() {
        Some(at) if region.len() == 1 => {
            let allowed = usize::from(board.diagonals(at).count() == 4);
            usize::from(board.diagonals(at).filter(|&by| opponent.contains(by)).count() <= allowed)
        }
        // Up to six points nearly filled with dead stones can still be reduced to one eye.
        _ if region.len() > 6 || region.iter().filter(|&at| board.is_vacant(at)).count() > 2 => 2,
        _ => 1,
    };
    board.regions(space).map(eyes).sum()
}
