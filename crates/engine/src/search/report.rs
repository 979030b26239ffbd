//! What a search has found.

use std::iter;

use dvaoka_rules::{Color, Move, Size};

use super::{
    leaf::Leaf,
    tree::{Child, Node, ROOT, Tree},
    utility::{RANGE, Stats},
};
use crate::{Ownership, ownership::reading_index, position::sign};

/// The longest line that is reported.
const LINE: usize = 20;

/// A move needs this share of the most visited one's weight to be preferred to it.
const CONTENDER: f32 = 0.15;

/// Subtrees with less than this share of the weight lend the ownership of their top position.
const OWNERSHIP_DETAIL: f32 = 0.01;

/// The state of a search.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// The positions in the tree, the first included.
    pub visits: u32,
    /// How the game stands.
    pub prospects: Prospects,
    /// Every move on offer, best first; never empty. Those with no visits come last, likeliest
    /// first, with the prospects of the position itself.
    pub candidates: Vec<Candidate>,
    /// Whose each point should be, over the lines searched.
    pub ownership: Ownership,
}

/// How a game stands after searching, from Black's view.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Prospects {
    /// Black's chance of winning, with a draw or no result counted as half a win.
    pub win_chance: f32,
    /// Black's lead in points.
    pub lead: f32,
    /// The mean final margin if the network played both sides.
    pub score: f32,
    /// The standard deviation of that margin.
    pub score_deviation: f32,
    /// What the search maximises: 1 for a win, −1 for a loss, and up to 0.4 for the score.
    pub utility: f32,
}

/// One first move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Candidate {
    /// The move.
    pub mv: Move,
    /// The positions searched after it.
    pub visits: u32,
    /// The probability that the network gave it before any search.
    pub prior: f32,
    /// How the game stands after it.
    pub prospects: Prospects,
    /// How far its utility may still be off.
    pub doubt: f32,
    /// The expected play, starting with this move.
    pub line: Vec<Move>,
    /// Whose each point should be after it, if it has visits and the search's options ask.
    pub ownership: Option<Ownership>,
}

impl Report {
    /// The best move found. To play a game, use [`Search::decide`](crate::Search::decide), which
    /// also knows when to pass.
    pub fn best(&self) -> &Candidate {
        &self.candidates[0]
    }

    /// What was found about a move, if it has been visited.
    pub fn visited(&self, mv: Move) -> Option<&Candidate> {
        self.candidates.iter().find(|candidate| candidate.mv == mv && candidate.visits > 0)
    }
}

impl Prospects {
    /// The same from this player's view: unchanged for Black, and mirrored for White.
    #[must_use]
    pub fn seen_by(self, color: Color) -> Self {
        let side = sign(color);
        Self {
            win_chance: 0.5 + side * (self.win_chance - 0.5),
            lead: side * self.lead,
            score: side * self.score,
            utility: side * self.utility,
            ..self
        }
    }

    fn of(stats: &Stats) -> Self {
        Self {
            win_chance: (0.5 + 0.5 * stats.margin).clamp(0.0, 1.0),
            lead: stats.lead,
            score: stats.score,
            score_deviation: stats.score_deviation(),
            utility: stats.utility,
        }
    }
}

impl Tree {
    pub(super) fn report(&self, size: Size, by_move: bool) -> Report {
        let root = &self.nodes[ROOT];
        let prospects = Prospects::of(&root.total);
        let mut visited: Vec<_> = self.visited(ROOT).collect();
        visited.sort_by(|a, b| b.1.total.weight.total_cmp(&a.1.total.weight));
        let best = self.best_child(ROOT).map(|child| child.mv);
        visited.sort_by_key(|(child, _)| Some(child.mv) != best);

        let searched = visited.iter().map(|&(child, node)| Candidate {
            mv: child.mv,
            visits: node.visits,
            prior: child.prior,
            prospects: Prospects::of(&node.total),
            doubt: doubt(node),
            line: iter::successors(Some(child), |child| self.best_child(child.node))
                .map(|child| child.mv)
                .take(LINE)
                .collect(),
            ownership: by_move.then(|| self.ownership(child.node, size)),
        });
        let moves = root.leaf.iter().flat_map(|leaf| &leaf.moves);
        let others = moves.filter(|(mv, _)| visited.iter().all(|(child, _)| child.mv != *mv));
        let others = others.map(|&(mv, prior)| Candidate {
            mv,
            visits: 0,
            prior,
            prospects,
            doubt: 2.0 * RANGE,
            line: vec![mv],
            ownership: None,
        });
        let candidates = searched.chain(others).collect();
        Report { visits: root.visits, prospects, candidates, ownership: self.ownership(ROOT, size) }
    }

    /// Of the well visited children, the one that is best even if its doubt goes against it.
    fn best_child(&self, at: usize) -> Option<&Child> {
        let side = sign(self.nodes[at].leaf.as_ref()?.turn);
        let most = self.visited(at).map(|(_, node)| node.total.weight).fold(0.0, f32::max);
        let assured = |child: &Child, node: &Node| {
            // With a visit or two each, the prior is the better guide.
            side * node.total.utility - doubt(node) + child.prior / (node.visits as f32).powi(2)
        };
        self.visited(at)
            .filter(|(_, node)| node.total.weight >= CONTENDER * most)
            .max_by(|a, b| assured(a.0, a.1).total_cmp(&assured(b.0, b.1)))
            .map(|(child, _)| child)
    }

    /// The mean ownership of a node and all below it.
    pub(super) fn ownership(&self, top: usize, size: Size) -> Ownership {
        let mut sum = vec![0.0; size.area()];
        let mut waiting = vec![(top, 1.0)];
        while let Some((at, share)) = waiting.pop() {
            let node = &self.nodes[at];
            let mut own = share;
            if share >= OWNERSHIP_DETAIL {
                for (child, below) in self.visited(at) {
                    let part = share * below.total.weight / node.total.weight;
                    own -= part;
                    waiting.push((child.node, part));
                }
            }
            for (sum, &value) in sum.iter_mut().zip(node.leaf.iter().flat_map(|l| &l.ownership)) {
                *sum += own * f32::from(value) / Leaf::OWNED;
            }
        }
        Ownership::from_fn(size, |at| sum[reading_index(size, at)].clamp(-1.0, 1.0))
    }
}

/// Five standard errors of a node's utility. The spread of a few visits says little, so it starts
/// as the whole range and gives way to the measured one.
fn doubt(node: &Node) -> f32 {
    let visits = node.visits as f32;
    5.0 * ((node.total.utility_variance() + RANGE * RANGE / visits.powi(3)) / visits).sqrt()
}
