//! The tree of searched positions: its statistics, and keeping it within bounds.

use std::{mem, sync::Arc};

use dvaoka_rules::{Move, PointSet};

use super::{
    leaf::Leaf,
    utility::{Stats, Utility},
};
use crate::position::sign;

pub(super) const ROOT: usize = 0;

/// Nodes in one vector, each after its parent.
#[derive(Default)]
pub(super) struct Tree {
    pub(super) nodes: Vec<Node>,
    pub(super) utility: Utility,
}

#[derive(Default)]
pub(super) struct Node {
    /// Missing while a thread is still evaluating the position.
    pub(super) leaf: Option<Arc<Leaf>>,
    /// Whether play has stopped here.
    pub(super) is_end: bool,
    /// The position's own evaluation, or the mean of a subtree that was folded into it.
    pub(super) own: Stats,
    /// The same together with all that lies below.
    pub(super) total: Stats,
    pub(super) visits: u32,
    /// Visits through here that have not come back yet.
    pub(super) pending: u32,
    pub(super) children: Vec<Child>,
    /// The leaf's moves before this one are all children or banned.
    pub(super) tried: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Child {
    pub(super) mv: Move,
    pub(super) prior: f32,
    pub(super) node: usize,
}

impl Node {
    /// A node's bytes, with its place among its parent's children and room for vectors to grow.
    pub(super) const BYTES: usize = 2 * size_of::<Self>() + 3 * size_of::<Child>();

    pub(super) fn child(&self, mv: Move) -> Option<&Child> {
        self.children.iter().find(|child| child.mv == mv)
    }
}

impl Tree {
    /// The node that these moves lead to, if it has been searched.
    pub(super) fn find(&self, moves: impl IntoIterator<Item = Move>) -> Option<usize> {
        self.nodes.first()?;
        moves.into_iter().try_fold(ROOT, |at, mv| Some(self.nodes[at].child(mv)?.node))
    }

    /// Up to `most` of the root's moves on these points, the likeliest last.
    pub(super) fn likeliest(&self, points: PointSet, most: usize) -> Vec<Move> {
        let moves = self.nodes[ROOT].leaf.iter().flat_map(|leaf| &leaf.moves).map(|&(mv, _)| mv);
        let there = moves.filter(|mv| mv.point().is_some_and(|at| points.contains(at)));
        let mut likeliest: Vec<_> = there.take(most).collect();
        likeliest.reverse();
        likeliest
    }

    /// Makes `from` the root, with a new evaluation, and keeps what lies below that leaf's moves.
    pub(super) fn replant(&mut self, from: Option<usize>, leaf: Leaf, utility: Utility) {
        let mut root = from.map(|at| mem::take(&mut self.nodes[at])).unwrap_or_default();
        root.children.retain_mut(|child| {
            let entry = leaf.moves.iter().find(|(mv, _)| *mv == child.mv);
            entry.map(|&(_, prior)| child.prior = prior).is_some()
        });
        let visits = 1 + root.children.iter().map(|c| self.nodes[c.node].visits).sum::<u32>();
        let own = utility.weigh(&leaf.value);
        let leaf = Some(Arc::new(leaf));
        self.utility = utility;
        self.rebuild(Node { leaf, own, visits, children: root.children, ..Node::default() }, 0);
    }

    /// Folds the least visited subtrees into their tops, until at most `nodes` are left.
    pub(super) fn shrink(&mut self, nodes: usize) {
        let kept = |least: u32| -> usize {
            let open = self.nodes.iter().filter(|node| node.visits >= least);
            open.map(|node| node.children.len()).sum()
        };
        let least = (1..u32::BITS).map(|power| 1 << power).find(|&least| kept(least) < nodes);
        let root = mem::take(&mut self.nodes[ROOT]);
        self.rebuild(root, least.unwrap_or(u32::MAX));
    }

    /// Moves what lies below `root` to a new vector, folding nodes with fewer than `least` visits.
    fn rebuild(&mut self, root: Node, least: u32) {
        let mut old = mem::replace(&mut self.nodes, vec![root]);
        let mut parent = ROOT;
        while parent < self.nodes.len() {
            for index in 0..self.nodes[parent].children.len() {
                let place = self.nodes.len();
                let from = mem::replace(&mut self.nodes[parent].children[index].node, place);
                let mut node = mem::take(&mut old[from]);
                if node.visits < least {
                    node = Node { own: node.total, children: Vec::new(), tried: 0, ..node };
                }
                node.own = self.utility.revalue(node.own);
                self.nodes.push(node);
            }
            parent += 1;
        }
        (0..self.nodes.len()).rev().for_each(|at| self.sum_up(at));
    }

    /// Counts a visit along `path`, whose last node has been given this leaf.
    pub(super) fn back_up(&mut self, path: &[usize], leaf: Arc<Leaf>, is_end: bool) {
        let Some(&last) = path.last() else { return };
        let stats = self.utility.weigh(&leaf.value);
        let node = &mut self.nodes[last];
        node.own.blend(&stats, stats.weight);
        (node.leaf, node.is_end) = (Some(leaf), is_end);
        for &at in path.iter().rev() {
            self.nodes[at].visits = self.nodes[at].visits.saturating_add(1);
            self.nodes[at].pending -= 1;
            self.sum_up(at);
        }
    }

    /// The children of a node that have been evaluated.
    pub(super) fn visited(&self, at: usize) -> impl Iterator<Item = (&Child, &Node)> + Clone {
        let children = self.nodes[at].children.iter();
        children.map(|child| (child, &self.nodes[child.node])).filter(|(_, node)| node.visits > 0)
    }

    /// Recomputes a node's total from its children. The mover will not choose the worse ones, which
    /// were visited only to be sure, so those count for less than their visits.
    fn sum_up(&mut self, at: usize) {
        let node = &self.nodes[at];
        let side = node.leaf.as_ref().map_or(1.0, |leaf| sign(leaf.turn));
        let children = self.visited(at).map(|(_, child)| &child.total);
        let (weight, sum) = children.clone().fold((0.0, 0.0), |(weight, sum), child| {
            (weight + child.weight, sum + child.weight * child.utility)
        });
        let mut below = Stats::default();
        for child in children {
            let z = side * (child.utility - sum / weight) * (1.5 * child.weight.sqrt()).sqrt();
            // Student's distribution with two degrees of freedom: the chance of being above the mean.
            let is_better = 0.5001 + 0.5 * z / (2.0 + z * z).sqrt();
            below.blend(child, child.weight * is_better.sqrt().sqrt());
        }
        let mut total = node.own;
        total.blend(&below, weight);
        self.nodes[at].total = total;
    }
}
