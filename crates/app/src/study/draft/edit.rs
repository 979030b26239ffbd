//! What can be asked of a draft, and the writes that each request means.

use dvaoka_dots::{Point, Size};
use dvaoka_record::{Node, Tree, dot_name};
use dvaoka_rules::Color;
use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    change::{self, Applied, Change, Write, children_of},
    details::{self, Details},
    find,
    marks::{self, Pen},
    path, text_of,
};
use crate::{Error, Result, study::any_record, wire::Side};

/// The changes that one request may undo.
const MAX_UNDONE: usize = 10_000;

/// An edit of one game of a draft.
#[derive(Deserialize, TS, ToSchema)]
#[ts(export)]
pub struct EditRequest {
    /// Any text that no other edit has had. Sending the same key again repeats nothing.
    pub(super) key: String,
    /// The version of the game that the caller has. The answer holds the nodes changed since.
    pub(super) since: usize,
    /// The node that is shown.
    node: usize,
    edit: Edit,
}

#[derive(Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Edit {
    /// Follows the move if the record has it, and otherwise adds it. `at` is a point or `pass`.
    Play { at: String },
    /// Puts a stone on a point, or clears the point. A stone of that color is taken off.
    SetUp { at: String, stone: Option<Side> },
    /// Says who plays next.
    Turn { color: Side },
    /// Puts a mark on a point in place of any other. The same pen takes it off.
    Mark { at: String, pen: Pen },
    /// Changes the comment from `was` to `text`. If it has changed elsewhere too, both are kept.
    Comment { was: String, text: String },
    /// Changes the details that differ between `was` and `now`.
    Details { was: Details, now: Details },
    /// Swaps the node's variation with the one above or below it.
    Shift { up: bool },
    /// Makes the line to the node the main one.
    Promote,
    /// Removes the node and all that follows it.
    Remove,
    /// Takes back the edits that made these versions. Undoing an undo redoes.
    Undo { versions: Vec<usize> },
}

/// A change while it is worked out.
struct Plan<'a> {
    tree: &'a Tree,
    size: Size,
    node: Node<'a>,
    change: Change,
}

impl EditRequest {
    pub(super) fn change(&self, game: usize, tree: &Tree, history: &[Applied]) -> Result<Change> {
        if !(1..=64).contains(&self.key.len()) {
            return Err(Error::invalid_field("key"));
        }
        let (node, size, index) = (find(tree, self.node)?, any_record::grid(tree)?, self.node);
        let change =
            Change { key: self.key.clone(), game, shown: index, grows: None, writes: Vec::new() };
        let mut plan = Plan { tree, size, node, change };
        if !matches!(
            self.edit,
            Edit::Details { .. } | Edit::Promote | Edit::Remove | Edit::Undo { .. }
        ) {
            plan.bring_back();
        }
        match &self.edit {
            Edit::Play { at } => plan.play(at)?,
            Edit::SetUp { at, stone } => plan.set_up(plan.point(at)?, stone.map(|it| it.0))?,
            Edit::Turn { color } => {
                let node = plan.node_for_set_up();
                plan.write([Write::text(node, "PL", &color.0.letter().to_string())]);
            }
            Edit::Mark { at, pen } => plan.write(marks::draw(node, size, plan.point(at)?, *pen)),
            Edit::Comment { was, text } => {
                plan.write([Write::text(index, "C", &merge(&text_of(node, "C"), was, text))]);
            }
            Edit::Details { was, now } => plan.write(details::change(tree, was, now)?),
            Edit::Shift { up } => plan.shift(*up),
            Edit::Promote => path::to(node).into_iter().for_each(|step| plan.place(step, Some(0))),
            Edit::Remove => {
                plan.place(node, None);
                plan.change.shown = node.parent().unwrap_or(node).id().index();
            }
            Edit::Undo { versions } => {
                let made = |version: &usize| history.get(version.checked_sub(1)?);
                let undone = versions.iter().map(|it| made(it).filter(|it| it.game == game));
                let undone: Option<Vec<_>> = undone.collect();
                let undone = undone.filter(|all| all.len() <= MAX_UNDONE);
                let undone = undone.ok_or_else(|| Error::invalid_field("versions"))?;
                plan.write(change::reverse(tree, undone.into_iter())?);
            }
        }
        Ok(plan.change)
    }
}

/// A text that is now `current`, for a writer who changed it from `was` to `text`.
pub fn merge(current: &str, was: &str, text: &str) -> String {
    if current == was || text.contains(current) {
        return text.into();
    }
    // Most often each side has added to what was there.
    let around = current.rsplit_once(was).filter(|_| !was.is_empty());
    match around {
        Some((before, after)) => format!("{before}{text}{after}"),
        None if text.is_empty() => current.into(),
        None => format!("{current}\n\n{text}"),
    }
}

impl Plan<'_> {
    /// Adds those writes that change something.
    fn write(&mut self, writes: impl IntoIterator<Item = Write>) {
        for write in writes {
            let is_nothing = matches!(&write, Write::Property { values, .. } if values.is_empty());
            if write.as_in(self.tree).map_or(!is_nothing, |now| now != write) {
                self.change.writes.push(write);
            }
        }
    }

    fn point(&self, name: &str) -> Result<Point> {
        let point = name.parse().ok().filter(|&at| self.size.contains(at));
        point.ok_or_else(|| Error::invalid_field("at"))
    }

    /// Moves a node among its siblings, or leaves it out.
    fn place(&mut self, node: Node<'_>, to: Option<usize>) {
        let Some(parent) = node.parent() else { return };
        let mut children = children_of(parent);
        children.retain(|&child| child != node.id().index());
        if let Some(to) = to {
            children.insert(to.min(children.len()), node.id().index());
        }
        self.write([Write::Children { node: parent.id().index(), children }]);
    }

    /// Puts back the line to the node if another tab has removed it, so that no work is lost.
    fn bring_back(&mut self) {
        for step in path::to(self.node) {
            if step.parent().is_some_and(|it| it.children().all(|child| child.id() != step.id())) {
                self.place(step, Some(usize::MAX));
            }
        }
    }

    fn shift(&mut self, up: bool) {
        let forks = path::to(self.node).into_iter().rev().find_map(|step| {
            let siblings = children_of(step.parent()?);
            let place = siblings.iter().position(|&it| it == step.id().index())?;
            (siblings.len() > 1).then_some((step, place))
        });
        if let Some((branch, place)) = forks {
            self.place(branch, Some(if up { place.saturating_sub(1) } else { place + 1 }));
        }
    }

    /// Adds a last child to the node, shows it, and gives its number.
    fn grow(&mut self) -> usize {
        let (node, child) = (self.node.id().index(), self.tree.node_count());
        let children = children_of(self.node).into_iter().chain([child]).collect();
        self.write([Write::Children { node, children }]);
        (self.change.grows, self.change.shown) = (Some(node), child);
        child
    }

    fn play(&mut self, at: &str) -> Result<()> {
        let point = (at != "pass").then(|| self.point(at)).transpose()?;
        let color = path::turn_at(self.tree, self.node);
        let is_same = |child: &Node<'_>| {
            child.played().is_some_and(|(mover, value)| {
                mover == color && value.dots(self.size).next() == point
            })
        };
        if let Some(known) = self.node.children().find(is_same) {
            self.change.shown = known.id().index();
            return Ok(());
        }
        any_record::check_move(&path::line(self.tree, self.node), color, point)?;
        let value = point.map(|point| dot_name(self.size, point)).unwrap_or_default();
        let child = self.grow();
        self.write([Write::property(child, &color.letter().to_string(), vec![value])]);
        Ok(())
    }

    /// SGF keeps set-up stones out of a move's node, so after a move they get a node of their own.
    fn node_for_set_up(&mut self) -> usize {
        if self.node.played().is_some() { self.grow() } else { self.node.id().index() }
    }

    fn set_up(&mut self, at: Point, brush: Option<Color>) -> Result<()> {
        let now = self.stone_at(self.node, at)?;
        let wanted = brush.filter(|_| brush != now);
        if wanted == now {
            return Ok(());
        }
        let is_new = self.node.played().is_some();
        let earlier = match self.node.parent() {
            _ if is_new => now,
            Some(parent) => self.stone_at(parent, at)?,
            None => None,
        };
        let node = self.node_for_set_up();
        for (name, stone) in [("AB", Some(Color::Black)), ("AW", Some(Color::White)), ("AE", None)]
        {
            let mut values = marks::without(self.node, name, self.size, at);
            values.retain(|_| !is_new);
            values.extend((stone == wanted && wanted != earlier).then(|| dot_name(self.size, at)));
            self.write([Write::property(node, name, values)]);
        }
        Ok(())
    }

    fn stone_at(&self, node: Node<'_>, at: Point) -> Result<Option<Color>> {
        let (rows, (x, y)) = (path::line(self.tree, node).summary()?.rows, self.size.xy(at));
        Ok(match rows[usize::from(y)].as_bytes()[usize::from(x)] {
            b'X' => Some(Color::Black),
            b'O' => Some(Color::White),
            _ => None,
        })
    }
}
