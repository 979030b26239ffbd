//! Answers what a learner does in a step.

use std::iter;

use dvaoka_rules::{Counting, Move, Point, PointSet};
use dvaoka_text::{Lang, tr};

use super::{
    Scoring, Step, Text,
    source::Do,
    step::{Mistake, Task},
};
use crate::{Hint, HistoryError, Reply, Verdict, short_goals};

/// What a learner does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// Plays a move, or taps a point.
    Move(Move),
    /// Picks a choice, counted from 1.
    Choice(u8),
}

/// The lesson's own words if it has them, and otherwise a built-in message.
fn say(lang: Lang, own: Option<&Text>, stock: &str) -> String {
    own.map_or_else(|| tr!(lang, stock), |text| text.get(lang).to_owned())
}

fn tapped(history: &[Move]) -> PointSet {
    history.iter().filter_map(|mv| mv.point()).collect()
}

impl Step {
    /// Judges what the learner does after `history`, which comes from the last reply.
    pub fn answer(
        &self,
        lang: Lang,
        history: &[Move],
        input: Input,
    ) -> Result<Reply, HistoryError> {
        let mut reply = match (&self.task, input) {
            (Task::Judge(judgment), Input::Move(mv)) if history.is_empty() => {
                return Ok(judgment.answer(self, lang, mv));
            }
            (Task::Solve(exercise), Input::Move(mv)) => exercise.answer(lang, history, mv)?,
            (&Task::Place { stones }, Input::Move(mv)) => self.place(lang, stones, history, mv)?,
            (Task::Follow { lines }, Input::Move(mv)) => self.follow(lang, lines, history, mv)?,
            (Task::Try { points, .. }, Input::Move(mv)) => self.attempt(lang, *points, history, mv),
            (&Task::Find { what, points, target }, Input::Move(Move::Play(at))) => {
                if points.contains(at) {
                    self.find(lang, what, points, history, at)
                } else {
                    Reply::still(Verdict::Wrong, tr!(lang, self.miss(what, target, at)), history)
                }
            }
            (Task::Choose { right, .. }, Input::Choice(choice)) if choice == *right => {
                Reply::still(Verdict::Solved, tr!(lang, "tutor-solved"), &[])
            }
            (Task::Choose { .. }, Input::Choice(_)) => {
                Reply::still(Verdict::Wrong, tr!(lang, "tutor-wrong-choice"), &[])
            }
            _ => return Err(HistoryError),
        };

        let first_try =
            history.is_empty() || !matches!(self.task, Task::Solve(_) | Task::Follow { .. });
        let mistake = self.mistake(if first_try { &[] } else { history }, input);
        // The tutor may doubt that a slow move fails, but an author who lists it has the last word.
        if let Input::Move(mv) = input
            && reply.verdict == Verdict::Void
            && reply.remark.is_some()
            && mistake.is_some_and(|mistake| mistake.moves.contains(&mv))
        {
            reply = Reply::playing(
                Verdict::Wrong,
                reply.text,
                history,
                &self.start.resume(history)?,
                [mv],
            );
        }
        let own = match (reply.verdict, mistake, input) {
            (Verdict::Solved, ..) => self.done.as_ref(),
            (Verdict::Continue, ..) => self.then.as_ref().filter(|_| history.is_empty()),
            (
                Verdict::Wrong,
                Some(Mistake { after, reply: Some(line), text, .. }),
                Input::Move(mv),
            ) => {
                let line = iter::once(mv).chain(line.iter().copied());
                reply.frames = self.start.resume(after)?.play_out(line);
                Some(text)
            }
            (Verdict::Wrong, Some(mistake), _) => Some(&mistake.text),
            (Verdict::Wrong, ..) => self.wrong.as_ref().filter(|_| first_try),
            (Verdict::Void, ..) => None,
        };
        if let Some(text) = own {
            (reply.text, reply.remark) = (text.get(lang).to_owned(), None);
        }
        if reply.verdict == Verdict::Solved && self.scoring != Scoring::Hidden {
            reply.score = reply.frames.last().map(|end| self.score_of(&end.board, Counting::Area));
        }
        Ok(reply)
    }

    /// The explanation that the lesson has for a try, should it be wrong.
    fn mistake(&self, after: &[Move], input: Input) -> Option<&Mistake> {
        let Input::Move(mv) = input else { return None };
        let mut here = self.mistakes.iter().filter(|mistake| mistake.after == after);
        here.clone().find(|mistake| mistake.moves.contains(&mv)).or_else(|| here.find(|it| it.any))
    }

    /// Help with the learner's next try after `history`.
    pub fn hint(&self, lang: Lang, history: &[Move]) -> Result<Hint, HistoryError> {
        let board = &self.start.board;
        let text = |stock| say(lang, self.hint.as_ref(), stock);
        let plain = |text, answer| Hint { text, near: PointSet::new(), answer };
        Ok(match &self.task {
            Task::Solve(exercise) => {
                let mut hint = exercise.hint(lang, history)?;
                if let Some(own) = self.hint.as_ref().filter(|_| history.is_empty()) {
                    own.get(lang).clone_into(&mut hint.text);
                }
                hint
            }
            Task::Follow { lines } => {
                let right: Vec<_> = next_moves(lines, history).collect();
                let now = self.start.resume(history)?;
                Hint::among(text("hint-best"), &now.board, right.first().copied(), tapped(&right))
            }
            Task::Judge(judgment) => {
                let usual = judgment.answers.first().copied().map(Move::Play);
                Hint::among(text("hint-best"), board, usual, judgment.good())
            }
            Task::Try { points, .. } => {
                plain(text("hint-try"), (*points - tapped(history)).first().map(Move::Play))
            }
            Task::Find { what, points, .. } => {
                let stock = match what {
                    Do::Liberties => "hint-liberties",
                    Do::Group => "hint-group",
                    Do::Territory => "hint-territory",
                    Do::Neutral => "hint-neutral",
                    Do::Dead => "hint-dead",
                    _ => "hint-best",
                };
                let answer = (*points - tapped(history)).first().map(Move::Play);
                Hint::among(text(stock), board, answer, *points)
            }
            Task::Place { .. } => {
                let now = self.start.resume(history)?;
                let free = board.size().points().find(|&at| now.allows(at));
                plain(text("hint-place"), free.map(Move::Play))
            }
            Task::Read | Task::Choose { .. } | Task::Game { .. } => {
                plain(text("hint-choose"), None)
            }
        })
    }

    fn place(
        &self,
        lang: Lang,
        stones: usize,
        history: &[Move],
        mv: Move,
    ) -> Result<Reply, HistoryError> {
        let now = self.start.resume(history)?;
        if let Err(refusal) = now.after(mv) {
            return Ok(Reply::refused(lang, refusal, history));
        }
        let (verdict, text) = if history.len() + 1 < stones {
            (Verdict::Continue, tr!(lang, "tutor-next-stone", color = (!now.turn).name()))
        } else {
            (Verdict::Solved, tr!(lang, "tutor-solved"))
        };
        Ok(Reply::playing(verdict, text, history, &now, [mv]))
    }

    fn follow(
        &self,
        lang: Lang,
        lines: &[Vec<Move>],
        history: &[Move],
        mv: Move,
    ) -> Result<Reply, HistoryError> {
        let now = self.start.resume(history)?;
        let expected = next_moves(lines, history).next().ok_or(HistoryError)?;
        let next = match now.after(mv) {
            Ok(next) => next,
            Err(refusal) => return Ok(Reply::refused_in(&now, lang, refusal, history)),
        };
        let mut rests = lines.iter().filter_map(|line| line.strip_prefix(history));
        let Some(rest) = rests.find(|rest| rest.first() == Some(&mv)) else {
            // An author's words need a reply that the author can foresee.
            let punishment = match expected.point() {
                _ if now.field.is_some() => None,
                missed if self.wrong.is_some() => missed,
                missed => short_goals::punish(&next, missed),
            };
            let text = say(lang, self.wrong.as_ref(), "tutor-wrong");
            let moves = iter::once(mv).chain(punishment.map(Move::Play));
            return Ok(Reply::playing(Verdict::Wrong, text, history, &now, moves));
        };
        let (verdict, remark) = match rest {
            [_, Move::Pass, _, ..] => (Verdict::Continue, "tutor-passes"),
            [_, _, _, ..] => (Verdict::Continue, "tutor-continue"),
            _ => (Verdict::Solved, "tutor-solved"),
        };
        Ok(Reply::playing(verdict, tr!(lang, remark), history, &now, rest.iter().copied().take(2)))
    }

    fn attempt(&self, lang: Lang, points: PointSet, history: &[Move], mv: Move) -> Reply {
        match (self.start.after(mv), mv.point().filter(|&at| points.contains(at))) {
            (Err(refusal), Some(at)) => {
                let Reply { verdict, history, .. } = self.find(lang, Do::Try, points, history, at);
                Reply { verdict, ..Reply::refused(lang, refusal, &history) }
            }
            (Err(refusal), None) => Reply::refused(lang, refusal, history),
            (Ok(_), _) => Reply::playing(
                Verdict::Wrong,
                tr!(lang, "tutor-wrong-try"),
                history,
                &self.start,
                [mv],
            ),
        }
    }

    fn find(&self, lang: Lang, what: Do, points: PointSet, history: &[Move], at: Point) -> Reply {
        let mut history: Vec<_> = history.iter().copied().take(points.len()).collect();
        if tapped(&history).contains(at) {
            return Reply::still(Verdict::Void, tr!(lang, "tutor-found-already"), &history);
        }
        history.push(at.into());
        if what == Do::Dead {
            history.extend(self.start.board.group(at).skip(1).map(Move::Play));
        }
        match (points - tapped(&history)).len() {
            0 => Reply::still(Verdict::Solved, tr!(lang, "tutor-solved"), &history),
            _ => Reply::still(Verdict::Continue, tr!(lang, "tutor-find-more"), &history),
        }
    }

    /// The message that says why a point is not one of those wanted.
    fn miss(&self, what: Do, target: Option<Point>, at: Point) -> &'static str {
        let board = &self.start.board;
        let group: PointSet = target.into_iter().flat_map(|stone| board.group(stone)).collect();
        let diagonal =
            board.size().contains(at) && board.diagonals(at).any(|to| group.contains(to));
        match (what, board.stone(at)) {
            (Do::Liberties, Some(_)) => "tutor-miss-liberty-stone",
            (Do::Liberties, None) if diagonal => "tutor-miss-liberty-diagonal",
            (Do::Liberties, None) => "tutor-miss-liberty-far",
            (Do::Group | Do::Dead, None) => "tutor-miss-no-stone",
            (Do::Group, color) if color != target.and_then(|stone| board.stone(stone)) => {
                "tutor-miss-group-color"
            }
            (Do::Group, _) if diagonal => "tutor-miss-group-diagonal",
            (Do::Group, _) => "tutor-miss-group-apart",
            (Do::Dead, _) => "tutor-miss-alive",
            (Do::Territory | Do::Neutral, _) => {
                let score = self.score();
                let kinds = [
                    (score.territory.black, "tutor-miss-black-territory"),
                    (score.territory.white, "tutor-miss-white-territory"),
                    (score.neutral, "tutor-miss-neutral"),
                ];
                let kind = kinds.into_iter().find(|(points, _)| points.contains(at));
                kind.map_or("tutor-miss-stone", |(_, remark)| remark)
            }
            _ => "tutor-miss",
        }
    }
}

/// The moves that continue `history` in some line.
fn next_moves<'a>(lines: &'a [Vec<Move>], history: &'a [Move]) -> impl Iterator<Item = Move> + 'a {
    lines.iter().filter_map(move |line| line.strip_prefix(history)?.first().copied())
}
