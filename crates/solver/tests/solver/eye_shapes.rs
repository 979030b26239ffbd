//! The textbook results for eye spaces.

use dvaoka_rules::{
    Board,
    Color::{Black, White},
    Point, PointSet, Size,
};
use dvaoka_solver::{Fate, Goal, Solver};

use crate::{board, point};

/// A white group with no outside liberty around an eye space, inside a black wall.
fn surrounded(space: &str) -> (Board, Point) {
    let space: PointSet = space.split(' ').map(point).collect();
    let mut board = Board::new(Size::MEDIUM);
    let ring = |inner: PointSet| {
        let around = inner.iter().flat_map(|at| board.neighbors(at).chain(board.diagonals(at)));
        around.collect::<PointSet>() - inner
    };
    let group = ring(space);
    let wall = ring(space | group);
    board.edit(group.iter().map(|at| (at, Some(White))));
    board.edit(wall.iter().map(|at| (at, Some(Black))));
    (board, group.first().unwrap())
}

/// The group's fate when Black moves first, and when White does.
fn fates(space: &str) -> (Fate, Fate) {
    let (board, target) = surrounded(space);
    let mut solver = Solver::new(&board, target).unwrap();
    (solver.fate(&board, Black), solver.fate(&board, White))
}

#[test]
fn small_and_square_spaces_are_dead() {
    for space in ["F6", "F6 G6", "F6 G6 F7 G7"] {
        assert_eq!(fates(space), (Fate::Captured, Fate::Captured), "{space}");
    }
}

#[test]
fn each_unsettled_shape_has_one_vital_point() {
    let straight_three = "E6 F6 G6";
    let bent_three = "E6 F6 F7";
    let pyramid_four = "E6 F6 G6 F7";
    let bulky_five = "E6 F6 G6 F7 G7";
    let crossed_five = "E6 F6 G6 F7 F5";
    let rabbity_six = "E6 F6 G6 F7 F5 G7";
    for space in [straight_three, bent_three, pyramid_four, bulky_five, crossed_five, rabbity_six] {
        assert_eq!(fates(space), (Fate::Captured, Fate::Alive), "{space}");
        let (board, target) = surrounded(space);
        let mut solver = Solver::new(&board, target).unwrap();
        assert_eq!(solver.answers(&board, Goal::Kill).unwrap().to_string(), "F6", "{space}");
        assert!(solver.answers(&board, Goal::Live).unwrap().contains(point("F6")));
    }
}

#[test]
fn longer_shapes_live() {
    for space in ["E6 F6 G6 H6", "E6 F6 G6 G7", "E6 F6 F7 G7", "E6 F6 G6 E7 F7 G7"] {
        assert_eq!(fates(space), (Fate::Alive, Fate::Alive), "{space}");
    }
}

#[test]
fn the_corner_changes_the_result() {
    assert_eq!(fates("A1 B1 C1 A2"), (Fate::Ko, Fate::Alive), "bent four");
    assert_eq!(fates("A1 B1 C1 A2 B2 C2"), (Fate::Captured, Fate::Alive), "rectangular six");
}

#[test]
fn on_the_second_line_six_die_and_eight_live() {
    let row = |stones: usize| {
        let padded = |middle: String| format!("{middle:.<13}");
        let rows = [
            padded(String::new()),
            padded(String::new()),
            padded(format!(".{}", "X".repeat(stones + 2))),
            padded(format!(".X{}X", "O".repeat(stones))),
            padded(format!(".X{}X", ".".repeat(stones))),
        ];
        let board = Board::from_rows(rows).unwrap();
        let mut solver = Solver::new(&board, point("C2")).unwrap();
        (solver.fate(&board, Black), solver.fate(&board, White))
    };
    assert_eq!(row(6), (Fate::Captured, Fate::Captured));
    assert_eq!(row(7), (Fate::Captured, Fate::Alive));
    assert_eq!(row(8), (Fate::Alive, Fate::Alive));
}

#[test]
fn three_stones_in_a_row_of_five_are_seki() {
    let (mut board, target) = surrounded("D6 E6 F6 G6 H6");
    board.edit(["E6", "F6", "G6"].map(|at| (point(at), Some(Black))));
    let mut solver = Solver::new(&board, target).unwrap();
    assert_eq!((solver.fate(&board, Black), solver.fate(&board, White)), (Fate::Seki, Fate::Seki));
    assert_eq!(solver.reaches(&board, White, Goal::Save), Some(true));
    assert_eq!(solver.reaches(&board, White, Goal::Live), Some(false));
}

#[test]
fn a_false_eye_does_not_count() {
    let board = board(
        ". . . . . . .
         . . . . . . .
         . . . . . . .
         X X X X X . .
         O O O X X X .
         . O . O O X .",
    );
    assert_eq!(Solver::new(&board, point("A2")).unwrap().fate(&board, White), Fate::Captured);
}

#[test]
fn a_spent_budget_gives_no_verdict_and_spoils_nothing() {
    let (board, target) = surrounded("E6 F6 G6 F7 F5 G7");
    let mut solver = Solver::new(&board, target).unwrap().with_budget(20);
    assert_eq!(solver.fate(&board, Black), Fate::Unknown);
    assert_eq!(solver.answers(&board, Goal::Kill), None);
    assert_eq!(solver.with_budget(Solver::BUDGET).fate(&board, Black), Fate::Captured);
}

#[test]
fn the_resistance_is_a_threat_and_stops_when_there_is_none() {
    let (mut board, target) = surrounded("E6 F6 G6 H6");
    let mut solver = Solver::new(&board, target).unwrap();
    let attack = solver.resistance(&board, Goal::Live).unwrap();
    assert!(["F6", "G6"].map(point).contains(&attack));
    board.play(Black, attack).unwrap();
    board.play(White, solver.best_move(&board, Goal::Live).unwrap()).unwrap();
    assert!(board.pass_alive(White, false).stones.contains(target));
    assert_eq!(solver.resistance(&board, Goal::Live), None);
}
