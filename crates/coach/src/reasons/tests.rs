//! For each kind, a position where it must be named, and a near miss where it must not. Black moves.

use dvaoka_record::NodeId;
use dvaoka_rules::{Color, RuleSet, Setup};

use super::{Case, prove};
use crate::{Kind, Turn};

/// In a diagram, `*` is the move, or with none Black passes, and `!` is the engine's choice.
fn reason(diagram: &str) -> Option<Kind> {
    let board: dvaoka_rules::Board = diagram.replace(['*', '!'], ".").parse().unwrap();
    let find = |sign| {
        let signs = diagram.chars().filter(|c| !c.is_whitespace());
        let found = board.size().points().zip(signs).find(|&(_, c)| c == sign);
        found.map_or(dvaoka_rules::Move::Pass, |(at, _)| at.into())
    };
    let before = Setup::from_position(board.clone(), Color::Black, RuleSet::Basic).into();
    let turn = Turn { number: 1, before, mv: find('*'), node: NodeId::ROOT };
    assert!(turn.is_legal());
    let secure = |points| (board.border(&points) & board.stones(Color::White)).is_empty();
    let case = Case::new(&turn, [find('!'); 2], &|_| true, &secure);
    prove(&case).flatten().next().map(|reason| reason.kind)
}

/// The two diagrams stand side by side, split by `|`.
#[track_caller]
fn check(kind: Kind, diagrams: &str) {
    let side =
        |n| diagrams.lines().filter_map(|row| row.split('|').nth(n)).collect::<Vec<_>>().join("\n");
    assert_eq!(reason(&side(0)), Some(kind));
    assert_ne!(reason(&side(1)), Some(kind));
}

#[test]
fn left_in_atari_unless_it_could_not_get_out() {
    check(
        Kind::LeftInAtari,
        "
        . . . . . . * | . . . . . . *
        . . . . . . . | . . . . . . .
        . . . . . . . | . . . . . . .
        . . . ! . . . | . . . . . . .
        . . O X O . . | . . . . . . .
        . . . O . . . | . O O O . . .
        . . . . . . . | O X ! . . . .",
    );
}

#[test]
fn self_atari_unless_taking_it_is_a_snapback() {
    check(
        Kind::SelfAtari,
        "
        . . . . . | . . . . .
        . . . . . | . . . . .
        . . O . . | X X . . .
        . O * O . | O O X . .
        . . . . . | * . X . .",
    );
}

#[test]
fn missed_capture_unless_the_stone_cannot_run() {
    check(
        Kind::MissedCapture,
        "
        . . . . . . . | . . . . . . .
        . . . . . * . | . . . . . * .
        . . . . . . . | . . . . . . .
        . . . ! . . . | . . . . . . .
        . . X O X . . | . . . . . . .
        . . . X . . . | . X X X . . .
        . . . . . . . | X O ! . . . .",
    );
}

#[test]
fn own_eye_unless_it_is_false() {
    check(
        Kind::OwnEye,
        "
        . . . . . . . | . . . . . . .
        . . . . . . . | . . . . . . .
        O O O O O . . | O O O O O . .
        X X X X O . . | X X X O O . .
        . X * X O . . | . X * X . . .",
    );
}

#[test]
fn a_ladder_unless_a_stone_breaks_it() {
    check(
        Kind::Ladder,
        "
        . . . . . . . . | . . . . . . . .
        . . . . . . . . | . . . . . . X .
        . . . . . . . . | . . . . . X X .
        . . . . . . . . | . . . . . . . .
        . O * . . . . . | . O * . . . . .
        . O X O . . . . | . O X O . . . .
        . . O . . . . . | . . O . . . . .
        . . . . . . . . | . . . . . . . .",
    );
}

#[test]
fn a_net_unless_the_wall_is_thin() {
    check(
        Kind::Net,
        "
        . . . . . . . . . | . . . . . . . . .
        . . . . . . * X . | . . . . . . * X .
        . . . . . . X X . | . . . . . . X X .
        . . . . . . . . . | . . . . . . . . .
        . . . . . . . . . | . . . . . . . . .
        . . O . ! . . . . | . . . . ! . . . .
        . . O X . . . . . | . . O X . . . . .
        . . O O O . . . . | . . . O . . . . .
        . . . . . . . . . | . . . . . . . . .",
    );
}

#[test]
fn a_snapback_unless_the_capture_gains_liberties() {
    check(
        Kind::Snapback,
        "
        . . . . . | . . . . .
        . . . . . | . . . . .
        O O . . . | O O . . .
        X X O . . | X X O . .
        O * O . . | O * . . .",
    );
}

#[test]
fn trapped_on_the_edge_but_not_in_the_open() {
    check(
        Kind::Trapped,
        "
        . . . . . . . | . . . . . . .
        . . . . . . . | . . . . . . .
        . . . . . . . | . . . . . . .
        . . . . . . . | . . . * . . .
        . . . . . . . | . . . . . . .
        . . O O O O . | . . O O O O .
        . . . * . O . | . . . . . O .",
    );
}

#[test]
fn a_double_atari_unless_one_stone_has_room() {
    check(
        Kind::DoubleAtari,
        "
        . . . . . . . | . . . . . . .
        . . . . . * . | . . . . . * .
        . . . . . . . | . . . . . . .
        . O X ! . . . | . O X ! . . .
        . . O X . . . | . . O X . . .
        . . . O . . . | . . . . . . .
        . . . . . . . | . . . . . . .",
    );
}

#[test]
fn a_cut_unless_there_is_a_second_way_to_join() {
    check(
        Kind::Cut,
        "
        . . . . . . . . . | . . . . . . . . .
        . * . . . . . . . | . * . . . . . . .
        . . . . X . . . . | . . . X X . . . .
        . . . . X . . . . | . . . X X . . . .
        . . O O ! O . . . | . . O . ! O . . .
        . . . . X . . . . | . . . X X . . . .
        . . . . X . . . . | . . . X X . . . .
        . . . . . . . . . | . . . . . . . . .
        . . . . . . . . . | . . . . . . . . .",
    );
}

#[test]
fn the_vital_point_of_three_but_not_of_four() {
    let shapes = "
        . . . . . . . . | . . . . . . . .
        . . . . . * . . | . . . . . * . .
        . . . . . . . . | . . . . . . . .
        O O O O O . . . | O O O O O O . .
        X X X X O . . . | X X X X X O . .
        . ! . X O . . . | . ! . . X O . .";
    check(Kind::MissedLife, shapes);
    check(Kind::MissedKill, &shapes.replace('X', "x").replace('O', "X").replace('x', "O"));
}

#[test]
fn a_stone_spent_on_a_dead_group_but_not_on_one_that_it_saves() {
    check(
        Kind::DeadGroup,
        "
        . . . . . . . . | . . . . . . . .
        . . . . . . . . | . . . . . . . .
        . . . . . . . . | . . . . . . . .
        O O O O O . . . | O O O O O . . .
        X X X * O . . . | X X X X O . . .
        . . X O O . . . | . * . X O . . .",
    );
}

#[test]
fn a_stone_spent_on_the_opponents_dead_group_but_not_on_killing_it() {
    check(
        Kind::Overkill,
        "
        . . . . . . . . | . . . . . . . .
        . . . . . . . . | . . . . . . . .
        . . . . . . . . | . . . . . . . .
        X X X X X . . . | X X X X X . . .
        O O O * X . . . | O O O O X . . .
        . . O X X . . . | . * . O X . . .",
    );
}

#[test]
fn a_stone_spent_on_a_safe_group_but_not_on_one_that_needs_it() {
    check(
        Kind::SafeGroup,
        "
        . . . . . . . . | . . . . . . . .
        . . . . . . . . | . . . . . . . .
        . . . . . . . . | . . . . . . . .
        O O O O O O . . | O O O O O . . .
        X X X X X O . . | X X X X O . . .
        . * . . X O . . | . * . X O . . .",
    );
}

#[test]
fn inside_ones_own_territory_unless_it_is_not_closed() {
    check(
        Kind::OwnTerritory,
        "
        . . . X O . . | . . . . . . .
        . . . X O . . | . . . X O . .
        . * . X O . . | . * . X O . .
        . . . X O . . | . . . X O . .
        . . . X O . . | . . . X O . .",
    );
}

#[test]
fn an_open_border_unless_one_stone_would_not_close_it() {
    check(
        Kind::OpenBorder,
        "
        . . . ! O . . | . . . ! O . .
        . . . X O . . | . . . X O . .
        . * . X O . . | . * . X O . .
        . . . X O . . | . . . X O . .
        . . . X O . . | . . . . O . .",
    );
}

#[test]
fn a_pass_while_a_region_is_nobodys_but_not_when_one_point_is() {
    check(
        Kind::EarlyPass,
        "
        . X . . . O . | . X ! O O O .
        . X . . . O . | . X X O . O .
        . X . ! . O . | . X X O . O .
        . X . . . O . | . X X O . O .
        . X . . . O . | . X X O . O .",
    );
}
