//! Ladders, nets and their kin on an open board.

use dvaoka_rules::{
    Board,
    Color::{self, Black, White},
    Size,
};
use dvaoka_solver::{Fate, Goal, Solver, connected, double_atari};

use crate::{board, point};

fn with(size: u8, black: &str, white: &str) -> Board {
    let mut board = Board::new(Size::square(size).unwrap());
    board.edit(black.split(' ').map(|at| (point(at), Some(Black))));
    board.edit(white.split(' ').map(|at| (point(at), Some(White))));
    board
}

fn replay(board: &Board, mut turn: Color, line: &[dvaoka_rules::Move]) -> Board {
    let mut board = board.clone();
    for mv in line {
        match mv.point() {
            Some(at) => _ = board.play(turn, at).unwrap(),
            None => board.pass(),
        }
        turn = !turn;
    }
    board
}

#[test]
fn a_ladder_runs_across_the_largest_board() {
    let board = with(25, "C4 D3 E3", "D4");
    let mut solver = Solver::open(&board, point("D4")).unwrap().with_slack(0);
    let proof = solver.prove(&board, Black);
    assert_eq!((proof.fate, proof.quiet_moves), (Fate::Captured, Some(0)));
    assert!(proof.line.len() > 70);
    assert_eq!(replay(&board, Black, &proof.line).stone(point("D4")), None);
}

#[test]
fn a_stone_on_the_path_breaks_the_ladder() {
    let board = with(19, "C4 D3 E3", "D4 Q16");
    let proof = Solver::open(&board, point("D4")).unwrap().with_slack(0).prove(&board, Black);
    assert_eq!(proof.fate, Fate::Escapes);
    assert!(proof.line.len() > 30, "the attacker tries the ladder as far as it goes");
    assert!(replay(&board, Black, &proof.line).liberty_count(point("D4")) > 2);
}

#[test]
fn a_net_works_where_the_ladders_do_not() {
    let board = with(9, "C5 C4 D3 E3", "D4 G7");
    let mut solver = Solver::open(&board, point("D4")).unwrap();
    assert!(solver.answers(&board, Goal::Capture).unwrap().contains(point("E5")));
    assert_eq!(solver.prove(&board, Black).quiet_moves, Some(1));
    let mut ladders = Solver::open(&board, point("D4")).unwrap().with_slack(0);
    assert_eq!(ladders.fate(&board, Black), Fate::Escapes);
}

#[test]
fn a_snapback_is_no_ko() {
    let board = board(
        ". . . . . . .
         . . . . . . .
         . . . . . . .
         . X X X O . .
         X O O X O . .
         X . . O O . .",
    );
    let proof = Solver::new(&board, point("B2")).unwrap().prove(&board, Black);
    assert_eq!(proof.fate, Fate::Captured);
    assert_eq!(proof.line, ["C1", "B1", "C1"].map(|at| point(at).into()));
}

#[test]
fn a_stone_that_can_only_be_taken_in_a_ko_is_not_simply_captured() {
    let board = with(9, "C5 B4 C3", "D5 C4 E4 D3");
    assert_eq!(Solver::open(&board, point("C4")).unwrap().fate(&board, Black), Fate::Ko);
}

#[test]
fn a_stone_in_atari_can_prepare_a_ko() {
    let board = with(9, "B2 C3 D2 D3 D4", "B3 C2 D1");
    let proof = Solver::open(&board, point("C2")).unwrap().prove(&board, White);
    assert_eq!(proof.fate, Fate::Ko, "after B1, Black can only take at C1 in a ko");
}

#[test]
fn a_double_atari_must_win_something() {
    let board = with(9, "C4 D3 F5 E7 F6", "D4 E5");
    assert!(double_atari(&board, Black, point("D5")).is_empty(), "E5 keeps two liberties");
    let board = with(9, "C4 D3 F5 E6", "D4 E5");
    assert!(double_atari(&board, Black, point("D5")).is_empty(), "E4 joins both");
    let board = with(9, "C4 D3 F4 G5", "D4 F5 C3");
    assert!(double_atari(&board, Black, point("E4")).is_empty(), "one atari");
    let board = with(9, "C4 D3 F3 G4", "D4 F4");
    assert_eq!(double_atari(&board, Black, point("E4")).to_string(), "D4, F4");
}

#[test]
fn links_that_hold_and_links_that_do_not() {
    let holds = |black, white| connected(&with(9, black, white), point("D4"), point("E5"));
    assert!(holds("D4 E5", "A9"), "a diagonal");
    assert!(!holds("D4 E5", "D5 C5 D6"), "one cutting point");
    assert!(holds("D4 E5 E3", "D5 C5 D6"), "a tiger's mouth");
}
