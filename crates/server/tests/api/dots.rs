//! Dots on the same tables as Go.

use serde_json::json;

use crate::harness::{Storage, eventually, on_both_databases};

/// Blue takes the red dot on B2, with a ring that stands on the edge.
const CAPTURE: &str = "A2 B2 B3 AO32 B1 AA1 C2";

#[test]
fn a_game_is_refereed_stored_and_saved() {
    on_both_databases(|storage| {
        let node = storage.start();
        let player = node.browser().new_game(json!({"game": "dots", "size": "39x32"}));
        let game = player.play(CAPTURE);
        assert_eq!(game["captures"], json!({"black": 1, "white": 0}));
        assert_eq!(game["dots"]["bases"][0]["inside"], json!(["B2"]));
        assert_eq!(player.act("B2").refusal(), "422 occupied");
        assert_eq!(player.act("AP1").refusal(), "422 off_board");
        assert_eq!(player.act("pass").refusal(), "422 out_of_place");
        assert_eq!(player.play("undo")["dots"]["bases"], json!([]));

        let restarted = storage.start();
        let player = player.on(&restarted);
        assert_eq!(player.play("C2 K10")["if_grounded"], json!({"black": 1, "white": 0}));
        let ended = player.post("/actions", json!({"type": "ground"})).expect(200);
        assert_eq!((&ended["result"], &ended["grounded"]), (&json!("B+1"), &json!("black")));
        let sgf = player.browser.get(&player.path("/sgf")).text;
        assert!(sgf.contains("GM[40]") && sgf.contains("W[Ma]"), "{sgf}");
        assert_eq!(player.browser.get("/api/games").json()["games"][0]["dots"], ended["dots"]);
    });
}

#[test]
fn friends_take_turns_on_a_clock_and_play_to_a_target() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let clock = json!({"type": "absolute", "main": 600});
    let terms = json!({"game": "dots", "capture_goal": 1, "cross": true, "clock": clock});
    let (blue, red) = node.browser().pair(&node.browser(), terms);
    assert_eq!(red.act("A1").refusal(), "422 not_your_turn");
    assert_eq!(red.post("/actions", json!({"type": "ground"})).refusal(), "422 not_your_turn");
    blue.play("H10");
    assert_eq!(red.play("A1")["clocks"]["running"], "black");
    let mut live = red.watch();
    blue.play("J9");
    assert_eq!(live.until(|game| game["phase"] == "finished")["result"], "B+");
}

#[test]
fn the_computer_plays_but_gives_no_advice() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let terms = json!({"game": "dots", "opponent": "computer", "level": 3, "color": "white"});
    let player = node.browser().new_game(terms);
    eventually(|| (player.game()["movers"] == "B").then_some(()));
    assert_eq!(player.browser.get(&player.path("/hint")).refusal(), "422 dots");
    assert_eq!(player.post("/review", json!({})).refusal(), "422 dots");
}

#[test]
fn terms_that_dots_does_not_have_are_refused() {
    let storage = Storage::sqlite();
    let node = storage.start();
    for (name, value) in [("size", 53), ("level", 4), ("capture_goal", 0), ("komi", 5)] {
        let answer = node.browser().post("/api/games", json!({"game": "dots", name: value}));
        assert_eq!(answer.status, 422, "{name}");
    }
}

#[test]
fn the_study_board_gets_each_node_with_its_bases() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let sgf = "(;GM[40]SZ[30]AB[ab][ba][bc]AW[bb](;B[cb];W[DD])(;B[tt]))";
    let tree = node.browser().send("POST", "/api/study/tree", sgf).expect(200);
    let effect = |index: usize| &tree["nodes"][index]["effect"];
    assert_eq!(effect(1)["dots"]["captured"]["black"], 1);
    assert_eq!(effect(2)["changes"], json!([3 * 899 + 2]));
    assert!(effect(3)["dots"].is_null());
    let picture = node.browser().send("POST", "/api/study/diagram", sgf).text;
    assert_eq!(picture.matches("class=\"base\"").count(), 1);
}
