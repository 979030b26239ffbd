//! A request to analyse some turns of a game.

use std::{num::NonZero, sync::Arc, time::Duration};

use dvaoka_engine::{Ban, Limits};
use dvaoka_rules::{Color, Game, Move, Size};
use serde::Deserialize;
use serde_json::Value;

use super::{
    fields::{Fields, Refusal},
    position,
};

/// The defaults of KataGo's example configuration.
const VISITS: u32 = 500;
const LINE_LENGTH: usize = 15;

/// With no limit of time, a client that asks for so many visits means to stop the search itself.
const ENDLESS_VISITS: u32 = 1_000_000;

/// KaTrain sends these with every query, or with many.
const QUIETLY_IGNORED: [&str; 2] = ["wideRootNoise", "ignorePreRootHistory"];

pub struct Include {
    pub ownership: bool,
    pub moves_ownership: bool,
    pub policy: bool,
}

pub struct Query {
    pub id: String,
    game: Game,
    pub limits: Limits,
    pub report_every: Option<Duration>,
    /// Whose view the values take; `None` for the player to move.
    pub view: Option<Color>,
    pub line_length: usize,
    pub include: Include,
}

/// One turn of a query.
#[derive(Clone)]
pub struct Task {
    pub query: Arc<Query>,
    pub turn: usize,
    pub priority: i64,
    /// The time that it had before it gave way to something more urgent.
    pub spent: Duration,
}

impl Task {
    pub fn game(&self) -> Game {
        self.query.game.after(self.turn)
    }

    pub fn is_endless(&self) -> bool {
        self.query.limits.time.is_none() && self.query.limits.visits >= Some(ENDLESS_VISITS)
    }
}

pub fn read(id: &str, fields: &mut Fields) -> Result<Vec<Task>, Refusal> {
    let game = position::read(fields)?;
    let last = game.moves().len();
    let turns: Vec<usize> = fields.take("analyzeTurns")?.unwrap_or_else(|| vec![last]);
    if let Some(turn) = turns.iter().find(|&&turn| turn > last) {
        return Err(Refusal::new("analyzeTurns", format!("Invalid turn number: {turn}")));
    }
    let priority = fields.or_default("priority")?;
    let priorities = fields.take("priorities")?.unwrap_or_else(|| vec![priority; turns.len()]);
    if priorities.len() != turns.len() {
        return Err(Refusal::new("priorities", "Must be as long as analyzeTurns"));
    }

    fields.lift("overrideSettings")?;
    for name in QUIETLY_IGNORED {
        fields.take::<Value>(name)?;
    }
    if fields.take::<String>("humanSLProfile")?.is_some_and(|profile| !profile.is_empty()) {
        return Err(Refusal::new("overrideSettings", "Human-style networks are not supported"));
    }
    let view = match fields.take::<String>("reportAnalysisWinratesAs")? {
        None => Some(Color::Black),
        Some(view) if view.eq_ignore_ascii_case("sidetomove") => None,
        Some(view) => Some(position::player(&view, "reportAnalysisWinratesAs")?),
    };
    let every = seconds(fields, "reportDuringSearchEvery")?;
    let query = Arc::new(Query {
        id: id.to_owned(),
        limits: limits(fields, game.size())?,
        game,
        report_every: every.map(|every| every.max(Duration::from_millis(10))),
        view,
        line_length: fields.take("analysisPVLen")?.unwrap_or(LINE_LENGTH),
        include: Include {
            ownership: fields.or_default("includeOwnership")?,
            moves_ownership: fields.or_default("includeMovesOwnership")?,
            policy: fields.or_default("includePolicy")?,
        },
    });
    let task =
        |(turn, priority)| Task { query: query.clone(), turn, priority, spent: Duration::ZERO };
    Ok(turns.into_iter().zip(priorities).map(task).collect())
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Restriction {
    player: String,
    moves: Vec<String>,
    until_depth: usize,
}

fn limits(fields: &mut Fields, size: Size) -> Result<Limits, Refusal> {
    let visits = fields.take::<NonZero<u64>>("maxVisits")?;
    let mut limits = Limits::visits(visits.map_or(VISITS, |n| n.get().min(u32::MAX.into()) as u32));
    limits.time = seconds(fields, "maxTime")?;
    for (field, avoids) in [("avoidMoves", true), ("allowMoves", false)] {
        for Restriction { player, moves, until_depth } in fields.or_default::<Vec<_>>(field)? {
            let listed = moves.iter().map(|text| position::location(text, field, size));
            let listed = listed.collect::<Result<Vec<_>, _>>()?;
            let all = size.points().map(Move::Play).chain([Move::Pass]);
            let banned = all.filter(|mv| listed.contains(mv) == avoids);
            limits.bans.push(Ban::new(position::player(&player, field)?, banned, until_depth));
        }
    }
    Ok(limits)
}

/// A time too long to hold, such as KataGo's 1e20, is none.
fn seconds(fields: &mut Fields, name: &'static str) -> Result<Option<Duration>, Refusal> {
    match fields.take::<f64>(name)? {
        Some(seconds) if seconds < 0.0 => Err(Refusal::new(name, "Must not be negative")),
        seconds => Ok(seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())),
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IndexedRandom};
    use serde_json::json;

    use super::*;

    /// Every value of a query, however deep.
    fn pointers(value: &Value, path: &str) -> Vec<String> {
        let inner: Vec<(String, &Value)> = match value {
            Value::Object(map) => map.iter().map(|(key, value)| (key.clone(), value)).collect(),
            Value::Array(list) => (0..).map(|i: u8| i.to_string()).zip(list).collect(),
            _ => Vec::new(),
        };
        let below = |(key, value)| {
            let path = format!("{path}/{key}");
            [pointers(value, &path), vec![path]].concat()
        };
        inner.into_iter().flat_map(below).collect()
    }

    #[test]
    fn a_mangled_query_is_refused_or_gives_games_that_can_be_read() {
        let sound = json!({
            "rules": "aga", "komi": 6.5, "boardXSize": 5, "boardYSize": 4, "initialPlayer": "W",
            "initialStones": [["B", "A2"], ["B", "B1"]], "whiteHandicapBonus": "N",
            "moves": [["W", "C3"], ["B", "pass"], ["W", "pass"], ["B", "(3,2)"]],
            "analyzeTurns": [0, 3, 4], "priorities": [1, 2, 3], "maxVisits": 9,
            "avoidMoves": [{ "player": "B", "moves": ["D4"], "untilDepth": 2 }],
            "overrideSettings": { "maxTime": 1.5, "reportAnalysisWinratesAs": "SIDETOMOVE" },
        });
        let odd = json!([
            null, true, 0, 1, 2, 25, 26, -1, 0.25, 1e300, u64::MAX, "", "W", "A1", "A2", "Z25",
            "pass", "(9,9)", "(", "tromp-taylor", [], {}, [[]], ["W", "A1"], { "suicide": true },
        ]);
        let (paths, mut random) = (pointers(&sound, ""), SmallRng::seed_from_u64(1));
        let mut accepted = 0;
        for _ in 0..5000 {
            let mut query = sound.clone();
            for _ in 0..random.random_range(1..4) {
                if let Some(slot) = query.pointer_mut(paths.choose(&mut random).unwrap()) {
                    *slot = odd.as_array().unwrap().choose(&mut random).unwrap().clone();
                }
            }
            let mut fields = Fields::new(query.as_object().unwrap().clone());
            for task in read("id", &mut fields).unwrap_or_default() {
                assert_eq!(task.game().moves().len(), task.turn, "{query}");
                dvaoka_engine::Features::of(&dvaoka_engine::Position::from(&task.game()));
                accepted += 1;
            }
        }
        assert!(accepted > 500, "{accepted}");
    }
}
