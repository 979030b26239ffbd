//! Why an entry does not fit a game as it stands.

use std::str::FromStr;

use dvaoka_rules::{CountingError, IllegalMove, PointSet};

use crate::{Error, ErrorKind};

#[derive(Clone, Debug)]
pub enum Refusal {
    Illegal(IllegalMove),
    IllegalDot(dvaoka_dots::IllegalMove),
    Counting(CountingError),
    NotYourTurn,
    /// In a game by message, the friend has yet to answer.
    Unanswered,
    Waiting,
    Paused,
    SeatTaken,
    Over,
    NothingToUndo,
    /// The computer does not agree with how these stones are marked.
    Objection(Box<PointSet>),
    /// There is no request to turn down, no friend to talk to, no finished game to play again, or no
    /// such action in this game.
    OutOfPlace,
    TooManyPhrases,
    /// The log has reached this length.
    TooLong(u32),
    /// The caller saw an older version.
    Stale,
}

impl From<dvaoka_dots::IllegalMove> for Refusal {
    fn from(refusal: dvaoka_dots::IllegalMove) -> Self {
        Self::IllegalDot(refusal)
    }
}

impl From<IllegalMove> for Refusal {
    fn from(refusal: IllegalMove) -> Self {
        Self::Illegal(refusal)
    }
}

impl From<CountingError> for Refusal {
    fn from(error: CountingError) -> Self {
        Self::Counting(error)
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        let refused = |code, message| Self::refused(code, sentence!(message));
        let conflict = |code, message| Self::new(ErrorKind::Conflict, code, sentence!(message));
        match refusal {
            Refusal::Illegal(refusal) => refusal.into(),
            Refusal::IllegalDot(refusal) => refusal.into(),
            Refusal::Counting(error) => error.into(),
            Refusal::NotYourTurn => refused("not_your_turn", "illegal-not-your-turn"),
            Refusal::Unanswered => refused("not_your_turn", "message-unanswered"),
            Refusal::Waiting => refused("waiting", "api-waiting"),
            Refusal::Paused => refused("paused", "class-paused"),
            Refusal::Over => refused("finished", "api-finished"),
            Refusal::NothingToUndo => refused("nothing_to_undo", "undo-nothing"),
            Refusal::Objection(stones) => Self::refused(
                "objection",
                sentence!("count-objection", stones = stones.to_string()),
            ),
            Refusal::OutOfPlace => refused("out_of_place", "api-out-of-place"),
            Refusal::TooManyPhrases => refused("too_many_phrases", "api-too-many-phrases"),
            Refusal::TooLong(limit) => {
                Self::refused("too_long", sentence!("api-too-long", limit = limit))
            }
            Refusal::SeatTaken => conflict("seat_taken", "api-seat-taken"),
            Refusal::Stale => conflict("stale", "api-stale"),
        }
    }
}

/// `too_far` is the error for a point that no board has, which is an illegal move and no typing slip.
pub fn read_point<P: FromStr<Err: PartialEq>>(text: &str, too_far: &P::Err) -> Result<P, Error> {
    let shown: String = text.chars().take(20).collect();
    text.parse().map_err(|error| {
        if error == *too_far {
            Error::refused("off_board", sentence!("illegal-off-board", at = &shown))
        } else {
            Error::invalid(sentence!("value-point", text = &shown))
        }
    })
}
