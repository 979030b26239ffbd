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

#[test]
fn what_the_file_held_before_is_never_lost() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("my.game.sgf");
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    let play = |typed| run(&["play", "--save", file.to_str().unwrap()], typed);
    fs::write(&file, "(;C[precious])").unwrap();

    for typed in ["quit", "", "help J10 undo quit"] {
        assert_eq!((play(typed).status, read("my.game.sgf").as_str()), (0, "(;C[precious])"));
    }
    assert_says(&play("E5 quit").err, &["my.game.1.sgf"]);
    play("A1 B1");
    assert_eq!(read("my.game.1.sgf"), "(;C[precious])");
    assert_says(&read("my.game.2.sgf"), &[";B[ee]"]);
    assert_says(&read("my.game.sgf"), &[";B[ai]", ";W[bi]"]);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}

#[test]
fn lines_may_end_in_any_way() {
    let expected = run(&["play"], "E5 C3 resign").out;
    assert_says(&expected, &["White plays C3.", "(W+R)"]);
    for typed in ["E5\rC3\rresign\r", "E5\nC3\nresign\n", "\u{feff}E5\r\rC3\r\n\nresign"] {
        assert_eq!(run(&["play"], typed).out, expected, "{typed:?}");
    }
}

#[test]
fn two_passes_in_capture_go_go_by_the_captures() {
    let run = run(&["play", "--capture", "2"], "A2 A1 B1 E5 pass pass");
    assert_says(&run.out, &["the first to take 2 stones", "having captured more stones. (B+)"]);
    assert!(!run.out.contains("Komi"), "{}", run.out);
}

#[test]
fn an_early_count_does_not_list_every_empty_point() {
    let run = run(&["play"], "E5 C3 pass pass quit");
    assert_says(&run.out, &["far from over"]);
    assert!(!run.out.contains("look at"), "{}", run.out);
}
