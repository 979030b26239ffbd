//! The position at the end of a line: what may be played there, and its count.

use dvaoka_engine::{Job, Judge, Network, Verdict};
use dvaoka_record::{Illegal, Tree};
use dvaoka_rules::{Game, Point, PointSet};
use dvaoka_text::Lang;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::{replay, sentences};
use crate::{Error, Position, Result, count::Count, wire::Points};

/// A position of a record.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct StudyPosition {
    position: Position,
    /// Why the last move of the line is illegal, if it is.
    fault: Option<String>,
}

impl StudyPosition {
    /// The position at the end of the main line.
    pub fn new(tree: &Tree, lang: Lang) -> Result<Self> {
        let fault = |illegal: &[Illegal], moves| {
            let last = illegal.last().filter(|illegal| illegal.number == moves);
            last.map(|illegal| sentences::illegal(lang, illegal))
        };
        Ok(if tree.is_dots() {
            let replay = tree.replay_dots(usize::MAX)?;
            let position = Position::of_field(replay.field(), replay.turn());
            StudyPosition { position, fault: fault(replay.illegal(), replay.moves()) }
        } else {
            let replay = tree.replay()?;
            let position = replay.game().into();
            StudyPosition { position, fault: fault(replay.illegal(), replay.moves()) }
        })
    }
}

/// The stones that a player has marked dead.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Marks {
    /// A stone of each dead group, such as `D4,E5`; it may be empty. Without it the network judges.
    dead: Option<String>,
}

/// The count of a position.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct StudyCount {
    count: Count,
    /// Whether the rules let stones be dead without being captured.
    dead_stones: bool,
    /// The stones whose fate the network doubts.
    unsure: Points,
    /// The network's guess at the outcome, given when it judges a game that is not over.
    guess: Option<StudyGuess>,
}

#[derive(Serialize, TS, ToSchema)]
struct StudyGuess {
    /// In points, from Black's view, komi included.
    lead: f32,
    /// For each point in reading order, from 1 (Black's) to -1 (White's).
    ownership: Vec<f32>,
}

impl StudyCount {
    /// The count at the end of the main line.
    pub fn new(tree: Tree, marks: Marks, network: &Network) -> Result<Job<Self>> {
        let points = |list: String| list.split_terminator(',').map(str::parse::<Point>).collect();
        let marked: Result<Option<PointSet>, _> = marks.dead.map(points).transpose();
        let marked = marked.map_err(|_| Error::invalid_field("dead"))?;
        let (game, mut judge) = (replay(tree)?, Judge::new(network));
        Ok(Job::new(async move { Self::of(&*game.in_steps().await, marked, &mut judge).await }))
    }

    async fn of(game: &Game, marked: Option<PointSet>, judge: &mut Judge) -> Self {
        let verdict =
            if marked.is_none() { judge.verdict_in_steps(game).await } else { Verdict::default() };
        let on_board = marked.unwrap_or(verdict.dead).iter().filter(|&at| game.size().contains(at));
        let score = game.score_by(game.rules().counting, on_board.collect());
        // In an opening the judge may find no open border, since none has been begun.
        let stones = game.size().points().filter(|&at| !game.board().is_vacant(at)).count();
        let is_early = stones * 4 < game.size().area();
        let mut guess = None;
        if marked.is_none() && (is_early || !verdict.open.is_empty()) {
            let report = judge.estimate_in_steps(game).await;
            let ownership = report.ownership.values().into();
            guess = Some(StudyGuess { lead: report.prospects.lead, ownership });
        }
        Self {
            count: (&score).into(),
            dead_stones: game.rules().dead_stones,
            unsure: Points(verdict.unsure),
            guess,
        }
    }
}
