//! A game's whole tree, with what each node does to the board.
//!
//! With that the browser can show any position at once, and still knows no rules.

use axum::{extract::State, http::header, response::IntoResponse};
use dvaoka_record::{Node, Tree};
use dvaoka_rules::{Board, Color, Move, Point, Size};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::reading::{MAX_WEIGHT, Unfit, with_game};
use crate::{
    app::App,
    http::{ApiError, Upload},
};

#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct StudyTree<'a> {
    width: u8,
    height: u8,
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

/// What a node does to the board.
#[derive(Clone, Default, Serialize, TS, ToSchema)]
struct NodeEffect {
    /// Each point that changes, as three times its index in reading order, plus 0 for empty, 1 for
    /// black or 2 for white. A later change overrides an earlier one.
    changes: Vec<u16>,
    /// The stones that the move takes; negative if they are the mover's own.
    taken: i16,
}

/// The nodes of a game.
#[utoipa::path(post, path = "/api/study/tree",
    request_body(content = String, content_type = "application/x-go-sgf"),
    responses((status = 200, body = StudyTree)))]
pub async fn tree(State(app): State<App>, upload: Upload) -> Result<impl IntoResponse, ApiError> {
    let json = with_game(&app, upload, |tree, settings| {
        let size = settings.size;
        let nodes = tree.nodes().zip(effects(tree, size)?).map(|(node, effect)| StudyNode {
            parent: node.parent().map_or(0, |parent| parent.id().index()),
            properties: properties(node),
            effect,
        });
        let answer =
            StudyTree { width: size.width(), height: size.height(), nodes: nodes.collect() };
        Ok(serde_json::to_string(&answer))
    });
    Ok(([(header::CONTENT_TYPE, "application/json")], json.await?.map_err(ApiError::internal)?))
}

fn properties(node: Node<'_>) -> Vec<Vec<&str>> {
    let lists = node.properties().map(|(name, values)| {
        std::iter::once(name).chain(values.map(dvaoka_record::Value::raw)).collect()
    });
    lists.collect()
}

/// The effect of each node, by its index.
fn effects(tree: &Tree, size: Size) -> Result<Vec<NodeEffect>, Unfit> {
    let mut weight = tree.node_count();
    if weight > MAX_WEIGHT / 2 {
        return Err(Unfit::TooComplex);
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
    let mut forks = vec![(Board::new(size), vec![tree.root()])];
    while let Some((mut board, mut waiting)) = forks.pop() {
        let Some(node) = waiting.pop() else { continue };
        if !waiting.is_empty() {
            forks.push((board.clone(), waiting));
        }
        let effect = apply(&mut board, node);
        weight += effect.changes.len();
        if weight > MAX_WEIGHT {
            return Err(Unfit::TooComplex);
        }
        effects[node.id().index()] = effect;
        let mut children: Vec<_> = node.children().collect();
        children.sort_by_key(|child| std::cmp::Reverse(sizes[child.id().index()]));
        forks.push((board, children));
    }
    Ok(effects)
}

fn apply(board: &mut Board, node: Node<'_>) -> NodeEffect {
    let size = board.size();
    let change = |board: &Board, at: Point| {
        let (x, y) = size.xy(at);
        let stone = board.stone(at).map_or(0, |color| if color == Color::Black { 1 } else { 2 });
        3 * (u16::from(y) * u16::from(size.width()) + u16::from(x)) + stone
    };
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
