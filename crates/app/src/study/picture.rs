//! The end of a line as a picture to keep.

use dvaoka_diagram::{Crop, Diagram, Style};
use dvaoka_record::Tree;
use dvaoka_text::{Lang, tr};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::{Error, Result};

/// No page has room for the notes of more moves, and each costs time to draw.
const MAX_NUMBERED: usize = 1000;

/// How a diagram is drawn.
#[derive(Default, Deserialize, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
#[expect(clippy::struct_excessive_bools, reason = "a query's switches are independent")]
pub struct Look {
    /// A PNG, not an SVG.
    png: bool,
    /// Black and white.
    print: bool,
    /// Only the part of the board that is in use.
    crop: bool,
    /// Letters and numbers beside the board.
    coordinates: bool,
    /// Number the moves from this one on.
    from: Option<usize>,
    /// A text under the board.
    caption: String,
}

impl Look {
    /// The media type of the picture.
    pub fn media_type(&self) -> &'static str {
        if self.png { "image/png" } else { "image/svg+xml" }
    }

    /// A diagram of the last node of the main line.
    pub fn draw(&self, tree: &Tree, lang: Lang) -> Result<Vec<u8>> {
        let too_large = || Error::too_large(sentence!("diagram-too-large"));
        let words = ["diagram-at", "pass", "diagram-elsewhere"].map(|id| tr!(lang, id));
        let moves = tree.main_line().filter(|node| node.played().is_some()).count();
        if self.from.is_some_and(|from| moves.saturating_sub(from) >= MAX_NUMBERED) {
            return Err(too_large());
        }
        let mut diagram = Diagram::of_record(tree, moves, self.from)?;
        [diagram.words.at, diagram.words.pass, diagram.words.elsewhere] = words;
        diagram.style = if self.print { Style::Print } else { Style::Wood };
        diagram.crop = if self.crop { Crop::Auto } else { diagram.crop };
        diagram.coordinates = self.coordinates;
        diagram.caption = self.caption.chars().take(500).collect();
        if self.png {
            diagram.png(None).map_err(|_| too_large())
        } else {
            Ok(diagram.svg().into_bytes())
        }
    }
}
