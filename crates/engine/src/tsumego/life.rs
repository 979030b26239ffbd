//! Whether one group on any board can live.

use std::time::Duration;

use dvaoka_rules::{Board, Color, Point, PointSet};
use dvaoka_solver::{Fate, Solver};
use web_time::Instant;

use super::{
    Brief, Outcome, READING_MEMORY, Tsumego, guess::CHASE, inquiry::Inquiry, reading::Allowance,
};

/// What becomes of a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Life {
    /// It gets two eyes or, if there are exits, gets out.
    Lives,
    /// It lives in seki.
    Seki,
    /// It depends on a ko.
    Ko,
    /// It is captured in the end.
    Dies,
    /// It has a way to open space, and no close pursuit catches it, so there is nothing to read out.
    Open,
    /// The time ran out.
    Unknown,
}

/// A group's fate with one player to move, and what that rests on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Examination {
    /// Its fate.
    pub life: Life,
    /// Play that shows it, alternating from the player to move.
    pub line: Vec<Point>,
    /// As in a [`Solution`](super::Solution). Empty if nothing is assumed.
    pub region: PointSet,
    /// Likewise.
    pub exits: PointSet,
}

impl Examination {
    fn plain(life: Life, moves: Vec<Point>) -> Self {
        Self { life, line: moves, region: PointSet::new(), exits: PointSet::new() }
    }
}

impl Tsumego {
    /// Reads the group on a point within about so much time. `None` if there is no stone there.
    pub async fn examine_in_steps(
        &mut self,
        board: &Board,
        turn: Color,
        target: Point,
        time: Duration,
    ) -> Option<Examination> {
        let owner = board.stone(target)?;
        if board.pass_alive(owner, false).stones.contains(target) {
            return Some(Examination::plain(Life::Lives, Vec::new()));
        }
        let pursuit = Solver::open(board, target)?.with_budget(CHASE).prove(board, turn);
        if pursuit.fate == Fate::Captured {
            let line = pursuit.line.iter().map_while(|mv| mv.point()).collect();
            return Some(Examination::plain(Life::Dies, line));
        }
        let case = self.case(board, turn, Brief::about(target), time).await;
        let Some(mut inquiry) = Inquiry::new(&case.now, target, &case.stage, READING_MEMORY / 2)
        else {
            let life = if pursuit.fate == Fate::Escapes { Life::Open } else { Life::Unknown };
            return Some(Examination::plain(life, Vec::new()));
        };

        let allowance = Allowance { positions: u64::MAX, deadline: case.deadline };
        let mut outcome = inquiry.reading(&case.stage, allowance).outcome(&case.now, owner).await;
        // A close fence can kill a group that would live with more room.
        if outcome.is_some_and(|it| it != Outcome::Unconditional)
            && let Some(mut wider) = inquiry.widened(&case.now, &case.stage)
        {
            outcome = wider.reading(&case.stage, allowance).outcome(&case.now, owner).await;
            inquiry = wider;
        }
        let life = match outcome {
            Some(Outcome::Unconditional) => Life::Lives,
            Some(Outcome::Seki) => Life::Seki,
            Some(Outcome::Ko) => Life::Ko,
            Some(Outcome::None) => Life::Dies,
            None => return Some(Examination::plain(Life::Unknown, Vec::new())),
        };
        let allowance =
            Allowance { positions: super::ADORNING, deadline: Instant::now() + time / 2 };
        let moves = inquiry.reading(&case.stage, allowance).line(&case.now, target, None).await;
        Some(Examination {
            life,
            line: moves,
            region: inquiry.solver.region(),
            exits: inquiry.solver.exits(),
        })
    }
}
