//! Problems from other people's files, played as their authors meant.

mod lines;
mod setting;

use std::iter;

use dvaoka_record::{Node, Tree};
use dvaoka_rules::{Color, Move, Point, PointSet};
use dvaoka_text::{Lang, tr};

use self::lines::Lines;
pub use self::setting::{NotAProblem, Setting};
use crate::{Frame, Hint, HistoryError, Reply, Verdict, view};

/// After so many right moves off the book, the point has been made.
const ENOUGH_MOVES: usize = 5;

/// One problem of a learner's own book.
#[derive(Clone, Debug)]
pub struct BookProblem {
    setting: Setting,
    start: Frame,
    lines: Lines,
    /// Where the learner starts in the lines.
    first: usize,
}

/// What a solver makes of a move that the book does not have.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reading {
    /// It is proved to get the best outcome, and this play follows.
    Works(Vec<Point>),
    /// It is proved not to, by this play.
    Fails(Vec<Point>),
    /// Nothing is proved, but it is the solver's guess.
    Likely,
    /// Nothing is known.
    Unknown,
}

impl BookProblem {
    /// Reads the position and the lines.
    pub fn read(tree: &Tree) -> Result<Self, NotAProblem> {
        let mut setting = Setting::read(tree)?;
        let size = setting.board.size();
        let opener =
            tree.main_line().find_map(Node::played).map_or(setting.turn, |(color, _)| color);
        let mut lines = Lines::read(tree, size, opener, setting.turn)?;
        let (mut start, mut first) = (Frame::new(setting.board.clone(), opener), 0);
        // A single move of the opponent's before the learner's first is a part of the question.
        if let (true, &[only]) = (opener != setting.turn, &lines.0[0].children[..])
            && let Ok(next) = start.after(lines.0[only].mv)
        {
            (start, first) = (next, only);
        } else if opener != setting.turn {
            lines = Lines::read(tree, size, opener, opener)?;
        }
        (setting.board, setting.turn) = (start.board.clone(), start.turn);
        start.labels = [&lines.0[0].labels[..], &lines.0[first].labels].concat();
        start.labels.dedup();
        Ok(Self { setting, start, lines, first })
    }

    /// Made from the position, so a learner's progress follows it from file to file.
    pub fn id(&self) -> String {
        let turn = u64::from(self.start.turn == Color::White);
        format!("book-{:012x}", (self.start.board.hash() >> 16) ^ turn)
    }

    /// The position in which the learner moves, and what the file says of it.
    pub const fn setting(&self) -> &Setting {
        &self.setting
    }

    /// The same position, with its labels.
    pub const fn start(&self) -> &Frame {
        &self.start
    }

    /// The part of the board to show, by its top left and bottom right corners; `None` for all of it.
    pub fn view(&self) -> Option<[Point; 2]> {
        let played = self.lines.0.iter().filter(|branch| branch.is_right == Some(true));
        view::around(&self.start.board, played.filter_map(|branch| branch.mv.point()).collect())
    }

    /// The author's words, unless they only say who plays.
    pub fn prompt(&self, lang: Lang) -> String {
        let words = self.setting.comment.trim_end_matches(['.', '!']).to_lowercase();
        let rest = words.trim_start_matches("black").trim_start_matches("white");
        match rest {
            "" | " to play" | " to move" => tr!(lang, "goal-best"),
            _ => self.setting.comment.clone(),
        }
    }

    /// The book's right first moves. Empty if it gives no answer.
    pub fn answers(&self) -> PointSet {
        self.right_moves(self.first)
    }

    /// The book's first right line.
    pub fn solution(&self) -> Vec<Move> {
        let next = |&place: &usize| {
            self.lines.right_child(place).filter(|_| !self.lines.0[place].is_solved)
        };
        iter::successors(self.lines.right_child(self.first), next)
            .map(|place| self.lines.0[place].mv)
            .collect()
    }

    /// Judges the learner's move after `history`. `None` if the book has nothing to say of it, and
    /// it needs [`answer_by`](Self::answer_by).
    pub fn answer(
        &self,
        lang: Lang,
        history: &[Move],
        mv: Move,
    ) -> Result<Option<Reply>, HistoryError> {
        let now = self.start.resume_at_own_turn(history)?;
        if let Err(refusal) = now.after(mv) {
            return Ok(Some(Reply::refused(lang, refusal, history)));
        }
        let Some(place) = self.place(&[history, &[mv]].concat()) else { return Ok(None) };
        let branch = |place: usize| &self.lines.0[place];
        let reply = self.lines.right_child(place).filter(|_| !branch(place).is_solved);
        let (verdict, line, usual): (_, Vec<_>, _) = match (branch(place).is_right, reply) {
            (None, _) => return Ok(None),
            (Some(false), _) => {
                (Verdict::Wrong, self.lines.main_line(place).collect(), "book-wrong")
            }
            (_, None) => (Verdict::Solved, vec![place], "tutor-solved"),
            (_, Some(reply)) if branch(reply).is_solved => {
                (Verdict::Solved, vec![place, reply], "tutor-solved")
            }
            (_, Some(reply)) if branch(reply).mv == Move::Pass => {
                (Verdict::Continue, vec![place, reply], "tutor-passes")
            }
            (_, Some(reply)) => (Verdict::Continue, vec![place, reply], "tutor-continue"),
        };
        let moves = iter::once(mv).chain(line[1..].iter().map(|&place| branch(place).mv));
        let mut reply = Reply::playing(verdict, tr!(lang, usual), history, &now, moves);
        for (frame, &place) in reply.frames.iter_mut().zip(&line) {
            frame.labels.clone_from(&branch(place).labels);
        }
        // Only the last frame stays on the board, so only its comment can be read beside it.
        let comment = &branch(line[reply.frames.len() - 1]).comment;
        if comment.split_whitespace().nth(1).is_some() {
            reply.text = tr!(
                lang,
                "book-comment",
                verdict = reply.text.as_str(),
                comment = comment.as_str()
            );
        }
        Ok(Some(reply))
    }

    /// Judges a move that the book does not have by what a solver has made of it.
    pub fn answer_by(
        &self,
        lang: Lang,
        history: &[Move],
        mv: Move,
        reading: &Reading,
    ) -> Result<Reply, HistoryError> {
        let now = self.start.resume_at_own_turn(history)?;
        let has_answer =
            self.place(history).is_some_and(|place| !self.right_moves(place).is_empty());
        let (verdict, line, remark) = match reading {
            Reading::Works(line) if line.len() > 1 && history.len() / 2 + 1 < ENOUGH_MOVES => {
                (Verdict::Continue, &line[..1], "book-works-so-far")
            }
            Reading::Works(line) => {
                (Verdict::Solved, &line[..usize::from(line.len() == 1)], "book-works")
            }
            Reading::Fails(line) => (Verdict::Wrong, &line[..], "book-fails"),
            _ if has_answer => (Verdict::Wrong, &[][..], "book-unread"),
            Reading::Likely => (Verdict::Solved, &[][..], "book-likely"),
            Reading::Unknown => (Verdict::Void, &[][..], "book-unknown"),
        };
        let source =
            tr!(lang, if self.answers().is_empty() { "book-no-answer" } else { "book-unlisted" });
        let moves = iter::once(mv)
            .chain(line.iter().map(|&at| at.into()))
            .filter(|_| verdict != Verdict::Void);
        Ok(Reply::playing(verdict, format!("{source} {}", tr!(lang, remark)), history, &now, moves))
    }

    /// Help with the next move after `history`. `None` if the book gives no move there.
    pub fn hint(&self, lang: Lang, history: &[Move]) -> Result<Option<Hint>, HistoryError> {
        let now = self.start.resume_at_own_turn(history)?;
        Ok(self.place(history).and_then(|place| {
            let answer = self.lines.0[self.lines.right_child(place)?].mv;
            Some(Hint::among(
                tr!(lang, "book-hint"),
                &now.board,
                Some(answer),
                self.right_moves(place),
            ))
        }))
    }

    /// Help with a solver's move, where the book gives none.
    pub fn hint_by(
        &self,
        lang: Lang,
        history: &[Move],
        answer: Option<Point>,
        is_proved: bool,
    ) -> Result<Hint, HistoryError> {
        let text = tr!(lang, if is_proved { "book-hint-read" } else { "book-hint-guess" });
        Ok(Hint::among(
            text,
            &self.start.resume_at_own_turn(history)?.board,
            answer.map(Move::Play),
            PointSet::new(),
        ))
    }

    fn right_moves(&self, place: usize) -> PointSet {
        let children = self.lines.0[place].children.iter().map(|&child| &self.lines.0[child]);
        children
            .filter(|child| child.is_right == Some(true))
            .filter_map(|child| child.mv.point())
            .collect()
    }

    /// Where some moves lead in the book: along its lines, or else to a position that it reaches
    /// with as many moves in another order.
    fn place(&self, moves: &[Move]) -> Option<usize> {
        moves.iter().try_fold(self.first, |place, &mv| self.lines.child(place, mv)).or_else(|| {
            let end = self.start.resume(moves).ok()?;
            let mut reached = vec![(self.first, self.start.clone())];
            for _ in moves {
                let onward = reached.iter().flat_map(|(place, frame)| {
                    let played = self.lines.0[*place]
                        .children
                        .iter()
                        .filter(|&&child| moves.contains(&self.lines.0[child].mv));
                    played.filter_map(|&child| {
                        Some((child, frame.after(self.lines.0[child].mv).ok()?))
                    })
                });
                reached = onward.take(100).collect();
            }
            reached
                .into_iter()
                .find(|(_, frame)| frame.board.hash() == end.board.hash())
                .map(|(place, _)| place)
        })
    }
}
