//! Games at one screen.

use serde_json::{Value, json};

use crate::harness::{Storage, on_both_databases};

/// Two walls on 5×5, with a hopeless black stone behind White's.
const WALLS: &str = "B1 C1 B2 C2 B3 C3 B4 C4 B5 C5 E3";

#[test]
fn a_game_is_played_counted_listed_and_downloaded() {
    on_both_databases(|storage| {
        let node = storage.start();
        let browser = node.browser();
        let player = browser.new_game(json!({"size": 5, "name": "Оля ]\\"}));
        let mut counting = player.play(&format!("{WALLS} pass pass"));
        assert_eq!(counting["phase"], "counting");
        if counting["dead"] == json!([]) {
            counting = player.play("mark:E3");
        }
        assert_eq!(
            (&counting["dead"], &counting["score"]),
            (&json!(["E3"]), &json!({"black": 10.0, "white": 20.5}))
        );
        let revived = player.play("mark:E3");
        assert_eq!(revived["count"]["neutral"].as_array().unwrap().len(), 9);
        assert_eq!(player.play("mark:E3 accept")["result"], "W+10.5");
        assert_eq!(player.act("A1").refusal(), "422 finished");

        drop(node);
        let node = storage.start();
        let list = browser.on(&node).get("/api/games").expect(200);
        assert_eq!(
            (&list["games"][0]["id"], &list["games"][0]["result"]),
            (&json!(player.id), &json!("W+10.5"))
        );
        let sgf = node.browser().get(&player.path("/sgf")).text;
        for part in ["SZ[5]", "KM[5.5]", "RE[W+10.5]", "PB[Оля \\]\\\\]", ";B[be]", ";W[]"] {
            assert!(sgf.contains(part), "{part} in {sgf}");
        }
    });
}

#[test]
fn the_defaults_are_a_first_game_and_a_handicap_lowers_komi() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let facts = |settings: Value| {
        let game = node.browser().new_game(settings).game();
        json!([
            game["width"],
            game["height"],
            game["rules"],
            game["komi"],
            game["turn"],
            game["version"]
        ])
    };
    assert_eq!(facts(json!({})), json!([9, 9, "basic", 5.5, "black", 0]));
    assert_eq!(
        facts(json!({"size": "9x13", "rules": "japanese"})),
        json!([9, 13, "japanese", 6.5, "black", 0])
    );
    assert_eq!(facts(json!({"handicap": 2})), json!([9, 9, "basic", 0.5, "white", 0]));
    assert_eq!(
        facts(json!({"handicap": 2, "free_handicap": true, "komi": "-2,5"})),
        json!([9, 9, "basic", -2.5, "black", 0])
    );
    assert_eq!(node.browser().send("POST", "/api/games", "").status, 201);
}

#[test]
fn bad_settings_are_refused_and_store_nothing() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let browser = node.browser();
    let bad = json!([
        {"size": 26}, {"size": "9x1"}, {"size": 9.5}, {"size": []}, {"komi": 6.25}, {"rules": "ing"},
        {"handicap": 10}, {"handicap": -1}, {"size": 5, "handicap": 2}, {"opponent": "cat"}, {"level": 11},
        {"color": "red"}, {"capture_goal": 2}, {"name": "я".repeat(61)}, {"clock": {"type": "absolute", "main": 0}},
    ]);
    for settings in bad.as_array().unwrap() {
        assert_eq!(
            browser.post("/api/games", settings.clone()).refusal(),
            "422 invalid",
            "{settings}"
        );
    }
    for malformed in ["{", "[]", "{} {}", "size=9"] {
        assert_eq!(browser.send("POST", "/api/games", malformed).refusal(), "400 malformed");
    }
    assert_eq!(browser.get("/api/games").json()["games"], json!([]));
}

#[test]
fn an_illegal_move_is_named_explained_and_changes_nothing() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let player =
        node.browser().with("accept-language", "de, uk-UA;q=0.8").new_game(json!({"size": 5}));
    let game = player.play("B5 D4 C4 E5 A2 C5 B1 pass D5");
    let listed: Vec<_> = game["illegal"]
        .as_array()
        .unwrap()
        .iter()
        .map(|one| json!([one["at"], one["code"], one["stones"]]))
        .collect();
    assert_eq!(listed, [json!(["C5", "ko", ["D5"]]), json!(["A1", "suicide", ["A1"]])]);
    let refusals = ["C5", "A1", "B5", "F1", "A99", "I3", "move", "accept", "mark:B5"]
        .map(|word| player.act(word).refusal());
    assert_eq!(
        refusals.join(", "),
        "422 ko, 422 suicide, 422 occupied, 422 off_board, 422 off_board, 422 invalid, 422 invalid, 422 not_counting, 422 not_counting"
    );
    assert!(player.act("C5").json()["error"]["message"].as_str().unwrap().starts_with("Це ко"));
    assert_eq!(
        player.post("/actions", json!({"type": "pass", "color": "black"})).refusal(),
        "422 not_your_turn"
    );
    assert_eq!(
        player.post("/actions", json!({"type": "pass", "version": 8})).refusal(),
        "409 stale"
    );
    assert_eq!(player.game(), game);
}

#[test]
fn undo_resume_and_resign() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let player = node.browser().new_game(json!({}));
    assert_eq!(player.act("undo").refusal(), "422 nothing_to_undo");
    assert_eq!(player.play("A2 A1 B1")["captures"], json!({"black": 1, "white": 0}));
    let undone = player.play("undo");
    assert_eq!(
        (&undone["moves"], &undone["captures"]["black"], &undone["version"]),
        (&json!(["A2", "A1"]), &json!(0), &json!(4))
    );
    assert_eq!(player.browser.get(&player.path("/positions/1")).json()["rows"][8], ".........");
    let resumed = player.play("pass pass resume pass");
    assert_eq!((&resumed["phase"], &resumed["score"]), (&json!("playing"), &Value::Null));
    assert_eq!(player.play("resign")["result"], "B+R");
}

#[test]
fn only_the_games_own_token_acts_and_its_owner_can_get_another() {
    on_both_databases(|storage| {
        let node = storage.start();
        let browser = node.browser();
        let (player, mut other) = (browser.new_game(json!({})), browser.new_game(json!({})));
        other.id.clone_from(&player.id);
        assert_eq!(other.act("E5").refusal(), "403 no_seat");
        assert_eq!(
            browser.post(&player.path("/actions"), json!({"type": "pass"})).refusal(),
            "401 no_token"
        );
        browser.seated(&browser.post(&player.path("/seat"), json!({})).expect(200)).play("E5");
        assert_eq!(player.play("D5")["version"], 2);

        assert_eq!(browser.send("DELETE", &player.path(""), "").status, 204);
        assert_eq!(browser.get(&player.path("")).refusal(), "404 not_found");
    });
}

#[test]
fn a_watcher_sees_each_change_and_can_ask_again() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let player = node.browser().new_game(json!({}));
    let mut live = player.watch();
    assert_eq!(live.until(|_| true), player.game());
    player.play("E5 D5 undo");
    assert_eq!([(); 3].map(|()| live.until(|_| true)["version"].clone()), [1, 2, 3]);
    live.0.send("again".into()).unwrap();
    assert_eq!(live.until(|_| true)["version"], 3);
}

#[test]
fn a_game_at_the_limit_of_actions_can_only_be_resigned() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let player = node.browser().new_game(json!({}));
    crate::harness::execute(
        &storage.url(),
        r#"WITH RECURSIVE n (v) AS (SELECT 1 UNION ALL SELECT v + 1 FROM n WHERE v < 5000)
           INSERT INTO actions SELECT id, v, iif(v % 2, '{"by":"black","type":"move","at":"E5"}', '{"by":"white","type":"undo"}') FROM n, games;
           UPDATE games SET version = 5000"#,
    );
    let refused = player.act("E5");
    assert_eq!(refused.refusal(), "422 too_long");
    assert!(refused.text.contains("5000"));
    assert_eq!(player.play("resign")["result"], "W+R");
}
