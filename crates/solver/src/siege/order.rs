//! Which moves look best before they are read.

use super::{
    bits::{Bits, mix},
    eyes::Room,
    stones::{Liberties, NOWHERE, Stones},
    window::{ATTACKER, DEFENDER, Window},
};

const SHAPES: usize = 1 << 12;

/// What has worked so far in this fight. Good moves stay good in nearby positions.
#[derive(Debug)]
pub(super) struct Experience {
    /// For a cell with its eight neighbours, how well a move there has done.
    shapes: Vec<i8>,
    /// For each player, the move that last refuted each of the other's.
    replies: [Vec<u16>; 2],
    /// For each player and cell, what a network thought of the move at the start.
    pub hints: [Vec<i8>; 2],
}

/// The sets of cells that make a move promising in one position.
pub(super) struct Sights<const W: usize> {
    worth: [(Bits<W>, i32); 11],
    reply: u16,
}

impl Experience {
    pub fn new(cells: usize) -> Self {
        let replies = [vec![NOWHERE; cells + 1], vec![NOWHERE; cells + 1]];
        Self { shapes: vec![0; SHAPES], replies, hints: [vec![0; cells], vec![0; cells]] }
    }

    /// The index of a move's surroundings.
    #[inline]
    pub fn shape<const W: usize>(window: &Window<W>, stones: &Stones<W>, cell: u16) -> u16 {
        let stone = Bits::one(cell);
        let around = window.near(stone) | window.diagonal(stone)[0];
        let seed = mix(u64::from(cell) << 1 | stones.turn as u64);
        ((stones.of[1] & around).hash((stones.of[0] & around).hash(seed)) >> 52) as u16
    }

    /// Notes whether a move won.
    pub fn note(&mut self, shape: u16, won: bool) {
        let record = &mut self.shapes[usize::from(shape)];
        let aim = if won { 100 } else { -60 };
        *record += ((aim - i16::from(*record)) / if won { 4 } else { 12 }) as i8;
    }

    pub fn note_reply(&mut self, side: usize, last: u16, reply: u16) {
        let slot = usize::from(last.wrapping_add(1));
        self.replies[side][slot] = reply;
    }

    pub fn sights<const W: usize>(
        &self,
        window: &Window<W>,
        stones: &Stones<W>,
        liberties: &Liberties<W>,
        room: &Room<W>,
        last: u16,
    ) -> Sights<W> {
        let (own, other) = (stones.turn, 1 - stones.turn);
        let eyes = room.eyes - stones.of[DEFENDER];
        let by_eyes = window.near(eyes);
        let in_atari = liberties.one[DEFENDER] & room.target;
        let beside_last = if last == NOWHERE { Bits::NONE } else { window.near(Bits::one(last)) };
        let close = room.space | window.near(room.space) | window.diagonal(room.space)[0];
        let by_walls = window.near(room.walls);
        let worth = [
            (window.near(in_atari), 20),
            (window.near(liberties.one[other]), 12),
            (window.near(liberties.one[own]), 8),
            (window.near(liberties.two[other]), 4),
            (by_eyes, 8),
            (window.near_two(eyes), 8),
            // Where an eye is made false, and where the eye space is narrowed.
            (window.diagonal(eyes)[0] & (by_walls | window.anchors[ATTACKER]), 9),
            (by_eyes & by_walls, 4),
            (window.near(room.target), if own == ATTACKER { 3 } else { 1 }),
            (beside_last, 3),
            (close, 6),
        ];
        Sights { worth, reply: self.replies[own][usize::from(last.wrapping_add(1))] }
    }

    /// How promising a move is. `after` is the position that it leads to.
    #[inline]
    pub fn promise<const W: usize>(
        &self,
        window: &Window<W>,
        sights: &Sights<W>,
        after: &Stones<W>,
        (cell, shape): (u16, u16),
    ) -> i32 {
        let mut promise = 4 * i32::from(cell == sights.reply);
        if cell == NOWHERE {
            // Its refutation rules out the most other moves.
            return promise + 16;
        }
        let (stone, own) = (Bits::one(cell), 1 - after.turn);
        promise += sights
            .worth
            .iter()
            .map(|&(set, worth)| worth * i32::from(set.meets(stone)))
            .sum::<i32>();
        let empty = after.empty(window);
        if (window.near(stone) & empty).len() < 2 {
            let chain = window.flood(stone, after.of[own]);
            if !chain.meets(window.anchors[own]) && (window.near(chain) & empty).len() < 2 {
                promise -= if own == ATTACKER { 20 } else { 35 };
            }
        }
        let learned = i32::from(self.shapes[usize::from(shape)]) * 3 / 10;
        promise + learned + i32::from(self.hints[own][usize::from(cell)])
    }
}
