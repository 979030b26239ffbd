//! The referee, tested through its public interface.

mod clocks;
mod counting;
mod gnugo;
mod handicap;
mod life;
mod notation;
mod numbered_rules;
mod position_counts;
mod reference;
mod repetition;
mod territory;

use dvaoka_rules::{Color, Game, IllegalMove, Played, Point, PointSet, RuleSet, Setup};

fn at(point: &str) -> Point {
    point.parse().unwrap()
}

fn points(list: &str) -> PointSet {
    list.split_whitespace().map(at).collect()
}

fn setup(rules: RuleSet, turn: Color, diagram: &str) -> Setup {
    Setup::from_position(diagram.parse().unwrap(), turn, rules)
}

/// A game under the basic rules.
fn position(turn: Color, diagram: &str) -> Game {
    setup(RuleSet::Basic, turn, diagram).into()
}

/// Plays moves that must be legal, then gives the referee's answer to the last.
fn play(game: &mut Game, moves: &str) -> Result<Played, IllegalMove> {
    let moves: Vec<_> = moves.split_whitespace().map(|mv| mv.parse().unwrap()).collect();
    let (last, first) = moves.split_last().unwrap();
    for &mv in first {
        game.play(mv).unwrap_or_else(|refusal| panic!("{refusal} in {:?}", game.board()));
    }
    game.play(*last)
}

#[track_caller]
fn assert_board(game: &Game, diagram: &str) {
    assert_eq!(game.board(), &diagram.parse().unwrap());
}
