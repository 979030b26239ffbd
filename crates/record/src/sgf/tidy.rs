//! Repairs to the values of a parsed game, node by node.

use std::collections::{HashMap, HashSet};

use dvaoka_rules::{Point, Size};

use super::{
    header,
    names::{Kind, kind},
};
use crate::{
    Cause, Error, NodeId, Repair, Tree, Value, dots,
    point::{point_name, xy},
    tree::Entry,
    warning::Log,
};

/// Brings a game of Go to FF\[4\]. Of another game it only joins repeated properties.
pub(super) fn tidy(tree: &mut Tree, text: &str, log: &mut Log) -> Result<(), Error> {
    for node in tree.ids() {
        if tree.entries(node).len() > 1 {
            join_repeats(tree, node, log);
        }
    }
    dots::recognise(tree, log);
    if tree.is_dots() {
        return dots::inspect(tree, text, log);
    }
    if tree.other_game().is_some() {
        return Ok(());
    }
    let size = header::size(tree, text, log)?;
    for node in tree.ids() {
        let is_clean = |(name, value): (&str, Value<'_>)| match kind(name) {
            Kind::Move => value.point(size).is_some() && tree.entries(node).len() == 1,
            kind => kind == Kind::Text,
        };
        if !tree.node(node).pairs().all(is_clean) {
            Mender { tree, text, log, size }.node(node)?;
        }
    }
    header::details(tree, size, log);
    Ok(())
}

/// Makes one property of those that share a name. Comments become one comment.
fn join_repeats(tree: &mut Tree, node: NodeId, log: &mut Log) {
    let entries = tree.entries(node);
    let runs = || entries.chunk_by(|a, b| a.name == b.name);
    let name = |run: &[Entry]| tree.str(run[0].name);
    // Nearly every node is short, and is quicker searched than hashed.
    let is_new = |(index, run)| runs().take(index).all(|earlier| name(earlier) != name(run));
    if runs().nth(32).is_none() && runs().enumerate().all(is_new) {
        return;
    }
    let mut places = HashMap::new();
    let mut groups: Vec<Vec<Entry>> = Vec::new();
    for run in runs() {
        let place = *places.entry(name(run)).or_insert(groups.len());
        if let Some(group) = groups.get_mut(place) {
            log.note(Repair::RepeatedProperty, run[0].offset as usize, name(run), "");
            let first = group[0].name;
            group.extend(run.iter().map(|&entry| Entry { name: first, ..entry }));
        } else {
            groups.push(run.to_vec());
        }
    }
    for group in groups.iter_mut().filter(|group| group.len() > 1) {
        if kind(tree.str(group[0].name)) != Kind::Other {
            let mut seen = HashSet::new();
            group.retain(|entry| seen.insert(tree.str(entry.value)));
        }
        if matches!(tree.str(group[0].name), "C" | "GC") {
            let parts: Vec<_> = group.iter().map(|entry| tree.str(entry.value)).collect();
            group[0].value = tree.store(&parts.join("\n"));
            group.truncate(1);
        }
    }
    tree.set_entries(node, &groups.concat());
}

struct Mender<'a> {
    tree: &'a mut Tree,
    text: &'a str,
    log: &'a mut Log,
    size: Size,
}

impl Mender<'_> {
    fn node(&mut self, node: NodeId) -> Result<(), Error> {
        let mut mended = Vec::new();
        let mut first_move = None;
        for index in 0..self.tree.entries(node).len() {
            let entry = self.tree.entries(node)[index];
            match kind(self.tree.str(entry.name)) {
                Kind::Move => {
                    let entry = self.mend_move(entry)?;
                    match first_move.replace(entry.value) {
                        None => mended.push(entry),
                        Some(first) if self.tree.str(first) == self.tree.str(entry.value) => {}
                        Some(_) => return Err(self.error(Cause::Contradiction, entry)),
                    }
                }
                Kind::Points => self.mend_points(entry, &mut mended),
                _ => mended.push(entry),
            }
        }
        self.tree.set_entries(node, &mended);
        Ok(())
    }

    fn mend_move(&mut self, mut entry: Entry) -> Result<Entry, Error> {
        let raw = self.tree.str(entry.value);
        if let Some(mv) = Value(raw).to_move(self.size) {
            if mv.point().is_none() {
                entry.value = self.tree.store("");
            }
            return Ok(entry);
        }
        let packed = pack(raw);
        let is_pass = matches!(&*packed.to_lowercase(), "pass" | "resign" | "--" | "``");
        let used = if is_pass
            || Value(&packed).to_move(self.size).is_some_and(|it| it.point().is_none())
        {
            String::new()
        } else if let Some(point) = self.loose_point(&packed) {
            point_name(self.size, point)
        } else if xy(raw).is_some() {
            // Off the board: the replay reports it as an illegal move.
            return Ok(entry);
        } else {
            return Err(self.error(Cause::BadMove, entry));
        };
        self.note_value(entry, &[&used]);
        entry.value = self.tree.store(&used);
        Ok(entry)
    }

    fn mend_points(&mut self, entry: Entry, mended: &mut Vec<Entry>) {
        let value = Value(self.tree.str(entry.value));
        let (from, to) = value.split().unwrap_or((value, value));
        if value.raw().is_empty() || from.point(self.size).and(to.point(self.size)).is_some() {
            return mended.push(entry);
        }
        let name = |text: &str| self.loose_point(&pack(text)).map(|at| point_name(self.size, at));
        let words = value.raw().split([',', ';', ' ', '\n']).filter(|word| !word.is_empty());
        let rectangle = name(from.raw()).zip(name(to.raw()));
        let used = match rectangle {
            Some((from, to)) if from == to => Some(vec![from]),
            Some((from, to)) => Some(vec![format!("{from}:{to}")]),
            None => words.map(name).collect::<Option<Vec<_>>>().filter(|all| !all.is_empty()),
        };
        let Some(used) = used else {
            self.log.note(Repair::BadPoint, entry.offset as usize, &self.written(entry), "");
            return mended.push(entry);
        };
        self.note_value(entry, &used);
        mended.extend(used.iter().map(|raw| Entry { value: self.tree.store(raw), ..entry }));
    }

    /// A point in capitals, or written as players say it: `Q16`.
    fn loose_point(&self, text: &str) -> Option<Point> {
        let spoken = || text.parse().ok().filter(|&point| self.size.contains(point));
        Value(&text.to_ascii_lowercase()).point(self.size).or_else(spoken)
    }

    fn note_value(&mut self, entry: Entry, used: &[impl AsRef<str>]) {
        let values: Vec<_> = used.iter().map(AsRef::as_ref).collect();
        let used = format!("{}[{}]", self.tree.str(entry.name), values.join("]["));
        self.log.note(Repair::Value, entry.offset as usize, &self.written(entry), &used);
    }

    fn written(&self, entry: Entry) -> String {
        format!("{}[{}]", self.tree.str(entry.name), self.tree.str(entry.value))
    }

    fn error(&self, cause: Cause, entry: Entry) -> Error {
        Error::new(cause, &self.written(entry)).at(self.text, entry.offset as usize)
    }
}

/// Without the spaces and line breaks that mail programs put anywhere.
fn pack(raw: &str) -> String {
    Value(raw).text().split_whitespace().collect()
}
