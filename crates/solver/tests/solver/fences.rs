//! Shapes whose status every book gives, printed with open boundaries.

use dvaoka_rules::{
    Board,
    Color::{Black, White},
    Point, Size,
};
use dvaoka_solver::{Endgame, Fate, Goal, Leeway, Solver, hemmed_in};

use crate::{board, point};

/// A diagram on the bottom edge of a 19×19 board, so many columns from the left.
fn on_the_edge(left: u8, diagram: &str) -> Board {
    let (small, mut large) = (board(diagram), Board::new(Size::square(19).unwrap()));
    let moved = |at: Point| Point::new(at.column() + left, at.row()).unwrap();
    large.edit(small.size().points().map(|at| (moved(at), small.stone(at))));
    large
}

fn solver(board: &Board) -> Solver {
    let target = hemmed_in(board).into_iter().find(|&id| board.stone(id) == Some(White)).unwrap();
    Solver::fenced(board, target, Leeway::new(2, false)).unwrap().with_budget(2_000_000)
}

/// White's fate with White to move, and with Black.
fn fates(board: &Board) -> [Fate; 2] {
    let mut solver = solver(board);
    [White, Black].map(|turn| solver.fate(board, turn))
}

const L_PLUS_ONE: &str = "
    . X . . . . .
    . . X X . . .
    . O O X . . .
    . . O X X . .
    . . O O X . X
    . . . . . . .";

#[test]
fn the_l_group_is_dead_and_one_more_stone_makes_it_unsettled() {
    let l_group = "
        . X . . . .
        . . X X . .
        . O O X . .
        . . O X . .
        . . O X . X
        . . . . . .";
    assert_eq!(fates(&on_the_edge(0, l_group)), [Fate::Captured; 2]);
    assert_eq!(fates(&on_the_edge(0, L_PLUS_ONE)), [Fate::Alive, Fate::Captured]);
}

#[test]
fn the_tripod_lives_and_the_door_dies() {
    let tripod = "
        . . X . . . .
        . . X . . . .
        . . X . . . .
        . . X X . . .
        . O O X X X X
        . . . O . . .
        . . . . . . .";
    for attack in ["E2", "B4"] {
        let mut board = on_the_edge(0, tripod);
        board.play(Black, point(attack)).unwrap();
        // It needs room to crawl on the second line.
        let wide = Solver::fenced(&board, point("C3"), Leeway::new(3, false)).unwrap();
        assert_eq!(
            wide.with_budget(3_000_000).reaches(&board, White, Goal::Live),
            Some(true),
            "{attack}"
        );
    }
    let door = "
        . . . X X X X . . .
        . . X O O O O X . .
        X X X O . . O X X X
        . . . . . . . . . .";
    assert_eq!(fates(&on_the_edge(5, door))[1], Fate::Captured);
}

#[test]
fn on_the_second_line_six_die_and_eight_live() {
    let row = |stones: usize| {
        let (wall, own) = ("X".repeat(stones), "O".repeat(stones));
        fates(&on_the_edge(4, &format!("..{wall}..\nXX{own}XX\n{}", ".".repeat(stones + 4))))
    };
    assert_eq!(
        [6, 7, 8].map(row),
        [[Fate::Captured; 2], [Fate::Alive, Fate::Captured], [Fate::Alive; 2]]
    );
}

#[test]
fn the_rectangular_six_depends_on_its_outside_liberties() {
    let attacked = |filled: &[&str]| {
        let mut board = on_the_edge(0, "X X X X X X\nO O O O X X\n. . . O . X\n. . . O . X");
        board.edit(filled.iter().map(|at| (point(at), Some(Black))));
        fates(&board)[1]
    };
    assert_eq!(
        [&[][..], &["E1"], &["E1", "E2"]].map(attacked),
        [Fate::Alive, Fate::Ko, Fate::Captured]
    );
}

#[test]
fn a_gap_in_the_wall_is_an_exit_and_a_free_stone_has_no_fence() {
    let board = on_the_edge(0, ". . . . .\nX . . X .\nO O O X .\n. O X X .\nO O X . .");
    let fate = |exits| {
        Solver::fenced(&board, point("B2"), Leeway::new(2, exits))
            .map(|mut it| it.fate(&board, White))
    };
    assert_eq!([true, false].map(fate), [Some(Fate::Escapes), Some(Fate::Captured)]);
    assert!(Solver::fenced(&board, point("D2"), Leeway::new(2, true)).is_none());
}

#[test]
fn small_slices_and_little_memory_give_the_same_answers() {
    let board = on_the_edge(0, L_PLUS_ONE);
    let expected = solver(&board).answers(&board, Goal::Kill).unwrap();
    let mut starved = solver(&board).with_budget(500).with_memory(256 << 10);
    let slices = (1..5_000).find(|_| starved.answers(&board, Goal::Kill).is_some()).unwrap();
    assert!(slices > 3 && !expected.is_empty());
    assert_eq!(starved.answers(&board, Goal::Kill), Some(expected));
}

#[test]
fn an_endgame_is_proved_from_both_sides() {
    let board = board(
        ". X . O .
         X X X O O
         . X O O .
         X X O O O",
    );
    let secures = |player, points, turn| Endgame::new(player, points, 20_000).secures(&board, turn);
    assert!(secures(Black, 10, Black) && secures(White, 10, Black) && secures(White, 11, White));
    assert!(!secures(Black, 11, Black) && !secures(Black, 10, White));
}
