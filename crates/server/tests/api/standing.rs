//! Ranked opponents, the placement, the rank and the day.

use serde_json::{Value, json};

use crate::harness::{Browser, Storage, on_both_databases};

/// Loses a game of some length to the computer, and gives its id.
fn lose(browser: &Browser, hinted: bool) -> String {
    let player = browser.new_game(json!({"opponent": "computer", "rank": "12k"}));
    let mut live = player.watch();
    if hinted {
        browser.get(&player.path("/hint")).expect(200);
    }
    for moves in 1..=6 {
        let is_free = |at: &&str| player.act(at).status == 200;
        ["A1", "J1", "A9", "J9", "A5", "J5", "E1", "E9", "C1"]
            .iter()
            .copied()
            .find(is_free)
            .unwrap();
        live.until(|game| game["moves"].as_array().unwrap().len() == 2 * moves);
    }
    player.play("resign");
    player.id
}

fn stones(browser: &Browser) -> f64 {
    let ladder = browser.get("/api/rank").expect(200);
    ladder["history"].as_array().unwrap().last().unwrap()["stones"].as_f64().unwrap()
}

#[test]
fn a_game_at_a_rank_has_a_character_and_moves_the_players_rank() {
    on_both_databases(|storage| {
        let node = storage.start();
        let browser = node.browser();
        assert_eq!(browser.get("/api/me").expect(200)["rank"], Value::Null);
        browser.post("/api/placement", json!({"rank": "12 кю"})).expect(200);
        assert_eq!(browser.get("/api/me").expect(200)["rank"], "12k");

        let path = format!("/api/games/{}", lose(&browser, false));
        let game = browser.get(&path).expect(200);
        assert_eq!((&game["rank"], &game["character"]), (&json!("12k"), &json!("fox")));
        let record = browser.get(&format!("{path}/sgf")).text;
        assert!(["PW[Fox]", "WR[12k]", "BR[12k]"].iter().all(|it| record.contains(it)), "{record}");
        assert!(stones(&browser) < -11.5);
    });
}

#[test]
fn a_hint_makes_a_game_count_for_less() {
    let fall = |hinted| {
        let storage = Storage::sqlite();
        let node = storage.start();
        let browser = node.browser();
        browser.post("/api/placement", json!({"rank": "12k"})).expect(200);
        lose(&browser, hinted);
        -11.0 - stones(&browser)
    };
    assert!(fall(false) > 2.0 * fall(true));
}

#[test]
fn the_placement_follows_the_answers_and_skips_ahead() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let browser = node.browser();
    let after = |solved: &[bool]| browser.post("/api/placement", json!({"solved": solved}));
    let difficulty = |solved| after(solved).expect(200)["problem"]["difficulty"].as_u64().unwrap();
    assert!(difficulty(&[false]) < difficulty(&[]) && difficulty(&[]) < difficulty(&[true]));
    assert_eq!(browser.get("/api/today").expect(200)["returning"], false);

    assert_eq!(after(&[false; 10]).expect(200)["rank"], "30k");
    assert_eq!(browser.get("/api/course").expect(200)["next"]["lesson"], "welcome");
    after(&[true; 10]).expect(200);
    let today = browser.get("/api/today").expect(200);
    assert_eq!(
        (&today["lesson"]["lesson"], &today["game"]["size"]),
        (&json!("sente"), &json!("19x19"))
    );
    assert_eq!(after(&[true; 11]).refusal(), "422 invalid");
}

#[test]
fn today_counts_what_is_done() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let browser = node.browser();
    let id = browser.get("/api/problems/next").expect(200)["id"].as_str().unwrap().to_owned();
    browser.post(&format!("/api/problems/{id}/result"), json!({"solved": true}));
    lose(&browser, false);
    let today = browser.get("/api/today?zone=-300").expect(200);
    assert_eq!((&today["problems_left"], &today["game_done"]), (&json!(4), &json!(true)));
    assert_eq!(
        (&today["days"], &today["week"][6], &today["week"][5]),
        (&json!(1), &json!(true), &json!(false))
    );
}

#[test]
fn a_rank_that_makes_no_sense_is_refused() {
    let storage = Storage::sqlite();
    let node = storage.start();
    for terms in [
        json!({"rank": "31k"}),
        json!({"rank": "5k", "level": 2}),
        json!({"rank": "5k", "game": "dots"}),
    ] {
        let mut terms = terms;
        terms["opponent"] = "computer".into();
        assert_eq!(node.browser().post("/api/games", terms).refusal(), "422 invalid");
    }
}
