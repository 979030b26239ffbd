//! What users stored with release 0.1.0 opens whole. `fixtures/make.py` had that release make the
//! files, and recorded its answers. They are never made again, and never edited.

use std::{
    fs,
    path::{Path, PathBuf},
};

use dvaoka_server::Database;
use rand::{
    SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, IteratorRandom},
};
use serde_json::{Value, json};

use crate::harness::{Browser, Node, Player, RUNTIME, Storage, execute, on_both_databases};

/// Fields that are worked out afresh and were never stored: sentences, and the count by the other
/// method. A review's `good` moves are weighed again, as the release left some out.
/// Everything else must be as the release gave it.
const MAY_CHANGE: [&str; 4] = ["good", "text", "title", "other_count"];

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/0.1.0").join(name)
}

fn read(name: &str) -> String {
    fs::read_to_string(fixture(name)).unwrap()
}

fn start(storage: &Storage, shared: bool) -> Node {
    storage.start_with(|config| {
        config.lessons = Some(fixture("lessons"));
        config.public_url = shared.then(|| "http://go.example".into());
    })
}

/// The browser that had this cookie, or the user of a personal server.
fn device(node: &Node, cookie: &Value) -> Browser {
    let mut browser = node.browser();
    if let Some(cookie) = cookie.as_str() {
        browser.headers = vec![("cookie", format!("dvaoka={cookie}"))];
    }
    browser
}

/// Notes each place where `now` lacks or contradicts what was answered `then`.
fn compare(then: &Value, now: &Value, place: &str, differences: &mut Vec<String>) {
    match (then, now) {
        (Value::Object(fields), Value::Object(_)) => {
            for (name, then) in fields.iter().filter(|(name, _)| !MAY_CHANGE.contains(&&***name)) {
                compare(then, &now[name], &format!("{place}.{name}"), differences);
            }
        }
        (Value::Array(then), Value::Array(now)) if then.len() == now.len() => {
            for (index, (then, now)) in then.iter().zip(now).enumerate() {
                compare(then, now, &format!("{place}[{index}]"), differences);
            }
        }
        _ if then == now => {}
        _ => differences.push(format!("{place} was {then}, and is {now}")),
    }
}

/// Asks all that the release was asked by the browsers of a shared server, or on a personal one.
fn assert_same_answers(node: &Node, shared: bool) {
    let (mut differences, mut asked) = (Vec::new(), 0);
    for line in read("answers.jsonl").lines() {
        let mut line: Value = serde_json::from_str(line).unwrap();
        if line["cookie"].is_string() != shared {
            continue;
        }
        let (mut then, path) = (line["answer"].take(), line["path"].as_str().unwrap());
        let now = device(node, &line["cookie"]).get(path).last_line();
        // A running clock has gone on for as long as this test has, but not since the release.
        if let Some(color) = then["clocks"]["running"].as_str().map(str::to_owned) {
            let showing = |game: &Value| game["clocks"][&color]["showing"].as_i64().unwrap_or(0);
            if (showing(&then) - showing(&now)).abs() < 600_000 {
                then["clocks"][&color]["showing"] = showing(&now).into();
            }
        }
        compare(&then, &now, path, &mut differences);
        asked += 1;
    }
    assert!(asked > 0 && differences.is_empty(), "{}", differences.join("\n"));
}

/// The tokens and invitations that the release gave out still work, and the games go on.
fn assert_play_goes_on(node: &Node) {
    let games: Value = serde_json::from_str(&read("games.json")).unwrap();
    let seat = |name: &str, role: &str| Player {
        browser: device(node, &games[name]["cookie"]),
        id: games[name]["id"].as_str().unwrap().into(),
        token: games[name]["tokens"][role].as_str().unwrap().into(),
        invite: games[name]["invite"].clone(),
    };
    assert_eq!(seat("in play", "both").play("B2")["moves"], json!(["C3", "C5", "B2"]));
    assert_eq!(seat("being counted", "both").play("accept")["result"], "W+0.5");
    assert_eq!(seat("dots in play", "both").play("B2")["moves"], json!(["A1", "B2"]));
    assert_eq!(seat("rematch", "black").play("D5")["moves"], json!(["E5", "D5"]));
    assert_eq!(seat("clock running", "black").play("B2")["clocks"]["running"], "white");
    assert_eq!(seat("seat moved", "black").play("undo")["moves"], json!(["C3"]));
    assert_eq!(seat("computer in play", "black").play("resign")["result"], "W+R");
    assert!(seat("disputed", "white").play("rematch")["rematch"].is_string());
    assert_eq!(node.browser().join(&seat("invitation", "white")).expect(200)["seat"], "black");
}

fn assert_opens_whole(storage: &Storage) {
    if let Database::Sqlite(_) = storage.database {
        assert_same_answers(&start(storage, false), false);
    }
    let node = start(storage, true);
    assert_same_answers(&node, true);
    assert_play_goes_on(&node);
}

fn released_sqlite() -> Storage {
    let storage = Storage::sqlite();
    let Database::Sqlite(path) = &storage.database else { unreachable!() };
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::copy(fixture("dvaoka.sqlite"), path).unwrap();
    storage
}

#[test]
fn a_sqlite_database_opens_whole() {
    assert_opens_whole(&released_sqlite());
}

/// The file of the current player of each device.
fn player_files() -> Vec<Value> {
    let answers = read("answers.jsonl");
    let cookie = |line| serde_json::from_str::<Value>(line).unwrap()["cookie"].take();
    let mut cookies: Vec<_> = answers.lines().map(cookie).collect();
    cookies.sort_by_key(Value::to_string);
    cookies.dedup();
    let storage = released_sqlite();
    let export = |cookie: &Value| {
        let node = start(&storage, cookie.is_string());
        let browser = device(&node, cookie);
        let id = browser.get("/api/me").json()["id"].take();
        browser.get(&format!("/api/learners/{}/export", id.as_str().unwrap())).expect(200)
    };
    cookies.iter().map(export).collect()
}

#[test]
fn its_players_move_to_either_database_with_their_games_and_reviews() {
    let files = player_files();
    let count = |file: &Value, field: &str| file[field].as_array().unwrap().len();
    let is_nul = |review: &Value| review["record"].as_str().unwrap().contains('\0');
    assert!(files.iter().flat_map(|file| file["reviews"].as_array().unwrap()).any(is_nul));
    on_both_databases(|storage| {
        let node = start(storage, true);
        for file in &files {
            let browser = node.browser();
            let list = browser.post("/api/learners/import", file.clone()).expect(200);
            let id = list["learners"][0]["id"].as_str().unwrap();
            let moved = browser.get(&format!("/api/learners/{id}/export")).expect(200);
            assert_eq!(count(&moved, "reviews"), count(file, "reviews"));
            let alone = |file: &Value| {
                let games = file["games"].as_array().unwrap().iter();
                games.filter(|game| game["settings"]["opponent"] != "friend").count()
            };
            assert_eq!(alone(&moved), alone(file));
        }
    });
}

fn any_leaf<'a>(value: &'a mut Value, random: &mut Xoshiro256PlusPlus) -> &'a mut Value {
    let pointer = match &*value {
        Value::Object(fields) => fields.keys().choose(random).cloned(),
        Value::Array(items) => (0..items.len()).choose(random).map(|index| index.to_string()),
        _ => None,
    };
    match pointer {
        Some(step) => any_leaf(value.pointer_mut(&format!("/{step}")).unwrap(), random),
        None => value,
    }
}

#[test]
fn a_game_with_any_one_value_changed_is_refused_or_opens() {
    let (storage, mut random) = (Storage::sqlite(), Xoshiro256PlusPlus::seed_from_u64(1));
    let node = storage.start_with(|config| config.rate_limit = false);
    let (browser, files) = (node.browser(), player_files());
    let games: Vec<_> = files.iter().flat_map(|file| file["games"].as_array().unwrap()).collect();
    let odd =
        json!([null, -1, 0, 1, 255, 65_535, i64::MAX, 1e308, "", "\0", "Z25", "white", [], true]);
    let mut opened = 0;
    for number in 0..400 {
        let mut game = Value::clone(games.choose(&mut random).unwrap());
        *any_leaf(&mut game, &mut random) =
            odd.as_array().unwrap().choose(&mut random).unwrap().clone();
        game["id"] = format!("{number:022}").into();
        let mut file =
            json!({"format": "dvaoka-progress", "version": 1, "name": "Оля", "lessons": {}});
        (file["practice"], file["games"]) = (files[0]["practice"].clone(), json!([game]));
        let answer = browser.post("/api/learners/import", file);
        assert!([200, 422].contains(&answer.status), "{game}");
        for tail in ["", "/sgf"] {
            let status = browser.get(&format!("/api/games/{number:022}{tail}")).status;
            assert!([200, 404].contains(&status), "{game}");
            opened += usize::from(status == 200);
        }
    }
    assert!(opened > 0);
}

#[test]
fn a_postgresql_database_opens_whole() {
    let Some(storage) = Storage::postgres() else { return };
    let dump = read("postgres.sql");
    // A line that begins with a backslash is for psql.
    let statements: Vec<_> = dump.lines().filter(|line| !line.starts_with('\\')).collect();
    execute(&storage.url(), &statements.join("\n"));
    assert_opens_whole(&storage);
}

#[test]
fn a_backup_restores_whole_into_either_database() {
    on_both_databases(|storage| {
        let backup = read("backup.jsonl");
        RUNTIME.block_on(dvaoka_server::restore(&storage.database, backup.as_bytes())).unwrap();
        assert_opens_whole(storage);
    });
}

#[test]
fn a_progress_file_imports_whole() {
    let storage = Storage::sqlite();
    let node = start(&storage, false);
    let (browser, file) = (node.browser(), read("progress.json"));
    let list = browser.send("POST", "/api/learners/import", &file).expect(200);
    let learner = list["learners"].as_array().unwrap().last().unwrap();
    assert_eq!(
        (&learner["name"], &learner["lessons_done"], &learner["problems_solved"]),
        (&json!("Юрій"), &json!(3), &json!(2))
    );
    let now = browser.get(&format!("/api/learners/{}/export", learner["id"].as_str().unwrap()));
    let mut differences = Vec::new();
    compare(&serde_json::from_str(&file).unwrap(), &now.json(), "progress", &mut differences);
    assert_eq!(differences, [""; 0]);
}
