use serde_json::{Value, json};

use crate::Desk;

/// Black walls off five columns and White four. White has two dead stones in Black's corner.
const WALLS: &str = "(;SZ[9]KM[0.5]RU[Japanese]AB[da:ei]AW[fa:fi][ah:ai];TB[ah:ai])";

fn count(record: &str, flags: &str) -> Value {
    let run = Desk::with(&[]).pipe(record.as_bytes(), &format!("score - --json {flags}"));
    let line = run.ended(0, "").lines().remove(0);
    json!([line["black"], line["white"], line["result"], line["dead"]])
}

#[test]
fn a_point_stands_for_its_group() {
    let lifted = json!([29.0, 27.5, "B+1.5", ["A1", "A2"]]);
    for dead in ["A1", "а2", "marked", "auto"] {
        assert_eq!(count(WALLS, &format!("--dead {dead}")), lifted, "{dead}");
    }
    assert_eq!(count(WALLS, "--komi 0,5"), lifted);
    assert_eq!(count(WALLS, "--dead none"), json!([0.0, 27.5, "W+27.5", []]));
}

#[test]
fn flags_override_the_records_rules_and_komi() {
    assert_eq!(
        count(WALLS, "--dead A1 --rules basic --komi -2"),
        json!([45.0, 34.0, "B+11", ["A1", "A2"]])
    );
}

#[test]
fn handicap_compensation_follows_the_rules() {
    let game = "(;SZ[5]HA[2]KM[0.5]AB[bd][db];W[];B[])";
    let results = ["japanese", "chinese", "aga"]
        .map(|rules| count(game, &format!("--dead none --rules {rules}")));
    assert_eq!(
        results,
        [
            json!([23.0, 0.5, "B+22.5", []]),
            json!([25.0, 2.5, "B+22.5", []]),
            json!([25.0, 1.5, "B+23.5", []])
        ]
    );
}

#[test]
fn the_readable_count_adds_up_and_says_what_it_assumed() {
    let run = Desk::with(&[]).pipe(b"(;SZ[3]AB[ba:bc])", "score - --dead none");
    let words =
        run.ended(0, "no komi, so 5.5").out.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(
        words
            .ends_with("Stones 3 0 Territory 6 0 Komi 0 5.5 Total 9 5.5 Black wins by 3.5 points."),
        "{words}"
    );
}

#[test]
fn a_wrong_dead_stone_is_refused() {
    let desk = Desk::with(&[("a", WALLS)]);
    desk.run("score a --dead B5").ended(1, "no stone on B5");
    desk.run("score a --dead T19").ended(1, "T19 is not on this board");
    desk.run("score a --dead I3").ended(2, "not a point");
    desk.run("score a --dead A1 --rules tromp-taylor").ended(1, "every stone");
    desk.run("score a --game 2").ended(1, "no game 2");
}
