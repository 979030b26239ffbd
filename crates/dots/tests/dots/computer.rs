use dvaoka_dots::{Choice, Game, Level, Setup, Size};

use crate::players::{Player, play_match};

fn game(size: u8, moves: &str) -> Game {
    let mut game = Game::new(Setup::new(Size::new(size, size).unwrap()));
    for at in moves.split_whitespace() {
        game.play(at.parse().unwrap()).unwrap();
    }
    game
}

fn wins(players: [Player; 2], games: u64) -> u64 {
    let mut setup = Setup::new(Size::new(12, 12).unwrap());
    setup.cross = true;
    play_match(players, setup, games).wins
}

#[test]
fn each_level_beats_the_one_below() {
    assert!(wins([Player::Level(2), Player::Level(1)], 20) >= 15);
    assert!(wins([Player::Level(3), Player::Level(2)], 8) >= 6);
}

#[test]
fn the_top_level_beats_a_greedy_player() {
    assert_eq!(wins([Player::Level(3), Player::Greedy], 6), 6);
}

#[test]
fn the_first_level_sees_some_captures_and_misses_others() {
    let game = game(9, "D5 E5 E6 A1 E4 A9");
    let capture = Choice::Play("F5".parse().unwrap());
    let taken = (0..40).filter(|&seed| Level::WEAKEST.choose(&game, seed) == capture).count();
    assert!((10..=30).contains(&taken), "{taken}");
    assert_eq!(Level::new(2).unwrap().choose(&game, 0), capture);
}

#[test]
fn it_grounds_only_when_that_wins() {
    let afloat = game(9, "D5 E5 E6 A1 E4 A9 F5 J1");
    assert_ne!(Level::STRONGEST.choose(&afloat, 0), Choice::Ground);
    let on_the_edge = game(9, "A2 B2 B3 J1 B1 J9 C2 J5");
    assert_eq!(Level::STRONGEST.choose(&on_the_edge, 0), Choice::Ground);
}

#[test]
fn a_seed_repeats_a_choice() {
    let game = game(15, "H8 H9 J9 G8 G9");
    assert_eq!(Level::STRONGEST.choose(&game, 7), Level::STRONGEST.choose(&game, 7));
}

#[test]
fn every_level_finishes_the_smallest_and_the_narrowest_fields() {
    for (width, height, cross) in [(2, 2, false), (2, 2, true), (3, 3, true), (2, 52, false)] {
        let mut setup = Setup::new(Size::new(width, height).unwrap());
        setup.cross = cross;
        for level in 1..=3 {
            let tally = play_match([Player::Level(level); 2], setup, 2);
            assert!(width > 2 || tally.draws == 2, "every dot is on the edge");
        }
    }
}
