//! `dvaoka analysis`: KataGo's analysis protocol, a JSON object on each line.
//!
//! Clients match on its errors, so they are never translated.

mod answer;
mod fields;
mod position;
mod query;
mod queue;

use std::{
    ffi::OsString,
    io::{self, BufRead},
    sync::Arc,
    thread,
    time::Instant,
};

use dvaoka_engine::{Limits, Network, Options, Progress, Search};
use serde_json::{Value, json};

use self::{
    fields::{Fields, Refusal},
    query::Task,
    queue::{Queue, Running},
};
use super::KATAGO_VERSION;
use crate::{context::Context, failure::Failure, networks, values};

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    #[arg(long, value_name = "M")]
    model: Option<OsString>,
    #[arg(long, value_name = "N", value_parser = values::number(1..=256usize))]
    threads: Option<usize>,
}

struct Engine {
    network: Network,
    options: Options,
    queue: Queue,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<(), Failure> {
    let network = networks::load(context, arguments.model.as_deref())?;
    let mut options = Options::default();
    options.threads = arguments.threads.unwrap_or_else(super::usual_threads);
    options.ownership_by_move = true;
    let engine = Engine { network, options, queue: Queue::default() };
    // KaTrain shows that the engine is starting until it sees this word.
    eprintln!("Started, ready to begin handling requests");
    thread::scope(|scope| {
        let engine = &engine;
        scope.spawn(|| engine.work());
        let read = io::stdin().lock().split(b'\n').try_for_each(|line| {
            for running in engine.take(String::from_utf8_lossy(&line?).as_ref()) {
                scope.spawn(move || engine.search(&mut engine.new_search(), &running));
            }
            Ok(())
        });
        engine.queue.close();
        read
    })
}

impl Engine {
    fn new_search(&self) -> Search {
        Search::new(&self.network, self.options)
    }

    /// Does what a line asks. It gives the endless searches, which each need a thread.
    fn take(&self, line: &str) -> Vec<Arc<Running>> {
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.is_empty() {
            return Vec::new();
        }
        let (id, object) = match fields::identified(line) {
            Ok(request) => request,
            Err(error) => {
                self.send(&json!({ "error": error }));
                return Vec::new();
            }
        };
        let mut fields = Fields::new(object.clone());
        let tasks = match fields.take::<String>("action") {
            Ok(None) => query::read(&id, &mut fields),
            Ok(Some(action)) => self.act(&action, &mut fields, object.into()).map(|()| Vec::new()),
            Err(refusal) => Err(refusal),
        };
        match tasks {
            Ok(tasks) => {
                for field in fields.unused() {
                    let warning = "Unexpected or unused field";
                    self.send(&json!({ "id": id, "field": field, "warning": warning }));
                }
                self.queue.add(tasks)
            }
            Err(Refusal { field, error }) => {
                self.send(&json!({ "id": id, "field": field, "error": error }));
                Vec::new()
            }
        }
    }

    /// An action is answered with its own request, and what it asked for.
    fn act(&self, action: &str, fields: &mut Fields, mut echo: Value) -> Result<(), Refusal> {
        let mut dropped = Vec::new();
        match action {
            "query_version" => {
                echo["version"] = KATAGO_VERSION.into();
                echo["git_hash"] = concat!("dvaoka-", env!("CARGO_PKG_VERSION")).into();
            }
            "query_models" => {
                let name = self.network.name();
                echo["models"] =
                    json!([{ "name": name, "internalName": name, "usesHumanSLProfile": false }]);
            }
            "clear_cache" => self.queue.forget(),
            "terminate" | "terminate_all" => {
                let id: Option<String> =
                    (action == "terminate").then(|| fields.need("terminateId")).transpose()?;
                let turns: Option<Vec<usize>> = fields.take("turnNumbers")?;
                dropped = self.queue.terminate(|task| {
                    id.as_ref().is_none_or(|id| *id == task.query.id)
                        && turns.as_ref().is_none_or(|turns| turns.contains(&task.turn))
                });
            }
            _ => return Err(Refusal::new("action", format!("Unknown action: {action}"))),
        }
        self.send(&echo);
        for task in dropped {
            self.send(&answer::nothing(&task));
        }
        Ok(())
    }

    /// Searches the positions that have an end, the most urgent first, until the input has closed.
    fn work(&self) {
        let mut search = self.new_search();
        while let Some(running) = self.queue.next() {
            if self.queue.should_forget() {
                search.clear();
            }
            self.search(&mut search, &running);
        }
        self.queue.terminate(|_| true);
    }

    fn search(&self, search: &mut Search, running: &Arc<Running>) {
        let (task, started) = (&running.task, Instant::now());
        let (query, game) = (&task.query, task.game());
        search.clear_tree();
        let raw = search.run(&game, &Limits::visits(1), &running.cancel);
        let mut limits = query.limits.clone();
        limits.time = limits.time.map(|time| time.saturating_sub(task.spent));
        let progress = query.report_every.map_or_else(Progress::none, |every| {
            Progress::new(every, |report| {
                self.send(&answer::found(task, &game, &raw, report, true));
            })
        });
        let report = search.run_with(&game, &limits, &running.cancel, progress);
        let is_whole = limits.visits.is_some_and(|visits| report.visits >= visits);
        if self.queue.finish(running, started.elapsed(), is_whole) {
            self.send(&answer::found(task, &game, &raw, &report, false));
        }
    }

    /// With nobody left to read the answers, there is no point in finding more.
    fn send(&self, answer: &Value) {
        if super::send_line(&answer.to_string()).is_err() {
            self.queue.terminate(|_: &Task| true);
        }
    }
}
