//! Superko, long cycles, suicide where it is allowed, and undo.

use dvaoka_rules::{
    Color::{Black, White},
    Game, IllegalMove, Move, Outcome, Phase, RuleSet, Size,
};

use crate::{assert_board, at, play, points, position, setup};

/// Black gives two stones and takes one back.
const SENDING_TWO: &str = "
    . X . X .
    O O X . .
    . . . . .
    . . . . .
    . . . . .";

const TRIPLE_KO: &str = "
    . X O . . . O X . . . X O .
    X O . O . O X . X . X O . O
    . X O . . . O X . . . X O .
    . . . . . . . . . . . . . .";
const ROUND: &str = "C3 H3 N3 B3 G3 M3";

#[test]
fn positional_superko_names_the_move_whose_position_would_repeat() {
    let mut game = Game::from(setup(RuleSet::Chinese, White, SENDING_TWO));
    let refusal = play(&mut game, "E1 A5 C5 B5");
    assert_eq!(refusal, Err(IllegalMove::Superko { at: at("B5"), repeats: 1 }));
    assert!(game.legal_points().all(|point| point != at("B5")));
}

#[test]
fn situational_superko_lets_a_position_return_with_the_other_player_to_move() {
    let mut game = Game::from(setup(RuleSet::Aga, Black, SENDING_TWO));
    play(&mut game, "A5 C5 B5").unwrap();
    assert_board(&game, SENDING_TWO);
}

#[test]
fn both_superkos_stop_a_triple_ko() {
    for rules in [RuleSet::Chinese, RuleSet::Aga, RuleSet::NewZealand, RuleSet::TrompTaylor] {
        let mut game = Game::from(setup(rules, Black, TRIPLE_KO));
        assert_eq!(play(&mut game, ROUND), Err(IllegalMove::Superko { at: at("M3"), repeats: 0 }));
    }
}

#[test]
fn under_simple_ko_the_third_time_ends_the_game_with_no_result() {
    let mut game = position(Black, TRIPLE_KO);
    play(&mut game, ROUND).unwrap();
    assert_eq!(game.phase(), Phase::Playing);
    play(&mut game, ROUND).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Void));
    game.undo();
    assert_eq!(game.phase(), Phase::Playing);
}

#[test]
fn a_cycle_with_a_pass_in_it_is_no_long_cycle() {
    let mut game = position(Black, SENDING_TWO);
    for _ in 0..4 {
        play(&mut game, "A5 C5 B5 pass").unwrap();
    }
    assert_eq!(game.phase(), Phase::Playing);
}

#[test]
fn the_ko_ban_survives_stepping_back() {
    let mut game = Game::new(Size::square(5).unwrap(), RuleSet::Basic);
    play(&mut game, "B5 D4 C4 E5 pass C5 D5 A1").unwrap();
    assert_eq!(game.undo(), Some((White, Move::Play(at("A1")))));
    assert_eq!(play(&mut game, "C5"), Err(IllegalMove::Ko { at: at("C5"), captor: at("D5") }));
    assert!(game.play_as(Black, at("C5").into()).is_ok());
}

#[test]
fn only_some_rules_allow_the_suicide_of_several_stones() {
    for &rules in RuleSet::ALL {
        let mut game = Game::from(setup(
            rules,
            Black,
            "
            X . O . O
            O O . O .
            . . . . .",
        ));
        assert!(matches!(play(&mut game, "D3"), Err(IllegalMove::Suicide { .. })), "{rules}");
        let played = play(&mut game, "B3");
        assert_eq!(played.is_ok(), matches!(rules, RuleSet::NewZealand | RuleSet::TrompTaylor));
        if let Ok(played) = played {
            assert_eq!((played.captured, played.suicide), (points("A3 B3"), true));
            assert_eq!((game.board().stones(Black).len(), game.captures().white), (0, 2));
            assert_eq!(game.turn(), White);
        }
    }
}

#[test]
fn a_forced_move_replaces_a_stone_and_then_captures() {
    let mut game = position(
        Black,
        "
        O O O
        X . X",
    );
    game.force(Black, at("B2").into());
    assert_board(
        &game,
        "
        . X .
        X . X",
    );
}
