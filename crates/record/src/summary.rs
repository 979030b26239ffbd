//! What can be said of a record's main line, whichever game it is.

use dvaoka_rules::ByColor;

use crate::{Error, Illegal, Tree};

/// How the main line of a game of Go or of Dots ends.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The number of moves, passes included.
    pub moves: usize,
    /// The last position from the top, with `X`, `O` and `.`.
    pub rows: Vec<String>,
    /// The stones or dots that each player has captured.
    pub captured: ByColor<u32>,
    /// The moves that the rules forbid.
    pub illegal: Vec<Illegal>,
}

impl Tree {
    /// Plays the main line. It fails for a game that is neither Go nor Dots.
    pub fn summary(&self) -> Result<Summary, Error> {
        let (moves, rows, captured, illegal) = if self.is_dots() {
            let replay = self.replay_dots(usize::MAX)?;
            let field = replay.field();
            (replay.moves(), field.rows(), field.captured(), replay.illegal().to_vec())
        } else {
            let replay = self.replay()?;
            let game = replay.game();
            (replay.moves(), game.board().rows(), game.captures(), replay.illegal().to_vec())
        };
        Ok(Summary { moves, rows, captured, illegal })
    }
}
