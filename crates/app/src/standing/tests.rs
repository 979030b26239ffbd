//! Simulated players, whose true rank is known.

use dvaoka_club::Odds;
use dvaoka_rules::{Color, Rank, Size};
use dvaoka_tutor::{Course, Problem, Progress};
use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::{Placing, Standing, placement::PROBLEMS};
use crate::game::Encounter;

/// The logarithm of the odds for each rank of difference, as measured between our own players.
const BOARDS: [(Size, f64); 2] = [(Size::SMALL, 0.18), (Size::STANDARD, 0.5)];

fn succeeds(random: &mut StdRng, log_odds: f64) -> bool {
    random.random_bool(1.0 / (1.0 + (-log_odds).exp()))
}

fn game(time: u64, rank: Rank, odds: Odds, color: Color, won: bool) -> Encounter {
    Encounter { time, rank, odds, color, score: won.into(), taken_back: false }
}

/// Takes the placement, being up to four ranks better or worse at problems than at games, and then
/// plays the ten games that are suggested.
fn simulate(truth: f64, (size, slope): (Size, f64), random: &mut StdRng) -> Standing {
    let (at_problems, mut placing) = (truth + random.random_range(-4.0..4.0), Placing::default());
    for _ in 0..PROBLEMS {
        let problem = Rank::kyu(Problem::kyu_at(placing.estimate().1));
        placing.solved.push(succeeds(random, 0.3 * (at_problems - problem.stones())));
    }
    let (mut progress, mut games) = (Progress::default(), Vec::new());
    placing.apply(&mut progress, Course::built_in(), 0).unwrap();
    for time in 1..=10 {
        let (opponent, odds, color) = Standing::of(&progress, games.clone()).fitting();
        let odds = Odds { size, ..odds };
        let given = if color == Color::Black { odds.advantage() } else { -odds.advantage() };
        let won = succeeds(random, slope * (truth + given - opponent.rank.stones()));
        games.push((game(time, opponent.rank, odds, color, won), true));
    }
    Standing::of(&progress, games)
}

#[test]
fn the_rank_comes_within_three_after_ten_games_and_its_range_is_honest() {
    let mut random = StdRng::seed_from_u64(1);
    for (board, least) in BOARDS.into_iter().zip([75, 95]) {
        let (mut near, mut held) = (0, 0);
        for kyu in (3..28).cycle().take(500) {
            let truth = Rank::kyu(kyu);
            let rating = simulate(truth.stones(), board, &mut random).rating();
            near += usize::from((rating.rank().stones() - truth.stones()).abs() <= 3.0);
            held += usize::from((rating.range()[0]..=rating.range()[1]).contains(&truth));
        }
        println!("{}: within three ranks {near}, in the range {held}, of 500", board.0);
        assert!(near >= 5 * least && held >= 450, "{near}, {held}");
    }
}

#[test]
fn help_and_a_handicap_make_a_win_count_for_less() {
    let after = |handicap, unaided| {
        let odds = Odds { handicap, ..Odds::fair(0.0, Size::STANDARD) };
        let mut progress = Progress::default();
        progress.place(Rank::kyu(15), Course::built_in(), 0);
        let win = game(1, Rank::kyu(15), odds, Color::Black, true);
        Standing::of(&progress, vec![(win, unaided)]).rating().stones() - Rank::kyu(15).stones()
    };
    assert!(after(0, true) > 1.3 * after(0, false) && after(0, false) > 0.0);
    assert!(after(0, true) > 2.0 * after(6, true));
}

#[test]
fn somebody_who_loses_to_the_weakest_is_given_stones() {
    let lose =
        |time| (game(time, Rank::WEAKEST, Odds::fair(0.0, Size::SMALL), Color::Black, false), true);
    let (opponent, odds, color) =
        Standing::of(&Progress::default(), (0..3).map(lose).collect()).fitting();
    assert_eq!((opponent.id, odds.handicap, color), ("hedgehog", 2, Color::Black));
}

#[test]
fn a_day_of_problems_moves_the_rank_and_a_few_do_not() {
    let mut progress = Progress::default();
    let mut solve = |count| {
        for _ in 0..count {
            let id = progress.practice.next(None, 0).unwrap().problem.id.clone();
            progress.practice.record(&id, true, 0);
        }
        Standing::of(&progress, Vec::new()).rank()
    };
    assert_eq!(solve(2), None);
    assert!(solve(20) > Some(Rank::kyu(28)));
}
