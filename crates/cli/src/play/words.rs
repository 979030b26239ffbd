//! What a player can type, in either language whatever the language of the messages.

use std::{
    io::{self, BufRead},
    iter, mem,
};

use dvaoka_app::game::ActionType;
use dvaoka_rules::{ParsePointError, Point};
use dvaoka_text::{Lang, tr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Point(Point),
    Action(ActionType),
    Help,
    Quit,
    Nothing,
}

const WORDS: [(&str, Word); 7] = [
    ("play-word-pass", Word::Action(ActionType::Pass)),
    ("play-word-undo", Word::Action(ActionType::Undo)),
    ("play-word-resign", Word::Action(ActionType::Resign)),
    ("play-word-accept", Word::Action(ActionType::Accept)),
    ("play-word-resume", Word::Action(ActionType::Resume)),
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

/// Each line as soon as it has ended, with LF, CR or both.
pub fn lines(input: impl BufRead) -> impl Iterator<Item = io::Result<String>> {
    let (mut bytes, mut after_cr) = (input.bytes().fuse(), false);
    iter::from_fn(move || {
        let mut line = Vec::new();
        loop {
            let byte = match bytes.next() {
                Some(Ok(byte)) => byte,
                Some(Err(error)) => return Some(Err(error)),
                None if line.is_empty() => return None,
                None => break,
            };
            match (mem::replace(&mut after_cr, byte == b'\r'), byte) {
                (true, b'\n') => {}
                (_, b'\n' | b'\r') => break,
                _ => line.push(byte),
            }
        }
        Some(Ok(String::from_utf8_lossy(&line).into_owned()))
    })
}
