//! What both searches share: the target, the budget, and how a ko is fought.
//!
//! Ko threats are not played out. Instead one player, the *ko master*, may retake a ko at once a few
//! times. That is enough to win any ko that can be ended, but not to keep a false eye open for ever.
//! A goal reached against the ko master needs no ko.

use std::ops::Deref;

use dvaoka_rules::{Board, Color, Move, Point};

/// The ko master's threats.
const THREATS: u8 = 3;

/// The budget of positions ran out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Exhausted;

/// The result of a search that may give up.
pub(crate) type Read<T> = Result<T, Exhausted>;

/// A target, and the positions that may still be spent on it.
#[derive(Clone, Debug)]
pub(crate) struct Fight {
    pub target: Point,
    pub defender: Color,
    pub budget: u64,
}

/// A board, with the ko threats that are left.
#[derive(Clone, Debug)]
pub(crate) struct Position {
    board: Board,
    pub master: Color,
    pub threats: u8,
}

impl Fight {
    pub fn attacker(&self) -> Color {
        !self.defender
    }

    pub fn is_captured(&self, board: &Board) -> bool {
        board.stone(self.target) != Some(self.defender)
    }

    /// Whether the target has just been taken in a ko that its owner can retake.
    pub fn can_retake(&self, position: &Position) -> bool {
        position.ko(self.defender) == Some(self.target)
            && position.allows(self.defender, self.target)
    }

    /// The position after a move that it allows.
    ///
    /// It is boxed, and kept out of line, so that a deep search needs little stack.
    #[inline(never)]
    pub fn after(&mut self, position: &Position, by: Color, mv: Move) -> Read<Box<Position>> {
        self.budget = self.budget.checked_sub(1).ok_or(Exhausted)?;
        let mut next = Box::new(position.clone());
        if mv.point().is_some_and(|at| position.ko(by) == Some(at)) {
            next.threats -= 1;
        }
        play(&mut next.board, by, mv);
        Ok(next)
    }
}

impl Position {
    pub fn new(board: &Board, master: Color) -> Self {
        Self { board: board.clone(), master, threats: THREATS }
    }

    pub fn without_threats(board: &Board) -> Self {
        Self { threats: 0, ..Self::new(board, Color::Black) }
    }

    /// Whether a move is legal, or would be after a ko threat that the player has.
    pub fn allows(&self, color: Color, at: Point) -> bool {
        self.is_legal(color, at)
            || color == self.master && self.threats > 0 && self.ko(color) == Some(at)
    }

    /// Identifies the position in a table: the stones, the turn, the ko ban and the threats.
    pub fn key(&self, turn: Color) -> u64 {
        let ko = self.ko(turn).map_or(0, Point::index) as u64;
        let sides = u64::from(turn == self.master) << 1 | u64::from(turn == Color::Black);
        let state = ko << 10 | u64::from(self.threats) << 2 | sides;
        self.hash() ^ state.wrapping_mul(0x9E37_79B9_7F4A_7C15)
    }
}

impl Deref for Position {
    type Target = Board;

    fn deref(&self) -> &Board {
        &self.board
    }
}

/// Makes a legal move.
pub(crate) fn play(board: &mut Board, by: Color, mv: Move) {
    match mv {
        Move::Play(at) => _ = board.play_unchecked(by, at),
        Move::Pass => board.pass(),
    }
}

/// A copy of the board after a legal move.
pub(crate) fn played(board: &Board, by: Color, mv: impl Into<Move>) -> Board {
    let mut next = board.clone();
    play(&mut next, by, mv.into());
    next
}
