//! A device with no server answers as a server does, and loses nothing.

use std::collections::{BTreeMap, BTreeSet};

use futures_util::future::join;
use serde_json::{Value, json};

use crate::{
    harness::{Answer, RUNTIME, Storage},
    phone::Phone,
    sets::THREE,
};

/// The routes that are about other people, or about the server itself.
const SERVER_ONLY: [&str; 11] = [
    "GET /healthz",
    "GET /metrics",
    "GET /api/site",
    "PUT /api/site/network",
    "POST /api/sync",
    "POST /api/games/{id}/join",
    "GET /api/learners/{id}/devices",
    "POST /api/learners/{id}/devices",
    "DELETE /api/learners/{id}/devices/{device}",
    "POST /api/learners/link",
    // It takes over what the first release's pages kept, and those all had a server.
    "POST /api/drafts/import",
];
/// So does every route under these.
const SERVER_ONLY_GROUPS: [&str; 3] = [" /api/classes", " /api/tournaments", " /api/club"];
/// These stream, or need a network's file or a class, and have tests of their own.
const TESTED_APART: [&str; 7] = [
    "POST /api/homework",
    "GET /api/games/{id}/live",
    "POST /api/analysis",
    "POST /api/networks",
    "DELETE /api/networks/{name}",
    "GET /api/network-choice",
    "PUT /api/network-choice",
];

const RECORD: &str = "(;SZ[7]PB[Оля];B[dd];W[dc];B[aa];W[cd];B[gg];W[ed];B[ga];W[de])";
const LINK: &str = "100196GWJd2mRLQ7BEUEa8SmWNHQas";

/// A method, a path and a body. `$name` in them is a value that an earlier answer gave, and
/// `> name pointer` keeps one.
const SCRIPT: &str = r#"
GET /api/me
GET /api/course
GET /api/lessons/capture
GET /api/lessons/nothing
GET /api/reference/rules
POST /api/lessons/capture/one/hint {}
POST /api/lessons/capture/one/answer {"at":"A1"}
POST /api/lessons/capture/one/answer {"at":"D3"}
POST /api/lessons/ko/take/done
GET /api/course
GET /api/problems/next?theme=capture > problem /id
GET /api/problems/$problem?variant=3
POST /api/problems/$problem/hint {}
POST /api/problems/$problem/answer {"at":"A1"}
POST /api/problems/$problem/result {"solved":true}
POST /api/problems {"rows":["...",".O.","..."],"turn":"black","goal":"best","answers":["A1"]}
GET /api/problems
GET /api/worksheet?theme=snapback
GET /api/problems/run?seed=7&step=20
POST /api/problems/run {"solved":4}
GET /api/problems
POST /api/games/preview {"size":13,"handicap":2}
POST /api/games {"size":99}
POST /api/games {"opponent":"computer","color":"black"} > coached /id
GET /api/games/$coached/warning
POST /api/games {"size":5,"komi":0.5,"key":"k"} > game /id
POST /api/games {"size":5,"komi":0.5,"key":"k"} > token /token
POST /api/games/$game/actions {"type":"move","at":"C3"}
POST /api/games/$game/actions {"type":"move","at":"C3"}
POST /api/games/$game/actions {"type":"move","at":"A1","version":0}
POST /api/games/$game/actions {"type":"move","at":"A1","version":1}
POST /api/games/$game/actions {"type":"move","at":"B2"}
GET /api/games/$game/hint
GET /api/games/$game/estimate
GET /api/games/$game/advice
POST /api/games/$game/actions {"type":"pass"}
POST /api/games/$game/actions {"type":"pass"}
GET /api/games/$game/loose-ends
POST /api/games/$game/eyes {"at":"C3"}
POST /api/games/$game/why {"at":"A1","moves":[]}
POST /api/games/$game/actions {"type":"accept"}
POST /api/games/$game/seat
GET /api/games/$game
GET /api/games/$game/positions/2
GET /api/games/$game/positions/99
GET /api/games/$game/sgf
GET /api/games
GET /api/suggestion
POST /api/placement {"seed":3,"solved":[true,false]}
POST /api/placement {"rank":"12k"}
GET /api/rank
GET /api/today?zone=120
POST /api/games {"opponent":"computer","rank":"13k"}
POST /api/games/$game/review > played /id
POST /api/reviews RECORD > review /id
GET /api/reviews/$review > number /findings/moments/0/number
GET /api/reviews/$review?color=white
POST /api/reviews/$review/position {"after":3}
POST /api/reviews/$review/retry {"number":$number,"at":"B5"}
GET /api/reviews/$review/page
GET /api/reviews/$played
GET /api/habits
GET /api/networks
PUT /api/network-choice {"name":"b6c96"}
POST /api/networks?file=a.bin.gz nonsense
POST /api/qr {"text":"go"}
POST /api/messages {"text":"LINK"} > letter /id
GET /api/games/$letter
POST /api/messages {"text":"/m/100"}
POST /api/study/open RECORD
POST /api/study/open nonsense
POST /api/study/tree RECORD
POST /api/study/position RECORD
POST /api/study/count RECORD
POST /api/study/diagram?coordinates=true RECORD
POST /api/records?name=a.sgf RECORD > record /id
PUT /api/records/$record?version=1&name=b.sgf RECORD
PUT /api/records/$record?version=1&name=c.sgf RECORD
GET /api/records/$record
GET /api/records?text=%D0%BE%D0%BB%D1%8F
GET /api/records?text=nobody
POST /api/drafts/open {"source":"record/$record"} > draft /id
PATCH /api/drafts/$draft/games/0 {"key":"a","since":0,"node":1,"edit":{"type":"play","at":"B2"}}
PATCH /api/drafts/$draft/games/0 {"key":"a","since":0,"node":1,"edit":{"type":"play","at":"B2"}}
GET /api/drafts
GET /api/drafts/$draft/games
GET /api/drafts/$draft/games/0?since=0
GET /api/drafts/$draft/games/0/nodes/9
POST /api/drafts/$draft/save
GET /api/drafts/$draft/sgf
GET /api/drafts/$draft
POST /api/library?name=All&file=a.sgf RECORD
POST /api/library?file=b.sgf nonsense
GET /api/library?size=9&from=1
GET /api/library?player=%D0%BE%D0%BB%D1%8F
POST /api/library/search {"size": "9", "stones": []}
POST /api/library/mine?player=%D0%BE%D0%BB%D1%8F
POST /api/study/guess?after=1&at=A1 RECORD
DELETE /api/records/$record
POST /api/study/life?at=B2 THREE
POST /api/study/life?at=J9 THREE
POST /api/sets?name=Corner&file=1.sgf THREE > set /id
POST /api/sets?into=$set&position=true RECORD
GET /api/sets
GET /api/sets/$set/problems/next > entry /id
POST /api/sets/$set/problems/$entry/hint {}
POST /api/sets/$set/problems/$entry/answer {"at":"B1"}
POST /api/sets/$set/problems/$entry/answer {"at":"A1"}
POST /api/sets/$set/problems/$entry/result {"solved":false}
GET /api/sets/$set/problems/nothing
GET /api/sets/$set
GET /api/sets/$set/worksheet
GET /api/drafts/$draft
POST /api/drafts?name=d.sgf RECORD > file /id
DELETE /api/drafts/$file
GET /api/me > me /id
PATCH /api/learners/$me {"name":"Оля"}
GET /api/learners/$me/export > export
POST /api/learners/import $export
POST /api/learners/import {}
POST /api/learners {"name":"Тарас"}
POST /api/learners/import?into=new $export
DELETE /api/learners/$me?everything=true
GET /api/learners
GET /api/games/$game
GET /api/games > last /games/0/id
DELETE /api/games/$last
"#;

type Send<'a> = &'a dyn Fn(&str, &str, &str, &str) -> Answer;

/// An answer without what chance and the clock put into it.
fn steady(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            for name in ["token", "time", "created", "updated", "finished", "played", "due", "at"] {
                fields
                    .get_mut(name)
                    .filter(|it| it.is_number() || name == "token")
                    .map(Value::take);
            }
            fields.remove("journal");
            for name in ["id", "record"] {
                fields
                    .get_mut(name)
                    .filter(|it| it.as_str().is_some_and(|id| id.len() == 22))
                    .map(Value::take);
            }
            fields.values_mut().for_each(steady);
            // Their order is that of their ids.
            fields
                .get_mut("games")
                .and_then(Value::as_array_mut)
                .into_iter()
                .for_each(|games| games.sort_by_key(Value::to_string));
        }
        Value::Array(values) => values.iter_mut().for_each(steady),
        Value::String(text) => {
            for date in ["DT[", " · "] {
                if let Some((before, after)) = text.split_once(date) {
                    *text = format!("{before}{}", &after[10..]);
                }
            }
        }
        _ => {}
    }
}

fn run_script(send: Send<'_>) -> Vec<(&'static str, u16, Value)> {
    let mut kept = BTreeMap::<&str, String>::new();
    let step = |line: &'static str| {
        let (request, keeping) = line.split_once(" > ").unwrap_or((line, ""));
        let request =
            request.replace("RECORD", RECORD).replace("LINK", LINK).replace("THREE", THREE);
        let request =
            kept.iter().fold(request, |it, (name, value)| it.replace(&format!("${name}"), value));
        let mut parts = request.splitn(3, ' ');
        let [method, path, body] = [(); 3].map(|()| parts.next().unwrap_or_default());
        let answer = send(method, path, body, kept.get("token").map_or("", |it| it));
        let last = answer.text.lines().last().and_then(|line| serde_json::from_str(line).ok());
        let mut value: Value = last.unwrap_or(answer.text.into());
        if !keeping.is_empty() {
            let (name, pointer) = keeping.split_once(' ').unwrap_or((keeping, ""));
            let found = value.pointer(pointer).unwrap_or_else(|| panic!("{line}: {value}"));
            kept.insert(name, found.as_str().map_or_else(|| found.to_string(), str::to_owned));
        }
        steady(&mut value);
        (line, answer.status, value)
    };
    SCRIPT.trim().lines().map(step).collect()
}

#[test]
fn a_device_answers_as_a_server_does() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let (browser, phone) = (node.browser(), Phone::new());
    let served = run_script(&|method, path, body, token| {
        browser.with("authorization", &format!("Bearer {token}")).send(method, path, body)
    });
    let alone = run_script(&|method, path, body, _| phone.send(method, path, body));
    for (served, alone) in served.iter().zip(&alone) {
        assert_eq!(alone, served);
    }

    // A new route must work on the device too, unless it is listed as needing a server.
    let done: Vec<_> =
        alone.iter().filter(|(_, status, _)| *status < 300).map(|(line, ..)| line).collect();
    let fits = |route: &str, line: &str| {
        let asked = line.split([' ', '?']).take(2).collect::<Vec<_>>().join(" ");
        route.split('/').count() == asked.split('/').count()
            && route.split('/').zip(asked.split('/')).all(|(a, b)| a == b || a.starts_with('{'))
    };
    let description = browser.get("/api/openapi.json").expect(200);
    let routes = description["paths"].as_object().unwrap().iter().flat_map(|(path, methods)| {
        methods
            .as_object()
            .unwrap()
            .keys()
            .map(move |method| format!("{} {path}", method.to_uppercase()))
    });
    let routes = routes.filter(|route| !SERVER_ONLY_GROUPS.iter().any(|it| route.contains(it)));
    let untried: BTreeSet<_> =
        routes.filter(|route| !done.iter().any(|line| fits(route, line))).collect();
    assert_eq!(untried, SERVER_ONLY.iter().chain(&TESTED_APART).map(ToString::to_string).collect());
}

#[test]
fn what_needs_other_people_says_so() {
    let phone = Phone::new();
    assert_eq!(
        phone.post("/api/games", json!({"opponent": "friend"})).refusal(),
        "501 needs_server"
    );
    assert_eq!(
        phone.post("/api/learners/link", json!({"secret": "x"})).refusal(),
        "501 needs_server"
    );
    assert!(phone.hardware.store.borrow().is_empty());
}

#[test]
fn the_computer_replies_as_it_would_on_a_server() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let player = node.browser().new_game(json!({"opponent": "computer", "level": 3}));
    let phone = Phone::installed(&player.browser);
    let (mut live, has_replied) = (player.watch(), |game: &Value| game["version"] == 2);
    player.play("E5");
    phone.play(&player.path(""), "E5");
    assert_eq!(
        phone.watch(&player.path(""), has_replied)["moves"],
        live.until(has_replied)["moves"]
    );
}

#[test]
fn analysis_sends_news_until_it_is_left() {
    let (phone, (sender, mut lines)) = (Phone::new(), tokio::sync::mpsc::unbounded_channel());
    let line = |text: &str| sender.send(serde_json::from_str::<Value>(text).unwrap()).unwrap();
    let first = RUNTIME.block_on(async {
        tokio::select! {
            ended = phone.ask("POST", "/api/analysis", RECORD.as_bytes(), &line) => panic!("{ended:?}"),
            first = lines.recv() => first.unwrap(),
        }
    });
    assert_eq!(first["ownership"].as_array().unwrap().len(), 49);
}

#[test]
fn a_full_store_refuses_the_move_and_keeps_the_game() {
    let phone = Phone::new();
    let game = phone.new_game(json!({"opponent": "computer"}));
    phone.play(&game, "E5");
    phone.hardware.is_full.set(true);
    let before = phone.hardware.store.borrow().clone();
    assert_eq!(phone.act(&game, "undo").refusal(), "507 device_full");
    assert_eq!(phone.watch(&game, |game| game["version"] == 2)["error"]["code"], "device_full");
    assert_eq!(phone.get(&game).expect(200)["moves"], json!(["E5"]));
    assert_eq!(*phone.hardware.store.borrow(), before);

    phone.hardware.is_full.set(false);
    assert_eq!(phone.watch(&game, |game| game["version"] == 2)["turn"], "black");
}

#[test]
fn an_edit_that_was_not_stored_is_not_shown() {
    let phone = Phone::new();
    let draft = phone.send("POST", "/api/drafts", "(;SZ[9])").expect(200);
    let path = format!("/api/drafts/{}", draft["id"].as_str().unwrap());
    let edit = json!({"key": "a", "since": 0, "node": 0, "edit": {"type": "play", "at": "B2"}});
    phone.hardware.is_full.set(true);
    assert_eq!(phone.send("PATCH", &format!("{path}/games/0"), edit.to_string()).status, 507);
    assert!(!phone.get(&format!("{path}/sgf")).text.contains("B["));
}

#[test]
fn of_two_tabs_that_end_play_at_once_one_does() {
    let (phone, pass) = (Phone::new(), json!({"type": "pass", "version": 2}).to_string());
    let (other, game) = (phone.other_tab(), phone.new_game(json!({"size": 19})));
    phone.play(&game, "K10 pass");
    // The judge takes several slices, in which the other tab reads the same game.
    let path = format!("{game}/actions");
    let [first, second] =
        [&phone, &other].map(|tab| tab.ask("POST", &path, pass.as_bytes(), &|_| {}));
    let (first, second) = RUNTIME.block_on(join(first, second));
    assert_eq!(BTreeSet::from([first.status, second.status]), [200, 409].into());
    assert_eq!(other.get(&game).expect(200)["version"], 3);
}

#[test]
fn a_clock_runs_only_while_its_game_is_open() {
    let phone = Phone::new();
    let game = phone.new_game(json!({"clock": {"type": "absolute", "main": 60}}));
    phone.play(&game, "E5 C3");
    let now = &phone.hardware.now;
    now.set(now.get() + 3_600_000);
    let showing = phone.get(&game).expect(200)["clocks"]["black"]["showing"].as_i64().unwrap();
    assert!(showing > 59_000, "{showing}");

    let opened = now.get();
    assert_eq!(phone.watch(&game, |game| game["phase"] == "finished")["result"], "W+T");
    assert!((59_000..61_000).contains(&(now.get() - opened)), "{}", now.get() - opened);
}

#[test]
fn one_damaged_game_hides_no_other() {
    let phone = Phone::new();
    let (broken, whole) = (phone.new_game(json!({})), phone.new_game(json!({})));
    phone.hardware.store.borrow_mut().insert(broken.replace("/api/games", "log"), "{".into());
    assert_eq!(phone.get(&broken).refusal(), "500 internal");
    phone.play(&whole, "E5");
    let me = phone.get("/api/me").expect(200)["id"].as_str().unwrap().to_owned();
    let file = phone.get(&format!("/api/learners/{me}/export")).expect(200);
    assert_eq!(file["games"].as_array().unwrap().len(), 1);
    assert_eq!(phone.send("DELETE", &broken, "").status, 204);
}

/// The fixture is never edited: it is what phones hold.
#[test]
fn the_first_version_of_the_store_opens_whole() {
    let phone = Phone::new();
    phone
        .hardware
        .store
        .replace(serde_json::from_str(include_str!("../fixtures/device-1.json")).unwrap());
    let players = phone.get("/api/learners").expect(200);
    assert_eq!(players["learners"][0]["name"], "Оля");
    assert_eq!(phone.get("/api/course").expect(200)["next"]["lesson"], "capture");
    let games = phone.get("/api/games").expect(200)["games"].as_array().unwrap().clone();
    let opened = games
        .iter()
        .map(|game| phone.get(&format!("/api/games/{}", game["id"].as_str().unwrap())).expect(200));
    let moves: Vec<_> =
        opened.map(|game| (game["moves"].clone(), game["result"].clone())).collect();
    let expected = [
        (json!(["E5"]), Value::Null),
        (json!(["H8"]), Value::Null),
        (json!(["E5", "C3"]), Value::Null),
        (json!(["C3", "pass", "pass"]), json!("B+24.5")),
    ];
    assert_eq!(moves, expected);
    let file = phone
        .get(&format!("/api/learners/{}/export", players["learners"][0]["id"].as_str().unwrap()));
    assert!(file.expect(200)["reviews"][0]["findings"].is_string());
    assert_eq!(
        phone.get("/api/records?text=a.sgf").expect(200)["records"][0]["preview"]["about"]["black"],
        "Оля"
    );
    let draft = phone.get("/api/drafts").expect(200)[0]["id"].as_str().unwrap().to_owned();
    assert!(phone.get(&format!("/api/drafts/{draft}/sgf")).text.contains("B[bh]"));
}
