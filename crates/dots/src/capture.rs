//! Finding the rings that a move closes.

use dvaoka_rules::Color;

use crate::grid::{Cell, Grid, Index};

/// A ring that has captured, with all that it encloses.
pub(crate) struct Enclosure {
    pub color: Color,
    pub ring: Vec<Index>,
    pub inside: Vec<Index>,
}

impl Grid {
    /// Puts a dot on a playable point, and makes the captures that follow.
    pub fn play(&mut self, color: Color, at: Index) -> Vec<Enclosure> {
        self.set(at, Cell { dot: Some(color), ..Cell::default() });
        let mut open = vec![false; self.len()];
        let mut closed: Vec<_> = (self.straight(at).into_iter())
            .filter_map(|start| self.capture_around(color, start, &mut open))
            .collect();
        if closed.is_empty() {
            open.fill(false);
            closed.extend(self.capture_around(!color, at, &mut open));
        }
        closed
    }

    /// Captures the region of `start`, if `color` has shut it in with something of the enemy's.
    fn capture_around(
        &mut self,
        color: Color,
        start: Index,
        open: &mut [bool],
    ) -> Option<Enclosure> {
        if self.owns(color, start) || self.leads_out(color, start, open) {
            return None;
        }
        let region = self.flood(vec![start], |it| !self.owns(color, it));
        if !region.iter().any(|&it| self.owns(!color, it)) {
            return None;
        }
        let ring = self.ring_around(color, *region.iter().min()?);
        let inside = self.flood(vec![start], |it| !self.owns(color, it) || !ring.contains(&it));
        for &index in &inside {
            self.set(index, Cell { cover: Some(color), ..self.cell(index) });
        }
        Some(Enclosure { color, ring, inside })
    }

    /// Whether straight steps lead from `start` over the edge, past all that `color` owns. `open`
    /// gathers the cells for which that is known.
    fn leads_out(&self, color: Color, start: Index, open: &mut [bool]) -> bool {
        let mut seen = vec![false; self.len()];
        let (mut reached, mut waiting) = (Vec::<Index>::new(), vec![start]);
        while let Some(index) = waiting.pop() {
            if open[index] || self.cell(index).outside {
                for passed in reached {
                    open[passed] = true;
                }
                return true;
            }
            if !seen[index] && !self.owns(color, index) {
                seen[index] = true;
                reached.push(index);
                let next = self.straight(index);
                waiting.extend(self.outwards(index).map(|side| next[side]));
            }
        }
        false
    }

    /// The smallest ring around the shut region whose first cell in reading order is `first`.
    ///
    /// It walks clockwise along the region's outer wall, with a hand on it. Where the hand comes back
    /// to a dot, it has gone round a spur, and that is left inside the ring.
    fn ring_around(&self, color: Color, first: Index) -> Vec<Index> {
        let mut ring = Vec::new();
        let (mut here, mut side) = (first, 0);
        loop {
            let wall = self.straight(here)[side];
            match ring.iter().position(|&dot| dot == wall) {
                Some(earlier) => ring.truncate(earlier + 1),
                None => ring.push(wall),
            }
            let ahead = self.straight(here)[(side + 1) % 4];
            let round_the_corner = ahead + wall - here;
            (here, side) = if self.owns(color, ahead) {
                (here, (side + 1) % 4)
            } else if self.owns(color, round_the_corner) {
                (ahead, side)
            } else {
                (round_the_corner, (side + 3) % 4)
            };
            if (here, side) == (first, 0) {
                return ring;
            }
        }
    }
}
