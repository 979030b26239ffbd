//! The grammar of SGF: parentheses, nodes, names and values.

use super::{
    names::{Kind, is_property_name, kind, short_name},
    scan::{closing_bracket, ends_in_property, name_end, property, skip_space, text_end},
};
use crate::{
    Cause, Error, NodeId, Repair, Tree,
    tree::{Entry, Span},
    value::push_mended,
    warning::Log,
};

/// One game as the grammar gives it, before its values are looked at.
pub(super) struct Parsed {
    pub tree: Tree,
    pub log: Log,
    /// Just past the game's text.
    pub end: usize,
    /// The game was never closed, and one of its variations starts like a game.
    pub holds_other_games: bool,
}

/// Reads the game that starts at `start`. With `split`, a variation that starts like a game ends it.
pub(super) fn game(text: &str, start: usize, split: bool) -> Result<Parsed, Error> {
    // Most files hold one game. Later games get no room ahead, since there may be many tiny ones.
    let room = if start < 8 { text.len().min(8 << 10) } else { 0 };
    let mut parser = Parser {
        text,
        bytes: text.as_bytes(),
        at: start,
        tree: Tree::with_room(room),
        log: Log::default(),
        node: NodeId::ROOT,
        forks: vec![NodeId::ROOT],
        state: State::Start,
        mover: None,
    };
    if parser.bytes[start] == b'(' {
        parser.at += 1;
    } else {
        parser.log.note(Repair::Missing, start, "", "(");
    }
    let holds_other_games = parser.run(split)?;
    Ok(Parsed { tree: parser.tree, log: parser.log, end: parser.at, holds_other_games })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// Before the root.
    Start,
    /// After a variation's `(`.
    Opened,
    InNode,
    /// After a variation's `)`.
    Closed,
}

struct Parser<'a> {
    text: &'a str,
    bytes: &'a [u8],
    at: usize,
    tree: Tree,
    log: Log,
    node: NodeId,
    /// For each open parenthesis, the node that its variation hangs from.
    forks: Vec<NodeId>,
    state: State,
    /// The letter of the current node's move.
    mover: Option<u8>,
}

impl Parser<'_> {
    fn run(&mut self, split: bool) -> Result<bool, Error> {
        let mut saw_root = false;
        loop {
            self.at = skip_space(self.bytes, self.at);
            match self.bytes.get(self.at) {
                None => break,
                Some(b';') => {
                    self.begin_node();
                    self.at += 1;
                }
                Some(b'(') => {
                    if (split || !saw_root) && self.root_follows() {
                        saw_root = true;
                        if split {
                            break;
                        }
                    }
                    self.forks.push(self.node);
                    self.state = State::Opened;
                    self.at += 1;
                }
                Some(b')') => {
                    self.at += 1;
                    self.node = self.forks.pop().unwrap_or(NodeId::ROOT);
                    if self.forks.is_empty() {
                        return Ok(false);
                    }
                    self.state = State::Closed;
                }
                Some(_) => self.property_or_junk()?,
            }
        }
        let last = self.text[..self.at].trim_end().len();
        self.log.note(Repair::Missing, last, "", ")");
        Ok(saw_root && !split)
    }

    /// Whether the node after this `(` has a property that only a root has.
    fn root_follows(&self) -> bool {
        let near = &self.bytes[..self.bytes.len().min(self.at + 1024)];
        let mut at = skip_space(near, self.at + 1);
        if near.get(at) != Some(&b';') {
            return false;
        }
        for _ in 0..16 {
            let Some((name, open)) = property(near, skip_space(near, at + 1)) else {
                break;
            };
            match (name, closing_bracket(near, open + 1)) {
                ("GM" | "FF" | "SZ", _) => return true,
                ("B" | "W", _) | (_, None) => break,
                (_, Some(close)) => at = close,
            }
        }
        false
    }

    fn begin_node(&mut self) {
        if self.state == State::Closed {
            self.log.note(Repair::Missing, self.at, "", "(");
        }
        if self.state != State::Start {
            self.node = self.tree.add_child(self.node);
        }
        self.state = State::InNode;
        self.mover = None;
    }

    fn property_or_junk(&mut self) -> Result<(), Error> {
        let start = self.at;
        let end = name_end(self.bytes, start);
        let open = skip_space(self.bytes, end);
        if end == start || self.bytes.get(open) != Some(&b'[') {
            return self.junk();
        }
        let text = self.text;
        let short;
        let mut name = &text[start..end];
        if !is_property_name(name) {
            short = short_name(name);
            self.log.note(Repair::PropertyName, start, name, &short);
            name = &short;
        }
        let kind = kind(name);
        let mover = (kind == Kind::Move).then(|| name.as_bytes()[0]);
        let second_move = mover.is_some() && self.mover.is_some() && mover != self.mover;
        if self.state != State::InNode || second_move {
            self.log.note(Repair::Missing, start, "", ";");
            self.begin_node();
        }
        self.mover = mover.or(self.mover);
        let stored = self.tree.store(name);
        self.at = open;
        while self.bytes.get(self.at) == Some(&b'[') {
            let offset = self.at as u32;
            if let Some(value) = self.value(name, kind) {
                self.tree.push_entry(self.node, Entry { name: stored, value, offset });
            }
            self.at = skip_space(self.bytes, self.at);
        }
        Ok(())
    }

    fn value(&mut self, name: &str, kind: Kind) -> Option<Span> {
        let start = self.at + 1;
        if matches!(kind, Kind::Move | Kind::Points)
            && let [b'a'..=b'z', b'a'..=b'z', b';' | b'(' | b')', ..] = self.bytes[start..]
        {
            self.log.note(Repair::Missing, start, "", "]");
            self.at = start + 2;
            return Some(self.tree.store(&self.text[start..self.at]));
        }
        let Some(first) = closing_bracket(self.bytes, start) else {
            return self.last_value(name, kind);
        };
        let mut close = first;
        if matches!(kind, Kind::Text | Kind::Other) {
            close = text_end(self.bytes, start, first, self.forks.len());
            self.check_for_swallowed(start, close);
        }
        self.at = close + 1;
        if close == first {
            return Some(self.tree.store(&self.text[start..close]));
        }
        self.log.note(Repair::UnescapedBracket, first, name, "");
        Some(self.store_mended(start, close))
    }

    /// A text that lost its `]`, or ends in a lone backslash, is valid SGF that hides what follows.
    fn check_for_swallowed(&mut self, start: usize, close: usize) {
        let Some(name) = ends_in_property(&self.bytes[start..close]) else { return };
        let (before, tail) = self.text[start..close].split_at(name);
        let is_move = tail.len() <= 4 && (tail.starts_with("B[") || tail.starts_with("W["));
        let before = before.trim_end();
        if (is_move && before.ends_with(';')) || before.ends_with("\\]") {
            self.log.note(Repair::SwallowedProperty, start + name, tail, "");
        }
    }

    /// A value that the end of the file cuts off.
    fn last_value(&mut self, name: &str, kind: Kind) -> Option<Span> {
        let start = self.at + 1;
        let mut rest = self.text[start..].trim_end();
        for _ in &self.forks {
            let Some(shorter) = rest.strip_suffix(')') else { break };
            rest = shorter.trim_end();
        }
        self.at = start + rest.len();
        let is_whole = match kind {
            Kind::Move | Kind::Points => rest.len() == 2,
            // `SZ[1` may be the start of `SZ[19]`, unless the parenthesis follows.
            Kind::Plain => self.text[self.at..].contains(')'),
            Kind::Text | Kind::Other => true,
        };
        if !is_whole {
            self.log.note(Repair::CutShort, start, &format!("{name}[{rest}"), "");
            return None;
        }
        self.log.note(Repair::Missing, self.at, "", "]");
        // In `C[text\])` the backslash was meant as itself.
        let end = self.at - usize::from(rest.ends_with("\\]"));
        Some(self.store_mended(start, end))
    }

    fn store_mended(&mut self, start: usize, end: usize) -> Span {
        let mut mended = String::with_capacity(end - start + 2);
        push_mended(&mut mended, &self.text[start..end]);
        self.tree.store(&mended)
    }

    /// Skips what is neither punctuation nor a property, unless it may be the remains of one.
    fn junk(&mut self) -> Result<(), Error> {
        let start = self.at;
        loop {
            match self.bytes.get(self.at) {
                None | Some(b';' | b'(' | b')') => break,
                Some(b']') if self.bytes[self.at - 1] == b']' => self.at += 1,
                Some(b'[' | b']') => {
                    let found = &self.text[start..=self.at];
                    return Err(Error::new(Cause::StrayBracket, found).at(self.text, self.at));
                }
                // Some servers leave `\r\n` spelled out between properties.
                Some(b'\\') if matches!(self.bytes.get(self.at + 1), Some(b'r' | b'n' | b't')) => {
                    self.at += 2;
                }
                Some(_) if property(self.bytes, self.at).is_some() => break,
                Some(_) => self.at = name_end(self.bytes, self.at).max(self.at + 1),
            }
        }
        let junk = &self.text[start..self.at];
        if !super::is_blank(junk) {
            let is_cut = self.at == self.bytes.len() && is_property_name(junk.trim());
            let repair = if is_cut { Repair::CutShort } else { Repair::TextInside };
            self.log.note(repair, start, junk, "");
        }
        Ok(())
    }
}
