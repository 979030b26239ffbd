//! The position at the end of a line: what may be played there, and its count.

use dvaoka_engine::{Job, Judge, Network, Verdict};
use dvaoka_record::Tree;
use dvaoka_rules::{Color, Counting, Game, Point, PointSet, RuleSet};
use dvaoka_text::Lang;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::{any_record, reading::replay_under, sentences};
use crate::{Error, Position, Result, count::Count, wire::Points};

/// A position of a record.
#[derive(Serialize, TS, ToSchema)]
pub struct StudyPosition {
    position: Position,
    /// Why the last move of the line is illegal, if it is.
    fault: Option<String>,
}

impl StudyPosition {
    /// The position at the end of the main line.
    pub fn new(tree: &Tree, lang: Lang) -> Result<Self> {
        let (position, fault) = any_record::last_position(tree)?;
        Ok(Self { position, fault: fault.map(|fault| sentences::illegal(lang, &fault)) })
    }
}

/// What a player has chosen for a count.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Marks {
    /// A stone of each dead group, such as `D4,E5`; it may be empty. Without it the network judges.
    dead: Option<String>,
    /// The rule set for a record that names none, such as `japanese`. By default it is `basic`.
    #[param(value_type = Option<String>)]
    assume: Option<RuleSet>,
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
    /// The network's guess at the outcome, given while borders are open, whatever is marked.
    guess: Option<StudyGuess>,
    /// Whether the record names no rules that are known.
    rules_assumed: bool,
    /// The komi that was taken, if the record gives none.
    komi_assumed: Option<f64>,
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
        let mut settings = tree.settings()?;
        let rules_assumed = settings.stated_rules.is_none();
        settings.rules = marks.assume.filter(|_| rules_assumed).unwrap_or(settings.rules);
        let (replay, mut judge) = (replay_under(settings, tree), Judge::new(network));
        Ok(Job::new(async move {
            let game = replay.in_steps().await;
            let verdict = judge.verdict_in_steps(&game).await;
            let dead = marked.unwrap_or(verdict.dead).iter().filter(|&at| game.size().contains(at));
            let score = game.score_by(game.rules().counting, dead.collect());
            let mut guess = None;
            if is_open(&game, &verdict) {
                let report = judge.estimate_in_steps(&game).await;
                let ownership = report.ownership.values().into();
                guess = Some(StudyGuess { lead: report.prospects.lead, ownership });
            }
            Self {
                count: (&score).into(),
                dead_stones: game.rules().dead_stones,
                unsure: Points(if marked.is_none() { verdict.unsure } else { PointSet::new() }),
                guess,
                rules_assumed,
                komi_assumed: settings.komi.is_none().then(|| game.komi().points()),
            }
        }))
    }
}

/// Whether a count of what is closed would mislead.
fn is_open(game: &Game, verdict: &Verdict) -> bool {
    let (board, area) = (game.board(), game.score_by(Counting::Area, verdict.dead));
    // Walls that meet are closed, however thin, and however much room they leave for an invasion.
    let is_walled = |color: Color| {
        let reached = board.border(&(board.stones(color) - verdict.dead));
        !area.territory[color].is_empty() && (area.neutral - reached).is_empty()
    };
    // In an opening the judge may find no open border, since none has been begun.
    let stones = game.size().points().filter(|&at| !board.is_vacant(at)).count();
    let is_early = stones * 4 < game.size().area();
    !Color::ALL.into_iter().all(is_walled) && (is_early || !verdict.open.is_empty())
}
