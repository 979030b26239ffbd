//! Choosing the line to look at next.

use dvaoka_rules::Move;

use super::{
    Ban,
    tree::{Child, Node, ROOT, Tree},
    utility::RANGE,
};
use crate::position::sign;

/// The spread of utilities that is usual below a node. A wider one is explored more.
const USUAL_DEVIATION: f32 = 0.4;

/// How much worse than its parent an untried move is taken to be, once all the prior is spent.
const UNTRIED_PENALTY: f32 = 0.2;

/// A way from the root to a node that is new, or where play has stopped.
#[derive(Default)]
pub(super) struct Descent {
    pub(super) nodes: Vec<usize>,
    pub(super) moves: Vec<Move>,
}

impl Tree {
    /// Finds the next line, starting with `first` if given, and marks it as being visited. There is
    /// none if other threads are evaluating all that is worth a look.
    pub(super) fn descend(&mut self, first: Option<Move>, bans: &[Ban]) -> Option<Descent> {
        let mut descent = Descent { nodes: vec![ROOT], moves: Vec::new() };
        let mut at = ROOT;
        while self.nodes[at].leaf.is_some() && !self.nodes[at].is_end {
            let child = match first.filter(|_| at == ROOT) {
                Some(mv) => self.insist(mv)?,
                None => self.select(at, bans, descent.moves.len())?,
            };
            at = child.node;
            descent.nodes.push(at);
            descent.moves.push(child.mv);
        }
        for &at in &descent.nodes {
            self.nodes[at].pending += 1;
        }
        Some(descent)
    }

    /// A new child of the root for this move, unless it has one or the move is not on offer.
    fn insist(&mut self, mv: Move) -> Option<Child> {
        let root = &self.nodes[ROOT];
        let &(_, prior) = root.leaf.as_ref()?.moves.iter().find(|(other, _)| *other == mv)?;
        root.child(mv).is_none().then(|| self.grow(ROOT, mv, prior))
    }

    /// The child with the best sum of utility so far and of a bonus for being likely yet little
    /// visited. Untried moves all get one guess at their utility, so only the likeliest competes.
    fn select(&mut self, at: usize, bans: &[Ban], depth: usize) -> Option<Child> {
        let untried = self.next_untried(at, bans, depth);
        let node = &self.nodes[at];
        let side = sign(node.leaf.as_ref()?.turn);
        let (weight, spent) =
            self.visited(at).fold((0.0, 0.0), |(weight, spent), (child, node)| {
                (weight + node.total.weight, spent + child.prior)
            });
        let exploration = exploration(node, weight);
        let appeal = |(child, node): (&Child, &Node)| {
            // A visit under way counts as a loss, which sends other threads elsewhere.
            let (done, pending) = (node.total.weight, node.pending as f32);
            let utility = (side * node.total.utility * done - RANGE * pending) / (done + pending);
            (*child, utility + exploration * child.prior / (1.0 + done + pending))
        };
        let best = self.visited(at).map(appeal).max_by(|a, b| a.1.total_cmp(&b.1));

        let trust = (spent * spent).min(1.0);
        let expected = side * (trust * node.total.utility + (1.0 - trust) * node.own.utility);
        let penalty = if at == ROOT { UNTRIED_PENALTY / 2.0 } else { UNTRIED_PENALTY };
        let guess = expected - penalty * spent.sqrt();
        match (best, untried) {
            (Some((child, appeal)), Some((_, prior))) if appeal >= guess + exploration * prior => {
                Some(child)
            }
            (_, Some((mv, prior))) => Some(self.grow(at, mv, prior)),
            (Some((child, _)), None) => Some(child),
            (None, None) => node.children.is_empty().then(|| self.grow(at, Move::Pass, 1.0)),
        }
    }

    fn next_untried(&mut self, at: usize, bans: &[Ban], depth: usize) -> Option<(Move, f32)> {
        let node = &mut self.nodes[at];
        let leaf = node.leaf.as_ref()?;
        loop {
            let &(mv, prior) = leaf.moves.get(node.tried)?;
            // The root's own moves were sifted when it was planted.
            let banned = at != ROOT && bans.iter().any(|ban| ban.forbids(leaf.turn, mv, depth));
            if !banned && node.child(mv).is_none() {
                return Some((mv, prior));
            }
            node.tried += 1;
        }
    }

    fn grow(&mut self, parent: usize, mv: Move, prior: f32) -> Child {
        let child = Child { mv, prior, node: self.nodes.len() };
        self.nodes.push(Node::default());
        self.nodes[parent].children.push(child);
        child
    }
}

/// The factor of the exploration bonus at a node whose children weigh so much.
fn exploration(node: &Node, weight: f32) -> f32 {
    let seen = node.total.weight;
    let squares = 2.0 * USUAL_DEVIATION.powi(2) + seen * node.total.utility_variance();
    let deviation = (squares / (1.0 + seen.max(1.0))).sqrt();
    let growth = 1.0 + 0.45 * (weight / 500.0).ln_1p();
    growth * (weight + 0.01).sqrt() * (0.15 + 0.85 * deviation / USUAL_DEVIATION)
}
