use dvaoka_record::Repair;
use dvaoka_text::{Catalogue, Lang};
use serde_json::json;

use crate::Desk;

#[test]
fn json_describes_each_game_and_an_illegal_move_is_no_failure() {
    let desk = Desk::with(&[("a.txt", "(;SZ[3:2]\nKM[6,5]PB[Іван];B[aa];W[aa];B[])(;SZ[2])")]);
    let games = desk.run("check a.txt --json").ended(0, "").lines();
    let expected = json!({
        "file": "a.txt", "index": 1, "width": 3, "height": 2, "rules": "basic", "komi": 6.5,
        "game": "go", "captured": {"black": 0, "white": 0},
        "handicap": 0, "black_name": "Іван", "white_name": null, "result": null, "moves": 3,
        "rows": ["O..", "..."], "illegal": [{"move": 2, "code": "occupied"}],
        "warnings": [{"code": "value", "line": 2, "message": "Line 2: KM[6,5] was read as KM[6.5]."}],
    });
    assert_eq!((&games[0], games.len()), (&expected, 2));
}

#[test]
fn readable_output_is_translated_and_cannot_drive_the_terminal() {
    let run = Desk::with(&[]).pipe(b"(;SZ[9]PB[\x1b[2Jx]KM[0.5];B[aa];W[aa])", "check - --lang uk");
    let expected =
        "-: [2Jx — Білі · 9×9 · комі 0,5 · 2 ходи\n  Хід 2 заборонений: на A9 уже стоїть камінь.\n";
    assert_eq!(run.out, expected);
}

#[test]
fn a_folder_is_searched_and_a_bad_file_does_not_stop_the_run() {
    let desk = Desk::with(&[
        ("games/a.sgf", "(;B[aa]\n;Wbb])"),
        ("games/deep/b", "(;B[aa])"),
        ("games/notes.txt", "Buy stones."),
        ("games/z.gib", "INI 0 1 3 &4\nSTO 0 2 2 15 15"),
    ]);
    let run = desk.run("check missing.sgf games --json");
    run.ended(1, "a.sgf: Line 2, column 5: The bracket")
        .ended(1, "missing.sgf")
        .ended(1, "not game records: 1");
    assert_eq!(run.lines().len(), 2);
}

#[test]
fn a_refusal_names_its_cause() {
    let desk = Desk::with(&[("other/notes.txt", "Buy stones.")]);
    desk.run("check other").ended(1, "No game records");
    desk.pipe(b"(;SZ[26])", "check -").ended(1, "2 to 25 lines");
    desk.pipe(b"(;GM[3]SZ[8])", "check -").ended(1, "another game (GM[3])");
    desk.pipe(&vec![b' '; 65 << 20], "check -").ended(1, "64 MiB");
    desk.run("check - --encoding klingon").ended(2, "no encoding “klingon”");
}

#[test]
fn every_repair_has_a_sentence() {
    for repair in Repair::ALL {
        assert!(
            Catalogue::built_in(Lang::Uk).has(&format!("record-repair-{}", repair.code())),
            "{repair:?}"
        );
    }
}

#[test]
fn a_game_of_dots_is_checked_converted_and_drawn_but_not_scored() {
    let desk =
        Desk::with(&[("a.sgf", "(;GM[40]SZ[4:3]AB[ab][ba][bc]AW[bb];B[cb.cbbcabbacb];W[])")]);
    let game = &desk.run("check a.sgf --json").ended(0, "").lines()[0];
    assert_eq!((&game["game"], &game["moves"]), (&json!("dots"), &json!(2)));
    assert_eq!(game["captured"], json!({"black": 1, "white": 0}));
    assert_eq!(game["rows"], json!([".X..", "XOX.", ".X.."]));
    let bases = |command| desk.run(command).ended(0, "").out.matches("class=\"base\"").count();
    assert_eq!([bases("diagram a.sgf"), bases("diagram a.sgf --move 0")], [1, 0]);
    assert!(desk.run("convert a.sgf").ended(0, "").out.contains("B[cb.cbbcabbacb];W[]"));
    desk.run("score a.sgf").ended(1, "a game of Dots");
}
