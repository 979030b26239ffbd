use dvaoka_dots::Field;
use dvaoka_rules::{Board, Color, IllegalMove, Move, Point, PointSet, Score};
use dvaoka_text::{Lang, tr};

/// More moves than any attempt needs.
const MAX_HISTORY: usize = 200;

/// How a learner's try went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It was right, and there is more to do.
    Continue,
    /// It was right, and ends the task.
    Solved,
    /// It was a mistake. The frames show why, and then the learner tries again.
    Wrong,
    /// It does not count either way, as with an illegal move. Nothing has changed.
    Void,
}

/// The answer to a learner's try.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reply {
    /// How it went.
    pub verdict: Verdict,
    /// A sentence or two for the learner.
    pub text: String,
    /// The positions to show in turn, from the one after the learner's move.
    pub frames: Vec<Frame>,
    /// What to send with the next try.
    pub history: Vec<Move>,
    /// Why the referee refused the move, if it did.
    pub refusal: Option<IllegalMove>,
    /// The count of the last frame, in a step that shows one once it is done.
    pub score: Option<Score>,
    /// The id of the text, if that is an exercise's own sentence.
    pub(crate) remark: Option<&'static str>,
}

/// A position in a line of play.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Frame {
    /// The stones.
    pub board: Board,
    /// Who moves next.
    pub turn: Color,
    /// The move that led here.
    pub last: Option<Move>,
    /// The same moves played as Dots, in a step about that game.
    pub field: Option<Field>,
    /// Whether there is no game of Go. `board` then only holds the field's dots.
    pub dots_only: bool,
    /// The letters and signs that a book's comment refers to.
    pub labels: Vec<(Point, String)>,
}

/// Help, to be given one field at a time.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Hint {
    /// An idea, in words.
    pub text: String,
    /// A few points, one of which is right.
    pub near: PointSet,
    /// A right move.
    pub answer: Option<Move>,
}

/// The moves that came with a try could not have been played in this task.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the moves so far do not fit the task")]
#[non_exhaustive]
pub struct HistoryError;

impl Frame {
    pub(crate) const fn new(board: Board, turn: Color) -> Self {
        Self { board, turn, last: None, field: None, dots_only: false, labels: Vec::new() }
    }

    /// The position after one move.
    pub(crate) fn after(&self, mv: Move) -> Result<Self, IllegalMove> {
        let mut next = Self { turn: !self.turn, last: Some(mv), ..self.clone() };
        next.labels.clear();
        let Move::Play(at) = mv else {
            next.board.pass();
            return Ok(next);
        };
        // On paper nothing is lifted, and the only points refused are those that are not empty.
        if self.dots_only && self.board.size().contains(at) {
            next.board.edit([(at, Some(self.turn))]);
        } else {
            next.board.play(self.turn, at)?;
        }
        if let Some(field) = &mut next.field {
            field.play(self.turn, at.into()).map_err(|_| IllegalMove::Occupied { at })?;
        }
        Ok(next)
    }

    /// The position after each move of a line, as far as it is legal.
    pub(crate) fn play_out(&self, line: impl IntoIterator<Item = Move>) -> Vec<Self> {
        let mut frames: Vec<Self> = Vec::new();
        for mv in line {
            let Ok(frame) = frames.last().unwrap_or(self).after(mv) else { break };
            frames.push(frame);
        }
        frames
    }

    /// The position after each move of a line.
    pub(crate) fn line(&self, moves: &[Move]) -> Result<Vec<Self>, IllegalMove> {
        let mut frames: Vec<Self> = Vec::new();
        for &mv in moves {
            frames.push(frames.last().unwrap_or(self).after(mv)?);
        }
        Ok(frames)
    }

    /// The position after an attempt's moves.
    pub(crate) fn resume(&self, history: &[Move]) -> Result<Self, HistoryError> {
        if history.len() > MAX_HISTORY {
            return Err(HistoryError);
        }
        history.iter().try_fold(self.clone(), |now, &mv| now.after(mv)).map_err(|_| HistoryError)
    }

    /// The same, where it has to be this player's turn again.
    pub(crate) fn resume_at_own_turn(&self, history: &[Move]) -> Result<Self, HistoryError> {
        Some(self.resume(history)?).filter(|now| now.turn == self.turn).ok_or(HistoryError)
    }

    /// Whether the player to move may play here.
    pub(crate) fn allows(&self, at: Point) -> bool {
        self.after(at.into()).is_ok()
    }

    /// Every point where the player to move may play, and the pass.
    pub(crate) fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let points = self.board.size().points().filter(|&at| self.allows(at));
        points.map(Move::Play).chain([Move::Pass])
    }
}

impl Reply {
    /// A reply that moves no stone.
    pub(crate) fn still(verdict: Verdict, text: String, history: &[Move]) -> Self {
        let (frames, history) = (Vec::new(), history.to_vec());
        Self { verdict, text, frames, history, refusal: None, score: None, remark: None }
    }

    /// A reply that plays a line from `now`, as far as it is legal. It joins the history unless it
    /// is a mistake.
    pub(crate) fn playing(
        verdict: Verdict,
        text: String,
        history: &[Move],
        now: &Frame,
        line: impl IntoIterator<Item = Move>,
    ) -> Self {
        let mut reply = Self { frames: now.play_out(line), ..Self::still(verdict, text, history) };
        if matches!(verdict, Verdict::Continue | Verdict::Solved) {
            reply.history.extend(reply.frames.iter().filter_map(|frame| frame.last));
        }
        reply
    }

    /// Says why a move cannot be played in `now`.
    pub(crate) fn refused_in(
        now: &Frame,
        lang: Lang,
        refusal: IllegalMove,
        history: &[Move],
    ) -> Self {
        let reply = Self::refused(lang, refusal, history);
        match refusal {
            IllegalMove::Occupied { at } if now.field.is_some() && now.board.is_vacant(at) => {
                Self { text: tr!(lang, "illegal-in-base", at = at.to_string()), ..reply }
            }
            IllegalMove::Occupied { at } if now.dots_only => {
                Self { text: tr!(lang, "illegal-taken", at = at.to_string()), ..reply }
            }
            _ => reply,
        }
    }

    pub(crate) fn refused(lang: Lang, refusal: IllegalMove, history: &[Move]) -> Self {
        let at = refusal.at().map(|at| at.to_string()).unwrap_or_default();
        let text = match refusal {
            IllegalMove::Suicide { group, .. } => {
                let stones = group.to_string();
                tr!(lang, "illegal-suicide", at = at, count = group.len(), stones = stones)
            }
            IllegalMove::Ko { .. } => tr!(lang, "illegal-ko", at = at),
            IllegalMove::Occupied { .. } => tr!(lang, "illegal-occupied", at = at),
            _ => tr!(lang, "illegal-off-board", at = at),
        };
        Self { refusal: Some(refusal), ..Self::still(Verdict::Void, text, history) }
    }
}

impl Hint {
    /// A hint that narrows the choice to the answer and the two likeliest points that are not
    /// `right`: those nearest to it and to the stones.
    pub(crate) fn among(
        text: String,
        board: &Board,
        answer: Option<Move>,
        right: PointSet,
    ) -> Self {
        let mut near = PointSet::new();
        if let Some(at) = answer.and_then(Move::point) {
            let alike = |other| board.is_vacant(other) == board.is_vacant(at);
            let mut others: Vec<_> = (board.size().points())
                .filter(|&other| other != at && alike(other) && !right.contains(other))
                .collect();
            others.sort_by_key(|&other| {
                let lonely = board.neighbors(other).all(|next| board.is_vacant(next));
                other.distance(at).max(2) + 2 * u8::from(lonely)
            });
            near.extend(others.into_iter().take(2).chain([at]));
        }
        Self { text, near, answer }
    }
}
