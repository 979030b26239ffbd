//! Writing a tree as UTF-8 FF\[4\].

use std::fmt::{self, Write};

use crate::{Node, Tree, rules};

/// Lines break between values once they are this long, so that mail and editors leave them alone.
const WIDTH: usize = 72;

struct Writer<'a, 'b> {
    out: &'a mut fmt::Formatter<'b>,
    column: usize,
    /// What the root's `RU` is written as, if not as it stands.
    stand_in: Option<&'static str>,
}

impl Writer<'_, '_> {
    fn put(&mut self, text: &str) -> fmt::Result {
        self.column += text.len();
        self.out.write_str(text)
    }

    fn break_after(&mut self, width: usize) -> fmt::Result {
        if self.column > width {
            self.column = 0;
            self.out.write_char('\n')?;
        }
        Ok(())
    }

    fn node(&mut self, node: Node<'_>) -> fmt::Result {
        self.put(";")?;
        let is_root = node.parent().is_none();
        if is_root {
            self.put("FF[4]CA[UTF-8]")?;
            if node.get("GM").is_none() {
                self.put("GM[1]")?;
            }
        }
        let mut previous = "";
        for (name, value) in node.pairs() {
            if is_root && matches!(name, "FF" | "CA") {
                continue;
            }
            if !previous.is_empty() {
                self.break_after(WIDTH)?;
            }
            if name != previous {
                self.put(name)?;
            }
            previous = name;
            self.put("[")?;
            if let Some(stand_in) = self.stand_in.filter(|_| is_root && name == "RU") {
                self.put(&format!("{stand_in}]{}[Basic]", rules::MEANT))?;
                continue;
            }
            self.put(value.raw())?;
            self.put("]")?;
        }
        Ok(())
    }
}

impl fmt::Display for Tree {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stand_in = rules::stand_in(self).filter(|_| !out.alternate());
        let mut writer = Writer { out, column: 0, stand_in };
        let mut node = self.root();
        writer.put("(")?;
        loop {
            writer.node(node)?;
            if let Some(child) = node.first_child() {
                let forks = child.next_sibling().is_some();
                writer.break_after(if forks || node.parent().is_none() { 0 } else { WIDTH })?;
                if forks {
                    writer.put("(")?;
                }
                node = child;
                continue;
            }
            node = loop {
                let Some(parent) = node.parent() else { return writer.put(")\n") };
                if let Some(sibling) = node.next_sibling() {
                    writer.put(")\n(")?;
                    writer.column = 1;
                    break sibling;
                }
                if parent.first_child().is_some_and(|first| first.id() != node.id()) {
                    writer.put(")")?;
                }
                node = parent;
            };
        }
    }
}
