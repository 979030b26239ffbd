//! Reading fights ahead, with alpha-beta over the gaps of the chains in danger.

use std::cmp::Reverse;

use dvaoka_rules::{ByColor, Color};

use super::danger::{Danger, SAFE, Surveyor};
use crate::grid::{Grid, Index};

/// The value of one captured dot.
const DOT: i32 = 100;
/// The value of reaching the target, or of being able to ground and win.
const WIN: i32 = 1_000_000;
/// Hundredths of a chain that are as good as lost, by its gaps, when its owner is to move.
const RISK_TO_MOVE: [i32; SAFE] = [0, 35, 14, 5, 1];
/// The same when the enemy is to move.
const RISK_TO_WAIT: [i32; SAFE] = [0, 45, 24, 8, 2];
/// The chains that a search keeps track of, besides those that its moves touch.
const WATCHED: usize = 8;
/// The moves that are tried below the first.
const WIDTH: usize = 7;
/// The depth that a move uses up, unless it is forcing.
const PLY: i32 = 3;

pub(super) struct Reader {
    surveyor: Surveyor,
    target: Option<u32>,
    /// The positions that may still be looked at.
    budget: u32,
}

impl Reader {
    pub fn new(grid: &Grid, target: Option<u32>, budget: u32) -> Self {
        Self { surveyor: Surveyor::new(grid), target, budget }
    }

    /// The most pressing dangers on the whole field, the worst first.
    pub fn dangers(&mut self, grid: &Grid) -> Vec<Danger> {
        most_pressing(self.surveyor.survey(grid, grid.indices()))
    }

    /// The best of some moves: by one move's outcome, then as deeply as the budget allows.
    pub async fn best<P: Future>(
        &mut self,
        grid: &Grid,
        color: Color,
        moves: Vec<Index>,
        pause: impl Fn() -> P,
    ) -> Option<Index> {
        let dangers = self.dangers(grid);
        let mut ranked: Vec<_> = (moves.into_iter())
            .map(|at| (self.value_of(grid, color, at, &dangers, 0, (-2 * WIN, 2 * WIN)), at))
            .collect();
        ranked.sort_by_key(|&(value, _)| Reverse(value));
        ranked.truncate(2 * WIDTH);
        for plies in 2..12 {
            let mut alpha = -2 * WIN;
            for place in 0..ranked.len() {
                pause().await;
                let (at, depth) = (ranked[place].1, plies * PLY);
                let value = self.value_of(grid, color, at, &dangers, depth, (alpha, 2 * WIN));
                if self.budget == 0 {
                    return Some(ranked[0].1);
                }
                if value > alpha {
                    alpha = value;
                    ranked[..=place].rotate_right(1);
                }
            }
        }
        ranked.first().map(|&(_, at)| at)
    }

    /// The value of a move to its player.
    fn value_of(
        &mut self,
        grid: &Grid,
        color: Color,
        at: Index,
        before: &[Danger],
        depth: i32,
        (alpha, beta): (i32, i32),
    ) -> i32 {
        self.budget = self.budget.saturating_sub(1);
        let mut grid = grid.clone();
        grid.play(color, at);
        let has_won = |color| self.target.is_some_and(|target| grid.captured[color] >= target);
        if has_won(color) || has_won(!color) {
            return if has_won(color) { WIN + depth } else { -WIN - depth };
        }
        let is_behind = |score: ByColor<u32>| score[color] < score[!color];
        if is_behind(grid.captured) && is_behind(grid.after_grounding(!color)) {
            return -WIN - depth;
        }
        let seeds = before.iter().map(|danger| danger.seed).chain([at]).chain(grid.around(at));
        let dangers = most_pressing(self.surveyor.survey(&grid, seeds));
        let answers = before.iter().any(|danger| danger.gaps == [at]);
        let threatens = dangers.iter().any(|it| it.color != color && it.gaps.len() == 1);
        let depth = depth - if answers || threatens { 1 } else { PLY };
        -self.search(&grid, !color, &dangers, depth, (-beta, -alpha))
    }

    /// The value of a position to the player to move.
    fn search(
        &mut self,
        grid: &Grid,
        color: Color,
        dangers: &[Danger],
        depth: i32,
        (mut alpha, beta): (i32, i32),
    ) -> i32 {
        let mut best = None;
        if depth > 0 && self.budget > 0 {
            for at in fighting_moves(grid, dangers).into_iter().take(WIDTH) {
                let value = self.value_of(grid, color, at, dangers, depth, (alpha, beta));
                best = best.max(Some(value));
                alpha = alpha.max(value);
                if alpha >= beta {
                    break;
                }
            }
        }
        best.unwrap_or_else(|| estimate(grid, color, dangers))
    }
}

fn urgency(danger: &Danger) -> i32 {
    danger.worth * RISK_TO_WAIT[danger.gaps.len()] * if danger.gaps.len() == 1 { 4 } else { 1 }
}

fn most_pressing(mut dangers: Vec<Danger>) -> Vec<Danger> {
    dangers.sort_by_key(|danger| Reverse(urgency(danger)));
    dangers.truncate(WATCHED);
    dangers
}

/// The gaps of the chains in danger and the points beside them, the most urgent first.
pub(super) fn fighting_moves(grid: &Grid, dangers: &[Danger]) -> Vec<Index> {
    let mut moves: Vec<(Index, i32)> = Vec::new();
    let mut add = |at: Index, weight: i32| match moves.iter_mut().find(|(known, _)| *known == at) {
        Some((_, sum)) => *sum += weight,
        None => moves.push((at, weight)),
    };
    for danger in dangers {
        for &gap in &danger.gaps {
            add(gap, 8 * urgency(danger));
            if danger.gaps.len() == 2 {
                let beside =
                    grid.straight(gap).into_iter().filter(|&it| grid.cell(it).is_playable());
                beside.for_each(|at| add(at, urgency(danger)));
            }
        }
    }
    moves.sort_by_key(|&(_, weight)| Reverse(weight));
    moves.into_iter().map(|(at, _)| at).collect()
}

/// The value of a position to the player to move, with no reading.
fn estimate(grid: &Grid, color: Color, dangers: &[Danger]) -> i32 {
    let mut value = DOT * (grid.captured[color] as i32 - grid.captured[!color] as i32);
    // The largest capture on offer is taken at once. Failing that, one threatened chain is saved.
    let mut has_moved = false;
    for danger in dangers.iter().filter(|it| it.color != color) {
        let takes = danger.gaps.len() == 1 && !std::mem::replace(&mut has_moved, true);
        value += danger.worth * if takes { DOT } else { RISK_TO_WAIT[danger.gaps.len()] };
    }
    for danger in dangers.iter().filter(|it| it.color == color) {
        let falls = danger.gaps.len() == 1 && std::mem::replace(&mut has_moved, true);
        value -= danger.worth * if falls { DOT * 4 / 5 } else { RISK_TO_MOVE[danger.gaps.len()] };
    }
    value
}
