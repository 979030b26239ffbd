//! Reading in the open: ladders, nets, snapbacks and races.
//!
//! The attacker may give any number of ataris, but only so many other moves: the *slack*. That
//! keeps the search finite on a large board. The defender may play anywhere; see [`crate::zone`].

use dvaoka_rules::{Color, Move, Point, PointSet};
use rustc_hash::FxHashMap;

use crate::{
    fight::{Exhausted, Fight, Position, Read},
    pursuit::{self, Attack},
    zone,
};

/// Longer than any ladder that turns a few times on the largest board.
const MAX_PLIES: usize = 400;

/// A proof that the target is captured.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Capture {
    /// The attacker's next move, unless that is a pass or it is the defender's turn.
    pub first: Option<Point>,
    /// The slack that the proof needs.
    pub slack: u8,
    /// The moves in its longest line.
    pub length: u16,
    pub zone: PointSet,
}

/// What is known of positions with the attacker to move.
#[derive(Debug, Default)]
pub(crate) struct Chase {
    captures: FxHashMap<u64, Capture>,
    /// The most slack with which the attacker has failed.
    failures: FxHashMap<u64, u8>,
    path: Vec<u64>,
    /// Counts lines cut off as repetitions. A failure that rests on one holds on this path alone.
    repetitions: u64,
}

impl Chase {
    /// Reads whether the target is captured, with as little slack as it takes.
    pub fn read(
        &mut self,
        fight: &mut Fight,
        board: &Position,
        turn: Color,
        slack: u8,
    ) -> Read<Option<Capture>> {
        self.path.clear();
        if fight.is_captured(board) {
            return Ok(Some(Capture { first: None, slack: 0, length: 0, zone: PointSet::new() }));
        }
        let mut search = Search { chase: self, fight };
        if turn == search.fight.defender {
            search.defend(board, slack)
        } else {
            search.attack(board, slack)
        }
    }
}

struct Search<'a> {
    chase: &'a mut Chase,
    fight: &'a mut Fight,
}

impl Search<'_> {
    fn attack(&mut self, board: &Position, slack: u8) -> Read<Option<Capture>> {
        let (target, attacker) = (self.fight.target, self.fight.attacker());
        let liberties = board.liberty_count(target);
        let needed = liberties.saturating_sub(2);
        if needed > slack.into() {
            return Ok(None);
        }
        if liberties == 1 {
            let last = board.liberties(target).first().filter(|&at| board.allows(attacker, at));
            if let Some(at) = last {
                return self.take(board, at, slack);
            }
        }

        let key = board.key(attacker);
        if let Some(&known) = self.chase.captures.get(&key) {
            return Ok((known.slack <= slack).then_some(known));
        }
        let untried =
            self.chase.failures.get(&key).map_or(0, |failed| failed + 1).max(needed as u8);
        if untried > slack {
            return Ok(None);
        }
        if self.chase.path.contains(&key) {
            self.chase.repetitions += 1;
            return Ok(None);
        }
        if self.chase.path.len() * 2 > MAX_PLIES {
            return Err(Exhausted);
        }

        self.chase.path.push(key);
        let repetitions = self.chase.repetitions;
        let mut found = None;
        for allowed in untried..=slack {
            found = self.try_attacks(board, allowed)?;
            if let Some(capture) = found {
                self.chase.captures.insert(key, capture);
                break;
            } else if self.chase.repetitions == repetitions {
                self.chase.failures.insert(key, allowed);
            }
        }
        self.chase.path.pop();
        Ok(found)
    }

    /// Captures the target on its last liberty. That ends the fight unless it starts a ko.
    fn take(&mut self, board: &Position, at: Point, slack: u8) -> Read<Option<Capture>> {
        let (target, attacker) = (self.fight.target, self.fight.attacker());
        let mut proof = Capture { first: Some(at), slack: 0, length: 1, zone: PointSet::new() };
        if board.group_size(target) == 1 {
            let free = board.neighbors(at).find(|&next| board.stone(next) != Some(!attacker));
            if let Some(next) = free {
                proof.zone.insert(next);
            } else {
                let taken = self.fight.after(board, attacker, at.into())?;
                if self.fight.can_retake(&taken)
                    && !self.refute(&taken, target.into(), slack, &mut proof)?
                {
                    return Ok(None);
                }
                proof.zone.extend(board.neighbors(at));
            }
        }
        zone::add_attack(&mut proof.zone, board, attacker, at);
        zone::close(&mut proof.zone, board, attacker, 1);
        Ok(Some(proof))
    }

    fn try_attacks(&mut self, board: &Position, slack: u8) -> Read<Option<Capture>> {
        let attacker = self.fight.attacker();
        for Attack { at, cost } in pursuit::attacks(self.fight, board, slack) {
            let next = self.fight.after(board, attacker, at.into())?;
            if let Some(rest) = self.defend(&next, slack - cost)? {
                let mut zone = rest.zone;
                // The new stone has to stand, even where the rest of the proof does not touch it.
                if zone.insert(at) {
                    zone::close(&mut zone, &next, attacker, 1);
                }
                zone::add_attack(&mut zone, board, attacker, at);
                zone::close(&mut zone, board, attacker, 1);
                let (slack, length) = (rest.slack + cost, rest.length + 1);
                return Ok(Some(Capture { first: Some(at), slack, length, zone }));
            }
        }
        if board.ko(attacker).is_none() {
            return Ok(None);
        }
        // Waiting lifts the ban, and a defender who cannot end the ko runs out of threats.
        let next = self.fight.after(board, attacker, Move::Pass)?;
        let capture = self.defend(&next, slack)?;
        Ok(capture.map(|rest| Capture { length: rest.length + 1, ..rest }))
    }

    fn defend(&mut self, board: &Position, slack: u8) -> Read<Option<Capture>> {
        let (target, defender) = (self.fight.target, self.fight.defender);
        let liberties = board.liberty_count(target);
        if liberties > usize::from(slack) + 2 {
            return Ok(None);
        }
        let mut proof = Capture { first: None, slack: 0, length: 2, zone: PointSet::new() };
        let defences = pursuit::defences(self.fight, board);
        for &at in &defences {
            if !self.refute(board, at.into(), slack, &mut proof)? {
                return Ok(None);
            }
        }

        // A lone stone in atari has one more resource: a move that makes its capture a ko.
        let relevant = if liberties == 1 && board.group_size(target) > 1 {
            zone::add_surroundings(&mut proof.zone, board, target);
            pursuit::rescues(board, target)
        } else {
            let direct = std::mem::take(&mut proof.zone);
            if !self.refute(board, Move::Pass, slack, &mut proof)? {
                return Ok(None);
            }
            zone::close(&mut proof.zone, board, !defender, 2);
            let relevant = proof.zone;
            proof.zone |= direct;
            relevant
        };
        for at in relevant.iter().filter(|&at| board.is_vacant(at) && !defences.contains(&at)) {
            if !board.allows(defender, at) {
                zone::add_refusal(&mut proof.zone, board, defender, at);
            } else if !self.refute(board, at.into(), slack, &mut proof)? {
                return Ok(None);
            }
        }
        zone::close(&mut proof.zone, board, !defender, 2);
        Ok(Some(proof))
    }

    /// Whether the target is still captured after this defence. If so, `proof` grows to cover it.
    fn refute(&mut self, board: &Position, mv: Move, slack: u8, proof: &mut Capture) -> Read<bool> {
        let next = self.fight.after(board, self.fight.defender, mv)?;
        let Some(rest) = self.attack(&next, slack)? else { return Ok(false) };
        proof.zone |= rest.zone;
        proof.slack = proof.slack.max(rest.slack);
        proof.length = proof.length.max(rest.length + 1);
        if let Move::Play(at) = mv {
            proof.zone.insert(at);
            // Whether a capture starts a ko depends on every neighbour of the capturing stone.
            if board.neighbors(at).any(|near| next.is_vacant(near) && !board.is_vacant(near)) {
                proof.zone.extend(board.neighbors(at));
            }
        }
        Ok(true)
    }
}
