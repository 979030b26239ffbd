//! Live analysis for the study board.

use std::time::{Duration, Instant};

use axum::{extract::State, response::Response};
use dvaoka_engine::{Limits, Options, Report, Search};
use dvaoka_rules::Color;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::stream;
use crate::{
    app::App,
    http::{ApiError, Query, Upload},
    study::reading,
    thinking::Priority,
    wire::Side,
};

/// A position that is left on the screen must not keep a laptop's fan going.
const LONGEST: Duration = Duration::from_secs(12);
const MOST_VISITS: u32 = 8000;
/// How long the search runs before it makes way for any live move.
const SLICE: Duration = Duration::from_millis(50);
const SLICES_BETWEEN_NEWS: u32 = 6;
const CANDIDATES: usize = 6;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Using {
    /// An installed network; by default the built-in one.
    network: Option<String>,
}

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

/// Analyses the end of a record's main line, as lines of JSON that get deeper for some seconds.
#[utoipa::path(post, path = "/api/analysis", params(Using),
    request_body(content = String, content_type = "application/x-go-sgf"),
    responses((status = 200, body = Analysis, content_type = "application/x-ndjson")))]
pub async fn analysis(
    State(app): State<App>,
    Query(Using { network }): Query<Using>,
    upload: Upload,
) -> Result<Response, ApiError> {
    let game = reading::with_game(&app, upload, |tree| Ok(tree.replay()?.into_game())).await?;
    let missing = say!("coach-no-network", name = network.as_deref().unwrap_or_default());
    Ok(stream::lines(async move |news| {
        let node = app.clone();
        let work = app.thinking.run(Priority::Background, move |control| {
            let network = node.networks.get(node.config.networks.as_deref(), network.as_deref())?;
            let (mut search, began) = (Search::new(&network, Options::default()), Instant::now());
            (0..).find_map(|slice| {
                let report = search.run(&game, &Limits::time(SLICE), control.cancelled());
                if slice % SLICES_BETWEEN_NEWS == 0 {
                    news.send(&Analysis::new(game.turn(), &report));
                }
                let enough = report.visits >= MOST_VISITS || began.elapsed() > LONGEST;
                (enough || !control.proceed()).then(|| Analysis::new(game.turn(), &report))
            })
        });
        work.await?.ok_or_else(|| ApiError::invalid(missing))
    }))
}

impl Analysis {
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
