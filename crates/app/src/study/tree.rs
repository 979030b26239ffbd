//! A game's whole tree, with what each node does to the board.
//!
//! With that the browser can show any position at once, and still knows no rules.

use dvaoka_record::{Node, Tree};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::effects::{self, NodeEffect};
use crate::Result;

/// The nodes of a game.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct StudyTree<'a> {
    width: u8,
    height: u8,
    /// Whether it is a game of Dots.
    dots: bool,
    /// In the order of the SGF that was sent, so the root is first.
    nodes: Vec<StudyNode<'a>>,
}

#[derive(Serialize, TS, ToSchema)]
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
        let (width, height, effects) = if tree.is_dots() {
            let size = tree.field_size()?;
            (size.width(), size.height(), effects::of_dots(tree, size)?)
        } else {
            let size = tree.settings()?.size;
            (size.width(), size.height(), effects::of_go(tree, size)?)
        };
        let nodes = tree.nodes().zip(effects).map(|(node, effect)| StudyNode {
            parent: node.parent().map_or(0, |parent| parent.id().index()),
            properties: properties(node),
            effect,
        });
        Ok(Self { width, height, dots: tree.is_dots(), nodes: nodes.collect() })
    }
}

fn properties(node: Node<'_>) -> Vec<Vec<&str>> {
    let lists = node.properties().map(|(name, values)| {
        std::iter::once(name).chain(values.map(dvaoka_record::Value::raw)).collect()
    });
    lists.collect()
}
