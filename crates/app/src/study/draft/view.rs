//! A game as a board needs it to show any position at once, knowing neither SGF nor the rules.

use dvaoka_dots::Size;
use dvaoka_record::{Node, Tree, Value};
use dvaoka_rules::{ByColor, Color};
use dvaoka_text::Lang;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    Draft,
    change::children_of,
    details::{self, Details},
    marks::{self, NodeMarkup},
    path, text_of,
};
use crate::{
    Error, Result,
    position::Bases,
    study::{
        any_record,
        effects::{self, NodeEffect},
        open::AboutRecord,
        sentences,
    },
    wire::{Each, Side},
};

/// One game of a draft.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct DraftGame {
    /// The number of edits to the whole draft so far.
    version: usize,
    width: u8,
    height: u8,
    about: AboutRecord,
    details: Details,
    /// The repairs that leave any doubt, and the first illegal moves of the main line.
    remarks: Vec<String>,
    /// All the nodes, or those that changed since the version asked for. A parent comes before its
    /// children, and the root is number 0.
    nodes: Vec<DraftNode>,
}

/// What came of an edit.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct Edited {
    /// The version that it made, by which it can be undone; none if it changed nothing.
    pub(super) made: Option<usize>,
    /// The node to show.
    pub(super) shown: usize,
    pub(super) game: DraftGame,
}

#[derive(Serialize, TS, ToSchema)]
#[ts(optional_fields)]
struct DraftNode {
    id: usize,
    /// The main continuation first.
    children: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    played: Option<Played>,
    /// The moves of the line so far.
    moves: usize,
    /// The number to show for the last of them, which the record may set.
    number: usize,
    turn: Side,
    /// Each point that changes, as three times its index in reading order, plus 0 for empty, 1 for
    /// black or 2 for white. A later change overrides an earlier one.
    changes: Vec<u16>,
    /// The stones or dots that each player holds, with what grounding has changed.
    captures: Each<u32>,
    /// In Dots, all the bases, if this node changes them.
    #[serde(skip_serializing_if = "Option::is_none")]
    dots: Option<Box<Bases>>,
    /// The dots that its move gives up, if that is grounding.
    #[serde(skip_serializing_if = "Option::is_none")]
    ungrounded: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    comment: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    markup: Option<Box<NodeMarkup>>,
    /// The points to show faintly, from here on until another node says otherwise.
    #[serde(skip_serializing_if = "Option::is_none")]
    dimmed: Option<Vec<String>>,
    /// The points to crop the board to, in the same way. An empty list means the whole board.
    #[serde(skip_serializing_if = "Option::is_none")]
    view: Option<Vec<String>>,
}

#[derive(Serialize, TS, ToSchema)]
struct Played {
    color: Side,
    /// A point, `pass`, or in Dots `ground`.
    at: String,
}

/// What a node hands on to its children.
#[derive(Clone, Copy)]
struct Standing {
    moves: usize,
    number: usize,
    turn: Color,
    captures: ByColor<u32>,
}

/// How much of a node a view needs. Each includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Nothing,
    /// It is on the way to one that is sent.
    Replay,
    Send,
    /// All below it too.
    SendAll,
}

impl Draft {
    /// A game with all its nodes, or with those that have changed since a version.
    pub fn view(&self, game: usize, since: Option<usize>, lang: Lang) -> Result<DraftGame> {
        let tree = self.game(game)?;
        let size = any_record::grid(tree)?;
        let needs = self.needs(game, tree, since)?;
        let repairs = self.repairs.iter().filter(|(repaired, _)| *repaired == game);
        let repairs = repairs.map(|(_, repaired)| repaired.sentence(lang));
        Ok(DraftGame {
            version: self.version(),
            width: size.width(),
            height: size.height(),
            about: AboutRecord::new(tree),
            details: details::of(tree),
            remarks: repairs.chain(sentences::first_illegal(lang, &tree.summary()?)).collect(),
            nodes: nodes(tree, size, &needs)?,
        })
    }

    fn needs(&self, game: usize, tree: &Tree, since: Option<usize>) -> Result<Vec<Need>> {
        let mut needs = vec![Need::Nothing; tree.node_count()];
        needs[0] = if since.is_none() { Need::SendAll } else { Need::Replay };
        let later = self.history.get(since.unwrap_or(self.version())..);
        let later = later.ok_or_else(|| Error::not_found("study-draft-gone"))?;
        for (before, after) in later.iter().filter(|it| it.game == game).flat_map(|it| &it.steps) {
            let (node, name) = after.part();
            let moves_stones = matches!(name, Some("B" | "W" | "AB" | "AW" | "AE" | "PL"));
            needs[node] = needs[node].max(if moves_stones { Need::SendAll } else { Need::Send });
            for child in after.children_beyond(before) {
                needs[child] = Need::SendAll;
            }
        }
        let links =
            tree.nodes().filter_map(|it| Some((it.parent()?.id().index(), it.id().index())));
        let links: Vec<_> = links.collect();
        for &(parent, child) in &links {
            if needs[parent] == Need::SendAll {
                needs[child] = Need::SendAll;
            }
        }
        for &(parent, child) in links.iter().rev() {
            needs[parent] = needs[parent].max(needs[child].min(Need::Replay));
        }
        Ok(needs)
    }
}

fn nodes(tree: &Tree, size: Size, needs: &[Need]) -> Result<Vec<DraftNode>> {
    let is_needed = |node: &Node<'_>| needs[node.id().index()] > Need::Nothing;
    let mut effects = any_record::effects(tree, is_needed)?;
    let start = Standing {
        moves: 0,
        number: 0,
        turn: path::first_turn(tree),
        captures: ByColor::default(),
    };
    let (mut nodes, mut waiting) = (Vec::new(), vec![(tree.root(), start)]);
    let mut drawn = 0;
    while let Some((node, before)) = waiting.pop() {
        let id = node.id().index();
        let effect = std::mem::take(&mut effects[id]);
        let standing = Standing {
            moves: before.moves + usize::from(node.played().is_some()),
            number: node.move_number(before.number),
            turn: path::turn_named(node).unwrap_or(before.turn),
            captures: effect.captures_after(node, before.captures),
        };
        waiting.extend(node.children().filter(is_needed).map(|child| (child, standing)));
        if needs[id] >= Need::Send {
            let sent = DraftNode::new(node, size, standing, effect);
            drawn += sent.points_drawn();
            if drawn > effects::MAX_WEIGHT {
                return Err(effects::too_complex());
            }
            nodes.push(sent);
        }
    }
    Ok(nodes)
}

impl DraftNode {
    /// A rectangle takes a few letters in a file, and here lists all its points.
    fn points_drawn(&self) -> usize {
        let listed = [&self.dimmed, &self.view].into_iter().flatten().map(Vec::len).sum::<usize>();
        listed + self.markup.as_ref().map_or(0, |markup| markup.points())
    }

    fn new(node: Node<'_>, size: Size, standing: Standing, effect: NodeEffect) -> Self {
        let inherited =
            |name| node.get(name).map(|_| marks::names(marks::points(node, name, size)));
        let played = node.played().map(|(color, value)| {
            let nowhere = if effect.ungrounded.is_some() { "ground" } else { "pass" };
            let at = value.dots(size).next().map_or(nowhere.into(), |at| at.to_string());
            Played { color: Side(color), at }
        });
        Self {
            id: node.id().index(),
            children: children_of(node),
            played,
            moves: standing.moves,
            number: standing.number,
            turn: Side(standing.turn),
            changes: effect.changes,
            captures: standing.captures.into(),
            dots: effect.dots,
            ungrounded: effect.ungrounded,
            comment: Some(text_of(node, "C")).filter(|text| !text.is_empty()),
            name: node.get("N").map(Value::line).filter(|name| !name.is_empty()),
            markup: marks::markup(node, size).map(Box::new),
            dimmed: inherited("DD"),
            view: inherited("VW"),
        }
    }
}
