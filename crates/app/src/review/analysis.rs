//! Live analysis for the study board.

use std::{sync::atomic::AtomicBool, time::Duration};

use dvaoka_engine::{Limits, Network, Options, Report, Search};
use dvaoka_rules::{Color, Game};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::wire::Side;

/// A position that is left on the screen must not keep a laptop's fan going.
const MOST_SLICES: u32 = 240;
const MOST_VISITS: u32 = 8000;
/// How long the search runs before it makes way for any live move.
const SLICE: Duration = Duration::from_millis(50);
const SLICES_BETWEEN_NEWS: u32 = 6;
const CANDIDATES: usize = 6;

/// What the search has found so far.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct Analysis {
    turn: Side,
    visits: u32,
    /// Black's, in points.
    lead: f32,
    /// The best first.
    candidates: Vec<AnalysedMove>,
    /// For each point in reading order, from 1 (Black's) to -1 (White's).
    ownership: Vec<f32>,
}

#[derive(Serialize, TS, ToSchema)]
struct AnalysedMove {
    at: String,
    visits: u32,
    /// Black's, in points.
    lead: f32,
    /// The expected play, starting with this move.
    line: Vec<String>,
}

impl Analysis {
    /// Searches for some seconds, with `news` now and then, while `proceed` says to go on.
    pub fn run(
        game: &Game,
        network: &Network,
        news: impl Fn(&Self),
        proceed: impl Fn() -> bool,
    ) -> Self {
        let (mut search, mut slice) = (Search::new(network, Options::default()), 0);
        loop {
            let report = search.run(game, &Limits::time(SLICE), &AtomicBool::new(false));
            let analysis = Self::new(game.turn(), &report);
            if report.visits >= MOST_VISITS || slice == MOST_SLICES || !proceed() {
                return analysis;
            }
            if slice % SLICES_BETWEEN_NEWS == 0 {
                news(&analysis);
            }
            slice += 1;
        }
    }

    fn new(turn: Color, report: &Report) -> Self {
        let rounded = |value: f32| (value * 100.0).round() / 100.0;
        let visited = report.candidates.iter().filter(|candidate| candidate.visits > 0);
        let candidates = visited.take(CANDIDATES).map(|candidate| AnalysedMove {
            at: candidate.mv.to_string(),
            visits: candidate.visits,
            lead: rounded(candidate.prospects.lead),
            line: candidate.line.iter().map(ToString::to_string).collect(),
        });
        Self {
            turn: Side(turn),
            visits: report.visits,
            lead: rounded(report.prospects.lead),
            candidates: candidates.collect(),
            ownership: report.ownership.values().iter().copied().map(rounded).collect(),
        }
    }
}
