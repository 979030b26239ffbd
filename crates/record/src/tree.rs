//! The tree of one game: nodes with properties, whatever the game.
//!
//! Nodes, values and text each live in one flat buffer. So nothing recurses, not even `Drop`, and
//! reading a game takes a handful of allocations.

use std::{collections::HashSet, fmt, iter, ops::Range};

use crate::value::{Value, push_escaped, push_mended};

/// Names a node of the [`Tree`] that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

impl NodeId {
    /// The root of every tree.
    pub const ROOT: Self = Self(0);

    /// A number below [`Tree::node_count`]. A parent's is lower than its children's.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Span {
    start: u32,
    end: u32,
}

impl Span {
    fn new(range: Range<usize>) -> Self {
        let narrow = |index| u32::try_from(index).expect("a tree holds less than 4 GiB");
        Self { start: narrow(range.start), end: narrow(range.end) }
    }

    fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// One value. A property is a run of entries with the same name.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub name: Span,
    pub value: Span,
    /// Where the value stood in the text that was read, for warnings.
    pub offset: u32,
}

/// The root is nobody's child or sibling, so 0 stands for "none" in those links.
#[derive(Clone, Copy, Default)]
struct Links {
    parent: u32,
    first_child: u32,
    last_child: u32,
    next_sibling: u32,
    entries: Span,
}

/// One game of a record, with all its variations.
///
/// Two trees are equal when they would be written alike. `Display` writes SGF, and its
/// alternate form `{:#}` leaves `RU[Basic]` as it is, which other programs would count wrongly.
#[derive(Clone)]
pub struct Tree {
    links: Vec<Links>,
    entries: Vec<Entry>,
    text: String,
}

impl Default for Tree {
    fn default() -> Self {
        Self { links: vec![Links::default()], entries: Vec::new(), text: String::new() }
    }
}

impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

impl fmt::Debug for Tree {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl Tree {
    /// A tree of one empty node.
    pub fn new() -> Self {
        Self::default()
    }

    /// The first node.
    pub fn root(&self) -> Node<'_> {
        self.node(NodeId::ROOT)
    }

    /// The node of this tree that `id` names.
    pub fn node(&self, id: NodeId) -> Node<'_> {
        Node { tree: self, id }
    }

    /// The node with this [index](NodeId::index), if there is one.
    pub fn find(&self, index: usize) -> Option<Node<'_>> {
        (index < self.links.len()).then(|| self.node(NodeId(index as u32)))
    }

    /// How many nodes there are, in all variations.
    pub fn node_count(&self) -> usize {
        self.links.len()
    }

    /// Every node, parents before their children.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.ids().map(|id| self.node(id))
    }

    /// The root and then each first child.
    pub fn main_line(&self) -> impl Iterator<Item = Node<'_>> {
        iter::successors(Some(self.root()), |node| node.first_child())
    }

    /// Adds an empty node as the last child of `parent`.
    pub fn add_child(&mut self, parent: NodeId) -> NodeId {
        let child = self.links.len() as u32;
        let end = self.entries.len();
        let entries = Span::new(end..end);
        self.links.push(Links { parent: parent.0, entries, ..Links::default() });
        match std::mem::replace(&mut self.links[parent.index()].last_child, child) {
            0 => self.links[parent.index()].first_child = child,
            elder => self.links[elder as usize].next_sibling = child,
        }
        NodeId(child)
    }

    /// Reorders the continuations of `parent`, leaves some out or brings them back.
    ///
    /// A node that is left out is not written, but keeps its id, its parent and all below it, and is
    /// still among the [`nodes`](Self::nodes). An id that was not added to `parent` is skipped, and
    /// so is a repeated one.
    pub fn set_children(&mut self, parent: NodeId, children: &[NodeId]) {
        let mut seen = HashSet::from([NodeId::ROOT]);
        let mut last = 0;
        self.links[parent.index()].first_child = 0;
        for &child in children {
            if self.links[child.index()].parent != parent.0 || !seen.insert(child) {
                continue;
            }
            self.links[child.index()].next_sibling = 0;
            match std::mem::replace(&mut last, child.0) {
                0 => self.links[parent.index()].first_child = child.0,
                elder => self.links[elder as usize].next_sibling = child.0,
            }
        }
        self.links[parent.index()].last_child = last;
    }

    /// Makes `text` the only value of a property, escaping it.
    ///
    /// # Panics
    /// If `name` is not a [property name](crate::is_property_name).
    pub fn set(&mut self, node: NodeId, name: &str, text: &str) {
        self.set_all(node, name, [text]);
    }

    /// Replaces the values of a property, escaping them. With no values it is removed.
    ///
    /// # Panics
    /// If `name` is not a [property name](crate::is_property_name).
    pub fn set_all(
        &mut self,
        node: NodeId,
        name: &str,
        texts: impl IntoIterator<Item: AsRef<str>>,
    ) {
        self.replace(node, name, texts, push_escaped);
    }

    /// Like [`set_all`](Self::set_all), for values that have their escapes, as [`Value::raw`] gives
    /// them. A missing escape is added, so no value can break out of its brackets.
    pub fn set_raw(&mut self, node: NodeId, name: &str, raw: impl IntoIterator<Item: AsRef<str>>) {
        self.replace(node, name, raw, push_mended);
    }

    fn replace(
        &mut self,
        node: NodeId,
        name: &str,
        values: impl IntoIterator<Item: AsRef<str>>,
        push: fn(&mut String, &str),
    ) {
        assert!(crate::is_property_name(name), "{name:?} is not a property name");
        let mut entries = self.entries(node).to_vec();
        let named = |entry: &&Entry| self.str(entry.name) == name;
        let start = entries.iter().position(|entry| named(&entry)).unwrap_or(entries.len());
        let end = start + entries[start..].iter().take_while(named).count();
        let offset = entries.get(start).map_or(0, |entry| entry.offset);
        let name = self.store(name);
        let new = values.into_iter().map(|value| {
            let start = self.text.len();
            push(&mut self.text, value.as_ref());
            Entry { name, value: Span::new(start..self.text.len()), offset }
        });
        entries.splice(start..end, new);
        self.set_entries(node, &entries);
    }

    /// A tree with room for about so many bytes of moves, which saves growing it step by step.
    pub(crate) fn with_room(bytes: usize) -> Self {
        let mut links = Vec::with_capacity(bytes / 6 + 1);
        links.push(Links::default());
        Self {
            links,
            entries: Vec::with_capacity(bytes / 6),
            text: String::with_capacity(bytes / 2),
        }
    }

    /// Whether any node has, or ever had, this property. It is much quicker than a walk.
    pub(crate) fn may_have(&self, name: &str) -> bool {
        self.entries.iter().any(|entry| self.is_named(entry, name))
    }

    #[inline]
    fn is_named(&self, entry: &Entry, name: &str) -> bool {
        let stored = entry.name.range();
        stored.len() == name.len() && self.text.as_bytes()[stored].iter().eq(name.as_bytes())
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = NodeId> + use<> {
        (0..self.links.len() as u32).map(NodeId)
    }

    #[inline]
    pub(crate) fn store(&mut self, text: &str) -> Span {
        let start = self.text.len();
        self.text.push_str(text);
        Span::new(start..self.text.len())
    }

    #[inline]
    pub(crate) fn str(&self, span: Span) -> &str {
        &self.text[span.range()]
    }

    /// Appends to the newest node, whose entries must still be the last ones.
    #[inline]
    pub(crate) fn push_entry(&mut self, node: NodeId, entry: Entry) {
        self.entries.push(entry);
        self.links[node.index()].entries.end += 1;
    }

    #[inline]
    pub(crate) fn entries(&self, node: NodeId) -> &[Entry] {
        &self.entries[self.links[node.index()].entries.range()]
    }

    pub(crate) fn set_entries(&mut self, node: NodeId, entries: &[Entry]) {
        let old = self.links[node.index()].entries.range();
        let start = if entries.len() <= old.len() {
            self.entries[old.start..][..entries.len()].copy_from_slice(entries);
            old.start
        } else {
            if old.end == self.entries.len() && !old.is_empty() {
                self.entries.truncate(old.start);
            }
            self.entries.extend_from_slice(entries);
            self.entries.len() - entries.len()
        };
        let range = if entries.is_empty() { 0..0 } else { start..start + entries.len() };
        self.links[node.index()].entries = Span::new(range);
    }
}

/// A view of one node.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    tree: &'a Tree,
    id: NodeId,
}

impl<'a> Node<'a> {
    /// The node's name in its tree.
    pub fn id(self) -> NodeId {
        self.id
    }

    /// The node before this one; `None` for the root.
    pub fn parent(self) -> Option<Self> {
        (self.id != NodeId::ROOT).then(|| self.tree.node(NodeId(self.links().parent)))
    }

    /// The main continuation.
    pub fn first_child(self) -> Option<Self> {
        self.link(self.links().first_child)
    }

    /// The next variation in place of this node.
    pub fn next_sibling(self) -> Option<Self> {
        self.link(self.links().next_sibling)
    }

    /// The continuations, the main one first.
    pub fn children(self) -> impl Iterator<Item = Self> {
        iter::successors(self.first_child(), |child| child.next_sibling())
    }

    /// Each property's name and values, in the order of the file.
    pub fn properties(self) -> impl Iterator<Item = (&'a str, impl Iterator<Item = Value<'a>>)> {
        let tree = self.tree;
        let runs = tree.entries(self.id).chunk_by(|a, b| tree.str(a.name) == tree.str(b.name));
        runs.map(|run| (tree.str(run[0].name), run.iter().map(|it| Value(tree.str(it.value)))))
    }

    /// The values of a property; none if the node lacks it.
    pub fn values(self, name: &str) -> impl Iterator<Item = Value<'a>> {
        let tree = self.tree;
        let named = tree.entries(self.id).iter().filter(move |entry| tree.is_named(entry, name));
        named.map(|entry| Value(tree.str(entry.value)))
    }

    /// The first value of a property.
    pub fn get(self, name: &str) -> Option<Value<'a>> {
        self.values(name).next()
    }

    /// The name of each value's property, as bytes.
    #[inline]
    pub(crate) fn names(self) -> impl Iterator<Item = &'a [u8]> {
        let text = self.tree.text.as_bytes();
        self.tree.entries(self.id).iter().map(|entry| &text[entry.name.range()])
    }

    /// Every value with the name of its property.
    #[inline]
    pub(crate) fn pairs(self) -> impl Iterator<Item = (&'a str, Value<'a>)> {
        let tree = self.tree;
        tree.entries(self.id).iter().map(|it| (tree.str(it.name), Value(tree.str(it.value))))
    }

    /// Where a property stood in the text that was read.
    pub(crate) fn offset(self, name: &str) -> usize {
        let mut entries = self.tree.entries(self.id).iter();
        entries.find(|it| self.tree.str(it.name) == name).map_or(0, |it| it.offset as usize)
    }

    fn links(self) -> &'a Links {
        &self.tree.links[self.id.index()]
    }

    fn link(self, index: u32) -> Option<Self> {
        (index != 0).then(|| self.tree.node(NodeId(index)))
    }
}
