//! What is alive even if its owner always passes.

use dvaoka_rules::{Board, Color::Black};

use crate::points;

fn alive(diagram: &str, suicide: bool) -> usize {
    diagram.parse::<Board>().unwrap().pass_alive(Black, suicide).stones.len()
}

#[test]
fn two_eyes_live_and_keep_what_is_inside() {
    let board: Board = "
        . X O . X .
        X X X X X .
        . . . . . .
        . . . . . ."
        .parse()
        .unwrap();
    let life = board.pass_alive(Black, false);
    assert_eq!((life.stones, life.territory), (board.stones(Black), points("A4 C4 D4")));
}

#[test]
fn a_false_eye_does_not_count() {
    let false_eye = "
        . X . X .
        X X X O .
        . . . . .
        . . . . .";
    assert_eq!(alive(false_eye, false), 0);
}

#[test]
fn suicide_lets_the_opponent_clear_an_eye_and_come_again() {
    let roomy = "
        O . X . X .
        . X X X X .
        X X . . . .
        . . . . . .
        . . . . . .";
    assert_eq!((alive(roomy, false), alive(roomy, true)), (8, 0));
}
