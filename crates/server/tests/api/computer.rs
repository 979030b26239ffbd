//! Games against the computer, and its advice.

use serde_json::{Value, json};

use crate::harness::{Player, Storage, eventually, execute, on_both_databases};

/// Two walls on 7×7, and a hopeless white stone in Black's corner.
const FINISHED: &str = "C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 C6 D6 C7 D7 A2 F4 A6 F2 B4 F6 B2 A1";

fn my_turn(player: &Player, color: &str) -> Value {
    eventually(|| {
        Some(player.game()).filter(|game| game["turn"] == color || game["phase"] != "playing")
    })
}

#[test]
fn the_computer_answers_and_undo_takes_both_moves_back() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let player =
        node.browser().new_game(json!({"opponent": "computer", "level": 3, "color": "white"}));
    let opening = my_turn(&player, "white");
    assert_eq!(player.act("undo").refusal(), "422 nothing_to_undo");
    player.play("A1");
    assert_eq!(my_turn(&player, "white")["movers"], "BWB");
    assert_eq!(player.play("undo")["rows"], opening["rows"]);
}

#[test]
fn undo_cancels_the_thinking() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let player = node.browser().new_game(json!({"opponent": "computer", "level": 10, "size": 19}));
    player.play("D4 undo");
    let idle = "dvaoka_engine_jobs{priority=\"live\"} 0";
    eventually(|| player.browser.get("/metrics").text.contains(idle).then_some(()));
    assert_eq!(player.game()["moves"], json!([]));
}

#[test]
fn a_move_owed_from_before_a_restart_is_played_once() {
    on_both_databases(|storage| {
        let player = storage.start().browser().new_game(json!({"opponent": "computer"}));
        let entry = r#"{"by":"black","type":"move","at":"E5"}"#;
        execute(
            &storage.url(),
            &format!("INSERT INTO actions VALUES ('{}', 1, '{entry}')", player.id),
        );
        execute(&storage.url(), "UPDATE games SET version = 1, computer_since = updated");
        let nodes = [storage.start(), storage.start()];
        for node in &nodes {
            assert_eq!(my_turn(&player.on(node), "black")["movers"], "BW");
        }
    });
}

#[test]
fn following_the_hints_finishes_a_game_and_brings_a_suggestion() {
    let storage = Storage::sqlite();
    let node = storage.start_with(|config| config.rate_limit = false);
    let browser = node.browser();
    assert_eq!(browser.get("/api/suggestion").json()["step"], "first");
    let player = browser.new_game(json!({"opponent": "computer", "size": 7, "handicap": 4}));
    while my_turn(&player, "black")["phase"] == "playing" {
        player.play(browser.get(&player.path("/hint")).expect(200)["at"].as_str().unwrap());
    }
    assert!(player.play("accept")["result"].as_str().unwrap().starts_with("B+"));
    let next = browser.get("/api/suggestion").expect(200);
    assert_eq!(
        (&next["step"], &next["level"], &next["handicap"]),
        (&json!("harder"), &json!(1), &json!(3))
    );
}

#[test]
fn dead_stones_are_marked_and_the_side_board_shows_why() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let player = node.browser().new_game(json!({"size": 7}));
    let ask = |tail| player.browser.get(&player.path(tail)).expect(200);
    player.play(FINISHED);
    assert_eq!(ask("/advice")["time_to_pass"], true);
    assert_eq!(ask("/loose-ends"), json!({"open": [], "unsettled": []}));
    assert!(ask("/estimate")["lead"].as_f64() < Some(0.0));
    assert_eq!(player.play("pass pass")["dead"], json!(["A1"]));

    let side = player.post("/why", json!({"at": "A1", "moves": ["B1"]}));
    assert_eq!(side.refusal(), "422 suicide");
    let side = player.post("/why", json!({"at": "A1", "moves": ["pass"]})).expect(200);
    assert_eq!((&side["state"], &side["moves"]), (&json!("captured"), &json!(["pass", "B1"])));
    let eyes = player.post("/eyes", json!({"at": "C4"})).expect(200);
    assert_eq!(eyes["eyes"].as_array().unwrap().len(), 2);
}

#[test]
fn an_open_border_is_pointed_out() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let player = node.browser().new_game(json!({"size": 7}));
    player.play(&FINISHED.replace("C7 D7 ", ""));
    assert_eq!(player.browser.get(&player.path("/advice")).json()["time_to_pass"], false);
    let open = player.browser.get(&player.path("/loose-ends")).json()["open"].to_string();
    assert!(open.contains("C7") || open.contains("D7"), "{open}");
}
