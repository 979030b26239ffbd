//! The last moves on a small board, read over the whole of it.

use dvaoka_rules::{Board, Color, Move, PointSet};
use rustc_hash::FxHashMap;

use crate::{
    fight::{Exhausted, Read, played},
    liberties_after,
};

/// The most moves of the player's own that a proof may take.
const MAX_MOVES: u8 = 12;

/// Proves that a player ends with at least so many points by area, whatever the opponent does and
/// with no ko to win. Two proofs that share out the whole board give a position's exact result.
#[derive(Debug)]
pub struct Endgame {
    player: Color,
    points: usize,
    budget: u64,
    /// For each position, `None` if it is won, or else the moves that are not enough.
    table: FxHashMap<(u64, Color), Option<u8>>,
}

impl Endgame {
    /// A prover that may read `budget` positions over all its questions.
    pub fn new(player: Color, points: usize, budget: u64) -> Self {
        Self { player, points, budget, table: FxHashMap::default() }
    }

    /// Whether the points are proved with `turn` to move. `false` proves nothing.
    pub fn secures(&mut self, board: &Board, turn: Color) -> bool {
        let rounds = (3..=MAX_MOVES).step_by(3).map(|moves| self.visit(board, turn, moves));
        rounds.map_while(Result::ok).any(|won| won)
    }

    fn visit(&mut self, board: &Board, turn: Color, moves: u8) -> Read<bool> {
        let key = (board.hash(), turn);
        let is_plain = board.ko(turn).is_none();
        match self.table.get(&key).filter(|_| is_plain) {
            Some(None) => return Ok(true),
            Some(&Some(too_few)) if moves <= too_few => return Ok(false),
            _ => self.budget = self.budget.checked_sub(1).ok_or(Exhausted)?,
        }
        let [own, other] = [self.player, !self.player].map(|color| {
            let safe = board.pass_alive(color, false);
            safe.stones | safe.territory
        });
        let is_lost = board.size().area() - other.len() < self.points;
        let won = own.len() >= self.points
            || !is_lost && moves > 0 && self.try_moves(board, turn, moves, own | other)?;
        if is_plain {
            self.table.insert(key, (!won).then_some(if is_lost { u8::MAX } else { moves }));
        }
        Ok(won)
    }

    fn try_moves(&mut self, board: &Board, turn: Color, moves: u8, safe: PointSet) -> Read<bool> {
        let proving = turn == self.player;
        // The opponent has ko threats without end, so no ko is forbidden to them.
        let board = &if proving { board.clone() } else { played(board, turn, Move::Pass) };
        let open = board.size().points().filter(|&at| !safe.contains(at));
        let mut points: Vec<_> = open.filter(|&at| board.is_legal(turn, at)).collect();
        points.sort_by_cached_key(|&at| {
            let is_urgent = board.neighbors(at).any(|next| board.liberty_count(next) == 1);
            let touches = board.neighbors(at).any(|next| board.stone(next) == Some(!turn));
            (liberties_after(board, turn, at) < 2, !is_urgent, !touches)
        });
        for mv in points.into_iter().map(Move::Play).chain((!proving).then_some(Move::Pass)) {
            if self.visit(&played(board, turn, mv), !turn, moves - u8::from(proving))? == proving {
                return Ok(proving);
            }
        }
        Ok(!proving)
    }
}
