//! What each node of a record does to the board.

use dvaoka_record::{DotsReplay, Node, Tree};
use dvaoka_rules::{Board, ByColor, Color, Move, Point};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{Error, Result, position::Bases};

/// The nodes and changed points of one game. A real record of 4 MiB has under two million.
pub const MAX_WEIGHT: usize = 4_000_000;

/// What a node does to the board.
#[derive(Clone, Default, Serialize, ToSchema)]
pub struct NodeEffect {
    /// Each point that changes, as three times its index in reading order, plus 0 for empty, 1 for
    /// black or 2 for white. A later change overrides an earlier one.
    pub(super) changes: Vec<u16>,
    /// The stones that the move takes; negative if they are the mover's own.
    taken: i16,
    /// In Dots, all the bases, if this node changes them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) dots: Option<Box<Bases>>,
    /// In Dots, the dots that each player then holds, with what grounding has changed.
    #[serde(skip)]
    score: Option<ByColor<u32>>,
    /// The dots that the node gives up, if it grounds.
    #[serde(skip)]
    pub(super) ungrounded: Option<Vec<String>>,
}

impl NodeEffect {
    /// What each player holds after the node that this is the effect of.
    pub(super) fn captures_after(&self, node: Node<'_>, mut before: ByColor<u32>) -> ByColor<u32> {
        if let Some((color, _)) = node.played() {
            before[if self.taken < 0 { !color } else { color }] +=
                u32::from(self.taken.unsigned_abs());
        }
        self.score.unwrap_or(before)
    }
}

/// Applies each node that is `wanted` to its parent's state. `apply` also says how much its effect
/// weighs.
pub fn walk<State: Clone>(
    tree: &Tree,
    wanted: impl Fn(&Node<'_>) -> bool,
    start: State,
    apply: impl Fn(&mut State, Node<'_>) -> (usize, NodeEffect),
) -> Result<Vec<NodeEffect>> {
    let mut weight = tree.node_count();
    if weight > MAX_WEIGHT / 2 {
        return Err(too_complex());
    }
    let mut sizes = vec![1_u32; tree.node_count()];
    for node in tree.nodes().collect::<Vec<_>>().into_iter().rev() {
        if let Some(parent) = node.parent() {
            sizes[parent.id().index()] += sizes[node.id().index()];
        }
    }
    let mut effects = vec![NodeEffect::default(); tree.node_count()];
    // A fork's largest variation goes last and takes the board over. So each board that waits here
    // is for less than half of the one before, and there are at most twenty or so.
    let mut forks = vec![(start, vec![tree.root()])];
    while let Some((mut board, mut waiting)) = forks.pop() {
        let Some(node) = waiting.pop() else { continue };
        if !waiting.is_empty() {
            forks.push((board.clone(), waiting));
        }
        let (cost, effect) = apply(&mut board, node);
        weight += cost;
        if weight > MAX_WEIGHT {
            return Err(too_complex());
        }
        effects[node.id().index()] = effect;
        let mut children: Vec<_> = node.children().filter(&wanted).collect();
        children.sort_by_key(|child| std::cmp::Reverse(sizes[child.id().index()]));
        forks.push((board, children));
    }
    Ok(effects)
}

pub fn too_complex() -> Error {
    Error::too_large(sentence!("study-too-complex", limit = MAX_WEIGHT / 1_000_000))
}

fn change((x, y): (u8, u8), width: u8, stone: Option<Color>) -> u16 {
    let stone = stone.map_or(0, |color| if color == Color::Black { 1 } else { 2 });
    3 * (u16::from(y) * u16::from(width) + u16::from(x)) + stone
}

pub fn apply_to_field(replay: &mut DotsReplay, node: Node<'_>) -> (usize, NodeEffect) {
    let before = replay.field().clone();
    replay.apply(node);
    let (field, size) = (replay.field(), before.size());
    let placed = size.points().filter(|&at| field.dot(at) != before.dot(at));
    let changes: Vec<_> =
        placed.map(|at| change(size.xy(at), size.width(), field.dot(at))).collect();
    let captures = (field.bases(), field.captured()) != (before.bases(), before.captured());
    let listed = field.bases().iter().map(|base| base.ring.len() + base.inside.len());
    // Comparing two fields takes about as long as sending ten changes.
    let weight = 10 + changes.len() + if captures { listed.sum() } else { 0 };
    // Grounding is written as an empty move.
    let grounds = node.played().filter(|(_, value)| value.raw().trim().is_empty());
    let score = grounds.map_or(field.captured(), |(color, _)| field.after_grounding(color));
    let ungrounded: Option<Vec<_>> =
        grounds.map(|(color, _)| field.ungrounded(color).iter().map(ToString::to_string).collect());
    let dots = captures.then(|| Box::new(field.into()));
    let weight = weight + ungrounded.as_ref().map_or(0, Vec::len);
    (weight, NodeEffect { changes, taken: 0, dots, score: Some(score), ungrounded })
}

pub fn apply_to_board(board: &mut Board, node: Node<'_>) -> (usize, NodeEffect) {
    let size = board.size();
    let change = |board: &Board, at: Point| change(size.xy(at), size.width(), board.stone(at));
    let mut effect = NodeEffect::default();
    if node.set_up(size).next().is_some() {
        let before = board.clone();
        board.edit(node.set_up(size));
        let changed = size.points().filter(|&at| board.stone(at) != before.stone(at));
        effect.changes.extend(changed.map(|at| change(board, at)));
    }
    if let Some((color, value)) = node.played()
        && let Some(Move::Play(at)) = value.to_move(size)
    {
        let played = board.play_unchecked(color, at);
        effect.changes.extend(played.captured.iter().chain([at]).map(|at| change(board, at)));
        effect.taken = played.captured.len() as i16 * if played.suicide { -1 } else { 1 };
    }
    (effect.changes.len(), effect)
}
