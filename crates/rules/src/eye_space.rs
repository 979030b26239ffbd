//! Whether a walled-in space is one eye or two.
//!
//! It is read as a small game of its own. The owner, who moves first, wins by cutting the space in
//! two, and the opponent adds stones to prevent that. The wall is taken to have liberties enough,
//! because the players have agreed that the stones inside are dead.

use std::{collections::HashMap, iter};

use crate::{Board, Point, PointSet};

/// A space with more points than this is taken as two eyes unread.
const LARGEST: usize = 12;

/// Some of a space's points, one bit for each.
type Bits = u16;

/// Whether `space`, with the opponent's `dead` stones still in it, gives its owner two eyes.
pub(crate) fn makes_two_eyes(board: &Board, space: PointSet, dead: PointSet) -> bool {
    if space.len() > LARGEST {
        return true;
    }
    let points: Vec<Point> = space.iter().collect();
    let bits = |set: PointSet| -> Bits {
        points.iter().enumerate().map(|(n, &at)| Bits::from(set.contains(at)) << n).sum()
    };
    let mut reading = Reading {
        neighbors: points.iter().map(|&at| bits(board.neighbors(at).collect())).collect(),
        known: HashMap::new(),
    };
    reading.is_split(bits(space))
        || reading.owner_wins(bits(space), bits(dead), bits(board.border(&board.border(&space))))
}

struct Reading {
    neighbors: Vec<Bits>,
    /// The answers so far, by what is left of the space and the opponent's stones in it.
    known: HashMap<(Bits, Bits), bool>,
}

impl Reading {
    /// `walled` are the points beside one of the owner's stones, where a move needs no liberty.
    fn owner_wins(&mut self, space: Bits, stones: Bits, walled: Bits) -> bool {
        if let Some(&wins) = self.known.get(&(space, stones)) {
            return wins;
        }
        let after = |at: Bits| {
            let left = self.breathing(space & !at, stones);
            let is_legal = at & (walled | self.beside(space & !left)) != 0;
            is_legal.then_some((space & !at, left, walled | self.beside(at)))
        };
        let moves: Vec<_> = each(space & !stones).filter_map(after).collect();
        let wins = moves.iter().any(|&(space, ..)| self.is_split(space))
            || moves.into_iter().any(|(space, stones, walled)| {
                // The opponent may play anywhere that is not suicide, or pass.
                each(space & !stones).chain([0]).all(|at| {
                    let stones = stones | at;
                    self.breathing(space, stones) != stones
                        || self.owner_wins(space, stones, walled)
                })
            });
        self.known.insert((space, stones), wins);
        wins
    }

    fn is_split(&self, space: Bits) -> bool {
        each(space).next().is_some_and(|first| self.flood(first, space) != space)
    }

    /// The stones whose group has a liberty.
    fn breathing(&self, space: Bits, stones: Bits) -> Bits {
        self.flood(self.beside(space & !stones) & stones, stones)
    }

    fn flood(&self, mut reached: Bits, within: Bits) -> Bits {
        loop {
            let more = reached | (self.beside(reached) & within);
            if more == reached {
                return reached;
            }
            reached = more;
        }
    }

    fn beside(&self, points: Bits) -> Bits {
        each(points).fold(0, |all, at| all | self.neighbors[at.trailing_zeros() as usize])
    }
}

/// Each bit that is set, alone.
fn each(mut points: Bits) -> impl Iterator<Item = Bits> {
    iter::from_fn(move || {
        let lowest = points & points.wrapping_neg();
        points ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}
