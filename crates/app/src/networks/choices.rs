//! The networks that a device can think with, and the one to recommend.

use std::time::Duration;

use dvaoka_engine::{Evaluator, Network, Position, builtin_network};
use dvaoka_rules::{Game, RuleSet, Size, Symmetry};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;
use web_time::Instant;

use super::{BUILT_IN, PUBLISHED, Published};
use crate::Error;

/// A review of 250 moves on 19×19 takes about as long as so many evaluations. It makes 10,000 to
/// 14,000 of them, and the solver reads a little too.
const REVIEW_EVALUATIONS: f64 = 12_500.0;
/// The longest such review that a recommended network may take, in seconds.
const PATIENCE: f64 = 240.0;

const ROUND: Duration = Duration::from_millis(50);
const TIMING: Duration = Duration::from_millis(300);

/// What a host knows of an installed network.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Installed {
    /// The size of its file.
    pub bytes: u64,
    /// Its [`speed`], or `None` if it does not load.
    pub speed: Option<f64>,
}

/// The name of an installed network, or [`BUILT_IN`].
#[derive(Serialize, Deserialize, TS, ToSchema)]
#[ts(export)]
#[expect(missing_docs, reason = "the type says it")]
pub struct NetworkName {
    pub name: String,
}

/// The built-in network, the installed ones and those that a page can download, the fastest first.
#[derive(Serialize, TS, ToSchema)]
#[ts(export, rename = "NetworkChoices")]
#[schema(as = NetworkChoices)]
pub struct Choices {
    networks: Vec<Choice>,
    chosen: String,
    /// The largest that is fast enough here.
    recommended: String,
}

#[derive(Serialize, TS, ToSchema)]
#[ts(rename = "NetworkChoice")]
#[schema(as = NetworkChoice)]
struct Choice {
    name: String,
    /// The size of its file, or 0 for the built-in one.
    #[ts(type = "number")]
    bytes: u64,
    /// About how long a review of a 19×19 game takes here. `null` if its file cannot be read.
    review_seconds: Option<f64>,
    /// Where to download it, if it is not installed. Its time is then an estimate.
    url: Option<String>,
}

impl NetworkName {
    /// The refusal for a network that was asked for by name and cannot be had.
    pub fn missing(name: &str) -> Error {
        Error::invalid(sentence!("coach-no-network", name = name))
    }
}

/// Evaluations a second on 19×19. It takes the best of a few short rounds, since other work on the
/// device can only slow one down.
#[expect(clippy::missing_panics_doc, reason = "19 is a board's size")]
pub fn speed(network: &Network) -> f64 {
    let game = Game::new(Size::square(19).expect("a usual size"), RuleSet::Chinese);
    let (mut evaluator, position) = (Evaluator::new(network), Position::from(&game));
    // The first evaluation packs the weights.
    evaluator.evaluate(&position, Symmetry::ALL[0]);
    let (start, mut best) = (Instant::now(), 0.0_f64);
    while best == 0.0 || start.elapsed() < TIMING {
        let (round, mut count) = (Instant::now(), 0.0);
        while count == 0.0 || round.elapsed() < ROUND {
            evaluator.evaluate(&position, Symmetry::ALL[0]);
            count += 1.0;
        }
        best = best.max(count / round.elapsed().as_secs_f64());
    }
    best
}

impl Choices {
    /// Times the built-in network, which blocks for a moment.
    pub fn new(installed: &[(String, Installed)], chosen: Option<&str>) -> Self {
        Self::with_speed(speed(&builtin_network()), installed, chosen)
    }

    fn with_speed(built_in: f64, installed: &[(String, Installed)], chosen: Option<&str>) -> Self {
        let choice = |name: &str, bytes, speed: Option<f64>, url| {
            let review_seconds = speed.map(|speed| (REVIEW_EVALUATIONS / speed).ceil());
            Choice { name: name.into(), bytes, review_seconds, url }
        };
        let works = |(_, it): &&(String, Installed)| it.speed.is_some();
        let working: Vec<_> = installed.iter().filter(works).map(|(name, _)| &name[..]).collect();
        let is_there = |wanted: &&Published| {
            let mut known = installed.iter().filter_map(|(name, _)| Published::named(name));
            known.any(|known| known.name == wanted.name)
        };
        let offers = PUBLISHED.iter().filter(|it| !is_there(it)).filter_map(|it| {
            let url = format!("{}/{}", it.folder, it.file());
            Some(choice(it.name, it.bytes, Some(built_in / it.slower?), Some(url)))
        });
        let own = installed.iter().map(|(name, it)| choice(name, it.bytes, it.speed, None));
        let mut networks: Vec<_> = own.chain(offers).collect();
        let seconds = |choice: &Choice| choice.review_seconds.unwrap_or(f64::INFINITY);
        networks.sort_by(|a, b| seconds(a).total_cmp(&seconds(b)));
        networks.insert(0, choice(BUILT_IN, 0, Some(built_in), None));

        let fitting = networks.iter().filter(|it| seconds(it) <= PATIENCE);
        let recommended = fitting.max_by(|a, b| seconds(a).total_cmp(&seconds(b)));
        Self {
            chosen: chosen.filter(|name| working.contains(name)).unwrap_or(BUILT_IN).into(),
            recommended: recommended.map_or(BUILT_IN, |it| &it.name).into(),
            networks,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slower_device_is_recommended_a_smaller_network() {
        let recommended = |speed| Choices::with_speed(speed, &[], None).recommended;
        let names = [300.0, 120.0, 60.0, 20.0].map(recommended);
        assert_eq!(names, ["b10c128", "b6c96", BUILT_IN, BUILT_IN]);
    }

    #[test]
    fn a_measured_speed_replaces_the_estimate_and_a_damaged_file_is_not_in_use() {
        let installed = [("b10c128", Some(50.0)), ("broken", None)]
            .map(|(name, speed)| (name.into(), Installed { bytes: 1, speed }));
        let choices = Choices::with_speed(1000.0, &installed, Some("broken"));
        let listed: Vec<_> =
            choices.networks.iter().map(|it| (&it.name[..], it.url.is_some())).collect();
        assert_eq!(
            listed,
            [(BUILT_IN, false), ("b6c96", true), ("b10c128", false), ("broken", false)]
        );
        assert_eq!([choices.chosen, choices.recommended], [BUILT_IN, "b6c96"]);
    }
}
