//! What can be told of the target's eyes with no reading.

use super::{
    bits::Bits,
    stones::Stones,
    window::{ATTACKER, DEFENDER, Window},
};

/// The part of the arena that is still in play for the target.
#[derive(Clone, Copy, Debug)]
pub(super) struct Room<const W: usize> {
    pub target: Bits<W>,
    /// The attacker's stones that cannot be captured.
    pub walls: Bits<W>,
    /// All that the walls have not cut off from the target.
    pub reach: Bits<W>,
    /// The cells there that touch no wall, less the target's own.
    pub space: Bits<W>,
    /// Those where an eye would not be false.
    pub eyes: Bits<W>,
}

impl<const W: usize> Room<W> {
    pub fn of(window: &Window<W>, stones: &Stones<W>) -> Self {
        let target = window.flood(Bits::one(window.target), stones.of[DEFENDER]);
        let walls = stones.anchored(window, ATTACKER);
        let reach = window.flood(target, window.cells - walls);
        let space = reach - target - window.near(walls) - window.open;
        Self { target, walls, reach, space, eyes: space - window.false_eyes(walls) }
    }

    /// The stones that [`has_one_eye`](Self::has_one_eye) rests on.
    pub fn confines(&self, window: &Window<W>) -> Bits<W> {
        self.target | self.walls | self.space & window.near(self.space)
    }

    /// Whether the target can never have two eyes. With `or_seki`, whether it can have no seki
    /// either, so that only a way out can save it.
    pub fn has_one_eye(&self, window: &Window<W>, stones: &Stones<W>, or_seki: bool) -> bool {
        let first = self.eyes.least();
        let rest = self.eyes - first;
        let has_no_pair = rest.len() <= 1 && (rest - window.near(first)).is_empty();
        // A seki needs a stone of the attacker's with two liberties that touch no wall.
        let roomy = self.space & window.near_two(self.space);
        if has_no_pair && (!or_seki || roomy.is_empty()) {
            return true;
        }

        // Stones on the vital point of the only eye space: they can always grow into a dead shape,
        // and whoever captures them has filled the rest.
        let inside = window.flood(roomy, self.space);
        let placed = inside & stones.of[ATTACKER];
        let around = inside - placed;
        let is_nakade = match placed.len() {
            1 => true,
            2 => around.len() <= 3,
            3 => around.len() <= 1,
            _ => false,
        };
        is_nakade
            && (self.eyes - inside).is_empty()
            && (around - window.near(placed)).is_empty()
            && window.flood(placed.least(), placed) == placed
    }

    /// If the target is safe by Benson's test, the chains and eyes that make it so.
    pub fn two_eyes(&self, window: &Window<W>, stones: &Stones<W>) -> Option<Bits<W>> {
        let own = stones.of[DEFENDER];
        let (holes, empty) = (window.cells - own, stones.empty(window));
        let open = (holes - self.space) | window.anchors[DEFENDER] | (empty - window.near(own));
        let mut eyes = holes - window.flood(open, holes);
        let mut alive = window.flood(window.near(eyes), own);
        loop {
            if (eyes - eyes.least()).is_empty() || !alive.meets(self.target) {
                return None;
            }
            let has_two = |chain| {
                let border = window.near(chain);
                let leaky = window.flood((eyes & empty) - border, eyes);
                let vital = window.flood(border, eyes - leaky);
                window.flood(vital.least(), vital) != vital
            };
            let weak = window.parts(alive, alive).filter(|&chain| !has_two(chain));
            let weak = weak.fold(Bits::NONE, |all, chain| all | chain);
            if weak.is_empty() {
                return Some(alive | eyes);
            }
            alive -= weak;
            eyes -= window.flood(window.near(weak), eyes);
        }
    }
}
