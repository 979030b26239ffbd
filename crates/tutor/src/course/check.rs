//! Has the referee and the solver confirm what a lesson says.

use dvaoka_rules::{Board, Color, Counting, Move, Point};
use dvaoka_solver::{Fate, Solver, connected};
use dvaoka_text::Lang;

use super::{
    Fault,
    FaultKind::{self, Field},
    Input, Lesson, Step,
    source::{Claim, Do},
    step::Task,
};
use crate::Verdict;

/// Reading a lesson once is not urgent, so a claim may take more than a learner's move does.
const BUDGET: u64 = 10 * Solver::BUDGET;

impl Lesson {
    /// The first fault in each step that has one: answers that are not exactly the right moves, a
    /// false claim, or a mistake that is not one.
    pub fn check(&self) -> Vec<Fault> {
        self.steps
            .iter()
            .filter_map(|step| step.check().err().map(|kind| kind.at(&step.id)))
            .collect()
    }
}

fn agree(field: &'static str, holds: bool, found: &impl ToString) -> Result<(), FaultKind> {
    if holds { Ok(()) } else { Err(FaultKind::Disproved { field, found: found.to_string() }) }
}

fn fate(board: &Board, stone: Point, turn: Color) -> &'static str {
    let solver = Solver::new(board, stone);
    match solver.map_or(Fate::Captured, |solver| solver.with_budget(BUDGET).fate(board, turn)) {
        Fate::Captured => "captured",
        Fate::Ko => "ko",
        Fate::Seki => "seki",
        Fate::Alive => "alive",
        Fate::Escapes => "escapes",
        _ => "unknown",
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
        for mistake in &self.mistakes {
            for &mv in mistake.moves.iter().filter(|&&mv| self.start.after(mv).is_ok()) {
                let reply =
                    self.answer(Lang::En, &[], Input::Move(mv)).map_err(|_| Field("wrong"))?;
                agree("wrong", reply.verdict == Verdict::Wrong, &format!("{mv}: right"))?;
                let line: Vec<Move> =
                    [mv].iter().chain(mistake.reply.iter().flatten()).copied().collect();
                self.start.line(&line)?;
            }
        }
        self.claims.iter().try_for_each(|claim| self.confirm(claim))
    }

    fn confirm(&self, claim: &Claim) -> Result<(), FaultKind> {
        let line = self.start.line(&claim.after.0)?;
        let now = line.last().unwrap_or(&self.start);
        let (board, stone) = (&now.board, claim.stone.ok_or(Field("stone")));
        if let Some(claimed) = &claim.fate {
            let stone = stone.clone()?;
            if self.start.board.is_vacant(stone) && !claim.after.points().contains(stone) {
                return Err(Field("stone"));
            }
            let found = fate(board, stone, claim.first.unwrap_or(now.turn));
            agree("fate", found == claimed, &format!("{stone}: {found}"))?;
        }
        if let Some(claimed) = claim.liberties {
            let found = board.liberty_count(stone.clone()?);
            agree("liberties", found == claimed, &found)?;
        }
        if let Some(other) = claim.joined {
            agree("joined", connected(board, stone?, other), &false)?;
        }
        let counting = if claim.by_territory { Counting::Territory } else { Counting::Area };
        let totals = self.score_of(board, counting).tally.map(|tally| tally.total());
        for (color, claimed) in [(Color::Black, claim.black), (Color::White, claim.white)] {
            let matches = claimed.is_none_or(|claimed| (claimed - totals[color]).abs() < 0.25);
            agree(color.name(), matches, &totals[color])?;
        }
        Ok(())
    }
}
