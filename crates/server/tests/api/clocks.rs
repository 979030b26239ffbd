//! The server keeps the time.

use std::{thread, time::Duration};

use serde_json::{Value, json};

use crate::harness::{Node, Player, Storage, eventually, on_both_databases};

/// A game in which both have moved, so that Black's clock is running.
fn running(node: &Node, clock: &Value) -> (Player, Player) {
    let (black, white) = node.browser().pair(&node.browser(), json!({"clock": clock}));
    assert_eq!(black.play("E5")["clocks"]["running"], Value::Null);
    assert_eq!(white.play("C3")["clocks"]["running"], "black");
    (black, white)
}

#[test]
fn a_flag_falls_once_with_nobody_connected() {
    on_both_databases(|storage| {
        let (node, _other) = (storage.start(), storage.start());
        let (black, _) = running(&node, &json!({"type": "absolute", "main": 1}));
        let game = eventually(|| Some(black.game()).filter(|game| game["phase"] == "finished"));
        assert_eq!((&game["result"], &game["version"]), (&json!("W+T"), &json!(4)));
        assert_eq!(game["clocks"]["black"]["showing"], 0);
        assert_eq!(black.act("D4").refusal(), "422 finished");
    });
}

#[test]
fn byo_yomi_rolls_into_the_next_period_and_a_move_fills_it_again() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let (black, _) =
        running(&node, &json!({"type": "byoyomi", "main": 0, "period": 1, "periods": 100}));
    eventually(|| (black.game()["clocks"]["black"]["count"] != 100).then_some(()));
    let face = &black.play("D4")["clocks"]["black"];
    assert!(face["count"].as_u64() < Some(100) && face["showing"] == 1000, "{face}");
}

#[test]
fn canadian_moves_all_count_across_a_restart_and_the_stop_is_not_charged() {
    on_both_databases(|storage| {
        let node = storage.start();
        let (black, white) =
            running(&node, &json!({"type": "canadian", "main": 0, "period": 60, "stones": 3}));
        black.play("D4");
        white.play("C4");
        let hasty =
            running(&node, &json!({"type": "byoyomi", "main": 0, "period": 4, "periods": 1})).0;
        drop(node);
        thread::sleep(Duration::from_millis(4200));

        let node = storage.start();
        assert_eq!(hasty.on(&node).play("D4")["phase"], "playing");
        let (black, white) = (black.on(&node), white.on(&node));
        assert_eq!(black.play("F4")["clocks"]["black"]["count"], 1);
        white.play("C5");
        assert_eq!(
            black.play("G4")["clocks"]["black"],
            json!({"showing": 60_000, "overtime": true, "count": 3})
        );
    });
}
