//! Steps about the whole board, where nothing can be proved. A strong network has weighed every
//! move beforehand, and each sentence here says that it is a judgment.

use std::iter;

use dvaoka_rules::{Board, Move, Point, PointSet};
use dvaoka_text::{Lang, tr};

use super::{FaultKind, Step};
use crate::{Reply, Verdict};

/// A move that loses this much is a mistake, and one that loses less but is not good counts neither way.
const MISTAKE: u8 = 2;
/// The largest loss that a picture tells apart.
const MOST: u8 = 9;
/// A move this near to an answer is in the right place, and one twice as far is not.
const NEAR: u8 = 2;

#[derive(Clone, Debug)]
pub(super) struct Judgment {
    /// The moves that the lesson is about, the usual one first.
    pub answers: Vec<Point>,
    /// The points that each move loses, rounded, or 0 for a good one.
    losses: Vec<(Point, u8)>,
}

impl Judgment {
    /// `picture` is the board with a digit on each of the step's [moves](Step::moves_in_view).
    pub fn read(answers: Vec<Point>, picture: &str, step: &Step) -> Result<Self, FaultKind> {
        let board = &step.start.board;
        let signs: Vec<_> = picture.chars().filter(|sign| !sign.is_whitespace()).collect();
        let (stones, moves) = (board.rows().concat(), step.moves_in_view());
        let fits = |((at, sign), stone): ((Point, &char), char)| {
            if moves.contains(at) { sign.is_ascii_digit() } else { *sign == stone }
        };
        if signs.len() != board.size().area()
            || !board.size().points().zip(&signs).zip(stones.chars()).all(fits)
        {
            return Err(FaultKind::Field("losses"));
        }
        let digit = |(at, sign): (Point, char)| Some((at, sign.to_digit(10)? as u8));
        Ok(Self { answers, losses: board.size().points().zip(signs).filter_map(digit).collect() })
    }

    /// The moves that are about as good as the best.
    pub fn good(&self) -> PointSet {
        self.losses.iter().filter(|&&(_, loss)| loss == 0).map(|&(at, _)| at).collect()
    }

    pub fn answer(&self, step: &Step, lang: Lang, mv: Move) -> Reply {
        let after = match step.start.after(mv) {
            Ok(after) => after,
            Err(refusal) => return Reply::refused_in(&step.start, lang, refusal, &[]),
        };
        let found = self.losses.iter().find(|&&(at, _)| mv == at.into());
        let Some(&(at, loss)) = found else {
            return Reply::still(Verdict::Void, tr!(lang, "judged-unseen"), &[]);
        };
        if loss == 0 {
            return self.accept(step, lang, at);
        }
        let own = step.mistakes.iter().find(|mistake| mistake.moves.contains(&mv));
        if own.is_none() && loss < MISTAKE {
            return Reply::still(Verdict::Void, tr!(lang, "judged-fair", at = at.to_string()), &[]);
        }
        let why = own.map(|mistake| mistake.text.get(lang).to_owned());
        let why = why.or_else(|| Some(tr!(lang, self.fault(&after.board, at)?)));
        let cost = match loss {
            MOST => tr!(lang, "judged-loss-large"),
            _ => tr!(lang, "judged-loss", count = loss),
        };
        let text = why.into_iter().chain([cost]).collect::<Vec<_>>().join(" ");
        let reply = own.and_then(|mistake| mistake.reply.clone()).unwrap_or_default();
        Reply::playing(Verdict::Wrong, text, &[], &step.start, iter::once(mv).chain(reply))
    }

    /// The lesson's words are about its own moves, so after any other the board goes back and shows those.
    fn accept(&self, step: &Step, lang: Lang, at: Point) -> Reply {
        let done = step.done.as_ref().map(|text| text.get(lang).to_owned());
        let done = done.unwrap_or_else(|| tr!(lang, "judged-good"));
        let mut reply = Reply::playing(Verdict::Solved, done, &[], &step.start, [at.into()]);
        let usual = self.answers[0];
        if at == usual && !step.shown.is_empty() {
            reply.frames.clone_from(&step.shown);
        } else if !self.answers.contains(&at) || !step.shown.is_empty() {
            let also = tr!(lang, "judged-also", at = at.to_string(), usual = usual.to_string());
            reply.text = format!("{also} {}", reply.text);
            reply.frames.push(step.start.clone());
            match &step.shown[..] {
                [] => reply.frames.extend(step.start.after(usual.into())),
                shown => reply.frames.extend_from_slice(shown),
            }
        }
        reply
    }

    /// What can be seen to be wrong with a move that loses points.
    fn fault(&self, after: &Board, at: Point) -> Option<&'static str> {
        let (size, answers) = (after.size(), self.answers.iter());
        let lowest = answers.clone().map(|&answer| size.line(answer)).min()?;
        let gap = answers.map(|answer| answer.distance(at)).min()?;
        Some(match size.line(at) {
            _ if after.liberty_count(at) == 1 => "judged-self-atari",
            1 if lowest > 1 => "judged-first-line",
            2 if lowest > 2 => "judged-second-line",
            _ if dvaoka_solver::makes_empty_triangle(after, at) => "judged-empty-triangle",
            _ if gap <= NEAR => "judged-near",
            _ if gap > 2 * NEAR => "judged-elsewhere",
            _ => return None,
        })
    }
}
