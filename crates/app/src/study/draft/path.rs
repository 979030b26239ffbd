//! The line that leads to one node.

use std::iter;

use dvaoka_record::{Node, NodeId, Tree, Value};
use dvaoka_rules::Color;
use dvaoka_text::Lang;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Draft, find};
use crate::{Result, study::StudyPosition};

const SETTINGS: [&str; 5] = ["GM", "SZ", "RU", "KM", "HA"];
const STONES: [&str; 8] = ["B", "W", "AB", "AW", "AE", "MN", "DD", "VW"];
const MARKS: [&str; 12] = ["CR", "SQ", "TR", "MA", "M", "SL", "TB", "TW", "LB", "L", "AR", "LN"];

/// One position of a draft, as the referee sees it.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct DraftPosition {
    #[serde(flatten)]
    refereed: StudyPosition,
    /// SGF of the stones that lead here and of the marks here, to count, analyse or draw.
    line: String,
}

impl Draft {
    /// The position at a node of a game.
    pub fn position(&self, game: usize, node: usize, lang: Lang) -> Result<DraftPosition> {
        let tree = self.game(game)?;
        let line = line(tree, find(tree, node)?);
        Ok(DraftPosition { refereed: StudyPosition::new(&line, lang)?, line: line.to_string() })
    }
}

/// The nodes from the root to this one.
pub fn to(node: Node<'_>) -> Vec<Node<'_>> {
    let mut path: Vec<_> = iter::successors(Some(node), |node| node.parent()).collect();
    path.reverse();
    path
}

/// Who plays after a node, if the node or its main continuation says.
pub fn turn_named(node: Node<'_>) -> Option<Color> {
    let mover = |node: Node<'_>| node.played().map(|(color, _)| color);
    mover(node).map(|color| !color).or(node.player()).or_else(|| mover(node.first_child()?))
}

/// Who plays first where no node says.
pub fn first_turn(tree: &Tree) -> Color {
    let has_handicap = tree.settings().is_ok_and(|settings| settings.handicap >= 2);
    if has_handicap { Color::White } else { Color::Black }
}

pub fn turn_at(tree: &Tree, node: Node<'_>) -> Color {
    let mut back = iter::successors(Some(node), |node| node.parent());
    back.find_map(turn_named).unwrap_or_else(|| first_turn(tree))
}

/// A record of just the way to a node. It ends in a node with the marks and the player to move.
pub fn line(tree: &Tree, node: Node<'_>) -> Tree {
    let mut line = Tree::new();
    for name in SETTINGS {
        line.set_all(NodeId::ROOT, name, tree.detail(name));
    }
    let mut last = NodeId::ROOT;
    let mut copy = |from: Node<'_>, names: &[&str]| {
        last = line.add_child(last);
        for (name, values) in from.properties().filter(|(name, _)| names.contains(name)) {
            line.set_raw(last, name, values.map(Value::raw));
        }
    };
    for step in to(node) {
        copy(step, &STONES);
    }
    copy(node, &MARKS);
    line.set(last, "PL", &turn_at(tree, node).letter().to_string());
    line
}
