//! What a player did offline joins their data on the server, once.

use serde_json::{Value, json};

use crate::{
    harness::{Browser, Node, Storage, eventually, on_both_databases},
    phone::Phone,
};

const RECORD: &str = "(;SZ[5];B[cc];W[aa])";

fn shared(storage: &Storage) -> Node {
    storage.start_with(|config| config.public_url = Some("https://go.example".into()))
}

fn id_in(answer: &Value) -> String {
    answer["id"].as_str().unwrap().to_owned()
}

/// The moves of each game in a list, in a fixed order.
fn games(get: impl Fn(&str) -> Value) -> Vec<String> {
    let moves = |game: &Value| {
        let moves: Vec<String> =
            serde_json::from_value(get(&format!("/api/games/{}", id_in(game)))["moves"].take())
                .unwrap();
        moves.join(" ")
    };
    let mut all: Vec<_> =
        get("/api/games")["games"].as_array().unwrap().iter().map(moves).collect();
    all.sort();
    all
}

#[track_caller]
fn assert_games(browser: &Browser, phones: &[&Phone], expected: &[&str]) {
    assert_eq!(games(|path| browser.get(path).expect(200)), expected);
    for phone in phones {
        assert_eq!(games(|path| phone.get(path).expect(200)), expected);
    }
}

/// Another browser of the same player.
fn linked(node: &Node, browser: &Browser) -> Browser {
    let me = id_in(&browser.get("/api/me").expect(200));
    let link = browser.post(&format!("/api/learners/{me}/devices"), json!({})).expect(201);
    let other = node.browser();
    other.post("/api/learners/link", link).expect(200);
    other
}

fn edit(key: &str, at: &str) -> String {
    json!({"key": key, "since": 0, "node": 0, "edit": {"type": "play", "at": at}}).to_string()
}

#[test]
fn everything_done_offline_arrives_once_though_an_answer_is_lost() {
    on_both_databases(|storage| {
        let node = shared(storage);
        let browser = node.browser();
        let phone = Phone::installed(&browser);
        phone.post("/api/lessons/capture/one/answer", json!({"at": "D3"})).expect(200);
        let game = phone.new_game(json!({"size": 5, "komi": 0.5}));
        phone.play(&game, "C3 pass pass accept");
        let review = format!(
            "/api/reviews/{}",
            id_in(&phone.send("POST", &format!("{game}/review"), "").expect(200))
        );
        phone.get(&review).expect(200);
        let record = id_in(&phone.send("POST", "/api/records?name=a.sgf", RECORD).expect(201));
        let draft = phone.post("/api/drafts/open", json!({"source": format!("record/{record}")}));
        let draft = format!("/api/drafts/{}", id_in(&draft.expect(200)));
        phone.send("PATCH", &format!("{draft}/games/0"), edit("a", "B2")).expect(200);
        phone.post("/api/learners", json!({"name": "Тарас"})).expect(201);
        phone.play(&phone.new_game(json!({"game": "dots"})), "H8");

        phone.hardware.loses_answer.set(true);
        assert_eq!(phone.send("POST", "/api/device/sync", "").refusal(), "501 needs_server");
        assert_eq!(phone.sync(), json!({"sent": 7, "moved": {}, "refused": {}}));
        assert_eq!(phone.sync()["sent"], 0);

        assert_games(&browser, &[&phone], &["C3 pass pass", "H8"]);
        assert_eq!(browser.get(&game).expect(200)["result"], "B+24.5");
        for path in [
            "/api/me",
            "/api/learners",
            "/api/records",
            "/api/drafts",
            &format!("{draft}/sgf"),
            &review,
        ] {
            assert_eq!(browser.get(path).text.trim(), phone.get(path).text.trim(), "{path}");
        }
        assert_eq!(browser.get("/api/records").expect(200)["records"].as_array().unwrap().len(), 1);
        assert_eq!(browser.get("/api/me").expect(200)["name"], "Тарас");
        assert_eq!(browser.post(&format!("{draft}/save"), json!({})).expect(200)["record"], record);
    });
}

#[test]
fn two_devices_of_one_player_both_keep_what_they_did() {
    on_both_databases(|storage| {
        let node = shared(storage);
        let browser = node.browser();
        let begun = browser.new_game(json!({}));
        begun.play("E5");
        let (first, second) =
            (Phone::installed(&browser), Phone::installed(&linked(&node, &browser)));
        let me = format!("/api/learners/{}", id_in(&first.get("/api/me").expect(200)));
        first.play(&begun.path(""), "C3");
        first.send("PATCH", &me, r#"{"name":"Оля"}"#).expect(200);
        first.post("/api/lessons/capture/one/answer", json!({"at": "D3"})).expect(200);
        second.play(&begun.path(""), "G7 G3");
        second.post("/api/lessons/ko/take/answer", json!({"at": "D4"})).expect(200);

        assert_eq!(first.sync()["moved"], json!({}));
        second.hardware.loses_answer.set(true);
        second.send("POST", "/api/device/sync", "");
        let moved = second.sync()["moved"][&begun.id].as_str().unwrap().to_owned();
        first.sync();
        assert_games(&browser, &[&first, &second], &["E5 C3", "E5 G7 G3"]);
        assert_eq!(browser.get(&format!("/api/games/{moved}")).expect(200)["version"], 3);
        let file = browser.get(&format!("{me}/export")).expect(200);
        assert_eq!(file["lessons"], json!({"capture": ["one"], "ko": ["take"]}));
        assert_eq!(second.get("/api/me").expect(200)["name"], "Оля");
    });
}

#[test]
fn a_move_made_during_an_exchange_is_not_overwritten() {
    let storage = Storage::sqlite();
    let node = shared(&storage);
    let (browser, phone) = (node.browser(), Phone::new());
    let game = phone.new_game(json!({}));
    phone.play(&game, "E5");
    let (tab, path) = (phone.other_tab(), game.clone());
    phone.hardware.meanwhile.set(Some(Box::new(move |offer| {
        tab.play(&path, "C3");
        offer
    })));
    phone.hardware.server.replace(Some(browser.clone()));
    phone.sync();
    assert_games(&browser, &[&phone], &["E5 C3"]);
    assert_eq!(phone.get("/api/learners").json(), browser.get("/api/learners").json());
}

#[test]
fn the_server_takes_no_game_that_it_would_not_have_allowed() {
    let storage = Storage::sqlite();
    let node = shared(&storage);
    let forgeries = [
        (r#""at":"C3""#, r#""at":"Z9""#),
        ("B+24.5", "W+24.5"),
        (r#""at":"C3""#, r#""at":"C3","end":{"result":"B+R","at":1}"#),
        (r#""opponent":"local""#, r#""opponent":"friend""#),
    ];
    for (truth, lie) in forgeries {
        let browser = node.browser();
        let phone = Phone::installed(&browser);
        phone.play(&phone.new_game(json!({"size": 5, "komi": 0.5})), "C3 pass pass accept");
        phone.post("/api/lessons/capture/one/answer", json!({"at": "D3"})).expect(200);
        phone.hardware.meanwhile.set(Some(Box::new(move |offer| {
            assert!(offer.contains(truth), "{offer}");
            offer.replace(truth, lie)
        })));
        let outcome = phone.sync();
        assert_eq!(
            (outcome["refused"].as_object().unwrap().len(), &outcome["sent"]),
            (1, &json!(1)),
            "{lie}"
        );
        assert_games(&browser, &[], &[]);
        // What was refused has stayed on the device.
        phone.sync();
        assert_games(&browser, &[&phone], &["C3 pass pass"]);
    }
}

#[test]
fn a_device_gets_at_nobody_elses_things_by_naming_them() {
    on_both_databases(|storage| {
        let node = shared(storage);
        let (owner, stranger) = (node.browser(), node.browser());
        let game = owner.new_game(json!({}));
        game.play("E5");
        let record = id_in(&owner.send("POST", "/api/records", RECORD).expect(201));
        let draft = format!(
            "/api/drafts/{}",
            id_in(&owner.send("POST", "/api/drafts", RECORD).expect(200))
        );
        let before = |browser: &Browser| {
            ["/api/games", "/api/learners", "/api/records", &draft]
                .map(|path| browser.get(path).text)
        };
        let untouched = before(&owner);

        // The phone has the owner's ids, and another cookie.
        let phone = Phone::installed(&owner);
        phone.hardware.server.replace(Some(stranger.clone()));
        phone.play(&game.path(""), "C3");
        phone.send("PUT", &format!("/api/records/{record}?version=1"), "(;SZ[9])").expect(200);
        phone.send("PATCH", &format!("{draft}/games/0"), edit("a", "B2")).expect(200);
        phone.sync();
        assert_eq!(before(&owner), untouched);
        assert_games(&stranger, &[&phone], &["E5 C3"]);
        assert_ne!(stranger.get("/api/me").json()["id"], owner.get("/api/me").json()["id"]);
        assert_eq!(stranger.get("/api/drafts").json().as_array().unwrap().len(), 1);

        let me = id_in(&owner.get("/api/me").expect(200));
        let keys = [
            format!("player/{me}"),
            format!("game/{me}/{}", game.id),
            format!("record/{record}"),
            draft.replace("/api/drafts", "draft"),
        ];
        let items = keys.map(|key| json!({"key": key, "stamp": "", "body": null}));
        let reply =
            node.browser().post("/api/sync", json!({"items": items, "have": {}, "current": me}));
        assert_eq!(reply.expect(200)["items"], json!([]));
        assert_eq!(before(&owner), untouched);
    });
}

#[test]
fn deletions_travel_both_ways_and_spare_newer_work() {
    let storage = Storage::sqlite();
    let node = shared(&storage);
    let browser = node.browser();
    let [here, there, kept] = ["A1", "B2", "C3"].map(|at| {
        let game = browser.new_game(json!({}));
        game.play(at);
        game.path("")
    });
    let [stale, edited] = [(); 2].map(|()| {
        format!("/api/records/{}", id_in(&browser.send("POST", "/api/records", RECORD).expect(201)))
    });
    let phone = Phone::installed(&browser);
    for path in [&here, &stale, &edited] {
        assert_eq!(phone.send("DELETE", path, "").status, 204);
    }
    assert_eq!(browser.send("DELETE", &there, "").status, 204);
    browser.send("PUT", &format!("{edited}?version=1"), "(;SZ[9])").expect(200);
    phone.sync();
    assert_games(&browser, &[&phone], &["C3"]);
    assert_eq!(
        [&stale, &edited].map(|path| (browser.get(path).status, phone.get(path).status)),
        [(404, 404), (200, 200)]
    );

    let me = id_in(&browser.get("/api/me").expect(200));
    browser.send("DELETE", &format!("/api/learners/{me}?everything=true"), "");
    phone.sync();
    assert_eq!(phone.get(&kept).status, 404);
    assert!(
        !phone
            .hardware
            .store
            .borrow()
            .keys()
            .any(|key| key.contains(&me) || key.starts_with("log/"))
    );
}

#[test]
fn a_record_and_a_draft_changed_on_both_sides_are_kept_twice() {
    let storage = Storage::sqlite();
    let node = shared(&storage);
    let browser = node.browser();
    let record = id_in(&browser.send("POST", "/api/records", RECORD).expect(201));
    let record = format!("/api/records/{record}?version=1");
    let draft = id_in(&browser.send("POST", "/api/drafts", RECORD).expect(200));
    let (phone, path) = (Phone::installed(&browser), format!("/api/drafts/{draft}"));
    browser.send("PUT", &record, "(;SZ[9])").expect(200);
    browser.send("PATCH", &format!("{path}/games/0"), edit("a", "B2")).expect(200);
    phone.send("PUT", &record, "(;SZ[13])").expect(200);
    phone.send("PATCH", &format!("{path}/games/0"), edit("b", "D4")).expect(200);
    let moved = phone.sync()["moved"][&draft].as_str().unwrap().to_owned();

    assert_eq!(browser.get("/api/records").expect(200)["records"].as_array().unwrap().len(), 2);
    for (id, mv) in [(draft, "B[bd]"), (moved, "B[db]")] {
        let sgf = phone.get(&format!("/api/drafts/{id}/sgf")).text;
        assert!(sgf.contains(mv), "{sgf}");
        assert_eq!(browser.get(&format!("/api/drafts/{id}/sgf")).text, sgf);
    }
}

#[test]
fn following_an_edit_fetches_only_the_edit() {
    let storage = Storage::sqlite();
    let node = shared(&storage);
    let browser = node.browser();
    let long = format!("(;SZ[9]C[{}])", "x".repeat(50_000));
    let draft = id_in(&browser.send("POST", "/api/drafts", long).expect(200));
    let phone = Phone::installed(&browser);
    browser.send("PATCH", &format!("/api/drafts/{draft}/games/0"), edit("a", "B2")).expect(200);
    phone.send("POST", &format!("/api/device/sync?about={draft}"), "").expect(200);
    assert!(phone.hardware.bytes_fetched.get() < 2000);
    assert!(phone.get(&format!("/api/drafts/{draft}/sgf")).text.contains("B[bh]"));
}

#[test]
fn a_server_that_has_lost_its_database_gets_everything_back() {
    let (old, new) = (Storage::sqlite(), Storage::sqlite());
    let (old, new) = (shared(&old), shared(&new));
    let browser = old.browser();
    browser.new_game(json!({})).play("E5");
    let phone = Phone::installed(&browser);
    phone.hardware.server.replace(Some(browser.on(&new)));
    phone.sync();
    assert_games(&browser.on(&new), &[&phone], &["E5"]);
}

#[test]
fn more_than_one_batch_goes_each_way() {
    let storage = Storage::sqlite();
    let node = shared(&storage);
    let browser = node.browser();
    let phone = Phone::installed(&browser);
    for number in 0..5 {
        phone
            .send("POST", "/api/records", format!("(;GN[{number}]C[{}])", "x".repeat(600_000)))
            .expect(201);
    }
    assert_eq!(phone.sync()["sent"], 5);
    let list = browser.get("/api/records").expect(200);
    assert_eq!(list["records"].as_array().unwrap().len(), 5);
    let ids = |list: Value| {
        list["records"]
            .as_array()
            .unwrap()
            .iter()
            .map(id_in)
            .collect::<std::collections::BTreeSet<_>>()
    };
    assert_eq!(ids(Phone::installed(&browser).get("/api/records").expect(200)), ids(list));
}

#[test]
fn a_game_that_arrives_goes_on_at_once_and_nobody_loses_on_time() {
    let storage = Storage::sqlite();
    let node = shared(&storage);
    let (browser, phone) = (node.browser(), Phone::new());
    phone.hardware.now.set(1000);
    let timed = phone.new_game(json!({"clock": {"type": "absolute", "main": 600}}));
    phone.play(&timed, "E5 C3");
    let owed = phone.new_game(json!({"opponent": "computer", "color": "white"}));
    phone.hardware.server.replace(Some(browser.clone()));
    phone.sync();

    let seat = browser.seated(&browser.post(&format!("{timed}/seat"), json!({})).expect(200));
    let game = seat.play("G7");
    assert!(game["clocks"]["black"]["showing"].as_i64().unwrap() > 500_000, "{game}");
    eventually(|| (browser.get(&owed).expect(200)["version"] == 1).then_some(()));
}

#[test]
fn a_game_between_friends_is_copied_only_once_it_is_over() {
    let storage = Storage::sqlite();
    let node = shared(&storage);
    let (black, white) = node.browser().pair(&node.browser(), json!({}));
    let phone = Phone::installed(&black.browser);
    assert_eq!(phone.get(&black.path("")).status, 404);
    white.play("resign");
    phone.sync();
    assert_eq!(phone.get(&black.path("")).expect(200)["result"], "B+R");
    assert_eq!(phone.act(&black.path(""), "rematch").refusal(), "501 needs_server");
}

#[test]
fn one_file_moves_a_player_between_a_phone_and_a_server() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let (browser, phone, other) = (node.browser(), Phone::new(), Phone::new());
    phone.post("/api/learners", json!({"name": "Оля"})).expect(201);
    phone.play(&phone.new_game(json!({})), "E5 C3");
    let export = |me: Value| format!("/api/learners/{}/export", id_in(&me));
    let file = phone.get(&export(phone.get("/api/me").json())).text;
    browser.send("POST", "/api/learners/import", file).expect(200);
    browser.new_game(json!({})).play("G7");
    let file = browser.get(&export(browser.get("/api/me").json())).text;
    for phone in [&phone, &other, &other] {
        phone.send("POST", "/api/learners/import", &file).expect(200);
    }
    assert_games(&browser, &[&phone, &other], &["E5 C3", "G7"]);
}

#[test]
fn two_friends_play_by_message_on_one_server() {
    let storage = Storage::sqlite();
    let node = shared(&storage);
    let (black, friend) = (node.browser().new_game(json!({"opponent": "message"})), node.browser());
    let link = |game: Value| json!({"text": game["message"]["code"]});
    let first = link(black.play("E5"));
    let id = id_in(&friend.post("/api/messages", first.clone()).expect(200));
    let white =
        friend.seated(&friend.post(&format!("/api/games/{id}/seat"), json!({})).expect(200));
    assert_eq!(white.browser.get(&white.path("/hint")).refusal(), "422 no_advice");
    black.browser.post("/api/messages", link(white.play("C3"))).expect(200);
    assert_eq!(black.game()["moves"], json!(["E5", "C3"]));
    // Whoever else is sent the link gets a copy of their own.
    assert_ne!(id_in(&node.browser().post("/api/messages", first).expect(200)), id);
}
