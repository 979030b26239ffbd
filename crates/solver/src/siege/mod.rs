//! Reading in an enclosure: every move that can matter is tried, to the end.
//!
//! One player, the *prover*, has an [`Aim`] to reach, and the other only has to hold out, so a line
//! that repeats is a loss for the prover. That makes each result a property of the position, not of
//! the path to it.

mod bits;
mod eyes;
mod order;
mod relevance;
mod repetition;
mod search;
mod stones;
mod table;
mod window;

use std::cmp::Reverse;

use dvaoka_rules::{Board, ByColor, Color, Point};

use self::{
    search::{Memory, Search},
    stones::{NOWHERE, Stones},
    window::{ATTACKER, DEFENDER, Extent, Window},
};
use crate::{
    Solver,
    enclosure::Enclosure,
    fight::{Fight, Position, Read},
    liberties_after,
};

/// The words of a window that holds nearly any fight, and of one that holds the largest board.
const NARROW: usize = 2;
const WIDE: usize = 10;

/// What the prover wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    /// The attacker takes the target.
    Capture,
    /// The defender makes it safe by Benson's test.
    TwoEyes,
    /// The defender does that, or gets it out of the arena.
    Breakout,
}

/// What is known of the positions in one enclosure.
#[derive(Debug)]
pub(crate) struct Siege {
    pub enclosure: Enclosure,
    /// How many bytes the table may grow to.
    pub bytes: usize,
    /// For each player, how much to favour a move on each point.
    pub hints: ByColor<Vec<(Point, i8)>>,
    narrow: Option<Box<Memory<NARROW>>>,
    wide: Option<Box<Memory<WIDE>>>,
}

impl Siege {
    pub fn new(enclosure: Enclosure) -> Self {
        Self {
            enclosure,
            bytes: Solver::MEMORY,
            hints: ByColor::default(),
            narrow: None,
            wide: None,
        }
    }

    /// Reads whether the prover reaches the aim.
    pub fn read(
        &mut self,
        fight: &mut Fight,
        board: &Position,
        turn: Color,
        aim: Aim,
    ) -> Read<bool> {
        let extent = Extent::of(board, &self.enclosure);
        if extent.area() <= 64 * NARROW {
            let mut memory = self.narrow.take().unwrap_or_default();
            let result = self.read_in(&mut memory, &extent, fight, board, turn, aim);
            self.narrow = Some(memory);
            result
        } else {
            let mut memory = self.wide.take().unwrap_or_default();
            let result = self.read_in(&mut memory, &extent, fight, board, turn, aim);
            self.wide = Some(memory);
            result
        }
    }

    fn read_in<const W: usize>(
        &self,
        memory: &mut Memory<W>,
        extent: &Extent,
        fight: &mut Fight,
        board: &Position,
        turn: Color,
        aim: Aim,
    ) -> Read<bool> {
        let window = &Window::new(board, &self.enclosure, extent, fight.target, fight.defender);
        let side = |color| if color == fight.defender { DEFENDER } else { ATTACKER };
        for color in Color::ALL {
            for (cell, hint) in
                self.hints[color].iter().filter_map(|&(at, hint)| Some((window.cell(at)?, hint)))
            {
                memory.experience.hints[side(color)][usize::from(cell)] = hint;
            }
        }
        let mut root = Stones {
            of: [fight.attacker(), fight.defender].map(|color| window.stones(board, color)),
            ko: board.ko(turn).and_then(|at| window.cell(at)).unwrap_or(NOWHERE),
            threats: board.threats,
            turn: side(turn),
        };
        // A liberty outside a fence is none.
        let own = root.of[DEFENDER];
        let air = window.near(root.empty(window)) | window.anchors[DEFENDER];
        root.of[DEFENDER] = window.flood(air, own);
        let (master, budget) = (side(board.master), &mut fight.budget);
        let (bytes, path, children, promises) = (self.bytes, Vec::new(), Vec::new(), Vec::new());
        Search { window, memory, aim, master, budget, bytes, path, children, promises }.read(&root)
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
        moves.sort_by_cached_key(|&at| Reverse(self.naturalness(fight, board, turn, at)));
        moves
    }

    fn naturalness(&self, fight: &Fight, board: &Board, turn: Color, at: Point) -> i32 {
        let (mut score, mut room) = (0, 0);
        for next in board.neighbors(at) {
            let liberties = board.liberty_count(next);
            match board.stone(next) {
                None => room += i32::from(!self.enclosure.spoiled.contains(next)) + 1,
                Some(_)
                    if liberties == 1 && board.group_id(next) == board.group_id(fight.target) =>
                {
                    score += 200;
                }
                Some(owner) if liberties == 1 => score += if owner == turn { 4 } else { 12 },
                Some(_) => {}
            }
        }
        if liberties_after(board, turn, at) < 2 {
            score -= if turn == fight.defender { 20 } else { 8 };
        }
        let hint = self.hints[turn].iter().find(|(point, _)| *point == at);
        score + 2 * room + hint.map_or(0, |&(_, hint)| hint.into())
    }
}
