//! Reading in an enclosure: every move is tried, to the end.
//!
//! One player, the *prover*, has an [`Aim`] to reach, and the other only has to hold out, so a line
//! that repeats is a loss for the prover. That makes each result a property of the position, not of
//! the path to it. A position met again on the path is assumed to hold; if it is then won after
//! all, the results that leaned on the assumption are forgotten.

use std::cmp::Reverse;

use dvaoka_rules::{Board, ByColor, Color, Move, Point, PointSet};
use rustc_hash::FxHashMap;

use crate::{
    enclosure::Enclosure,
    fight::{Exhausted, Fight, Position, Read},
    liberties_after,
};

const MAX_PLIES: usize = 400;

/// What the prover wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    /// The attacker takes the target.
    Capture,
    /// The defender makes it safe by Benson's test.
    TwoEyes,
    /// The defender does that, or gets it a liberty outside the arena.
    Breakout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Status {
    Won,
    Held,
    /// Held, if a position on the path is.
    Assumed,
    /// On the path; `leaned_on` once another result assumes that it holds.
    Open {
        leaned_on: bool,
    },
}

/// What is known of the positions in one enclosure.
#[derive(Debug)]
pub(crate) struct Siege {
    pub enclosure: Enclosure,
    table: FxHashMap<u64, Status>,
    /// The keys that are `Assumed`, oldest first.
    assumed: Vec<u64>,
    /// How often a move has decided a position. Good moves stay good in nearby positions.
    history: ByColor<Vec<u32>>,
}

impl Siege {
    pub fn new(enclosure: Enclosure) -> Self {
        let history = ByColor::from_fn(|_| vec![0; Point::INDICES]);
        Self { enclosure, table: FxHashMap::default(), assumed: Vec::new(), history }
    }

    /// Reads whether the prover reaches the aim.
    pub fn read(
        &mut self,
        fight: &mut Fight,
        board: &Position,
        turn: Color,
        aim: Aim,
    ) -> Read<bool> {
        let prover = if aim == Aim::Capture { fight.attacker() } else { fight.defender };
        let status = Search { siege: self, fight, aim, prover }.visit(board, turn, 0);
        // With the path gone, what is still assumed either stands or was never finished.
        for key in self.assumed.drain(..) {
            match status {
                Ok(_) => self.table.insert(key, Status::Held),
                Err(Exhausted) => self.table.remove(&key),
            };
        }
        Ok(status? == Status::Won)
    }

    /// The legal moves in the arena, the most natural first.
    pub fn moves(&self, fight: &Fight, board: &Position, turn: Color) -> Vec<Point> {
        let fills_own_eye = |at| {
            turn == fight.defender
                && board
                    .neighbors(at)
                    .all(|next| board.group_id(next) == board.group_id(fight.target))
        };
        let mut moves: Vec<_> = (self.enclosure.arena.iter())
            .filter(|&at| board.allows(turn, at) && !fills_own_eye(at))
            .collect();
        moves.sort_by_cached_key(|&at| Reverse(self.promise(fight, board, turn, at)));
        moves
    }

    fn promise(&self, fight: &Fight, board: &Position, turn: Color, at: Point) -> i32 {
        let (mut score, mut room) = (0, 0);
        for next in board.neighbors(at) {
            let liberties = board.liberty_count(next);
            match board.stone(next) {
                None => room += 1,
                Some(_)
                    if liberties == 1 && board.group_id(next) == board.group_id(fight.target) =>
                {
                    score += 200;
                }
                Some(owner) if liberties == 1 => score += if owner == turn { 4 } else { 12 },
                Some(_) => {}
            }
        }
        if room < 2 && liberties_after(board, turn, at) < 2 {
            score -= if turn == fight.defender { 20 } else { 8 };
        }
        let remembered = (self.history[turn][at.index()] + 1).ilog2() as i32;
        score + 4 * room + 2 * remembered
    }

    /// Whether the target is safe by Benson's test.
    pub fn has_two_eyes(&self, fight: &Fight, board: &Board) -> bool {
        let Enclosure { arena, spoiled, .. } = self.enclosure;
        let is_own = |at| board.stone(at) == Some(fight.defender);
        // The test itself is slow, so first look for two holes that could pass it.
        let mut holes: PointSet = arena.iter().filter(|&at| !is_own(at)).collect();
        let mut eyes = 0;
        let mut waiting = Vec::new();
        while let Some(start) = (holes - spoiled).first() {
            holes.remove(start);
            waiting.push(start);
            let mut sound = true;
            while let Some(at) = waiting.pop() {
                sound &= !spoiled.contains(at)
                    && (!board.is_vacant(at) || board.neighbors(at).any(is_own));
                waiting.extend(board.neighbors(at).filter(|&next| holes.remove(next)));
            }
            eyes += usize::from(sound);
        }
        eyes >= 2 && board.pass_alive(fight.defender, false).stones.contains(fight.target)
    }

    /// Whether two points that do not touch are left where eyes could be.
    fn has_room_for_eyes(&self, fight: &Fight, board: &Board) -> bool {
        let target = board.group_id(fight.target);
        let mut room = (self.enclosure.arena - self.enclosure.spoiled)
            .iter()
            .filter(|&at| board.group_id(at) != target);
        match (room.next(), room.next(), room.next()) {
            (Some(one), Some(other), None) => one.distance(other) > 1,
            (_, _, third) => third.is_some(),
        }
    }

    fn has_broken_out(&self, fight: &Fight, board: &Board) -> bool {
        self.enclosure.has_exit
            && !(board.liberties(fight.target) - self.enclosure.arena).is_empty()
    }
}

struct Search<'a> {
    siege: &'a mut Siege,
    fight: &'a mut Fight,
    aim: Aim,
    prover: Color,
}

impl Search<'_> {
    /// Whether the prover has won, in a position that needs no reading.
    fn settled(&self, board: &Position, turn: Color) -> Option<bool> {
        let (siege, fight) = (&*self.siege, &*self.fight);
        let attacking = self.aim == Aim::Capture;
        let falls_now = || {
            board.liberty_count(fight.target) == 1
                && board.group_size(fight.target) > 1
                && board.liberties(fight.target).iter().all(|at| board.allows(turn, at))
        };
        if fight.can_retake(board) {
            None
        } else if fight.is_captured(board) || turn != fight.defender && falls_now() {
            Some(attacking)
        } else if self.aim != Aim::TwoEyes && siege.has_broken_out(fight, board) {
            Some(!attacking)
        } else if !siege.has_room_for_eyes(fight, board) {
            (self.aim == Aim::TwoEyes).then_some(false)
        } else {
            siege.has_two_eyes(fight, board).then_some(!attacking)
        }
    }

    fn visit(&mut self, board: &Position, turn: Color, ply: usize) -> Read<Status> {
        let key = board.key(turn).wrapping_add(self.aim as u64);
        match self.siege.table.get_mut(&key) {
            Some(Status::Open { leaned_on }) => {
                *leaned_on = true;
                return Ok(Status::Assumed);
            }
            Some(&mut status) => return Ok(status),
            None => {}
        }
        if let Some(won) = self.settled(board, turn) {
            let status = if won { Status::Won } else { Status::Held };
            self.siege.table.insert(key, status);
            return Ok(status);
        }
        if ply > MAX_PLIES {
            return Err(Exhausted);
        }

        let older = self.siege.assumed.len();
        self.siege.table.insert(key, Status::Open { leaned_on: false });
        let status = self.try_moves(board, turn, ply).inspect_err(|_| {
            self.siege.table.remove(&key);
        })?;
        let before = self.siege.table.insert(key, status);
        if status == Status::Assumed {
            self.siege.assumed.push(key);
        } else if status == Status::Won && before == Some(Status::Open { leaned_on: true }) {
            for doubtful in self.siege.assumed.drain(older..) {
                self.siege.table.remove(&doubtful);
            }
        }
        Ok(status)
    }

    fn try_moves(&mut self, board: &Position, turn: Color, ply: usize) -> Read<Status> {
        if self.fight.can_retake(board) {
            let next = self.fight.after(board, turn, self.fight.target.into())?;
            return self.visit(&next, !turn, ply + 1);
        }
        let proving = turn == self.prover;
        let mut points = self.siege.moves(self.fight, board, turn);
        if proving && self.aim == Aim::Capture {
            points.retain(|&at| !self.siege.enclosure.rim.contains(at));
        }
        // The other player can always pass too, so the prover gains nothing by it but a ko ban's end.
        let pass = (!proving || board.ko(turn).is_some()).then_some(Move::Pass);

        let mut status = if proving { Status::Held } else { Status::Won };
        for mv in points.into_iter().map(Move::Play).chain(pass) {
            let next = self.fight.after(board, turn, mv)?;
            let result = self.visit(&next, !turn, ply + 1)?;
            if (result == Status::Won) == proving {
                if let Move::Play(at) = mv {
                    self.siege.history[turn][at.index()] += 1;
                }
                return Ok(result);
            }
            if result == Status::Assumed {
                status = result;
            }
        }
        Ok(status)
    }
}
