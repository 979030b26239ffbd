//! Rotary positions: pairs of channels turn by angles that grow along x and y.
//!
//! A packed head holds the first channel of every pair, and then from a new group on the second,
//! so a rotation never moves numbers between lanes.

use super::{Board, projection::Order};
use crate::{
    SIDES,
    simd::{LINE, Line, Simd, kernel},
};

const SIDE: usize = *SIDES.end();

/// The groups in a packed head of `size` channels.
pub(super) fn groups(size: usize) -> usize {
    2 * size.div_ceil(2 * LINE)
}

/// The order of the channels in `heads` packed heads.
pub(super) fn order(heads: usize, size: usize) -> Order {
    let half = groups(size) / 2 * LINE;
    let source = |c: usize| {
        let channel = c % half * 2 + c / half % 2;
        (channel < size).then_some(c / (2 * half) * size + channel)
    };
    (0..heads * 2 * half).map(source).collect()
}

/// The rotations of one head, for any board.
pub(super) struct Rotation {
    /// For each group of pairs, axis and distance along it, the cosines and the sines.
    turns: Vec<[[[Line; 2]; SIDE]; 2]>,
}

impl Rotation {
    /// Takes each pair's angles for a step along x and along y.
    pub fn new(angles: &[[f32; 2]]) -> Self {
        let mut turns = vec![[[[Line::ZERO; 2]; SIDE]; 2]; angles.len().div_ceil(LINE)];
        for (pair, angles) in angles.iter().enumerate() {
            for (axis, angle) in turns[pair / LINE].iter_mut().zip(angles) {
                for (distance, [cos, sin]) in axis.iter_mut().enumerate() {
                    (sin.0[pair % LINE], cos.0[pair % LINE]) = (distance as f32 * angle).sin_cos();
                }
            }
        }
        Self { turns }
    }

    /// Turns the image of one head.
    pub fn apply<S: Simd>(&self, s: S, board: Board, head: &mut [Line]) {
        kernel!(s, {
            let (firsts, seconds) = head.split_at_mut(head.len() / 2);
            let mut pairs = firsts.iter_mut().zip(seconds);
            for [along_x, along_y] in &self.turns {
                for y in &along_y[..board.height] {
                    for (x, (first, second)) in along_x[..board.width].iter().zip(&mut pairs) {
                        for part in 0..S::PARTS {
                            let pair = [s.load(first, part), s.load(second, part)];
                            let [a, b] = turn(s, turn(s, pair, x, part), y, part);
                            s.store(first, part, a);
                            s.store(second, part, b);
                        }
                    }
                }
            }
        });
    }
}

#[inline(always)]
fn turn<S: Simd>(s: S, [a, b]: [S::Vector; 2], by: &[Line; 2], part: usize) -> [S::Vector; 2] {
    let (cos, sin) = (s.load(&by[0], part), s.load(&by[1], part));
    [s.sub(s.mul(a, cos), s.mul(b, sin)), s.mul_add(a, sin, s.mul(b, cos))]
}
