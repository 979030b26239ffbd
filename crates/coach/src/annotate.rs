//! A review written into its record.

use dvaoka_record::{NodeId, Tree};
use dvaoka_rules::{Color, Move, Size};
use dvaoka_text::Lang;

use crate::{Review, Subject};

impl Review {
    /// Adds comments, marks, variations and the lead (`V`) to the record that `subject` was made
    /// from. Everything that the record had stays.
    pub fn annotate(&self, subject: &Subject, tree: &mut Tree, color: Option<Color>, lang: Lang) {
        for (turn, reviewed) in subject.replay().zip(&self.moves) {
            if tree.node(turn.node).get("V").is_none() {
                tree.set(turn.node, "V", &reviewed.lead.to_string());
            }
        }
        for mistake in self.moments(color) {
            let Some(turn) = subject.replay_to(mistake.number) else { continue };
            let (node, size, reason) = (turn.node, turn.before.size(), &mistake.reason);
            comment(tree, node, &format!("{}\n{}", mistake.title(lang), mistake.text(lang)));
            judge(tree, node, "BM");
            if ["TR", "SQ", "CR", "MA"].iter().all(|mark| tree.node(node).get(mark).is_none()) {
                let remedy = mistake.best.point().into_iter().collect();
                tree.set_points(node, "TR", size, reason.stones - remedy);
                tree.set_points(node, "SQ", size, remedy);
            }
            // Lines branch off before the mistake, so that none can become part of the main line.
            let Some(parent) = tree.node(node).parent().map(dvaoka_record::Node::id) else {
                continue;
            };
            let played = (!reason.instead).then_some(mistake.at);
            if !reason.line.is_empty() {
                branch(
                    tree,
                    parent,
                    size,
                    mistake.color,
                    played.into_iter().chain(reason.line.iter().copied()),
                );
            }
            if !reason.instead || reason.line.first() != Some(&mistake.best) {
                branch(tree, parent, size, mistake.color, [mistake.best]);
            }
        }
        for praise in self.praise_for(color) {
            let Some(turn) = subject.replay_to(praise.number) else { continue };
            comment(tree, turn.node, &format!("{}\n{}", praise.title(lang), praise.text(lang)));
            judge(tree, turn.node, "TE");
        }
    }
}

fn comment(tree: &mut Tree, node: NodeId, text: &str) {
    let old = tree.node(node).get("C").map(|old| format!("{}\n\n", old.text()));
    tree.set(node, "C", &(old.unwrap_or_default() + text));
}

/// SGF allows one judgement of a move.
fn judge(tree: &mut Tree, node: NodeId, judgement: &str) {
    if ["BM", "TE", "DO", "IT"].iter().all(|other| tree.node(node).get(other).is_none()) {
        tree.set(node, judgement, "1");
    }
}

fn branch(
    tree: &mut Tree,
    mut node: NodeId,
    size: Size,
    mut color: Color,
    line: impl IntoIterator<Item = Move>,
) {
    for mv in line {
        node = tree.add_move(node, size, color, mv);
        color = !color;
    }
}
