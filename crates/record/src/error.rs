//! Why a record cannot be read.

use crate::warning::Lines;

/// The cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// The input is longer than [`MAX_BYTES`](crate::MAX_BYTES).
    #[error("larger than the limit of 64 MiB")]
    TooLarge,
    /// The input holds nothing but white space.
    #[error("empty")]
    Empty,
    /// The input is an archive, not the record inside it.
    #[error("an archive")]
    Archive,
    /// Nothing in the input starts a record.
    #[error("not an SGF, GIB, NGF or UGF record")]
    NotARecord,
    /// The caller named an encoding that does not exist.
    #[error("unknown encoding")]
    UnknownEncoding,
    /// A bracket belongs to no property, so a move or part of a text may be lost.
    #[error("a bracket that belongs to no property")]
    StrayBracket,
    /// Moves follow the parenthesis that ends the game.
    #[error("moves after the end of the game")]
    MovesAfterEnd,
    /// A move names no point.
    #[error("unreadable move")]
    BadMove,
    /// A property that takes one value has two different ones.
    #[error("contradictory values")]
    Contradiction,
    /// The board size is not a number.
    #[error("unreadable board size")]
    BadSize,
    /// The board is outside the limit of 2 to 25 lines each way.
    #[error("board outside the limit of 2 to 25 lines")]
    SizeLimit,
    /// The handicap is not a number of stones that has fixed points on this board.
    #[error("unreadable handicap")]
    BadHandicap,
    /// An NGF file whose first lines are not the header that the format has.
    #[error("unreadable header")]
    BadHeader,
    /// A UGF file whose moves are encrypted.
    #[error("encrypted")]
    Encrypted,
    /// The record is of a game other than Go and Dots.
    #[error("not a game of Go")]
    OtherGame,
    /// The record is of Dots, and was asked for what only Go has.
    #[error("a game of Dots")]
    Dots,
    /// The field of Dots is outside the limit of 2 to 52 lines each way.
    #[error("field outside the limit of 2 to 52 lines")]
    FieldLimit,
}

impl Cause {
    /// The stable name of this cause, for JSON and for looking up a message.
    pub fn code(self) -> &'static str {
        match self {
            Self::TooLarge => "too_large",
            Self::Empty => "empty",
            Self::Archive => "archive",
            Self::NotARecord => "not_a_record",
            Self::UnknownEncoding => "unknown_encoding",
            Self::StrayBracket => "stray_bracket",
            Self::MovesAfterEnd => "moves_after_end",
            Self::BadMove => "bad_move",
            Self::Contradiction => "contradiction",
            Self::BadSize => "bad_size",
            Self::SizeLimit => "size_limit",
            Self::BadHandicap => "bad_handicap",
            Self::BadHeader => "bad_header",
            Self::Encrypted => "encrypted",
            Self::OtherGame => "other_game",
            Self::Dots => "dots",
            Self::FieldLimit => "field_limit",
        }
    }
}

/// A place in the decoded text. Both numbers count from 1, and columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The line.
    pub line: usize,
    /// The character in that line.
    pub column: usize,
}

/// A record that cannot be read or replayed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause} {found:?}", place.map_or_else(String::new, |it| format!("{}:{}: ", it.line, it.column)))]
#[non_exhaustive]
pub struct Error {
    /// What is wrong.
    pub cause: Cause,
    /// Where, unless it concerns the whole input.
    pub place: Option<Place>,
    /// A short excerpt of what stood there; may be empty.
    pub found: String,
}

impl Error {
    pub(crate) fn new(cause: Cause, found: &str) -> Self {
        Self { cause, place: None, found: excerpt(found) }
    }

    /// Places the error at a byte offset of `text`.
    pub(crate) fn at(mut self, text: &str, offset: usize) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let column = before.chars().rev().take_while(|&letter| letter != '\n').count() + 1;
        self.place = Some(Place { line: Lines::new(text).at(offset), column });
        self
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Self::new(cause, "")
    }
}

/// The start of `text`, short and safe to print on one line.
pub(crate) fn excerpt(text: &str) -> String {
    let mut letters = text.trim().chars().map(|it| if it.is_control() { ' ' } else { it });
    let mut start: String = letters.by_ref().take(40).collect();
    start.extend(letters.next().map(|_| '…'));
    start
}
