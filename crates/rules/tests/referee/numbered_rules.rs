//! The thirteen rules that the course teaches, one diagram each.

use dvaoka_rules::{
    Color::{Black, White},
    Counting, Game, IllegalMove, Outcome, Phase, PointSet, RuleSet, Size,
};

use crate::{assert_board, at, play, points, position, setup};

#[test]
fn rule_1_boards_have_9_13_or_19_lines() {
    for (size, corner, beyond) in
        [(Size::SMALL, "J9", "K9"), (Size::MEDIUM, "N13", "N14"), (Size::STANDARD, "T19", "U19")]
    {
        let mut game = Game::new(size, RuleSet::Basic);
        assert_eq!(play(&mut game, beyond), Err(IllegalMove::OffBoard { at: at(beyond) }));
        assert!(play(&mut game, corner).is_ok());
    }
}

#[test]
fn rule_2_black_starts_and_turns_alternate() {
    let mut game = Game::new(Size::square(3).unwrap(), RuleSet::Basic);
    assert_eq!(play(&mut game, "B2 A1 C3 B2"), Err(IllegalMove::Occupied { at: at("B2") }));
    assert_board(
        &game,
        "
        . . X
        . X .
        O . .",
    );
    assert_eq!(game.turn(), White);
}

#[test]
fn rule_3_two_passes_in_a_row_end_play() {
    let mut game = Game::new(Size::SMALL, RuleSet::Basic);
    play(&mut game, "pass E5 pass").unwrap();
    assert_eq!(game.phase(), Phase::Playing);
    assert_eq!(play(&mut game, "pass C3"), Err(IllegalMove::NotPlaying));
    assert_eq!(game.phase(), Phase::Counting);
}

#[test]
fn rule_4_liberties_lie_along_the_lines() {
    let game = position(
        Black,
        "
        X . . . .
        . O . . .
        . . X . X
        . . . . .
        . . . . .",
    );
    let board = game.board();
    assert_eq!(board.liberties(at("C3")), points("C4 B3 D3 C2"));
    assert_eq!(board.liberties(at("E3")), points("E4 D3 E2"));
    assert_eq!(board.liberties(at("A5")), points("B5 A4"));
}

#[test]
fn rule_5_touching_stones_share_liberties() {
    let game = position(
        Black,
        "
        . . . X
        . X X .
        . O X .
        . . . .",
    );
    let board = game.board();
    assert_eq!(board.group(at("B3")).collect::<PointSet>(), points("B3 C3 C2"));
    assert_eq!(board.liberties(at("C2")), points("A3 B4 C4 D3 D2 C1"));
    assert_eq!(board.group_size(at("D4")), 1);
}

#[test]
fn rule_6_a_group_with_no_liberty_is_removed() {
    let mut game = position(
        Black,
        "
        . X X .
        X O O .
        . X X .",
    );
    assert_eq!(play(&mut game, "D2").unwrap().captured, points("B2 C2"));
    assert_board(
        &game,
        "
        . X X .
        X . . X
        . X X .",
    );
    assert_eq!((game.captures().black, game.captures().white), (2, 0));
}

#[test]
fn rule_7_suicide_is_illegal() {
    let diagram = "
        X . O .
        O O O O
        . . O .";
    let mut game = position(Black, diagram);
    assert_eq!(
        play(&mut game, "D3"),
        Err(IllegalMove::Suicide { at: at("D3"), group: points("D3") })
    );
    assert_eq!(
        play(&mut game, "B3"),
        Err(IllegalMove::Suicide { at: at("B3"), group: points("A3 B3") })
    );
    assert_board(&game, diagram);
}

#[test]
fn rule_8_filling_the_only_eye_captures() {
    let mut game = position(
        Black,
        "
        . O X .
        O O X .
        X X X .
        . . . .",
    );
    assert_eq!(play(&mut game, "A4").unwrap().captured.len(), 3);
}

#[test]
fn rule_9_two_eyes_cannot_be_taken() {
    let mut game = position(
        Black,
        "
        . O . O X
        O O O O X
        X X X X X
        . . . . .",
    );
    for eye in ["A4", "C4"] {
        assert!(matches!(play(&mut game, eye), Err(IllegalMove::Suicide { .. })));
    }
}

#[test]
fn rule_10_a_ko_is_retaken_only_after_playing_elsewhere() {
    let mut game = position(
        Black,
        "
        . X O .
        X O . O
        . X O .
        . . . .",
    );
    assert_eq!(play(&mut game, "C3 B3"), Err(IllegalMove::Ko { at: at("B3"), captor: at("C3") }));
    assert_eq!(play(&mut game, "A1 D1 B3").unwrap().captured, points("C3"));
}

#[test]
fn rule_10_a_snapback_is_no_ko() {
    let mut game = position(
        Black,
        "
        . . . . .
        . . . . .
        X X . . .
        O O X . .
        . . X . .",
    );
    assert_eq!(play(&mut game, "A1 B1 A1").unwrap().captured, points("A2 B2 B1"));
    assert_eq!((game.board().stones(Black).len(), game.board().stones(White).len()), (5, 0));
}

const ENDING: &str = "
    . . X O .
    . . X O .
    . X . O .
    . X O O .
    . X X O .";

#[test]
fn rule_11_the_score_is_stones_and_surrounded_points() {
    let score = position(Black, ENDING).score();
    assert_eq!((score.tally.black.stones, score.tally.black.territory), (6, 7));
    assert_eq!((score.tally.white.stones, score.tally.white.territory), (6, 5));
    assert_eq!(score.neutral, points("C3"));
}

#[test]
fn rule_12_white_adds_komi_and_its_half_point_rules_out_a_draw() {
    assert_eq!(position(Black, ENDING).score().outcome().to_string(), "W+3.5");
    let mut even = setup(RuleSet::Basic, Black, ENDING);
    even.komi = "2".parse().unwrap();
    assert_eq!(Game::from(even).score().outcome(), Outcome::Draw);
}

#[test]
fn rule_13_counting_territory_gives_almost_the_same_result() {
    let game = position(Black, ENDING);
    let by_territory = game.score_by(Counting::Territory, PointSet::new());
    assert_eq!(by_territory.tally.black.stones, 0);
    assert_eq!(by_territory.outcome(), game.score().outcome());
}
