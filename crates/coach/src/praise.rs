//! One thing done well.

use dvaoka_engine::Report;
use dvaoka_rules::{Color, Point, PointSet};
use dvaoka_solver::{Goal, Solver};
use serde::{Deserialize, Serialize};

use crate::{Reviewed, Subject, Turn};

/// A move that lost nothing and did something.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Praise {
    /// Its number, from 1.
    pub number: usize,
    /// Who made it.
    pub color: Color,
    /// The move.
    pub at: Point,
    /// The stones that it took or saved, if it did.
    pub stones: PointSet,
    pub(crate) merit: Merit,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Merit {
    Capture,
    Escape,
    Best,
    Sound,
}

/// If the move is the engine's own choice, how far ahead of the next best it is.
pub(crate) fn margin(turn: &Turn, before: &Report) -> Option<f32> {
    let lead =
        |index: usize| Some(before.candidates.get(index)?.prospects.seen_by(turn.color()).lead);
    (before.best().mv == turn.mv).then(|| Some(lead(0)? - lead(1)?))?
}

pub(crate) fn find(
    subject: &Subject,
    moves: &[Reviewed],
    margins: &[Option<f32>],
    color: Color,
) -> Option<Praise> {
    let sound = subject.replay().zip(moves).zip(margins).filter(|((turn, reviewed), _)| {
        turn.color() == color && turn.is_legal() && reviewed.loss <= 1.0
    });
    let rated = sound.filter_map(|((turn, reviewed), margin)| {
        let at = turn.mv.point()?;
        let (merit, stones) = deed(&turn, at).unwrap_or_else(|| {
            (if reviewed.best == turn.mv { Merit::Best } else { Merit::Sound }, PointSet::new())
        });
        let rating =
            2.0 * stones.len() as f32 + margin.map_or(-1.0, |margin| margin.clamp(0.0, 4.0));
        Some((rating, Praise { number: turn.number, color, at, stones, merit }))
    });
    rated.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, praise)| praise)
}

fn deed(turn: &Turn, at: Point) -> Option<(Merit, PointSet)> {
    let (board, color) = (turn.before.board(), turn.color());
    let taken = board.victims(color, at);
    if !taken.is_empty() {
        return Some((Merit::Capture, taken));
    }
    let in_atari =
        |&next: &Point| board.stone(next) == Some(color) && board.liberty_count(next) == 1;
    let runner = board.neighbors(at).find(in_atari)?;
    let after = turn.after();
    let mut solver = Solver::open(after.board(), runner)?.with_slack(1);
    solver
        .reaches(after.board(), !color, Goal::Save)?
        .then(|| (Merit::Escape, board.group(runner).collect()))
}
