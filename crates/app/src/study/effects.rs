//! What each node of a record does to the board.

use dvaoka_record::{DotsReplay, Node, Tree};
use dvaoka_rules::{Board, Color, Move, Point, Size};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Error, Result, position::Bases};

/// The nodes and changed points of one game. A real record of 4 MiB has under two million.
const MAX_WEIGHT: usize = 4_000_000;

/// What a node does to the board.
#[derive(Clone, Default, Serialize, TS, ToSchema)]
pub struct NodeEffect {
    /// Each point that changes, as three times its index in reading order, plus 0 for empty, 1 for
    /// black or 2 for white. A later change overrides an earlier one.
    changes: Vec<u16>,
    /// The stones that the move takes; negative if they are the mover's own.
    taken: i16,
    /// In Dots, all the bases, if this node changes them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    dots: Option<Box<Bases>>,
}

pub fn of_go(tree: &Tree, size: Size) -> Result<Vec<NodeEffect>> {
    effects(tree, Board::new(size), |board, node| {
        let effect = apply_to_board(board, node);
        (effect.changes.len(), effect)
    })
}

pub fn of_dots(tree: &Tree, size: dvaoka_dots::Size) -> Result<Vec<NodeEffect>> {
    effects(tree, DotsReplay::new(size), apply_to_field)
}

/// The effect of each node, by its index. `apply` also says how much its effect weighs.
fn effects<State: Clone>(
    tree: &Tree,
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
        let mut children: Vec<_> = node.children().collect();
        children.sort_by_key(|child| std::cmp::Reverse(sizes[child.id().index()]));
        forks.push((board, children));
    }
    Ok(effects)
}

fn too_complex() -> Error {
    Error::too_large(sentence!("study-too-complex", limit = MAX_WEIGHT / 1_000_000))
}

fn change((x, y): (u8, u8), width: u8, stone: Option<Color>) -> u16 {
    let stone = stone.map_or(0, |color| if color == Color::Black { 1 } else { 2 });
    3 * (u16::from(y) * u16::from(width) + u16::from(x)) + stone
}

fn apply_to_field(replay: &mut DotsReplay, node: Node<'_>) -> (usize, NodeEffect) {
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
    (weight, NodeEffect { changes, taken: 0, dots: captures.then(|| Box::new(field.into())) })
}

fn apply_to_board(board: &mut Board, node: Node<'_>) -> NodeEffect {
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
    effect
}
