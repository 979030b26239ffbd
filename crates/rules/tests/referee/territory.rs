//! What a count by territory leaves out. In these diagrams `x` and `o` are dead stones, and `-` is
//! a surrounded point that earns nothing (`*` under a dead white stone, `#` under a black one).

use std::fs;

use dvaoka_rules::{
    Board, Color, Counting, Game, Outcome, PointSet, RuleSet, Setup, Size, Symmetry,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};
use serde_json::Value;

use crate::{play, points, setup};

fn game(board: Board) -> Game {
    Setup::from_position(board, Color::Black, RuleSet::Japanese).into()
}

fn uncounted(game: &Game, dead: PointSet) -> PointSet {
    let [all, counted] = [Counting::Area, Counting::Territory].map(|by| {
        let territory = game.score_by(by, dead).territory;
        territory.black | territory.white
    });
    assert_eq!(counted - all, PointSet::new());
    all - counted
}

/// Checks a diagram as it stands, and with the colors swapped and the board turned round.
#[track_caller]
fn assert_count(diagram: &str) {
    let swap = |c| "XOxo*#".find(c).map_or(c, |n| b"OXox#*"[n].into());
    for diagram in [diagram.to_owned(), diagram.chars().rev().map(swap).collect()] {
        let plain = diagram.replace('-', ".").replace('*', "O").replace('#', "X").to_uppercase();
        let game = game(plain.parse().unwrap());
        let marked = |signs: &str| -> PointSet {
            let cells = game.size().points().zip(diagram.chars().filter(|c| !c.is_whitespace()));
            cells.filter(|&(_, sign)| signs.contains(sign)).map(|(at, _)| at).collect()
        };
        assert_eq!(uncounted(&game, marked("xo*#")), marked("-*#"), "{}", game.board());
    }
}

#[test]
fn a_false_eye_that_must_be_filled_is_no_point() {
    let diagram = "
        . . X - X O .
        . . X X O O .
        . . X O . . .
        . . X O . . .
        . . X O . . .
        . . X O . . .
        . . X O . . .";
    assert_count(diagram);
    let score = game(diagram.replace('-', ".").parse().unwrap()).score();
    assert_eq!(score.tally.black.territory, 14);
}

#[test]
fn a_false_eye_is_filled_though_the_outside_liberties_are_still_open() {
    assert_count(
        ". . X - X . O .
         . . X X O . O .
         . . X O O O O .
         . . X O . . . .",
    );
}

#[test]
fn filling_one_false_eye_can_expose_the_next() {
    assert_count(
        ". . X - X X - X O .
         . . X X O X X O O .
         . . X O O O O O . .
         . . X O . . . . . .",
    );
}

#[test]
fn a_false_looking_eye_between_two_living_groups_counts() {
    assert_count(
        ". X . X . X . X .
         X X X X O X X X X
         O O O O O O O O O
         . . . . . . . . .",
    );
}

#[test]
fn a_ring_lives_on_two_eyes_that_look_false() {
    assert_count(
        ". X X X X X X
         X O O O O O X
         X O . O . O X
         X O O O O O X
         X X X X X X .",
    );
}

#[test]
fn a_stone_that_can_still_be_joined_from_outside_needs_no_filling() {
    assert_count(
        ". . X . X O .
         . . X X . O .
         . . X O O O .
         . . X O . . .",
    );
}

#[test]
fn a_stone_thrown_into_a_false_eye_has_to_be_captured_first() {
    assert_count(
        ". X - * X O .
         . X X X O O .
         . . X O . . .
         . . X O . . .",
    );
}

#[test]
fn a_throw_in_that_could_still_be_made_costs_only_the_connection() {
    assert_count(
        ". X X - . X O .
         . X O X X X O .
         . X O O O O O .
         . X O . . . . .",
    );
}

#[test]
fn large_eyes_in_seki_count_for_nothing() {
    assert_count(
        "- - X . O - -
         - - X X O - -
         X X X X O O O",
    );
    assert_count(
        "* * - X . O - # #
         * * X X X O O # #
         X X X X X O O O O",
    );
}

#[test]
fn dead_stones_decide_whether_a_space_is_one_eye() {
    assert_count(
        "- * - X . O . . .
         X X X X X O O O O",
    );
    assert_count(
        ". o . . X . O . . .
         X X X X X X O O O O",
    );
    assert_count(
        "- * - X . O . . .
         * * * X X O O O O
         X * X X X O O O O
         X - X X X O O O O
         X X X X X O O O O",
    );
}

#[test]
fn nothing_counts_in_a_double_ko_seki() {
    assert_count(
        "- X X X O - O O O -
         X X X X X O O O O O
         X X X X O O O O O O
         X X X - X O O O O O",
    );
}

#[test]
fn a_group_with_open_room_beside_it_keeps_its_one_eye() {
    assert_count(
        ". X . . . . . O .
         X X . . . . . O O
         . . . . . . . . .",
    );
}

#[test]
fn a_count_that_was_fixed_stays_until_play_goes_on() {
    let diagram = ". . X . X O .\n. . X X O O .\n. . X O . . .";
    let mut game = Game::from(setup(RuleSet::Japanese, Color::Black, diagram));
    play(&mut game, "pass pass").unwrap();
    game.fix_uncounted(points("A1"));
    game.end_with(Outcome::Draw);
    assert_eq!(
        (uncounted(&game, game.dead()), game.outcome()),
        (points("A1"), Some(Outcome::Draw))
    );
    game.force(Color::Black, "pass".parse().unwrap());
    assert_eq!(uncounted(&game, game.dead()), points("D3 E1"));
}

#[test]
fn random_endings_count_the_same_in_every_orientation() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let size = Size::square(7).unwrap();
    for _ in 0..300 {
        let mut played = Game::new(size, RuleSet::Japanese);
        for _ in 0..random.random_range(30..70) {
            if let Some(at) = played.legal_points().choose(&mut random) {
                played.play(at.into()).unwrap();
            }
        }
        let board = played.board();
        let dead: PointSet =
            board.groups().filter(|&id| board.liberty_count(id) == 1).take(2).collect();
        let expected = uncounted(&game(board.clone()), dead);
        for symmetry in Symmetry::ALL {
            let turn =
                |points: PointSet| points.iter().map(|at| symmetry.point(at, size)).collect();
            let turned = symmetry.board(board);
            assert_eq!(uncounted(&game(turned), turn(dead)), turn(expected), "{board}\n{dead}");
        }
    }
}

#[test]
fn most_hard_reference_positions_are_counted_alike() {
    let Some(file) = dvaoka_peers::shared("endings/territory.jsonl") else { return };
    let text = fs::read_to_string(file).unwrap();
    let differs = |case: &Value| {
        let list = |name: &str| -> Vec<_> {
            case[name].as_array().unwrap().iter().map(|it| it.as_str().unwrap()).collect()
        };
        let game = game(list("rows").join("\n").parse().unwrap());
        let tally = game.score_by(Counting::Territory, points(&list("dead").join(" "))).tally;
        Color::ALL.iter().any(|&it| case[it.name()] != tally[it].territory + tally[it].prisoners)
    };
    let cases = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let missed: Vec<_> = cases.filter(differs).map(|case| case["name"].to_string()).collect();
    assert!(text.lines().count() - missed.len() >= 28, "{missed:?}");
}
