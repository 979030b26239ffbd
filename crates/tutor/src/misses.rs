//! A learner's latest wrong moves, which homework shows to a teacher.

use serde::{Deserialize, Serialize};

const ITEMS: usize = 200;
const LINES_FOR_AN_ITEM: usize = 8;

/// The steps and problems that a learner has got wrong, the oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Misses(Vec<Miss>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Miss {
    item: String,
    lines: Vec<String>,
    /// Whether it was solved in the end.
    mended: bool,
}

impl Misses {
    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Notes a wrong try, as its moves from the start. The same one again adds nothing.
    pub fn note(&mut self, item: &str, line: &str) {
        if self.find(item).is_none() {
            self.0.drain(..self.0.len().saturating_sub(ITEMS - 1));
            self.0.push(Miss { item: item.to_owned(), lines: Vec::new(), mended: false });
        }
        let lines = self.0.iter_mut().filter(|miss| miss.item == item).map(|miss| &mut miss.lines);
        for lines in
            lines.filter(|it| it.len() < LINES_FOR_AN_ITEM && it.iter().all(|it| it != line))
        {
            lines.push(line.to_owned());
        }
    }

    /// Notes that an item is solved, if it was ever missed.
    pub fn mend(&mut self, item: &str) {
        self.0.iter_mut().filter(|miss| miss.item == item).for_each(|miss| miss.mended = true);
    }

    /// The wrong tries at an item.
    pub fn lines(&self, item: &str) -> &[String] {
        self.find(item).map_or(&[], |miss| &miss.lines)
    }

    /// Whether an item was solved after a wrong try.
    pub fn is_mended(&self, item: &str) -> bool {
        self.find(item).is_some_and(|miss| miss.mended)
    }

    pub(crate) fn merge(&mut self, other: Self) {
        for Miss { item, lines, mended } in other.0 {
            for line in &lines {
                self.note(&item, line);
            }
            if mended {
                self.mend(&item);
            }
        }
    }

    fn find(&self, item: &str) -> Option<&Miss> {
        self.0.iter().find(|miss| miss.item == item)
    }
}
