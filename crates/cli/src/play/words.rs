//! What a player can type, in either language whatever the language of the messages.

use dvaoka_rules::{ParsePointError, Point};
use dvaoka_text::{Lang, tr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Point(Point),
    Pass,
    Undo,
    Resign,
    Accept,
    Resume,
    Help,
    Quit,
    Nothing,
}

const WORDS: [(&str, Word); 7] = [
    ("play-word-pass", Word::Pass),
    ("play-word-undo", Word::Undo),
    ("play-word-resign", Word::Resign),
    ("play-word-accept", Word::Accept),
    ("play-word-resume", Word::Resume),
    ("play-word-help", Word::Help),
    ("play-word-quit", Word::Quit),
];

impl Word {
    /// The error is a sentence for the player.
    pub fn read(line: &str) -> Result<Self, String> {
        let text = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if text.is_empty() {
            return Ok(Self::Nothing);
        }
        let shown: String = text.chars().filter(|c| !c.is_control()).take(20).collect();
        match text.parse() {
            Ok(point) => return Ok(Self::Point(point)),
            Err(ParsePointError::NoSuchRow) => return Err(say!("illegal-off-board", at = shown)),
            Err(ParsePointError::ColumnI) => return Err(say!("value-point", text = shown)),
            Err(_) => {}
        }
        let typed = text.to_lowercase();
        let means =
            |id| Lang::ALL.iter().any(|&lang| tr!(lang, id).split(' ').any(|word| word == typed));
        let word = WORDS.into_iter().find(|&(id, _)| means(id));
        word.map(|(_, word)| word).ok_or_else(|| say!("play-unknown", text = shown))
    }
}
