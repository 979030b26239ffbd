//! How near a chain of dots is to being captured.
//!
//! A ring cuts every path of straight steps from a chain to the edge. So the dots that the enemy
//! still needs are a smallest cut of empty points, and by Menger's theorem that is the number of
//! paths to the edge that share no empty point. They play the part of Go's liberties.

use dvaoka_rules::Color;

use crate::grid::{Grid, Index};

/// A chain with this many ways out is in no danger that is worth reading.
pub(super) const SAFE: usize = 5;

pub(super) struct Danger {
    /// Whose chain it is.
    pub color: Color,
    /// One of its points.
    pub seed: Index,
    /// The nearest points at which the enemy could complete a ring with the fewest dots.
    pub gaps: Vec<Index>,
    /// What the score would swing by.
    pub worth: i32,
}

/// A point has a way in and a way out, and only one path may pass between the two if it is empty.
#[derive(Clone, Copy)]
enum Node {
    In(Index),
    Out(Index),
}

/// Scratch space, kept from one chain to the next.
pub(super) struct Surveyor {
    /// The paths that leave each point towards each side.
    flow: Vec<[u8; 4]>,
    /// Whether a path passes through each empty point.
    used: Vec<bool>,
    /// For each node: the search that last reached it, and the node that it came from.
    reached: Vec<(u32, Node)>,
    search: u32,
    waiting: Vec<Node>,
    /// The points whose way in the last search reached.
    entered: Vec<Index>,
    /// The points that the paths so far have touched.
    touched: Vec<Index>,
    outwards: Vec<[usize; 4]>,
}

impl Node {
    fn slot(self) -> usize {
        match self {
            Self::In(index) => 2 * index,
            Self::Out(index) => 2 * index + 1,
        }
    }
}

impl Surveyor {
    pub fn new(grid: &Grid) -> Self {
        Self {
            flow: vec![[0; 4]; grid.len()],
            used: vec![false; grid.len()],
            reached: vec![(0, Node::In(0)); 2 * grid.len()],
            search: 0,
            waiting: Vec::new(),
            entered: Vec::new(),
            touched: Vec::new(),
            outwards: (0..grid.len()).map(|index| grid.outwards(index)).collect(),
        }
    }

    /// The dangers to the chains of these points, each once.
    pub fn survey(&mut self, grid: &Grid, seeds: impl Iterator<Item = Index>) -> Vec<Danger> {
        let mut dangers: Vec<Danger> = Vec::new();
        let mut done = vec![false; grid.len()];
        for seed in seeds {
            let Some(color) = grid.cell(seed).owner().filter(|_| !done[seed]) else { continue };
            let (mut waiting, mut is_grounded) = (vec![seed], false);
            while let Some(index) = waiting.pop() {
                is_grounded |= grid.cell(index).outside;
                if !done[index] && grid.owns(color, index) {
                    done[index] = true;
                    waiting.extend(grid.straight(index));
                }
            }
            if !is_grounded
                && let Some(danger) = self.danger(grid, color, seed)
                && !dangers.iter().any(|known| known.color == color && known.gaps == danger.gaps)
            {
                dangers.push(danger);
            }
        }
        dangers
    }

    fn danger(&mut self, grid: &Grid, color: Color, seed: Index) -> Option<Danger> {
        for index in self.touched.drain(..) {
            (self.flow[index], self.used[index]) = ([0; 4], false);
        }
        if (0..SAFE).all(|_| self.add_path(grid, color, seed)) {
            return None;
        }
        let is_passed = |index: Index| self.reached[Node::Out(index).slot()].0 == self.search;
        let mut gaps: Vec<_> = self.entered.iter().copied().filter(|&it| !is_passed(it)).collect();
        gaps.sort_unstable();
        let worth = self.entered.iter().filter(|&&it| grid.cell(it).dot.is_some()).count() as i32;
        (!gaps.is_empty()).then_some(Danger { color, seed, gaps, worth })
    }

    /// Looks for one more path to the edge, rerouting the others if need be.
    fn add_path(&mut self, grid: &Grid, color: Color, seed: Index) -> bool {
        self.search += 1;
        self.waiting.clear();
        self.entered.clear();
        self.reach(Node::In(seed), Node::In(seed));
        while let Some(node) = self.waiting.pop() {
            match node {
                Node::In(index) if grid.cell(index).outside => {
                    self.lay_path(grid, seed, node);
                    return true;
                }
                Node::In(index) => {
                    self.entered.push(index);
                    for (side, from) in grid.straight(index).into_iter().enumerate() {
                        if self.flow[from][(side + 2) % 4] > 0 {
                            self.reach(Node::Out(from), node);
                        }
                    }
                    if !self.used[index] {
                        self.reach(Node::Out(index), node);
                    }
                }
                Node::Out(index) => {
                    self.reach(Node::In(index), node);
                    let next = grid.straight(index);
                    for side in self.outwards[index] {
                        if !grid.owns(!color, next[side]) {
                            self.reach(Node::In(next[side]), node);
                        }
                    }
                }
            }
        }
        false
    }

    fn reach(&mut self, node: Node, from: Node) {
        if self.reached[node.slot()].0 != self.search {
            self.reached[node.slot()] = (self.search, from);
            self.waiting.push(node);
        }
    }

    fn lay_path(&mut self, grid: &Grid, seed: Index, end: Node) {
        let side = |from, to| grid.straight(from).iter().position(|&it| it == to).unwrap_or(0);
        let mut node = end;
        while node.slot() != Node::In(seed).slot() {
            let before = self.reached[node.slot()].1;
            match (before, node) {
                (Node::In(from), Node::Out(to)) if from == to => {
                    self.used[to] = grid.cell(to).is_playable();
                }
                (Node::Out(from), Node::In(to)) if from == to => self.used[to] = false,
                (Node::Out(from), Node::In(to)) => {
                    self.flow[from][side(from, to)] += 1;
                    self.touched.push(from);
                }
                (Node::In(from), Node::Out(to)) => self.flow[to][side(to, from)] -= 1,
                _ => unreachable!("a path alternates between ways in and ways out"),
            }
            node = before;
        }
    }
}
