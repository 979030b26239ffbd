//! How games end, and that a finished one keeps its result.

use serde_json::{Value, json};

use crate::harness::{Player, Storage, eventually, execute};

/// On 7×7, Black's E7 must be joined at D7, so Black has 14 points and not 15. White has 17.
const FALSE_EYE: &str = "C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 C6 E6 D6 F6 C7 F7 E7 pass pass";

/// Moves in turn and other actions, as the first release stored them.
fn first_log(words: &str) -> Vec<String> {
    let entry = |(word, by): (&str, &str)| match word {
        "pass" | "accept" => json!({"by": by, "type": word}).to_string(),
        _ => json!({"by": by, "type": "move", "at": word}).to_string(),
    };
    words.split(' ').zip(["black", "white"].into_iter().cycle()).map(entry).collect()
}

fn first_settings(size: &str, rules: &str, komi: f64, capture_goal: Option<u32>) -> String {
    json!({
        "game": "go", "size": size, "rules": rules, "komi": komi, "handicap": 0,
        "free_handicap": false, "capture_goal": capture_goal, "opponent": "local", "color": "black",
    })
    .to_string()
}

/// Takes the judge's marks off, so that a test does not depend on the network.
fn with_nothing_dead(player: &Player) -> Value {
    loop {
        let game = player.game();
        let Some(stone) = game["dead"][0].as_str() else { return game };
        player.play(&format!("mark:{stone}"));
    }
}

#[test]
fn a_game_from_the_first_release_keeps_the_count_that_it_had() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let (browser, log) = (node.browser(), first_log(&format!("{FALSE_EYE} accept")));
    let open = |rules| {
        let id = storage.insert_game(&first_settings("7x7", rules, 0.0, None), &log);
        let record = browser.get(&format!("/api/games/{id}/sgf")).text;
        (browser.get(&format!("/api/games/{id}")).expect(200), record)
    };
    let (old, record) = open("japanese");
    assert_eq!((&old["result"], &old["count"]["result"]), (&json!("W+2"), &json!("W+2")));
    assert_eq!(old["count"]["lines"]["black"]["territory"], 15);
    assert!(record.contains("RE[W+2]"), "{record}");
    assert_eq!(open("basic").0["other_count"]["lines"]["black"]["territory"], 15);

    let player = browser.new_game(json!({"size": 7, "rules": "japanese", "komi": 0}));
    player.play(FALSE_EYE);
    with_nothing_dead(&player);
    let new = player.play("accept");
    assert_eq!((&new["result"], &new["score"]["black"]), (&json!("W+3"), &json!(14.0)));
    assert_eq!(player.on(&storage.start()).game(), new);

    // Had another count been stored with the ending, that one would stand.
    let other = r#"replace(replace(entry, 'W+3', 'W+4'), '["D7"]', '["A1","D7"]')"#;
    execute(&storage.url(), &format!("UPDATE actions SET entry = {other}"));
    let kept = player.on(&storage.start()).game();
    assert_eq!((&kept["result"], &kept["score"]["black"]), (&json!("W+4"), &json!(13.0)));
}

#[test]
fn two_passes_end_capture_go_by_the_captures() {
    let storage = Storage::sqlite();
    let node = storage.start();
    for (moves, result) in [("A2 A1 B1 E5", "B+"), ("A1 A2 E5 B1", "W+"), ("E5 C3", "0")] {
        let player = node.browser().new_game(json!({"capture_goal": 3}));
        let game = player.play(&format!("{moves} pass pass"));
        assert_eq!((&game["result"], &game["count"]), (&json!(result), &Value::Null), "{moves}");
        assert_eq!(player.on(&storage.start()).game(), game);
    }
    let log = first_log("A2 A1 B1 E5 pass pass accept");
    let id = storage.insert_game(&first_settings("9x9", "basic", 5.5, Some(3)), &log);
    assert_eq!(node.browser().get(&format!("/api/games/{id}")).expect(200)["result"], "W+3.5");
}

#[test]
fn a_hint_in_capture_go_captures_and_saves() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let cases = [
        (1, "A2 A1 E5 pass", "B1"),
        (1, "J8 J9 C3 G3", "H9"),
        (1, "E1 D1 C7 F1", "E2"),
        (1, "A5 A6 G7 A4", "B5"),
        (3, "A2 A1 B1 pass", "pass"),
    ];
    for (goal, moves, best) in cases {
        let player = node.browser().new_game(json!({"capture_goal": goal}));
        player.play(moves);
        assert_eq!(player.browser.get(&player.path("/hint")).expect(200)["at"], best, "{moves}");
    }
}

#[test]
fn the_computer_accepts_no_count_that_it_objects_to() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let player = node.browser().new_game(json!({"size": 7, "opponent": "computer"}));
    // Two walls, and a dead stone behind each. The judge was unsure of White's.
    let mut log = first_log("C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 C6 D6 C7 D7 G1 A1 pass");
    let marks = json!({"dead": ["A1", "G1"], "unsure": ["A1"]});
    log.push(json!({"by": "white", "type": "pass", "marks": marks}).to_string());
    let (source, id) = (storage.insert_game("{}", &log), &player.id);
    let copy = format!(
        "UPDATE actions SET game = '{id}' WHERE game = '{source}';
         UPDATE games SET version = {} WHERE id = '{id}'",
        log.len()
    );
    execute(&storage.url(), &copy);
    eventually(|| (player.game()["phase"] == "counting").then_some(()));

    let white_wall = json!(["D1", "D2", "D3", "D4", "D5", "D6", "D7"]);
    for (stone, objections) in [("D4", white_wall), ("G1", json!(["G1"]))] {
        assert_eq!(player.play(&format!("mark:{stone}"))["objections"], objections);
        assert_eq!(player.act("accept").refusal(), "422 objection");
        assert_eq!(player.play(&format!("mark:{stone}"))["objections"], json!([]));
    }
    assert_eq!(player.play("mark:A1 mark:A1 mark:C1 mark:C1 accept")["result"], "W+12.5");
}

#[test]
fn an_early_pass_has_no_gaps_to_point_at() {
    let storage = Storage::sqlite();
    let node = storage.start();
    for moves in ["pass", "E5 pass", "E5 C3 G3 C7 pass"] {
        let player = node.browser().new_game(json!({}));
        player.play(moves);
        let loose = player.browser.get(&player.path("/loose-ends")).expect(200);
        assert_eq!(loose, json!({"open": [], "unsettled": [], "far_from_over": true}), "{moves}");
    }
}

#[test]
fn grounding_names_the_dots_that_it_gives_up() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let player = node.browser().new_game(json!({"game": "dots"}));
    // B5 reaches the edge through A5, but C6 touches it only at a corner.
    let game = player.play("A5 H8 B5 H9 C6 H10");
    assert_eq!((&game["ungrounded"], &game["if_grounded"]["white"]), (&json!(["C6"]), &json!(1)));
    let game = player.play("ground");
    assert_eq!((&game["ungrounded"], &game["result"]), (&json!(["C6"]), &json!("W+1")));
}
