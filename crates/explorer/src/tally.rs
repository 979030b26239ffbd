//! What was played next, how often, and with what results.

use std::cmp::Reverse;

use dvaoka_record::Tree;
use dvaoka_rules::{Color, Point};

use crate::Found;

/// The moves that have followed a pattern.
#[derive(Clone, Debug, Default)]
pub struct Tally(Vec<Continuation>);

/// One move that has followed a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Continuation {
    /// In the pattern's colors.
    pub color: Color,
    /// In the pattern's orientation.
    pub at: Point,
    /// The games in which it was played.
    pub count: usize,
    /// Those of them that its player won.
    pub won: usize,
    /// Those that its player lost.
    pub lost: usize,
}

/// Who won, if a record says.
pub fn winner(tree: &Tree) -> Option<Color> {
    let result = tree.detail("RE")?.to_uppercase();
    Color::ALL
        .into_iter()
        .find(|color| result.starts_with(color.letter()) && !result.starts_with("BOTH"))
}

impl Tally {
    /// Counts one game. `winner` is in the game's own colors.
    pub fn add(&mut self, found: Found, winner: Option<Color>) {
        let Some((color, at)) = found.next else { return };
        let index =
            self.0.iter().position(|it| (it.color, it.at) == (color, at)).unwrap_or_else(|| {
                self.0.push(Continuation { color, at, count: 0, won: 0, lost: 0 });
                self.0.len() - 1
            });
        let (next, player) = (&mut self.0[index], if found.swapped { !color } else { color });
        next.count += 1;
        next.won += usize::from(winner == Some(player));
        next.lost += usize::from(winner == Some(!player));
    }

    /// The commonest first, and equals in the order in which they came.
    pub fn finish(mut self) -> Vec<Continuation> {
        self.0.sort_by_key(|next| Reverse(next.count));
        self.0
    }
}
