//! Chooses among moves of equal result: the clearest way to win, and the hardest way to lose.

use std::cmp::Reverse;

use dvaoka_rules::{Board, Color, Move, Point};

use crate::{
    Fate, Goal, Proof, Solver,
    fight::{Position, Read, play, played},
    liberties_after, pursuit,
};

/// Enough for a ladder across the largest board.
pub(crate) const MAX_LINE: usize = 200;
/// In an enclosure the point is made within a few moves, and the rest is taking stones off.
const MAX_ENCLOSED_LINE: usize = 9;

impl Solver {
    /// A move that reaches the goal, for the player whose goal it is. `None` if none is found.
    pub fn best_move(&mut self, board: &Board, goal: Goal) -> Option<Point> {
        self.refill();
        self.choose(board, goal)
    }

    /// The move that makes a goal hardest to reach, for the player who is losing to it: a threat
    /// that leaves the fewest right replies, or the longest flight. `None` if no move asks for an
    /// answer. When the budget runs out it is the best found so far.
    pub fn resistance(&mut self, board: &Board, goal: Goal) -> Option<Point> {
        self.refill();
        if self.fight.is_captured(board) {
            None
        } else if goal.attacks() && self.is_chased(board, self.fight.defender) {
            self.flee(board)
        } else {
            self.threaten(board, goal)
        }
    }

    /// The target's fate with `turn` to move, and a line that shows it. Each move of the line gets a
    /// budget of its own.
    pub fn prove(&mut self, board: &Board, mut turn: Color) -> Proof {
        let fate = self.fate(board, turn);
        let goal = match fate {
            Fate::Captured => Goal::Capture,
            Fate::Alive => Goal::Live,
            Fate::Escapes if self.is_fenced() => Goal::LiveOrEscape,
            Fate::Escapes | Fate::Seki => Goal::Save,
            Fate::Ko | Fate::Unknown => return Proof { fate, line: Vec::new(), quiet_moves: None },
        };
        let chased = fate == Fate::Captured && self.is_chased(board, turn);
        let capture = chased.then(|| self.pursue(board, turn, self.fight.defender));
        let quiet_moves = capture.and_then(|read| Some(read.ok()??.slack));
        let runs = fate == Fate::Escapes && !self.is_fenced();
        let limit = if chased || runs { MAX_LINE } else { MAX_ENCLOSED_LINE };

        let (mut board, mut line) = (board.clone(), Vec::new());
        while !self.fight.is_captured(&board) {
            let next = if turn == self.player(goal) {
                self.best_move(&board, goal).map(Move::Play)
            } else if line.len() + 2 > limit || runs && board.liberty_count(self.fight.target) > 2 {
                None
            } else {
                self.resistance(&board, goal).map(Move::Play).or(chased.then_some(Move::Pass))
            };
            let Some(mv) = next else { break };
            play(&mut board, turn, mv);
            line.push(mv);
            turn = !turn;
        }
        Proof { fate, line, quiet_moves }
    }

    /// Whether the target is caught by a chase, as opposed to being starved of eyes.
    fn is_chased(&mut self, board: &Board, turn: Color) -> bool {
        self.siege.as_ref().is_none_or(|siege| siege.enclosure.sprawls)
            && matches!(self.pursue(board, turn, self.fight.defender), Ok(Some(_)))
    }

    /// The moves near the fight, the most natural first.
    pub(crate) fn local_moves(&self, board: &Board, turn: Color) -> Vec<Point> {
        let (fight, board) = (&self.fight, &Position::without_threats(board));
        if let Some(siege) = &self.siege {
            return siege.moves(fight, board, turn);
        }
        let attacks = pursuit::attacks(fight, board, self.slack.max(1));
        let near = attacks.into_iter().map(|attack| attack.at);
        if turn != fight.defender {
            return near.collect();
        }
        let mut moves = pursuit::defences(fight, board);
        let direct = moves.clone();
        moves.extend(near.filter(|at| !direct.contains(at) && board.is_legal(turn, *at)));
        moves
    }

    fn choose(&mut self, board: &Board, goal: Goal) -> Option<Point> {
        let (turn, target) = (self.player(goal), self.fight.target);
        let is_last = board.liberty_count(target) == 1 && goal != Goal::KillInKo;
        if goal.attacks() && (is_last || self.is_chased(board, turn)) {
            let capture = self.pursue(board, turn, self.fight.defender).ok().flatten();
            if let Some(at) = capture.and_then(|capture| capture.first) {
                return Some(at);
            }
        }
        let mut moves = self.local_moves(board, turn);
        if !self.is_enclosed() {
            // A ladder breaker can be anywhere.
            let far = board.size().points().filter(|at| !moves.contains(at));
            let mut far: Vec<_> = far.filter(|&at| board.is_legal(turn, at)).collect();
            far.sort_by_key(|at| at.distance(target));
            moves.extend(far);
        }

        let mut best = None;
        for at in moves {
            let next = played(board, turn, at);
            match self.read_goal(&next, !turn, goal) {
                Ok(true) if !self.is_enclosed() => return Some(at),
                Ok(true) => {
                    let threats = self.threats(&next, goal).map_or(usize::MAX, |all| all.len());
                    if best.is_none_or(|(fewest, _)| threats < fewest) {
                        best = Some((threats, at));
                    }
                }
                Ok(false) | Err(_) => {}
            }
        }
        best.map(|(_, at)| at)
    }

    /// The loser's moves that would defeat the goal if they went unanswered.
    fn threats(&mut self, board: &Board, goal: Goal) -> Read<Vec<Point>> {
        let loser = !self.player(goal);
        let mut threats = Vec::new();
        for at in self.local_moves(board, loser) {
            if self.is_threat(board, goal, at)? {
                threats.push(at);
            }
        }
        Ok(threats)
    }

    fn is_threat(&mut self, board: &Board, goal: Goal, at: Point) -> Read<bool> {
        let loser = !self.player(goal);
        let mut ignored = played(board, loser, at);
        ignored.pass();
        Ok(!self.read_goal(&ignored, loser, goal)?)
    }

    fn threaten(&mut self, board: &Board, goal: Goal) -> Option<Point> {
        let winner = self.player(goal);
        let mut best = None;
        for at in self.local_moves(board, !winner) {
            if !self.is_threat(board, goal, at).unwrap_or(false) {
                continue;
            }
            let next = played(board, !winner, at);
            let replies: Vec<_> = (self.local_moves(&next, winner).into_iter())
                .filter(|&reply| {
                    self.read_goal(&played(&next, winner, reply), !winner, goal).unwrap_or(true)
                })
                .collect();
            // In the open, the better atari is the one that leaves the runner less air.
            let air = (replies.iter().filter(|_| !self.is_enclosed()))
                .map(|&reply| played(&next, winner, reply).liberty_count(self.fight.target))
                .max();
            let rank = (replies.len(), next.liberty_count(at) == 1, air);
            if best.is_none_or(|(hardest, _)| rank < hardest) {
                best = Some((rank, at));
            }
        }
        best.map(|(_, at)| at)
    }

    /// The caught defender's move that makes the capture take most care, and then most moves.
    fn flee(&mut self, board: &Board) -> Option<Point> {
        let (target, defender) = (self.fight.target, self.fight.defender);
        let mut moves = pursuit::defences(&self.fight, &Position::without_threats(board));
        if board.liberty_count(target) > 1 {
            let weak = pursuit::opponents(board, target);
            let ataris = (weak.iter().filter(|&group| board.liberty_count(group) == 2))
                .flat_map(|group| board.liberties(group))
                .filter(|&at| board.is_legal(defender, at));
            moves.extend(ataris.filter(|&at| liberties_after(board, defender, at) > 1));
        }
        moves.into_iter().min_by_key(|&at| {
            let capture = self.pursue(&played(board, defender, at), !defender, defender);
            Reverse(capture.ok().flatten().map(|capture| (capture.slack, capture.length)))
        })
    }
}
