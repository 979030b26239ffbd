//! Fixed and free handicaps, and star points.

use dvaoka_rules::{Color, Game, IllegalMove, Komi, PointSet, RuleSet, Setup, Size};

use crate::{play, points};

fn fixed(size: &str, stones: u16) -> PointSet {
    size.parse::<Size>().unwrap().fixed_handicap(stones).unwrap().into_iter().collect()
}

#[test]
fn fixed_stones_go_on_the_star_points() {
    assert_eq!(fixed("19", 3), points("D4 Q16 D16"));
    assert_eq!(fixed("19", 7), points("D4 Q16 D16 Q4 D10 Q10 K10"));
    assert_eq!(fixed("9x13", 5), points("C4 G10 C10 G4 E7"));
    assert_eq!(Size::square(8).unwrap().fixed_handicap(5).unwrap_err().max, 4);
    assert_eq!(Size::square(6).unwrap().fixed_handicap(2).unwrap_err().max, 1);
}

#[test]
fn star_points_are_the_customary_ones() {
    assert_eq!(Size::SMALL.star_points(), points("C3 C7 G3 G7 E5"));
    assert_eq!(Size::MEDIUM.star_points(), points("D4 D10 K4 K10 G7"));
    assert_eq!(Size::STANDARD.star_points(), fixed("19", 9));
}

#[test]
fn a_handicap_of_one_places_no_stone_and_earns_white_nothing() {
    let game =
        Game::from(Setup::new(Size::SMALL, RuleSet::Chinese).with_fixed_handicap(1).unwrap());
    assert_eq!((game.turn(), game.komi()), (Color::Black, Komi::HANDICAP));
    assert!(game.board().stones(Color::Black).is_empty());
    assert_eq!(game.score().tally.white.compensation, 0);
}

#[test]
fn free_stones_are_blacks_first_moves() {
    let mut game =
        Game::from(Setup::new(Size::SMALL, RuleSet::Basic).with_free_handicap(3).unwrap());
    assert_eq!(play(&mut game, "A1 B2 pass"), Err(IllegalMove::HandicapPass));
    play(&mut game, "C3").unwrap();
    assert_eq!(
        (game.board().stones(Color::Black), game.turn()),
        (points("A1 B2 C3"), Color::White)
    );
    game.undo();
    assert_eq!((game.stones_to_place(), game.turn()), (1, Color::Black));
}
