//! `dvaoka analysis`.

use std::{
    collections::BTreeSet,
    io::Write,
    path::Path,
    process::{Command, Stdio},
};

use dvaoka_peers::Network;
use serde_json::{Value, json};

use crate::engine::{DVAOKA, Engine};

fn start() -> Engine {
    Engine::start(DVAOKA, ["analysis", "--threads", "1"])
}

/// A query on 9×9, with these fields changed.
fn query(id: &str, changes: Value) -> Value {
    let mut query = json!({
        "id": id, "rules": "chinese", "komi": 7, "boardXSize": 9, "boardYSize": 9, "maxVisits": 20,
        "moves": [["B", "E5"], ["W", "B2"], ["B", "C3"]],
    });
    let Value::Object(changes) = changes else { panic!("an object") };
    query.as_object_mut().unwrap().extend(changes);
    query
}

impl Engine {
    fn post(&mut self, request: &Value) {
        self.write(format!("{request}\n"));
    }

    fn answer(&mut self) -> Value {
        serde_json::from_str(&self.line()).unwrap()
    }

    fn call(&mut self, request: &Value) -> Value {
        self.post(request);
        self.answer()
    }

    /// The next answer that is neither a report on the way nor an action's echo.
    fn result(&mut self) -> Value {
        std::iter::repeat_with(|| self.answer()).find(|it| it["isDuringSearch"] == false).unwrap()
    }
}

fn numbers(list: &Value) -> Vec<f64> {
    list.as_array().unwrap().iter().map(|it| it.as_f64().unwrap()).collect()
}

fn moves(answer: &Value) -> BTreeSet<&str> {
    answer["moveInfos"].as_array().unwrap().iter().map(|it| it["move"].as_str().unwrap()).collect()
}

#[test]
fn it_answers_as_katago_does_with_the_same_network() {
    let (Some(katago), Some(network)) =
        (dvaoka_peers::katago(), dvaoka_peers::network(Network::B6))
    else {
        return;
    };
    let folder = tempfile::tempdir().unwrap();
    let config = folder.path().join("analysis.cfg");
    let settings = "numAnalysisThreads=1\nnumSearchThreads=1\nnnMaxBatchSize=1\n";
    std::fs::write(&config, settings).unwrap();
    let (config, network) = (config.to_str().unwrap(), network.to_str().unwrap());
    let mut theirs = Engine::start(katago, ["analysis", "-config", config, "-model", network]);
    let mut ours = Engine::start(DVAOKA, ["analysis", "--threads", "1", "--model", network]);

    for view in ["BLACK", "WHITE", "SIDETOMOVE"] {
        let changes = json!({
            "boardYSize": 7, "initialStones": [["B", "G5"], ["B", "G3"]], "maxVisits": 60,
            "moves": [["W", "C4"], ["B", "(4,3)"]], "analyzeTurns": [1], "komi": 0.5,
            "includeOwnership": true, "includeMovesOwnership": true, "includePolicy": true,
            "overrideSettings": { "reportAnalysisWinratesAs": view },
        });
        let request = query(view, changes);
        let (expected, found) = (theirs.call(&request), ours.call(&request));
        for key in ["/id", "/turnNumber", "/isDuringSearch", "/rootInfo/currentPlayer"] {
            assert_eq!(found.pointer(key), expected.pointer(key), "{key}");
        }
        for part in ["", "/rootInfo", "/moveInfos/0"] {
            for key in found.pointer(part).unwrap().as_object().unwrap().keys() {
                assert!(expected.pointer(part).unwrap().get(key).is_some(), "{part}/{key}");
            }
        }
        // Each sees the board under another symmetry, and searches in its own way.
        for (key, most) in [("/rootInfo/winrate", 0.1), ("/moveInfos/0/scoreLead", 10.0)] {
            let [a, b] = [&found, &expected].map(|it| it.pointer(key).unwrap().as_f64().unwrap());
            assert!((a - b).abs() < most, "{view} {key}: {a} against {b}");
        }
        for (key, most) in [("/policy", 0.02), ("/ownership", 0.2), ("/moveInfos/0/ownership", 0.3)]
        {
            let [a, b] = [&found, &expected].map(|it| numbers(it.pointer(key).unwrap()));
            assert_eq!(a.len(), b.len());
            let mean = a.iter().zip(&b).map(|(a, b)| (a - b).abs()).sum::<f64>() / a.len() as f64;
            assert!(mean < most, "{view} {key}: {mean}");
        }
    }
    let illegal = query("x", json!({ "moves": [["B", "E5"], ["W", "E5"]] }));
    assert_eq!(ours.call(&illegal), theirs.call(&illegal));
}

#[test]
fn each_query_counts_only_its_own_visits_and_keeps_to_its_moves() {
    let mut engine = start();
    let long = engine.call(&query("long", json!({ "maxVisits": 80 })));
    assert_eq!(long["rootInfo"]["visits"], 80);
    let best = long["moveInfos"][0]["move"].as_str().unwrap();
    let avoid = json!([{ "player": "W", "moves": [best], "untilDepth": 1 }]);
    let other = engine.call(&query("other", json!({ "avoidMoves": avoid, "includePolicy": true })));
    assert_eq!(other["rootInfo"]["visits"], 20);
    assert!(!moves(&other).contains(best));
    let policy = numbers(&other["policy"]);
    assert_eq!(policy.iter().filter(|&&prior| prior < 0.0).count(), 3);

    let allow = json!([{ "player": "W", "moves": ["A9"], "untilDepth": 1 }]);
    let only = engine.call(&query("only", json!({ "allowMoves": allow })));
    assert_eq!(moves(&only), ["A9"].into());
}

#[test]
fn an_urgent_query_goes_first_and_the_one_that_gave_way_goes_on() {
    let mut engine = start();
    let slow = json!({ "maxVisits": 900_000, "reportDuringSearchEvery": 0.01 });
    assert_eq!(engine.call(&query("slow", slow))["isDuringSearch"], true);
    engine.post(&query("last", json!({ "priority": -1 })));
    engine.post(&query("never", json!({ "analyzeTurns": [0, 1] })));
    engine.post(&query("urgent", json!({ "analyzeTurns": [1, 2], "priorities": [5, 5] })));
    for turn in [1, 2] {
        let result = engine.result();
        assert_eq!([&result["id"], &result["turnNumber"]], [&json!("urgent"), &json!(turn)]);
    }
    assert_eq!(engine.answer()["id"], "slow");

    engine.post(&json!({ "id": "t", "action": "terminate", "terminateId": "never" }));
    for _ in 0..2 {
        let result = engine.result();
        assert_eq!([&result["id"], &result["noResults"]], [&json!("never"), &json!(true)]);
    }
    engine.post(&json!({ "id": "t", "action": "terminate", "terminateId": "slow" }));
    let cut = engine.result();
    assert!(cut["id"] == "slow" && !moves(&cut).is_empty());
    assert_eq!(engine.result()["id"], "last");
}

#[test]
fn a_bad_request_names_its_field_and_the_next_is_served() {
    let mut engine = start();
    for (field, value) in [
        ("rules", json!("stone_scoring")),
        ("komi", json!(6.3)),
        ("boardXSize", json!(26)),
        ("boardYSize", json!(null)),
        ("moves", json!([["B", "K1"]])),
        ("initialStones", json!([["X", "A1"]])),
        ("analyzeTurns", json!([4])),
        ("priorities", json!([1, 2])),
        ("maxVisits", json!(0)),
        ("action", json!("dance")),
    ] {
        let answer = engine.call(&query("bad", json!({ field: value })));
        assert!(answer["error"].is_string() && answer["field"] == field, "{answer}");
    }
    engine.write(b"{\"id\": \xff\n[]\n{}\n\r\n");
    for _ in 0..3 {
        assert!(engine.answer()["error"].is_string());
    }
    let warning = engine.call(&query("odd", json!({ "maxVists": 3 })));
    assert!(warning["warning"].is_string() && warning["field"] == "maxVists");
    assert_eq!(engine.answer()["rootInfo"]["visits"], 20);
}

#[test]
fn it_answers_everything_before_it_exits() {
    let mut command = Command::new(DVAOKA);
    command.arg("analysis").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut process = command.spawn().unwrap();
    let turns = json!([0, 1, 2, 3, 3, 3]);
    let endless = query("endless", json!({ "maxVisits": 10_000_000, "analyzeTurns": turns }));
    let game = query("game", json!({ "analyzeTurns": [0, 1, 2, 3] }));
    write!(process.stdin.take().unwrap(), "\u{feff}{endless}\r\n{game}").unwrap();
    let output = process.wait_with_output().unwrap();
    let answers = String::from_utf8(output.stdout).unwrap();
    let answers: Vec<Value> = answers.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    let whole = answers.iter().filter(|it| it["id"] == "game" && it["rootInfo"]["visits"] == 20);
    assert_eq!((output.status.success(), answers.len(), whole.count()), (true, 10, 4));
}

#[test]
fn katrains_own_engine_class_drives_it() {
    let Some(python) = dvaoka_peers::katrain() else { return };
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/katrain/drive.py");
    let home = tempfile::tempdir().unwrap();
    let output =
        Command::new(python).arg(script).arg(DVAOKA).env("HOME", home.path()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}
