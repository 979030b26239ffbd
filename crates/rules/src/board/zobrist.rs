//! A fixed random key for each stone on each point.

use crate::{Color, Point};

static KEYS: [[u64; Point::INDICES]; 2] = {
    let mut keys = [[0; Point::INDICES]; 2];
    let mut i = 0;
    while i < 2 * Point::INDICES {
        // The SplitMix64 generator.
        let mut key = (i as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        key = (key ^ (key >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        key = (key ^ (key >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        keys[i % 2][i / 2] = key ^ (key >> 31);
        i += 1;
    }
    keys
};

#[inline]
pub(super) fn key(color: Color, at: usize) -> u64 {
    KEYS[color as usize][at]
}
