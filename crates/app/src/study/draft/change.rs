//! An entry of a draft's log. It says what was written, not what was asked, so that it means the
//! same under any later referee.

use std::collections::{HashMap, HashSet};

use dvaoka_record::{Node, NodeId, Tree, is_property_name};
use serde::{Deserialize, Serialize};

use crate::{Error, ErrorKind, Result};

#[derive(Serialize, Deserialize)]
pub struct Change {
    pub key: String,
    pub game: usize,
    /// The node to show afterwards.
    pub shown: usize,
    /// The parent of a node to make first. It takes the next number, and a write puts it in place.
    pub grows: Option<usize>,
    pub writes: Vec<Write>,
}

/// A new value for one part of a node.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Write {
    Children {
        node: usize,
        children: Vec<usize>,
    },
    /// The values have their SGF escapes. With none, the property is removed.
    Property {
        node: usize,
        name: String,
        values: Vec<String>,
    },
}

/// What a change did.
#[derive(Default)]
pub struct Applied {
    pub game: usize,
    pub shown: usize,
    /// Each part as it was before and after.
    pub steps: Vec<(Write, Write)>,
}

pub fn children_of(node: Node<'_>) -> Vec<usize> {
    node.children().map(|child| child.id().index()).collect()
}

pub fn values_of(node: Node<'_>, name: &str) -> Vec<String> {
    node.values(name).map(|value| value.raw().to_owned()).collect()
}

impl Change {
    pub fn apply(&self, tree: &mut Tree) -> Applied {
        if let Some(parent) = self.grows.and_then(|parent| tree.find(parent)) {
            let (parent, elders): (_, Vec<_>) =
                (parent.id(), parent.children().map(Node::id).collect());
            tree.add_child(parent);
            tree.set_children(parent, &elders);
        }
        let steps = self.writes.iter().filter_map(|write| {
            let before = write.as_in(tree)?;
            write.put(tree)?;
            Some((before, write.as_in(tree)?))
        });
        Applied { game: self.game, shown: self.shown, steps: steps.collect() }
    }
}

impl Write {
    pub fn property(node: usize, name: &str, values: Vec<String>) -> Self {
        Self::Property { node, name: name.into(), values }
    }

    /// A property of one text, or none if the text is empty.
    pub fn text(node: usize, name: &str, text: &str) -> Self {
        let raw = text.replace('\\', "\\\\").replace(']', "\\]").replace('\0', " ");
        Self::property(node, name, Vec::from_iter((!raw.is_empty()).then_some(raw)))
    }

    /// The node, and the name of the property unless it is about the children.
    pub fn part(&self) -> (usize, Option<&str>) {
        match self {
            Self::Children { node, .. } => (*node, None),
            Self::Property { node, name, .. } => (*node, Some(name)),
        }
    }

    /// The same part as it now stands.
    pub fn as_in(&self, tree: &Tree) -> Option<Self> {
        let (node, name) = self.part();
        let found = tree.find(node)?;
        Some(match name {
            Some(name) => Self::property(node, name, values_of(found, name)),
            None => Self::Children { node, children: children_of(found) },
        })
    }

    /// The children that this lists and `other` does not.
    pub fn children_beyond<'a>(&'a self, other: &'a Self) -> Vec<usize> {
        let (Self::Children { children, .. }, Self::Children { children: others, .. }) =
            (self, other)
        else {
            return Vec::new();
        };
        let others: HashSet<_> = others.iter().collect();
        children.iter().copied().filter(|child| !others.contains(child)).collect()
    }

    fn put(&self, tree: &mut Tree) -> Option<()> {
        let id = |node: &usize| tree.find(*node).map(Node::id);
        match self {
            Self::Children { node, children } => {
                let children: Vec<NodeId> = children.iter().filter_map(id).collect();
                tree.set_children(id(node)?, &children);
            }
            Self::Property { node, name, values } => {
                tree.set_raw(id(node).filter(|_| is_property_name(name))?, name, values);
            }
        }
        Some(())
    }
}

/// The writes that take back some changes, given in the order that they were made. It is refused
/// if that would also take away what was written since.
pub fn reverse<'a>(
    tree: &'a Tree,
    changes: impl Iterator<Item = &'a Applied>,
) -> Result<Vec<Write>> {
    let conflict = || Error::new(ErrorKind::Conflict, "stale", sentence!("study-cannot-undo"));
    let mut parts: Vec<(&Write, &Write)> = Vec::new();
    let mut places = HashMap::new();
    for (before, after) in changes.flat_map(|change| &change.steps) {
        let place = *places.entry(before.part()).or_insert(parts.len());
        match parts.get_mut(place) {
            Some((_, last)) if *last == before => *last = after,
            Some(_) => return Err(conflict()),
            None => parts.push((before, after)),
        }
    }
    let is_written = |node, name| places.contains_key(&(node, Some(name)));
    // A node that these changes made must not have gained a continuation or a note.
    let has_gained = |node: usize| {
        let Some(found) = tree.find(node) else { return false };
        let own = found.properties().filter(|(name, _)| is_written(node, name)).count();
        own > 0 && (found.first_child().is_some() || own < found.properties().count())
    };
    for &(before, after) in &parts {
        let stands = after.as_in(tree).as_ref() == Some(after);
        if !stands || after.children_beyond(before).into_iter().any(has_gained) {
            return Err(conflict());
        }
    }
    Ok(parts.into_iter().map(|(before, _)| before.clone()).collect())
}
