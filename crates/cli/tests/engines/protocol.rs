//! The commands of the specification.

use std::fs;

use crate::engine::{DVAOKA, Engine};

pub const KO: &str = "boardsize 5 / clear_board / play b B5 / play w D4 / play b C4 / play w E5 / \
                  play b pass / play w C5 / play b D5";

/// Black's B5 would bring back the position before A5, with the other player to move.
pub const CYCLE: &str = "boardsize 5 / play b B5 / play b D5 / play b C4 / play w A4 / play w B4 / \
                         play b A5 / play w C5";

/// Each side has a dead stone in the other's territory.
const ENDING: &str = "
    . X . X O . .
    X O . X O O .
    . X . X O . O
    X X X X O O O
    . X . X O . X
    . X . X O O .
    . . X X O . .";

#[test]
fn ids_comments_and_stray_characters() {
    let Some(mut engine) = Engine::ours("") else { return };
    engine.write(b"\xEF\xBB\xBF# a comment\r\n\r\n \t \n12\tprotocol_\x07version # \xFF\r\n");
    assert_eq!(engine.response(), "=12 2");
    assert_eq!(engine.ask("3 fly"), "?3 unknown command");
    assert_eq!(engine.ask("4"), "?4 unknown command");
    assert_eq!(engine.ask(&"x".repeat(100_000)), "? line too long");
    assert_eq!(engine.ask("known_command fly"), "= false");
    for command in engine.value("list_commands").lines() {
        assert_eq!(engine.value(&format!("known_command {command}")), "true");
    }
    assert_eq!(engine.ask("5 quit"), "=5");
}

#[test]
fn errors_are_those_of_the_specification() {
    let Some(mut engine) = Engine::ours("") else { return };
    for (commands, error) in [
        ("boardsize 26", "unacceptable size"),
        ("boardsize 1", "unacceptable size"),
        ("rectangular_boardsize 9 300", "unacceptable size"),
        ("boardsize nine", "syntax error"),
        ("komi NaN", "syntax error"),
        ("play green A1", "syntax error"),
        ("play b I1", "syntax error"),
        ("play b K1", "illegal move"),
        ("play b A1 / play w a1", "illegal move"),
        ("play b A2 / play b B1 / play w A1", "illegal move"),
        ("undo", "cannot undo"),
        ("fixed_handicap 2 / undo", "cannot undo"),
        ("fixed_handicap 1", "invalid number of stones"),
        ("fixed_handicap 10", "invalid number of stones"),
        ("boardsize 6 / fixed_handicap 2", "invalid number of stones"),
        ("place_free_handicap 81", "invalid number of stones"),
        ("play b A1 / fixed_handicap 2", "board not empty"),
        ("play b A1 / set_free_handicap C3 D4", "board not empty"),
        ("set_free_handicap C3", "bad vertex list"),
        ("set_free_handicap C3 C3", "bad vertex list"),
        ("set_free_handicap C3 pass", "bad vertex list"),
        ("loadsgf missing.sgf", "cannot load file"),
        ("final_status_list sleepy", "syntax error"),
        ("time_settings 1 2", "syntax error"),
        ("kata-set-rules martian", "unknown rules"),
        ("kata-raw-nn 8", "syntax error"),
    ] {
        let response = engine.ask(&format!("boardsize 9 / clear_board / {commands}"));
        assert_eq!(response, format!("? {error}"), "{commands}");
    }
}

#[test]
fn a_pass_needs_its_word() {
    let Some(mut engine) = Engine::ours("") else { return };
    assert_eq!(engine.ask("7 play w"), "?7 syntax error");
    assert_eq!(engine.ask("8 play w pass"), "=8");
    assert_eq!(engine.ask("9 play B PASS"), "=9");
}

#[test]
fn undo_brings_back_the_ko_ban() {
    let Some(mut engine) = Engine::ours("") else { return };
    assert_eq!(engine.ask(&format!("{KO} / play w A1 / undo / play w C5")), "? illegal move");
    assert_eq!(engine.ask("play w A1 / play b A2 / play w C5"), "=");
}

#[test]
fn lines_may_end_in_cr_alone_and_cr_lf_does_not_end_an_analysis() {
    let Some(mut engine) = Engine::ours("") else { return };
    engine.write("1 boardsize 9\r2 name\r3 lz-analyze 1\r\n");
    assert_eq!([engine.response(), engine.response(), engine.line()], ["=1", "=2 Dvaoka", "=3"]);
    for _ in 0..3 {
        assert!(engine.line().starts_with("info move"));
    }
    engine.write("4 name\r");
    engine.response();
    assert_eq!(engine.response(), "=4 Dvaoka");
}

#[test]
fn with_no_rules_named_it_accepts_a_repetition_but_never_chooses_one() {
    let Some(mut engine) = Engine::ours("") else { return };
    let forced = format!("{CYCLE} / lz-genmove_analyze b allow b B5 1");
    assert!(engine.value(&forced).ends_with("play pass"));
    assert_eq!(engine.ask(&format!("{CYCLE} / play b B5")), "=");
    assert!(engine.value(&format!("kgs-rules basic / {forced}")).ends_with("play B5"));
}

#[test]
fn a_level_that_would_repeat_a_position_does_not_with_no_rules_named() {
    let mut engine = Engine::start(DVAOKA, ["gtp", "--seed=1", "--level=2"]);
    let mut repeats =
        |rules: &str| (0..20).any(|_| engine.value(&format!("{rules}{CYCLE} / genmove b")) == "B5");
    assert_eq!([repeats(""), repeats("kgs-rules basic / ")], [false, true]);
}

#[test]
fn a_rank_plays_as_the_level_of_its_strength_and_unlike_a_higher_one() {
    let game = |flag: &str| {
        let mut engine = Engine::start(DVAOKA, ["gtp", "--seed=1", flag]);
        engine.value("boardsize 9");
        ["b", "w"].repeat(6).iter().map(|color| engine.value(&format!("genmove {color}"))).collect()
    };
    let [weakest, level, stronger]: [Vec<_>; 3] =
        ["--rank=30k", "--level=1", "--rank=8k"].map(game);
    assert_eq!(weakest, level);
    assert_ne!(weakest, stronger);
}

#[test]
fn superko_binds_the_engine_too() {
    let Some(mut engine) = Engine::ours("--rules chinese") else { return };
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a cycle.sgf");
    fs::write(&path, "(;SZ[5]AB[ba][da][cb]AW[ab][bb]PL[B];B[aa];W[ca])").unwrap();
    let load = format!("loadsgf {}", path.display());
    assert_eq!(engine.ask(&format!("{load} / play b B5")), "? illegal move");
    assert_ne!(engine.value("genmove b"), "B5");
    // Not even when it is the only move allowed.
    let forced = format!("{load} / lz-genmove_analyze b allow b B5 1");
    assert!(engine.value(&forced).ends_with("play pass"));
    assert!(engine.value(&format!("kata-set-rules chinese / {forced}")).ends_with("play B5"));
}

#[test]
fn loadsgf_stops_before_a_move_and_can_be_undone() {
    let Some(mut engine) = Engine::ours("") else { return };
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.sgf");
    fs::write(&path, "(;SZ[3:2]RU[Japanese]KM[2];B[aa];W[bb];B[ca])").unwrap();
    let board = engine.value(&format!("loadsgf {} 3 / showboard", path.display()));
    assert_eq!(board, "A B C\n 2 X . . 2\n 1 . O . 1\n   A B C\nX: 0, O: 0");
    assert!(engine.value("kata-get-rules").contains("TERRITORY"));
    assert_eq!(engine.value("undo / undo / final_score"), "W+2");
}

#[test]
fn handicaps_go_where_the_specification_puts_them() {
    let Some(mut engine) = Engine::ours("") else { return };
    assert_eq!(engine.value("fixed_handicap 5"), "D4 Q16 D16 Q4 K10");
    let free = engine.value("boardsize 9 / place_free_handicap 12");
    let stones: dvaoka_rules::PointSet = free.split(' ').map(|at| at.parse().unwrap()).collect();
    assert_eq!(stones.len(), 12);
    let game = "boardsize 5 / komi 0.5 / set_free_handicap B2 D4 / play w pass / play b pass";
    for (rules, result) in [("japanese", "B+22.5"), ("chinese", "B+22.5"), ("aga", "B+23.5")] {
        assert_eq!(engine.value(&format!("kata-set-rules {rules} / {game} / final_score")), result);
    }
}

#[test]
fn the_count_lifts_dead_stones_and_spares_a_seki() {
    let Some(mut engine) = Engine::ours("") else { return };
    engine.set_up(ENDING);
    assert_eq!(engine.value("final_status_list dead"), "B6\nG3");
    assert_eq!(engine.value("final_status_list alive").lines().count(), 4);
    assert_eq!(engine.value("komi 6.25 / final_score"), "B+0.5");

    engine.set_up(". X . O .\nX X O O O\nX X O O O\nX X X O O\nX X X O O");
    assert_eq!(engine.value("final_status_list dead"), "");
    assert_eq!(engine.value("final_status_list seki").split_whitespace().count(), 22);
    assert_eq!(engine.value("kata-set-rules japanese / komi 0 / final_score"), "0");
}

#[test]
fn it_passes_at_the_end_unless_asked_to_clean_up() {
    let Some(mut engine) = Engine::ours("") else { return };
    engine.set_up(ENDING);
    assert_eq!(engine.value("play w pass / reg_genmove b"), "pass");
    for _ in 0..8 {
        engine.value("kgs-genmove_cleanup b / play w pass");
    }
    assert_eq!(engine.value("final_status_list dead"), "G3");
    assert_eq!(engine.value("kgs-genmove_cleanup b"), "pass");
}

#[test]
fn it_moves_with_no_time_left() {
    let Some(mut engine) = Engine::ours("") else { return };
    for clock in [
        "kgs-time_settings byoyomi 0 20 3 / time_left b 20 3",
        "kgs-time_settings absolute 1 / time_left b 0 0",
        "kgs-time_settings canadian 0 1 25",
        "time_settings 0 1 0",
    ] {
        let mv = engine.value(&format!("boardsize 9 / {clock} / genmove b"));
        assert!(mv.parse::<dvaoka_rules::Point>().is_ok(), "{clock}: {mv}");
    }
}
