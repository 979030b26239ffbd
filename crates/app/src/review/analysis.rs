//! Live analysis for the study board.

use std::time::Duration;

use dvaoka_engine::{Job, Limits, Network, Options, Report, Search};
use dvaoka_rules::{Color, Game};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::wire::Side;

/// A position that is left on the screen must not keep a laptop's fan going.
const MOST_ROUNDS: u32 = 40;
const MOST_VISITS: u32 = 8000;
/// The time between news.
const ROUND: Duration = Duration::from_millis(300);
/// The first news waits only for these visits.
const FIRST_VISITS: u32 = 16;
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
    /// Searches for some seconds, with `news` now and then.
    pub fn run(
        game: Box<Game>,
        network: &Network,
        news: impl Fn(&Self) + Send + 'static,
    ) -> Job<Self> {
        let mut search = Search::new(network, Options::default());
        Job::new(async move {
            let mut report = search.run_in_steps(&game, &Limits::visits(FIRST_VISITS)).await;
            for _ in 0..MOST_ROUNDS {
                if report.visits >= MOST_VISITS {
                    break;
                }
                news(&Self::new(game.turn(), &report));
                report = search.run_in_steps(&game, &Limits::time(ROUND)).await;
            }
            Self::new(game.turn(), &report)
        })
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
