use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use dvaoka_engine::{Ban, Limits, Options, Progress, Search};
use dvaoka_rules::{Color, Game, Komi, Move, RuleSet, Setup, Size};

use crate::{NEVER, b6, position};

fn options(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    change(&mut options);
    options
}

#[test]
fn a_seed_and_a_visit_limit_repeat_exactly() {
    let Some(network) = b6() else { return };
    let reports = |seed| {
        let mut search = Search::new(network, options(|it| it.seed = seed));
        let mut game = Game::new(Size::SMALL, RuleSet::Basic);
        [(); 3].map(|()| {
            let report = search.run(&game, &Limits::visits(40), &NEVER);
            game.play(report.best().mv).unwrap();
            report
        })
    };
    assert_eq!(reports(1), reports(1));
    assert_ne!(reports(1), reports(2));
}

#[test]
fn a_game_that_is_searched_again_gets_back_the_moves_that_were_banned() {
    let mut search = Search::new(&dvaoka_engine::builtin_network(), Options::default());
    let game = Game::new(Size::SMALL, RuleSet::Basic);
    let fresh = search.run(&game, &Limits::visits(1), &NEVER);
    let mut limits = Limits::visits(1);
    limits.bans.push(Ban::new(game.turn(), [fresh.best().mv], 1));
    search.clear();
    assert_ne!(search.run(&game, &limits, &NEVER).best().mv, fresh.best().mv);
    assert_eq!(search.run(&game, &Limits::visits(1), &NEVER), fresh);
}

#[test]
fn the_tree_is_kept_only_for_the_same_game() {
    let Some(network) = b6() else { return };
    let mut search = Search::new(network, Options::default());
    let mut game = Game::new(Size::SMALL, RuleSet::Basic);
    let best = search.run(&game, &Limits::visits(100), &NEVER).best().clone();
    game.play(best.mv).unwrap();
    assert!(best.visits > 10);
    assert_eq!(search.run(&game, &Limits::visits(1), &NEVER).visits, best.visits);

    let mut setup = game.setup().clone();
    setup.komi = Komi::from_halves(60);
    let mut other = Game::from(setup);
    other.play(best.mv).unwrap();
    let report = search.run(&other, &Limits::visits(1), &NEVER);
    assert_eq!(report.visits, 1);
    assert!(report.prospects.lead < -15.0);
}

#[test]
fn cancelling_stops_before_another_visit() {
    let Some(network) = b6() else { return };
    let cancel = AtomicBool::new(false);
    let progress = Progress::new(Duration::ZERO, |report| {
        cancel.store(report.visits == 20, Ordering::Relaxed);
    });
    let game = Game::new(Size::SMALL, RuleSet::Basic);
    let mut search = Search::new(network, Options::default());
    assert_eq!(search.run_with(&game, &Limits::default(), &cancel, progress).visits, 20);
}

#[test]
fn threads_share_one_tree_and_keep_to_the_limit() {
    let Some(network) = b6() else { return };
    let mut search = Search::new(network, options(|it| it.threads = 4));
    let report = search.run(&Game::new(Size::SMALL, RuleSet::Basic), &Limits::visits(300), &NEVER);
    assert_eq!(report.visits, 300);
    assert_eq!(report.candidates.iter().map(|candidate| candidate.visits).sum::<u32>(), 299);
    assert_eq!(report.candidates.len(), 82);
}

#[test]
fn a_search_that_outgrows_its_memory_goes_on() {
    let Some(network) = b6() else { return };
    let game = Game::new(Size::square(5).unwrap(), RuleSet::Chinese);
    let mut search = Search::new(network, options(|it| it.memory = 0));
    let report = search.run(&game, &Limits::visits(5_000), &NEVER);
    assert_eq!((report.visits, report.best().mv.to_string()), (5_000, "C3".into()));
    assert!(report.prospects.win_chance > 0.9);
}

#[test]
fn it_fights_for_points_when_the_winner_is_decided() {
    let Some(network) = b6() else { return };
    let diagram = "
        . X . X O . O
        X X X X O O .
        X X X X X O O
        X O O O . O .
        X X X X X O O
        . X . X O O .
        X X X X O . O";
    for komi in [-200, 200] {
        let mut setup = position(RuleSet::Basic, Color::Black, diagram).setup().clone();
        setup.komi = Komi::from_halves(komi);
        let mut search = Search::new(network, Options::default());
        assert_eq!(
            search.run(&setup.into(), &Limits::visits(60), &NEVER).best().mv.to_string(),
            "E4"
        );
    }
}

#[test]
fn bans_reach_as_deep_as_they_say() {
    let Some(network) = b6() else { return };
    let game = Game::new(Size::SMALL, RuleSet::Basic);
    let corner: Move = "A1".parse().unwrap();
    let others = Size::SMALL.points().map(Move::Play).filter(|&mv| mv != corner);
    let mut limits = Limits::visits(60);
    limits.bans = vec![Ban::new(Color::Black, others.clone().chain([Move::Pass]), 1)];
    limits.bans.push(Ban::new(Color::White, others, 2));
    let report = Search::new(network, Options::default()).run(&game, &limits, &NEVER);
    assert_eq!(report.candidates.len(), 1);
    assert_eq!(report.best().line[..2], [corner, Move::Pass]);
    assert!(report.best().line[2..].iter().any(|mv| mv.point().is_some()));
}

#[test]
fn a_free_handicap_is_placed_without_passing() {
    let Some(network) = b6() else { return };
    let setup = Setup::new(Size::SMALL, RuleSet::Chinese).with_free_handicap(3).unwrap();
    let report =
        Search::new(network, Options::default()).run(&setup.into(), &Limits::visits(20), &NEVER);
    assert!(report.candidates.iter().all(|candidate| candidate.mv != Move::Pass));
}
