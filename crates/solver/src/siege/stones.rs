//! A position in a window, and the moves from it.

use super::{
    bits::{Bits, mix},
    window::Window,
};

/// In place of a cell: a pass, or no ko.
pub(super) const NOWHERE: u16 = u16::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stones<const W: usize> {
    pub of: [Bits<W>; 2],
    /// The cell that the player to move can take only with a ko threat.
    pub ko: u16,
    /// The ko master's threats.
    pub threats: u8,
    pub turn: usize,
}

/// Each player's stones by how short of liberties they are.
#[derive(Clone, Copy, Debug)]
pub(super) struct Liberties<const W: usize> {
    pub empty: Bits<W>,
    pub one: [Bits<W>; 2],
    pub two: [Bits<W>; 2],
}

impl<const W: usize> Stones<W> {
    #[inline]
    pub fn key(&self, salt: u64) -> u64 {
        let state = u64::from(self.ko) << 16 | u64::from(self.threats) << 8 | self.turn as u64;
        self.of[1].hash(self.of[0].hash(mix(salt ^ state)))
    }

    #[inline]
    pub fn empty(&self, window: &Window<W>) -> Bits<W> {
        window.cells - self.of[0] - self.of[1]
    }

    #[inline]
    pub fn anchored(&self, window: &Window<W>, side: usize) -> Bits<W> {
        window.flood(window.anchors[side], self.of[side])
    }

    pub fn liberties(&self, window: &Window<W>) -> Liberties<W> {
        let (empty, none) = (self.empty(window), [Bits::NONE; 2]);
        let anchored = [0, 1].map(|side| self.anchored(window, side));
        let mut found = Liberties { empty, one: none, two: none };
        for (side, &stones) in self.of.iter().enumerate() {
            for chain in window.parts(stones - anchored[side], stones) {
                match (window.near(chain) & empty).len() {
                    1 => found.one[side] |= chain,
                    2 => found.two[side] |= chain,
                    _ => {}
                }
            }
        }
        found
    }

    /// The cells where a stone of the player to move would have a liberty. A ko is not looked at.
    #[inline]
    pub fn playable(&self, window: &Window<W>, liberties: &Liberties<W>) -> Bits<W> {
        let (own, empty) = (self.turn, liberties.empty);
        let air = empty | (self.of[own] - liberties.one[own]) | liberties.one[1 - own];
        empty & (window.near(air) | window.anchors[own])
    }

    /// The position after a playable move. Retaking a ko costs a threat.
    #[inline]
    pub fn after(&self, window: &Window<W>, liberties: &Liberties<W>, cell: u16) -> Self {
        let (own, other) = (self.turn, 1 - self.turn);
        let mut next = Self { ko: NOWHERE, turn: other, ..*self };
        if cell == NOWHERE {
            return next;
        }
        next.threats -= u8::from(cell == self.ko);
        let stone = Bits::one(cell);
        next.of[own] |= stone;
        let around = window.near(stone);
        if around.meets(liberties.one[other]) {
            let captured = window.flood(around, liberties.one[other]);
            next.of[other] -= captured;
            let is_alone =
                (around - self.of[other]).is_empty() && !stone.meets(window.anchors[own]);
            if is_alone && captured.len() == 1 {
                next.ko = captured.first().unwrap_or(NOWHERE);
            }
        }
        next
    }
}
