//! Tests the tutor's own sentences against the boards that are shown with them.
//!
//! The code that answers a move chooses a sentence and a line of play. This looks only at what the
//! learner would see, and asks the referee and a solver of its own whether the sentence is true.

use dvaoka_rules::{Board, Move, Point};
use dvaoka_solver::{Fate, Solver, connected};
use dvaoka_text::Lang;

use crate::{Exercise, Fault, FaultKind, Frame, Hint, HistoryError, Reply, Verdict, view};

/// A check is not urgent, so it may read more than the answer to a learner's move does.
pub(crate) const BUDGET: u64 = 10 * Solver::BUDGET;

impl Exercise {
    /// The first reply whose words are not true of the play that it shows. Every legal move is
    /// tried at the start, after each right first move, and at each later turn of its solution.
    pub fn check_replies(&self, lang: Lang) -> Result<(), Fault> {
        let answer = |history: &[Move], mv| self.answer(lang, history, mv);
        Ok(check(self, &answer, &|history| self.hint(lang, history))?)
    }
}

type Answer<'a> = &'a dyn Fn(&[Move], Move) -> Result<Reply, HistoryError>;
type Help<'a> = &'a dyn Fn(&[Move]) -> Result<Hint, HistoryError>;

/// As [`Exercise::check_replies`], for an exercise that `answer` and `hint` play.
pub(crate) fn check(exercise: &Exercise, answer: Answer, hint: Help) -> Result<(), FaultKind> {
    let mut solver = exercise.solver().map(|(solver, _)| solver.with_budget(BUDGET));
    let view = exercise.view();
    let mut turns = vec![(Vec::new(), exercise.start.clone())];
    while let Some((history, before)) = turns.pop() {
        let hinted = hint(&history).ok().and_then(|hint| hint.answer);
        let is_shown =
            |mv: &Move| view.zip(mv.point()).is_none_or(|(view, at)| view::shows(view, at));
        for mv in before.legal_moves().filter(is_shown) {
            let Ok(reply) = answer(&history, mv) else { continue };
            let Some(end) = reply.frames.last() else { continue };
            let shown = Shown { exercise, before: &before, frames: &reply.frames, end };
            if reply.remark.is_some_and(|remark| !shown.bears_out(remark, &mut solver)) {
                let moves: Vec<_> = history.iter().chain([&mv]).map(Move::to_string).collect();
                return Err(FaultKind::Untrue { moves: moves.join(" "), said: reply.text });
            }
            if reply.verdict == Verdict::Continue && (history.is_empty() || Some(mv) == hinted) {
                turns.push((reply.history, end.clone()));
            }
        }
    }
    Ok(())
}

/// What the learner sees of one reply.
struct Shown<'a> {
    exercise: &'a Exercise,
    /// The position in which the learner moved.
    before: &'a Frame,
    frames: &'a [Frame],
    end: &'a Frame,
}

impl Shown<'_> {
    fn bears_out(&self, remark: &str, solver: &mut Option<Solver>) -> bool {
        let Self { exercise, before, frames, end } = *self;
        let (moved, learner) = (&frames[0], before.turn);
        let mut fate = |frame: &Frame| {
            let mut fresh = exercise.fenced_solver(frame).map(|fresh| fresh.with_budget(BUDGET));
            Some(fresh.as_mut().or(solver.as_mut())?.fate(&frame.board, frame.turn))
        };
        let liberties =
            |frame: &Frame| exercise.target.map_or(0, |it| frame.board.liberty_count(it));
        let pair = exercise.target.zip(exercise.other);
        let played = moved.last.and_then(Move::point);
        let move_is_taken = played.is_some_and(|at| end.board.is_vacant(at));
        let in_atari = |frame: &Frame| played.map_or(0, |at| ataris(&frame.board, before, at));
        let stones = |frame: &Frame, color| frame.board.stones(color);
        let captures = !(stones(before, !learner) - stones(moved, !learner)).is_empty();

        match remark {
            "tutor-solved" | "tutor-wrong" => true,
            "tutor-continue" => frames.len() == 2 && end.last != Some(Move::Pass),
            "tutor-finish" => end.last == Some(Move::Pass) && fate(moved) == Some(Fate::Captured),
            "tutor-solved-capture" | "tutor-wrong-captured" => liberties(end) == 0,
            "tutor-solved-kill"
            | "tutor-wrong-dies"
            | "tutor-wrong-no-seki"
            | "tutor-wrong-cut-off" => fate(end) == Some(Fate::Captured),
            "tutor-solved-live" | "tutor-wrong-lives" => fate(end) == Some(Fate::Alive),
            "tutor-solved-seki" | "tutor-wrong-seki" | "tutor-wrong-only-seki" => {
                fate(end) == Some(Fate::Seki)
            }
            "tutor-solved-link" | "tutor-wrong-links" => {
                matches!(fate(end), Some(Fate::Escapes | Fate::Alive))
            }
            "tutor-solved-ko" => end.board.ko(end.turn).is_some() && fate(end) == Some(Fate::Ko),
            "tutor-solved-save" => fate(end) == Some(Fate::Escapes),
            "tutor-wrong-escapes" => frames.len() > 1 && fate(end) == Some(Fate::Escapes),
            "tutor-wrong-captures-first" => {
                let loses = |pair: &[Frame]| {
                    !(stones(&pair[0], learner) - stones(&pair[1], learner)).is_empty()
                };
                frames.windows(2).any(loses) && fate(end) == Some(Fate::Escapes)
            }
            "tutor-wrong-ko" => end.board.ko(end.turn).is_some() && fate(moved) == Some(Fate::Ko),
            "tutor-wrong-unsettled" => {
                let goal = exercise.solver().map(|(_, goal)| goal);
                goal.zip(fate(end)).is_some_and(|(goal, fate)| !goal.is_met_by(fate))
            }
            "tutor-take-one" => in_atari(moved) > 1 && in_atari(end) > 0,
            "tutor-solved-double-atari" => captures,
            "tutor-wrong-double-atari" => in_atari(moved) < 2,
            "tutor-wrong-both-saved" => in_atari(moved) > 1 && in_atari(end) == 0,
            "tutor-wrong-missed-capture" => {
                let takes = |at| before.allows(at) && !before.board.victims(learner, at).is_empty();
                !captures && before.board.size().points().any(takes)
            }
            "tutor-wrong-atari" => liberties(moved) > 1,
            "tutor-wrong-self-atari" => liberties(moved) == 1 && move_is_taken,
            "tutor-wrong-connect" => pair.is_some_and(|(one, other)| {
                let joins = |next: Frame| next.board.group(one).any(|stone| stone == other);
                frames.len() > 1
                    && !end.legal_moves().filter_map(|mv| end.after(mv).ok()).any(joins)
            }),
            "tutor-wrong-cut" => pair.is_some_and(|(one, other)| connected(&end.board, one, other)),
            _ => false,
        }
    }
}

/// The groups in atari among those that the learner's stone on `at` touched when it was played.
fn ataris(board: &Board, before: &Frame, at: Point) -> usize {
    let touches = |group| {
        let mut stones = board.group(group);
        stones.any(|stone| stone.distance(at) == 1 && !before.board.is_vacant(stone))
    };
    (board.groups().filter(|&group| board.stone(group) == Some(!before.turn)))
        .filter(|&group| board.liberty_count(group) == 1 && touches(group))
        .count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Course, Input};

    /// The check must be able to fail, so it is given true replies with false sentences.
    #[test]
    fn a_sentence_that_the_board_does_not_show_is_found() {
        let step = Course::built_in().lesson("races").unwrap().step("first").unwrap();
        let exercise = step.exercise().unwrap();
        for lie in ["tutor-wrong-ko", "tutor-wrong-captured", "tutor-wrong-lives", "unlisted"] {
            let answer = |history: &[Move], mv| {
                let reply = step.answer(Lang::En, history, Input::Move(mv))?;
                Ok(Reply { remark: Some(lie), ..reply })
            };
            let fault = check(exercise, &answer, &|_| Err(HistoryError));
            assert!(
                matches!(fault, Err(FaultKind::Untrue { moves, .. }) if moves == "A9"),
                "{lie}"
            );
        }
    }
}
