//! Work in steps gives what the same work gives at once, and no step holds a whole search.

use std::{sync::atomic::AtomicBool, time::Duration};

use dvaoka_engine::{
    Job, Judge, Level, Limits, Manners, Opponent, Options, Search, builtin_network,
};
use dvaoka_rules::{Game, RuleSet, Size};

fn opening() -> Game {
    let mut game = Game::new(Size::SMALL, RuleSet::Basic);
    for at in ["E5", "C5", "C4", "D5", "D4", "E6"] {
        game.play(at.parse().unwrap()).unwrap();
    }
    game
}

/// The result, and how many steps it took.
fn stepwise<T>(work: impl Future<Output = T> + Send + 'static) -> (T, usize) {
    let mut job = Job::new(work);
    (1..).find_map(|steps| Some((job.run_for(Duration::ZERO)?, steps))).unwrap()
}

#[test]
fn a_search_stops_after_each_visit() {
    let search = || Search::new(&builtin_network(), Options::default());
    let (report, steps) =
        stepwise(async move { search().run_in_steps(&opening(), &Limits::visits(50)).await });
    assert_eq!(report, search().run(&opening(), &Limits::visits(50), &AtomicBool::new(false)));
    assert!(steps >= 50, "{steps}");
}

#[test]
fn the_opponent_and_the_judge_stop_along_the_way() {
    let mut opponent = Opponent::new(&builtin_network(), Level::STRONGEST, Options::default());
    let mut job =
        Job::new(async move { opponent.choose_in_steps(&opening(), Manners::default()).await });
    assert_eq!([(); 3].map(|()| job.run_for(Duration::ZERO)), [None; 3]);

    let judge = || Judge::new(&builtin_network());
    let (verdict, steps) = stepwise(async move { judge().verdict_in_steps(&opening()).await });
    assert_eq!(verdict, judge().verdict(&opening()));
    assert!(steps >= 16, "{steps}");
    let (estimate, steps) = stepwise(async move { judge().estimate_in_steps(&opening()).await });
    assert_eq!(estimate, judge().estimate(&opening()));
    assert!(steps >= 48, "{steps}");
}
