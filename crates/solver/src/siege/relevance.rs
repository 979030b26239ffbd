//! Relevance zones in a window: the cells on which a result depends.
//!
//! A position that agrees with a decided one on its zone has the same winner. So if the loser's
//! move lies outside the zone of the position that it leads to, it was as good as a pass, and so
//! is every other move outside that zone. `crate::zone` has the same idea for chases.

use super::{bits::Bits, stones::Stones, window::Window};

/// Adds what makes a move capture the same stones, and make the same ko, whatever happens
/// elsewhere. The chains beside it are left to [`closed`].
pub(super) fn with_move<const W: usize>(
    window: &Window<W>,
    zone: Bits<W>,
    before: &Stones<W>,
    after: &Stones<W>,
) -> Bits<W> {
    let stone = after.of[before.turn] - before.of[before.turn];
    let captured = before.of[after.turn] - after.of[after.turn];
    if captured.is_empty() {
        zone | stone
    } else {
        zone | stone | captured | window.near(stone | captured)
    }
}

/// Makes the chains in a zone independent of the rest. Each is included whole, with two liberties,
/// or else with all its neighbours.
pub(super) fn closed<const W: usize>(
    window: &Window<W>,
    mut zone: Bits<W>,
    stones: &Stones<W>,
) -> Bits<W> {
    let empty = stones.empty(window);
    let mut done = empty;
    while let Some(cell) = (zone - done).first() {
        let side = usize::from(stones.of[1].has(cell));
        let chain = window.flood(Bits::one(cell), stones.of[side]);
        done |= chain;
        zone |= chain;
        if chain.meets(window.anchors[side]) {
            continue;
        }
        let liberties = window.near(chain) & empty;
        if liberties.len() < 2 {
            zone |= window.near(chain);
        }
        for _ in (liberties & zone).len()..2 {
            zone |= (liberties - zone).least();
        }
    }
    zone
}
