//! `dvaoka play`.

use std::fs;

use crate::{assert_says, run};

#[test]
fn two_people_play_to_a_count_in_ukrainian_and_the_game_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("партія.sgf");
    let arguments =
        ["play", "--lang", "uk", "--size", "5", "--komi", "0,5", "--save", file.to_str().unwrap()];
    let run = run(&arguments, "с1 d1 С2 D2 c3 d3 C4 D4 C5 D5 пас PASS прийняти");
    assert_eq!(run.status, 0, "{}", run.err);
    assert_says(&run.out, &["Комі: 0,5", "Чорні перемогли з перевагою 4,5 очка. (B+4.5)"]);
    assert_says(&fs::read_to_string(file).unwrap(), &["KM[0.5]", "RE[B+4.5]", ";B[ce]"]);
}

#[test]
fn refusals_are_explained_and_cost_no_turn() {
    let run = run(
        &["play", "--size", "5"],
        "undo B5 D4 C4 E5 A2 C5 B1 A1 pass D5 C5 B5 F9 I1 what resign",
    );
    assert_says(
        &run.out,
        &[
            "no move to take back",
            "A stone on A1 would have no liberty",
            "Black plays D5 and captures 1 stone.",
            " 5  . X .(X)O  5",
            "This is ko",
            "already a stone on B5",
            "F9 is not on this board",
            "there is no column I",
            "“what” is neither",
            "Black wins: White resigned. (B+R)",
        ],
    );
}

#[test]
fn the_computer_replies_and_undo_takes_back_both_moves() {
    let run = run(&["play", "--level", "2", "--handicap", "2", "--save", "-"], "A1 undo");
    let record = &run.out[run.out.find("(;").unwrap()..];
    assert_says(record, &["HA[2]", "PW[Dvaoka, level 2]"]);
    assert_eq!((record.matches(";W[").count(), record.matches(";B[").count()), (1, 0));
    assert_eq!(run.out.matches("White plays").count(), 2);
}

#[test]
fn a_file_that_cannot_be_saved_is_refused_before_the_game() {
    let run = run(&["play", "--save", "no/such/folder/game.sgf"], "E5");
    assert_eq!((run.status, run.out.as_str()), (1, ""));
    assert_says(&run.err, &["Cannot write no/such/folder/game.sgf"]);
}
