//! Lines that show a learner an escape or a ko, where any line with the right result will not do.

use std::cmp::Reverse;

use dvaoka_rules::{Board, Color, Move, Point};

use crate::{
    Fate, Goal, Solver,
    fight::{Exhausted, Read, play, played},
    line::MAX_LINE,
};

/// The further quiet moves that an escape has to withstand to be worth showing.
const EXTRA_SLACK: u8 = 2;
/// The positions that may go into testing one escape that way.
const TEST_BUDGET: u64 = 8_000;
/// With more liberties than this, such a test nearly always runs out of positions.
const MOST_LIBERTIES: usize = 3;
/// A ko that is further off than so many moves explains nothing.
const MAX_KO_LINE: usize = 6;

impl Solver {
    /// Play that gets the target away, with the defender to move in the open. It ends when the
    /// target has three liberties, or the attacker has no threat left.
    ///
    /// Unlike the line of a [`Proof`](crate::Proof), it heads for open space, and is tested against
    /// a looser pursuit than the slack allows. `None` if that catches every escape.
    pub fn escape(&mut self, board: &Board) -> Option<Vec<Move>> {
        let (mut board, mut line) = (board.clone(), Vec::new());
        loop {
            let run = self.sturdiest_escape(&board)?.into();
            play(&mut board, self.fight.defender, run);
            line.push(run);
            let is_out = board.liberty_count(self.fight.target) > 2 || line.len() + 2 > MAX_LINE;
            let Some(attack) = (!is_out).then(|| self.resistance(&board, Goal::Save)).flatten()
            else {
                return Some(line);
            };
            play(&mut board, self.fight.attacker(), attack.into());
            line.push(attack.into());
        }
    }

    /// The shortest play that keeps a [`Fate::Ko`] and ends with the ko being taken. If that takes
    /// more than six moves, only a first move that keeps it.
    pub fn ko_line(&mut self, board: &Board, turn: Color) -> Vec<Move> {
        self.refill();
        let shortest =
            (0..=MAX_KO_LINE).find_map(|moves| self.toward_ko(board, turn, moves).ok()?);
        shortest.unwrap_or_else(|| {
            let mut moves = self.local_moves(board, turn).into_iter();
            let keeps = |&at: &Point| self.fate(&played(board, turn, at), !turn) == Fate::Ko;
            moves.find(keeps).into_iter().map(Move::Play).collect()
        })
    }

    fn sturdiest_escape(&mut self, board: &Board) -> Option<Point> {
        let (target, defender) = (self.fight.target, self.fight.defender);
        let mut moves = self.local_moves(board, defender);
        moves.sort_by_cached_key(|&at| Reverse(room(&played(board, defender, at), target)));
        let holds = |solver: &mut Self, at| {
            let next = played(board, defender, at);
            solver.reaches(&next, !defender, Goal::Save) == Some(true)
                && !solver.falls_to_loose_pursuit(&next)
        };
        // A ladder breaker can be anywhere.
        (moves.into_iter().find(|&at| holds(self, at)))
            .or_else(|| self.best_move(board, Goal::Save).filter(|&at| holds(self, at)))
    }

    fn falls_to_loose_pursuit(&mut self, board: &Board) -> bool {
        if board.liberty_count(self.fight.target) > MOST_LIBERTIES {
            return false;
        }
        let slack = self.slack;
        (self.slack, self.fight.budget) = (slack.saturating_add(EXTRA_SLACK), TEST_BUDGET);
        let capture = self.pursue(board, self.fight.attacker(), self.fight.defender);
        self.slack = slack;
        matches!(capture, Ok(Some(_)))
    }

    fn toward_ko(&mut self, board: &Board, turn: Color, moves: usize) -> Read<Option<Vec<Move>>> {
        if board.ko(turn).is_some() {
            return Ok(Some(Vec::new()));
        } else if moves == 0 {
            return Ok(None);
        }
        for at in self.local_moves(board, turn) {
            self.fight.budget = self.fight.budget.checked_sub(1).ok_or(Exhausted)?;
            let next = played(board, turn, at);
            let keeps_ko = match next.ko(!turn) {
                Some(taken) if taken == self.fight.target => true,
                None if moves == 1 => false,
                _ => self.read_fate(&next, !turn)? == Fate::Ko,
            };
            if keeps_ko && let Some(mut line) = self.toward_ko(&next, !turn, moves - 1)? {
                line.insert(0, at.into());
                return Ok(Some(line));
            }
        }
        Ok(None)
    }
}

/// A group's liberties, and then the empty points that lie behind them.
fn room(board: &Board, group: Point) -> (usize, usize) {
    let liberties = board.liberties(group);
    (liberties.len(), board.border(&liberties).iter().filter(|&at| board.is_vacant(at)).count())
}
