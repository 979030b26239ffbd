//! A try at a step or a problem, and the tutor's answer, as JSON.

use dvaoka_rules::{Game, Move, RuleSet, Setup};
use dvaoka_tutor::{Frame, Hint, HistoryError, Progress, Reply, Verdict};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{
    Error, Position,
    count::Count,
    wire::{At, Points},
};

/// A move or a choice, with the moves before it.
#[derive(Clone, Deserialize, TS, ToSchema)]
#[ts(export, optional_fields)]
pub struct TutorTry {
    /// The `history` of the last reply; empty at the start.
    #[serde(default)]
    #[schema(value_type = Vec<String>)]
    #[ts(as = "Vec<String>")]
    pub(super) history: Vec<Move>,
    /// The point played or tapped, or `pass`.
    #[schema(value_type = Option<String>)]
    #[ts(as = "Option<String>", optional)]
    pub(super) at: Option<Move>,
    /// The choice picked, from 1.
    pub(super) choice: Option<u8>,
}

/// The tutor's answer to a try.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct TutorReply {
    /// `void` is a try that counts neither way, such as an illegal move.
    #[ts(type = r#""continue" | "solved" | "wrong" | "void""#)]
    verdict: &'static str,
    text: String,
    /// The positions to show in turn, from the one after the learner's move.
    frames: Vec<TutorFrame>,
    history: Vec<String>,
    /// The count of the last frame, in a step that shows one once it is done.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    count: Option<Count>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct TutorFrame {
    position: Position,
    /// The same moves as a game of Dots, in a step that compares it with Go.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    beside: Option<Position>,
    /// The move that led here.
    last: Option<String>,
    /// The letters and signs that a book's comment refers to.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    labels: Option<Vec<TutorLabel>>,
}

#[derive(Serialize, TS, ToSchema)]
struct TutorLabel {
    at: At,
    text: String,
}

/// Help with the next try.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct TutorHint {
    text: String,
    /// A few points, one of which is right.
    near: Points,
    /// A right move.
    answer: Option<String>,
}

impl TutorTry {
    /// The moves up to and with this one, or the number of the choice.
    fn line(&self) -> String {
        let moves = self.history.iter().chain(&self.at).map(Move::to_string);
        moves.chain(self.choice.map(|it| it.to_string())).collect::<Vec<_>>().join(" ")
    }
}

/// What a try adds to a learner's [`Misses`](dvaoka_tutor::Misses), for a teacher to see.
pub struct TryNote {
    item: String,
    /// `None` if it solved the item.
    wrong: Option<String>,
}

impl TryNote {
    /// `item` is a problem's id, or `LESSON/STEP`. A try that settles nothing gives none.
    pub fn new(item: &str, tried: &TutorTry, reply: &TutorReply) -> Option<Self> {
        let wrong = (reply.verdict == "wrong").then(|| tried.line());
        (wrong.is_some() || reply.is_solved()).then(|| Self { item: item.to_owned(), wrong })
    }

    /// Adds it.
    pub fn keep(&self, progress: &mut Progress) -> crate::Result<()> {
        match &self.wrong {
            Some(line) => progress.misses.note(&self.item, line),
            None => progress.misses.mend(&self.item),
        }
        Ok(())
    }
}

impl TutorReply {
    /// Whether the try has finished the step or the problem.
    pub fn is_solved(&self) -> bool {
        self.verdict == "solved"
    }
}

impl From<HistoryError> for Error {
    fn from(_: HistoryError) -> Self {
        Self::invalid(sentence!("learn-bad-history"))
    }
}

impl From<&Frame> for TutorFrame {
    fn from(frame: &Frame) -> Self {
        let last = frame.last.map(|mv| mv.to_string());
        let labels =
            frame.labels.iter().map(|(at, text)| TutorLabel { at: At(*at), text: text.clone() });
        let labels = (!frame.labels.is_empty()).then(|| labels.collect());
        match frame.field.as_ref().map(|field| Position::of_field(field, frame.turn)) {
            Some(position) if frame.dots_only => Self { position, beside: None, last, labels },
            beside => {
                let setup = Setup::from_position(frame.board.clone(), frame.turn, RuleSet::Basic);
                Self { position: Position::from(&Game::from(setup)), beside, last, labels }
            }
        }
    }
}

impl From<Reply> for TutorReply {
    fn from(reply: Reply) -> Self {
        Self {
            verdict: match reply.verdict {
                Verdict::Continue => "continue",
                Verdict::Solved => "solved",
                Verdict::Wrong => "wrong",
                Verdict::Void => "void",
            },
            frames: reply.frames.iter().map(TutorFrame::from).collect(),
            history: reply.history.iter().map(Move::to_string).collect(),
            count: reply.score.as_ref().map(Count::from),
            text: reply.text,
        }
    }
}

impl From<Hint> for TutorHint {
    fn from(hint: Hint) -> Self {
        let answer = hint.answer.map(|mv| mv.to_string());
        Self { text: hint.text, near: Points(hint.near), answer }
    }
}
