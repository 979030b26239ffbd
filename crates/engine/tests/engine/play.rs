//! Whole games, and how they end.

use dvaoka_engine::{Choice, Judge, Limits, Manners, Options, Search, builtin_network};
use dvaoka_rules::{Color, Game, Move, Phase, RuleSet, Setup, Size};

use crate::{NEVER, b6, position};

fn choose(search: &mut Search, game: &Game, visits: u32) -> Move {
    match search.decide(game, &Limits::visits(visits), Manners::default(), &NEVER).choice {
        Choice::Move(mv) => mv,
        Choice::Resign => panic!("resigned without leave"),
    }
}

#[test]
fn games_are_legal_and_finished_under_every_rule_set() {
    let Some(network) = b6() else { return };
    let (mut search, mut judge) = (Search::new(network, Options::default()), Judge::new(network));
    for &rules in RuleSet::ALL {
        for (width, height) in [(2, 2), (3, 4), (7, 7), (9, 6)] {
            let mut game = Game::new(Size::new(width, height).unwrap(), rules);
            while game.phase() == Phase::Playing {
                game.play(choose(&mut search, &game, 6)).unwrap();
                assert!(
                    game.moves().len() < 40 + 2 * game.size().area(),
                    "{rules}{:?}",
                    game.board()
                );
            }
            let verdict = judge.verdict(&game);
            assert!(width < 7 || verdict.is_settled(), "{rules}: {verdict:?}{:?}", game.board());
        }
    }
}

/// The first stones "surround" the whole board, which must not be taken for the end.
#[test]
fn it_does_not_pass_in_the_opening() {
    let mut search = Search::new(&builtin_network(), Options::default());
    for size in [Size::SMALL, Size::STANDARD] {
        for handicap in [0, 2, 5, 9] {
            let setup = Setup::new(size, RuleSet::Japanese).with_fixed_handicap(handicap).unwrap();
            let mut game = Game::from(setup);
            for _ in 0..3 {
                let mv = choose(&mut search, &game, 1);
                assert_ne!(mv, Move::Pass, "{:?}", game.board());
                game.play(mv).unwrap();
                game.play(Move::Pass).unwrap();
            }
        }
    }
}

#[test]
fn it_closes_its_border_and_then_passes() {
    let Some(network) = b6() else { return };
    let mut search = Search::new(network, Options::default());
    for (rules, visits) in [(RuleSet::Basic, 1), (RuleSet::Japanese, 1), (RuleSet::Aga, 100)] {
        let diagram = "
            . . . X O . .
            . O . X O . .
            . . . X O . .
            . . . X O . .
            . . . X O . .
            . . . X O . .
            . . . . O . .";
        let mut game = position(rules, Color::White, diagram);
        let mut stones = 0;
        while game.phase() == Phase::Playing {
            let is_ours = game.turn() == Color::Black;
            let mv = if is_ours { choose(&mut search, &game, visits) } else { Move::Pass };
            stones += usize::from(mv != Move::Pass);
            game.play(mv).unwrap();
        }
        game.set_dead(["B6".parse().unwrap()].into_iter().collect()).unwrap();
        assert!(game.score().neutral.is_empty() && stones <= 3, "{rules}{:?}", game.board());
    }
}

#[test]
fn it_captures_dead_stones_where_they_would_count() {
    let Some(network) = b6() else { return };
    let mut search = Search::new(network, Options::default());
    let diagram = "
        . O X . X O .
        X X X X X O .
        . . . . X O .
        . O O . X O .
        . . . . X O .
        X X X X X O .
        . X . O X O .";
    let mut game = position(RuleSet::TrompTaylor, Color::White, diagram);
    while game.phase() == Phase::Playing {
        let is_ours = game.turn() == Color::Black;
        game.play(if is_ours { choose(&mut search, &game, 8) } else { Move::Pass }).unwrap();
    }
    let black = game.score().tally.black;
    assert_eq!(black.stones + black.territory, 35, "{:?}", game.board());
}

#[test]
fn it_resigns_only_a_hopeless_game_and_only_when_allowed() {
    let Some(network) = b6() else { return };
    let mut search = Search::new(network, Options::default());
    let diagram = "
        . . . . X O .
        . X . . X O O
        . . . . X O .
        . . X . X O O
        . . . . X O .
        . X . . X O O
        . . . . X O .";
    let mut manners = Manners::default();
    manners.resign = true;
    for turn in Color::ALL {
        let game = position(RuleSet::Basic, turn, diagram);
        let choice = search.decide(&game, &Limits::visits(20), manners, &NEVER).choice;
        assert_eq!(choice == Choice::Resign, turn == Color::White);
        assert_eq!(choose(&mut search, &game, 20), Move::Pass);
    }
}
