//! Capture Go, where a sacrifice loses the game. The network knows only ordinary Go, so its moves
//! are checked by reading captures, ataris and escapes.

use std::sync::atomic::{AtomicBool, Ordering};

use dvaoka_rules::{Board, ByColor, Color, Game, Move, Point, PointSet};

use super::habits::last_liberties;

/// Worth more than any number of stones.
const WIN: i32 = 10_000;
/// How many quiet moves are read, in the order of preference.
const QUIET_MOVES: usize = 24;
/// The positions read after each first move, beyond which the reading stops short.
const BUDGET: u32 = 1500;

/// The first of the `preferred` moves that does as well as any move, reading `depth` moves ahead.
pub(super) fn choose(
    game: &Game,
    goal: u32,
    preferred: &[Point],
    depth: u8,
    cancel: &AtomicBool,
) -> Move {
    let (board, mover) = (game.board(), game.turn());
    let quiet = preferred.iter().take(QUIET_MOVES).map(|&at| Move::Play(at));
    let pass = (preferred.is_empty() && game.stones_to_place() == 0).then_some(Move::Pass);
    let forcing = forcing_moves(board, mover, None).into_iter().map(Move::Play);
    let any = game.legal_points().take(game.stones_to_place()).map(Move::Play);
    let legal = |&mv: &Move| game.check_as(mover, mv).is_ok();
    let mut choices = quiet.chain(pass).chain(forcing).chain(any).filter(legal);
    if depth == 0 {
        return choices.next().unwrap_or(Move::Pass);
    }

    let needed = game.captures().map(|taken| goal.saturating_sub(taken) as i32);
    let fight = Fight { board: board.clone(), mover, needed, last: [None; 2] };
    let mut best = (i32::MIN + 1, Move::Pass);
    for mv in choices.take_while(|_| !cancel.load(Ordering::Relaxed)) {
        let mut budget = BUDGET;
        let gain = fight.gain_of(mv, depth, (best.0.max(-2 * WIN), 2 * WIN), &mut budget);
        if gain > best.0 {
            best = (gain, mv);
        }
    }
    // Two passes give the game to whoever has captured more.
    let is_ahead = game.captures()[mover] > game.captures()[!mover];
    if best.0 < WIN / 2 && is_ahead && game.pass_ends_play(mover) { Move::Pass } else { best.1 }
}

/// A position being read.
#[derive(Clone)]
struct Fight {
    board: Board,
    mover: Color,
    /// The stones that each player has still to take.
    needed: ByColor<i32>,
    /// The last two moves read, latest first.
    last: [Option<Point>; 2],
}

impl Fight {
    /// The stones that the mover takes less those lost, exact within the window. A quick win counts
    /// for more than a slow one.
    fn gain_of(&self, mv: Move, depth: u8, (low, high): (i32, i32), budget: &mut u32) -> i32 {
        *budget = budget.saturating_sub(1);
        let mut next = self.clone();
        (next.mover, next.last) = (!self.mover, [mv.point(), self.last[0]]);
        let taken = if let Move::Play(at) = mv {
            next.board.play_unchecked(self.mover, at).captured.len() as i32
        } else {
            next.board.pass();
            0
        };
        next.needed[self.mover] -= taken;
        if taken > 0 && next.needed[self.mover] <= 0 {
            return WIN + i32::from(depth);
        }
        taken - next.best_gain(depth - 1, (taken - high, taken - low), budget)
    }

    fn best_gain(&self, depth: u8, (low, high): (i32, i32), budget: &mut u32) -> i32 {
        if depth == 0 || *budget == 0 {
            return 0;
        }
        // Playing elsewhere costs nothing, unless it leaves something in atari.
        let mut best = if last_liberties(&self.board, self.mover).is_empty() {
            0
        } else {
            self.gain_of(Move::Pass, depth.min(2), (low, high), budget)
        };
        let near: PointSet = self.last.into_iter().flatten().collect();
        let chased = self.last[1].map(|_| near | self.board.border(&near));
        for at in forcing_moves(&self.board, self.mover, chased) {
            if best >= high {
                break;
            }
            best = best.max(self.gain_of(at.into(), depth, (low.max(best), high), budget));
        }
        best
    }
}

/// Captures, then escapes, then ataris on the groups at the `chased` points, or on any.
fn forcing_moves(board: &Board, mover: Color, chased: Option<PointSet>) -> Vec<Point> {
    let (captures, escapes) = (last_liberties(board, !mover), last_liberties(board, mover));
    let prey = chased.unwrap_or_else(|| board.groups().collect()).iter();
    let prey = prey.filter(|&at| board.stone(at) == Some(!mover) && board.liberty_count(at) == 2);
    let ataris = prey.fold(PointSet::new(), |all, at| all | board.liberties(at));
    let points = captures.iter().chain(escapes - captures).chain(ataris - captures - escapes);
    points.filter(|&at| board.is_legal(mover, at)).collect()
}
