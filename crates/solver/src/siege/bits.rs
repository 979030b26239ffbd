//! Sets of a window's cells, one bit each.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A set of up to `64 * W` cells. `|`, `&` and `-` are union, intersection and difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bits<const W: usize>([u64; W]);

impl<const W: usize> Bits<W> {
    pub const NONE: Self = Self([0; W]);

    #[inline]
    pub fn one(cell: u16) -> Self {
        let cell = usize::from(cell);
        Self(std::array::from_fn(|word| u64::from(word == cell / 64) << (cell % 64)))
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn has(self, cell: u16) -> bool {
        self.meets(Self::one(cell))
    }

    #[inline]
    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline]
    pub fn first(self) -> Option<u16> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(64 * word as u16 + self.0[word].trailing_zeros() as u16)
    }

    /// The set of its first cell alone.
    #[inline]
    pub fn least(self) -> Self {
        self.first().map_or(Self::NONE, Self::one)
    }

    #[inline]
    pub fn cells(mut self) -> impl Iterator<Item = u16> {
        std::iter::from_fn(move || {
            let cell = self.first()?;
            self -= Self::one(cell);
            Some(cell)
        })
    }

    /// Every cell moved up by 1 to 63.
    #[inline]
    pub fn up(self, by: u32) -> Self {
        let carry = |word: usize| if word > 0 { self.0[word - 1] >> (64 - by) } else { 0 };
        Self(std::array::from_fn(|word| self.0[word] << by | carry(word)))
    }

    /// Every cell moved down by 1 to 63.
    #[inline]
    pub fn down(self, by: u32) -> Self {
        let carry = |word: usize| if word + 1 < W { self.0[word + 1] << (64 - by) } else { 0 };
        Self(std::array::from_fn(|word| self.0[word] >> by | carry(word)))
    }

    /// Folds the set into a hash.
    #[inline]
    pub fn hash(self, seed: u64) -> u64 {
        self.0.iter().fold(seed, |hash, &word| mix(hash ^ word))
    }
}

/// Scatters the bits of a word.
#[inline]
pub(super) fn mix(word: u64) -> u64 {
    let product = u128::from(word ^ 0x2D35_8DCC_AA6C_78A5) * 0x9E37_79B9_7F4A_7C15;
    (product as u64 ^ (product >> 64) as u64).wrapping_mul(0xD6E8_FEB8_6659_FD93)
}

macro_rules! operator {
    ($name:ident $method:ident, $assign:ident $assign_method:ident, $words:expr) => {
        impl<const W: usize> $name for Bits<W> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|word| $words(self.0[word], other.0[word])))
            }
        }

        impl<const W: usize> $assign for Bits<W> {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = $name::$method(*self, other);
            }
        }
    };
}

operator!(BitOr bitor, BitOrAssign bitor_assign, |a: u64, b: u64| a | b);
operator!(BitAnd bitand, BitAndAssign bitand_assign, |a: u64, b: u64| a & b);
operator!(Sub sub, SubAssign sub_assign, |a: u64, b: u64| a & !b);
