//! Who has a game open. It is never stored: nodes tell each other, and what is not repeated expires.

use std::time::Instant;

use dvaoka_rules::ByColor;

#[derive(Default)]
pub struct Presence {
    /// Connections to this node.
    pub here: ByColor<u32>,
    /// When another node last said that the player was there.
    pub elsewhere: ByColor<Option<Instant>>,
}

impl Presence {
    pub fn seen(&self) -> ByColor<bool> {
        ByColor::from_fn(|color| self.here[color] > 0 || self.elsewhere[color].is_some())
    }
}
