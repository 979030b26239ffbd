//! Showing that a group is dead by capturing it, whatever its owner tries.

use dvaoka_rules::{Board, Color, Game, Move, Point, PointSet};
use dvaoka_solver::{Goal, Leeway, Solver};

use super::{Judge, foresight};
use crate::{Ban, Limits, finish, pause};

const VISITS: u32 = 96;

/// The liberties of the target that are looked at even if the network sees no need for them.
const LIBERTIES_TRIED: usize = 8;

/// The moves that the solver is asked about, and the positions that it may read for each.
const PROOFS: usize = 6;
const PROOF_BUDGET: u64 = 15_000;

/// A move keeps the target dead if its hold on it is within this of the firmest.
const SLACK: f32 = 0.15;

impl Judge {
    /// The next move toward capturing the group on `target`, for the player to move.
    ///
    /// It answers the owner's attempts to live and otherwise takes liberties away, so calling it
    /// after each of the owner's moves or passes ends with a dead group off the board. It is a pass
    /// when the opponent has no stone on `target`, or when no move gets any closer.
    pub fn refute(&mut self, game: &Game, target: Point) -> Move {
        finish(self.refute_in_steps(game, target))
    }

    /// [`refute`](Self::refute) for a [`Job`](crate::Job).
    pub async fn refute_in_steps(&mut self, game: &Game, target: Point) -> Move {
        let (board, attacker) = (game.board(), game.turn());
        if board.stone(target) != Some(!attacker) {
            return Move::Pass;
        }
        let is_legal = |&at: &Point| game.check_as(attacker, at.into()).is_ok();
        let liberties = board.liberties(target);
        if let Some(last) = liberties.first().filter(|at| liberties.len() == 1 && is_legal(at)) {
            return last.into();
        }
        let moves = self.promising(game, target).await;
        let is_short = liberties.len() <= 3;
        let solver = Solver::new(board, target).map(|solver| {
            let fenced = || Solver::fenced(board, target, Leeway::new(2, true));
            (!solver.is_enclosed() && !is_short).then(fenced).flatten().unwrap_or(solver)
        });
        let Some(solver) = solver else { return Move::Pass };
        let mut solver = solver.with_budget(PROOF_BUDGET);
        for &at in moves.iter().take(PROOFS) {
            pause().await;
            let mut after = board.clone();
            after.play_unchecked(attacker, at);
            if solver.reaches(&after, !attacker, Goal::Capture) == Some(true) {
                return at.into();
            }
        }
        let by_reading = solver.best_move(board, Goal::Capture).filter(is_legal);
        by_reading.or(moves.first().copied()).map_or(Move::Pass, Move::Play)
    }

    /// The moves near the target that the network expects to keep it dead, most direct first.
    async fn promising(&mut self, game: &Game, target: Point) -> Vec<Point> {
        let (board, attacker) = (game.board(), game.turn());
        let even = foresight::even_game(&mut self.evaluator, board, attacker);
        let near = neighborhood(board, attacker, target);
        let is_out =
            |&at: &Point| !near.contains(at) || game.check_as(attacker, at.into()).is_err();
        let elsewhere = game.size().points().filter(is_out).map(Move::Play).chain([Move::Pass]);
        let mut limits = Limits::visits(VISITS);
        limits.bans.push(Ban::new(attacker, elsewhere, 1));

        let liberties = board.liberties(target);
        self.search.clear();
        let report = self.search.run_trying(even.game(), &limits, liberties, LIBERTIES_TRIED).await;

        // The stones around the target count too: a capture that costs the wall proves nothing.
        let group: PointSet = board.group(target).collect();
        let walls = near & board.stones(attacker);
        let visited = report.candidates.iter().filter(|candidate| candidate.visits > 0);
        let mut moves: Vec<_> = visited
            .filter_map(|candidate| {
                let ownership = self.search.ownership_after(candidate.mv, game);
                let hold = ownership.share(attacker, group) + ownership.share(attacker, walls);
                Some((candidate.mv.point()?, hold))
            })
            .collect();
        let firmest = moves.iter().map(|&(_, hold)| hold).fold(f32::MIN, f32::max);
        moves.retain(|&(_, hold)| hold >= firmest - SLACK);
        moves.sort_by_key(|&(at, _)| detour(board, attacker, target, at));
        moves.into_iter().map(|(at, _)| at).collect()
    }
}

/// The target's surroundings: what it could reach in a few steps, and the attacker's groups there
/// with their liberties.
fn neighborhood(board: &Board, attacker: Color, target: Point) -> PointSet {
    let with_groups =
        |points: PointSet| points | points.iter().flat_map(|at| board.group(at)).collect();
    let mut near: PointSet = board.group(target).collect();
    for _ in 0..3 {
        near |= with_groups(board.border(&(near - board.stones(attacker))));
    }
    let short = (near & board.stones(attacker)).iter().filter(|&at| board.liberty_count(at) <= 4);
    near | board.border(&short.collect())
}

/// How indirect a move is: 0 takes a liberty safely, 1 prepares that, 2 is a sacrifice on a
/// liberty, and 3 is anything else.
fn detour(board: &Board, attacker: Color, target: Point, at: Point) -> u8 {
    let safe_liberties = |board: &Board| {
        let is_safe = |&liberty: &Point| {
            let mut after = board.clone();
            after.play_unchecked(attacker, liberty);
            after.liberty_count(liberty) >= 2
        };
        board.liberties(target).iter().filter(is_safe).collect::<PointSet>()
    };
    let before = safe_liberties(board);
    let mut after = board.clone();
    after.play_unchecked(attacker, at);
    if before.contains(at) {
        0
    } else if safe_liberties(&after).len() > before.len() {
        1
    } else if board.liberties(target).contains(at) {
        2
    } else {
        3
    }
}
