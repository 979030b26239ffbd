//! Has the referee and the solver confirm what a lesson says.

use dvaoka_rules::{Move, PointSet};
use dvaoka_text::Lang;

use super::{
    Fault,
    FaultKind::{self, Field},
    Input, Lesson, Step,
    claim::{agree, fate},
    source::Do,
    step::{Mistake, Task},
};
use crate::{Verdict, truth};

impl Lesson {
    /// The first fault in each step that has one: answers that are not exactly the right moves, a
    /// false claim, or a mistake that is not one.
    pub fn check(&self) -> Vec<Fault> {
        self.faults(Step::check)
    }

    /// The first of the tutor's own sentences in each step that is not true of the play shown with
    /// it. See [`Exercise::check_replies`](crate::Exercise::check_replies).
    pub fn check_replies(&self, lang: Lang) -> Vec<Fault> {
        self.faults(|step| {
            let Some(exercise) = step.exercise() else { return Ok(()) };
            let answer = |history: &[Move], mv| step.answer(lang, history, Input::Move(mv));
            truth::check(exercise, &answer, &|history| step.hint(lang, history))
        })
    }

    fn faults(&self, check: impl Fn(&Step) -> Result<(), FaultKind>) -> Vec<Fault> {
        let fault = |step: &Step| check(step).err().map(|kind| kind.at(&step.id));
        self.steps.iter().filter_map(fault).collect()
    }
}

impl Step {
    fn check(&self) -> Result<(), FaultKind> {
        let (board, turn) = (&self.start.board, self.start.turn);
        match &self.task {
            Task::Solve(exercise) => {
                let right = exercise.solve().ok_or(FaultKind::Unreadable)?;
                agree("answers", right == exercise.answers, &right)?;
            }
            Task::Follow { lines } if !self.aim.is_empty() => {
                let listed: PointSet = lines.iter().filter_map(|line| line[0].point()).collect();
                let right = self.moves_that_reach_the_aim();
                agree("lines", right == listed, &right)?;
            }
            Task::Judge(judgment) => {
                let good = judgment.good();
                agree("answers", judgment.answers.iter().all(|&at| good.contains(at)), &good)?;
            }
            Task::Try { points, code } => {
                for at in points {
                    let found = board.check(turn, at).err().map_or("legal", |why| why.code());
                    agree("refused", found == code, &found)?;
                }
            }
            Task::Find { what: Do::Dead, points, .. } => {
                for stone in points {
                    let owner = board.stone(stone).ok_or(Field("dead"))?;
                    let found = fate(board, stone, owner);
                    agree("dead", found == "captured", &format!("{stone}: {found}"))?;
                }
            }
            _ => {}
        }
        self.mistakes.iter().try_for_each(|mistake| self.check_mistake(mistake))?;
        self.claims.iter().try_for_each(|claim| claim.confirm(self, &self.start))
    }

    fn moves_that_reach_the_aim(&self) -> PointSet {
        let reaches = |next| self.aim.iter().all(|claim| claim.confirm(self, &next).is_ok());
        (self.start.board.size().points())
            .filter(|&at| self.start.after(at.into()).is_ok_and(reaches))
            .collect()
    }

    /// The moves that a mistake lists must be wrong. Then, whichever move is answered with its
    /// words, its reply must be legal and its claims must hold where the play that is shown ends.
    fn check_mistake(&self, mistake: &Mistake) -> Result<(), FaultKind> {
        let Mistake { after, moves, any, claims, .. } = mistake;
        let now = self.start.resume(after).map_err(|_| Field("after"))?;
        let may_be_said = |mv: &Move| *any || moves.contains(mv);
        for mv in now.legal_moves().filter(may_be_said) {
            let reply =
                self.answer(Lang::En, after, Input::Move(mv)).map_err(|_| Field("wrong"))?;
            let is_wrong = reply.verdict == Verdict::Wrong;
            agree("wrong", is_wrong || !moves.contains(&mv), &format!("{mv}: right"))?;
            if moves.contains(&mv) || is_wrong && reply.text == mistake.text.get(Lang::En) {
                now.after(mv)?.line(mistake.reply.as_deref().unwrap_or_default())?;
                let end = reply.frames.last().unwrap_or(&now);
                if claims.iter().any(|claim| claim.confirm(self, end).is_err()) {
                    let moves: Vec<_> = after.iter().chain([&mv]).map(Move::to_string).collect();
                    return Err(FaultKind::Untrue { moves: moves.join(" "), said: reply.text });
                }
            }
        }
        Ok(())
    }
}
