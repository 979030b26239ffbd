//! A game's whole tree, with what each node does to the board.

use dvaoka_record::{Node, Tree};
use serde::Serialize;
use utoipa::ToSchema;

use super::{any_record, effects::NodeEffect};
use crate::Result;

/// The nodes of a game.
#[derive(Serialize, ToSchema)]
pub struct StudyTree<'a> {
    width: u8,
    height: u8,
    /// Whether it is a game of Dots.
    dots: bool,
    /// In the order of the SGF that was sent, so the root is first.
    nodes: Vec<StudyNode<'a>>,
}

#[derive(Serialize, ToSchema)]
struct StudyNode<'a> {
    /// The index of the node before; 0 for the root.
    parent: usize,
    /// Each property as its name and then its values, which keep their SGF escapes.
    properties: Vec<Vec<&'a str>>,
    effect: NodeEffect,
}

impl<'a> StudyTree<'a> {
    /// Replays every variation.
    pub fn new(tree: &'a Tree) -> Result<Self> {
        let (size, effects) = (any_record::grid(tree)?, any_record::effects(tree, |_| true)?);
        let nodes = tree.nodes().zip(effects).map(|(node, effect)| StudyNode {
            parent: node.parent().map_or(0, |parent| parent.id().index()),
            properties: properties(node),
            effect,
        });
        Ok(Self {
            width: size.width(),
            height: size.height(),
            dots: tree.is_dots(),
            nodes: nodes.collect(),
        })
    }
}

fn properties(node: Node<'_>) -> Vec<Vec<&str>> {
    let lists = node.properties().map(|(name, values)| {
        std::iter::once(name).chain(values.map(dvaoka_record::Value::raw)).collect()
    });
    lists.collect()
}
