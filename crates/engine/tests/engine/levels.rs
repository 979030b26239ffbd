//! The built-in network, and the ten levels that play with it.

use std::{collections::BTreeSet, sync::atomic::AtomicBool};

use dvaoka_engine::{
    Choice, Evaluator, Judge, Level, Manners, Opponent, Options, Position, Strength,
    builtin_network,
};
use dvaoka_rules::{
    Color, Counting, Game, Komi, Move, Phase, Point, PointSet, Rank, RuleSet, Setup, Size, Symmetry,
};

use crate::{NEVER, position};

fn opponent(level: u8, seed: u64) -> Opponent {
    let mut options = Options::default();
    options.seed = seed;
    Opponent::new(&builtin_network(), Level::new(level).unwrap(), options)
}

fn answer(level: u8, seed: u64, game: &Game) -> Move {
    match opponent(level, seed).choose(game, Manners::default(), &NEVER) {
        Some(Choice::Move(mv)) => mv,
        other => panic!("level {level} chose {other:?}"),
    }
}

/// Of 40 seeds, how many make a level choose one of these points.
fn times_chosen(level: u8, game: &Game, points: &[&str]) -> usize {
    let points: Vec<Move> = points.iter().map(|at| at.parse().unwrap()).collect();
    (0..40).filter(|&seed| points.contains(&answer(level, seed, game))).count()
}

/// Plays until the game stops. Every move must be legal.
fn play_out(setup: Setup, [black, white]: [u8; 2], seed: u64) -> Game {
    let mut game = Game::from(setup);
    while game.phase() == Phase::Playing {
        assert!(game.moves().len() < 4 * game.size().area() + 20, "no end:\n{}", game.board());
        let level = if game.turn() == Color::Black { black } else { white };
        game.play(answer(level, seed, &game)).unwrap();
    }
    game
}

fn small() -> Setup {
    Setup::new(Size::SMALL, RuleSet::Basic)
}

fn capture_go(mut setup: Setup, goal: u32) -> Setup {
    setup.capture_goal = Some(goal);
    setup
}

fn after(game: &Game, mv: &str) -> Game {
    let mut game = game.clone();
    game.play(mv.parse().unwrap()).unwrap();
    game
}

/// A finished game, with a dead stone on each side.
const FINISHED: &str = "
    . . . X O . . . .
    . . . X O . . . .
    . . . X O . . X .
    . . . X O . . . .
    X X X X O O O O O
    . . . X O . . . .
    . O . X O . . . .
    . . . X O . . . .
    . . . X O . . . .";

#[test]
fn the_built_in_network_fits_in_two_megabytes() {
    assert!(include_bytes!("../../network/builtin.bin.gz").len() <= 2_000_000);
    assert!(builtin_network().name().starts_with("dvaoka-"));
}

#[test]
fn the_built_in_network_sees_who_owns_what() {
    let game = position(RuleSet::Basic, Color::Black, FINISHED);
    let mut evaluator = Evaluator::new(&builtin_network());
    let evaluation = evaluator.evaluate(&Position::from(&game), Symmetry::default());
    for at in game.size().points() {
        assert_eq!(evaluation.ownership[at] > 0.0, at.column() < 4, "{at}");
    }
    assert!(evaluation.value.win_chance(Color::Black) < 0.05);

    // It counts closely only in a close game, so whatever counts evens out the komi first.
    let mut even = game.setup().clone();
    even.komi = Komi::from_halves(-18);
    let lead =
        evaluator.evaluate(&Position::from(&Game::from(even)), Symmetry::default()).value.lead;
    assert!(lead.abs() < 2.0, "{lead}");
}

#[test]
fn a_level_is_a_number_from_one_to_ten() {
    let names: Vec<_> = Level::all().map(|level| level.to_string()).collect();
    assert_eq!(names.join(" "), "1 2 3 4 5 6 7 8 9 10");
    assert_eq!(" 10 ".parse(), Ok(Level::STRONGEST));
    for bad in ["0", "11", "-1", "2.5", "", "300", "easy"] {
        assert!(bad.parse::<Level>().is_err(), "{bad}");
    }
}

#[test]
fn the_seed_alone_decides_the_game() {
    let [a, b, c] = [1, 1, 2].map(|seed| play_out(small(), [2, 2], seed));
    assert_eq!(a.moves(), b.moves());
    assert_ne!(a.moves(), c.moves());
}

#[test]
fn a_cancelled_opponent_makes_no_move() {
    for setup in [small(), capture_go(small(), 1)] {
        for level in 1..=10 {
            let (game, cancel) = (setup.clone().into(), AtomicBool::new(true));
            assert_eq!(opponent(level, 0).choose(&game, Manners::default(), &cancel), None);
        }
    }
}

#[test]
fn every_level_passes_when_the_game_is_over() {
    for rules in [RuleSet::Basic, RuleSet::Japanese] {
        for turn in Color::ALL {
            let game = position(rules, turn, FINISHED);
            for level in 1..=9 {
                assert_eq!(answer(level, 0, &game), Move::Pass, "{level}, {turn}, {rules}");
            }
        }
    }
}

#[test]
fn low_levels_close_a_border_even_after_a_pass() {
    let open = position(RuleSet::Basic, Color::White, &FINISHED.replacen("X O", ". O", 1));
    for level in 1..=5 {
        let mut game = after(&open, "pass");
        while let mv @ Move::Play(_) = answer(level, 0, &game) {
            game.play(mv).unwrap();
            game.play(Move::Pass).unwrap();
        }
        let count = game.score_by(Counting::Area, PointSet::new());
        assert!(count.territory.black.contains("A6".parse().unwrap()), "\n{}", game.board());
    }
}

#[test]
fn low_levels_leave_a_seki_and_their_own_eyes_alone() {
    let seki = "
        . X . O .
        X X O O O
        X X O O O
        X X X O O
        X X X O O";
    for turn in Color::ALL {
        assert_eq!(times_chosen(1, &position(RuleSet::Basic, turn, seki), &["pass"]), 40);
    }
}

#[test]
fn low_levels_finish_in_good_time_and_fill_no_eye() {
    for seed in 0..12 {
        let level = 1 + seed as u8 % 3;
        let game = play_out(small(), [level; 2], seed);
        assert!(game.moves().len() <= 130, "{} moves", game.moves().len());
        for (number, &(color, mv)) in game.moves().iter().enumerate() {
            let (Move::Play(at), before) = (mv, game.after(number)) else { continue };
            let board = before.board();
            let is_eye = board.neighbors(at).all(|next| board.stone(next) == Some(color))
                && board.diagonals(at).all(|next| board.stone(next) != Some(!color));
            assert!(!is_eye, "{color} filled {at}:\n{board}");
        }
    }
}

#[test]
fn level_one_mostly_answers_locally() {
    let (mut near, mut all) = (0, 0);
    for seed in 0..3 {
        let mut game = Game::new(Size::STANDARD, RuleSet::Basic);
        for _ in 0..20 {
            let Move::Play(theirs) = answer(6, seed, &game) else { panic!("an early pass") };
            game.play(theirs.into()).unwrap();
            let Move::Play(ours) = answer(1, seed, &game) else { panic!("an early pass") };
            game.play(ours.into()).unwrap();
            (near, all) = (near + usize::from(ours.distance(theirs) <= 4), all + 1);
        }
    }
    assert!(near * 2 >= all, "{near} of {all}");
}

#[test]
fn level_one_does_not_follow_a_first_move_down_to_the_edge() {
    let game = after(&small().into(), "B2");
    let lines: Vec<_> =
        (0..40).map(|seed| game.size().line(answer(1, seed, &game).point().unwrap())).collect();
    assert!(
        !lines.contains(&1) && lines.iter().filter(|&&line| line > 2).count() >= 34,
        "{lines:?}"
    );
}

#[test]
fn level_one_uses_the_whole_of_a_large_board() {
    for seed in 0..4 {
        let mut game = Game::new(Size::STANDARD, RuleSet::Basic);
        while game.moves().len() < 60 {
            game.play(answer(1, seed, &game)).unwrap();
        }
        let stones = game.moves().iter().filter_map(|(_, mv)| mv.point());
        let quarters: BTreeSet<_> = stones.map(|at| (at.column() > 9, at.row() > 9)).collect();
        assert_eq!(quarters.len(), 4, "\n{}", game.board());
    }
}

#[test]
fn each_rank_is_stronger_than_the_one_below_and_the_levels_lie_among_them() {
    let ranks: Vec<_> = (-29..=5).map(|stones| Rank::nearest(stones.into())).collect();
    assert!(ranks.windows(2).all(|pair| Strength::from(pair[0]) < Strength::from(pair[1])));
    assert!(ranks.iter().all(|&rank| Strength::from(rank).rank() == rank));
    assert_eq!(Strength::from(Rank::WEAKEST), Level::WEAKEST.into());
    assert_eq!(Strength::from(Rank::dan(9)), Level::STRONGEST.into());
}

#[test]
fn level_one_often_misses_an_atari_and_level_six_never() {
    let before = "
        . . . . . . . . .
        . . . . . . . . .
        . . . X . O . . .
        . . O X O . . . .
        . . X O X . . . .
        . . X O . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .";
    let game = after(&position(RuleSet::Basic, Color::Black, before), "D3");
    assert!((5..30).contains(&times_chosen(1, &game, &["E4"])));
    assert!(times_chosen(6, &game, &["E4"]) >= 38);
}

#[test]
fn low_levels_run_out_a_ladder_that_high_ones_give_up() {
    let before = "
        . . . . . . . . .
        . . . . . . . . .
        . . . X . . O . .
        . . X O . . . . .
        . . . . X . . . .
        . . . . . . O . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .";
    let game = after(&position(RuleSet::Basic, Color::Black, before), "E6");
    assert!(times_chosen(2, &game, &["D5"]) >= 10);
    assert!(times_chosen(6, &game, &["D5"]) <= 4);
}

#[test]
fn higher_levels_win() {
    let mut judge = Judge::new(&builtin_network());
    for [weak, strong] in [[1, 4], [3, 6]] {
        let white_wins = (0..8).filter(|&seed| {
            let mut game = play_out(small(), [weak, strong], seed);
            game.set_dead(judge.verdict(&game).dead).is_ok() && game.score().black_lead() < 0.0
        });
        assert!(white_wins.count() >= 6, "{strong} against {weak}");
    }
}

#[test]
fn games_end_under_every_rule_set_and_on_odd_boards() {
    let sizes = ["2", "3", "5x2", "7", "6x9", "4", "7"].into_iter().cycle();
    for (seed, (&rules, size)) in (0..).zip(RuleSet::ALL.iter().zip(sizes)) {
        play_out(Setup::new(size.parse().unwrap(), rules), [1, 5], seed);
    }
}

#[test]
fn dead_stones_are_captured_where_the_rules_need_it() {
    let setup = position(RuleSet::TrompTaylor, Color::Black, FINISHED).setup().clone();
    let game = play_out(setup, [1, 3], 0);
    for (at, invader) in [("B3", Color::White), ("H7", Color::Black)] {
        assert_ne!(game.board().stone(at.parse().unwrap()), Some(invader), "\n{}", game.board());
    }
}

#[test]
fn a_large_handicap_is_placed_and_played_against() {
    for level in [1, 6, 8] {
        let mut game = Game::from(small().with_free_handicap(9).unwrap());
        for _ in 0..10 {
            game.play(answer(level, 0, &game)).unwrap();
        }
        let stones: PointSet = game.moves().iter().filter_map(|(_, mv)| mv.point()).collect();
        assert_eq!(stones.len(), 10, "{level}");
    }
}

#[test]
fn in_capture_go_a_single_stone_is_worth_the_game() {
    let diagram = "
        O X . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .";
    let last_liberty: Point = "A8".parse().unwrap();
    for turn in Color::ALL {
        let game = capture_go(position(RuleSet::Basic, turn, diagram).setup().clone(), 1).into();
        for level in 7..=10 {
            assert_eq!(answer(level, 0, &game), last_liberty.into(), "{level}, {turn}");
        }
    }
}

#[test]
fn in_capture_go_level_one_loses_to_a_player_who_counts_liberties() {
    for goal in [1, 3] {
        let won = |&seed: &u64| {
            let game = play_out(capture_go(small(), goal), [4, 1], seed);
            // It ends at the goal or with two passes, and either way more captures win.
            game.captures().black > game.captures().white
        };
        assert!((0..10).filter(won).count() >= 7, "first to {goal}");
    }
}
