//! The four time controls.

use std::time::Duration;

use dvaoka_rules::{Clock, TimeControl};

fn s(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

fn face(clock: Clock) -> (u64, u32) {
    (clock.showing().as_secs(), clock.count())
}

#[test]
fn absolute_time_only_runs_down() {
    let clock = Clock::new(TimeControl::Absolute { main: s(60) }).after(s(59)).unwrap().moved();
    assert_eq!((clock.showing(), clock.after(s(1))), (s(1), None));
}

#[test]
fn byo_yomi_rolls_into_the_next_period() {
    let clock = Clock::new(TimeControl::ByoYomi { main: s(0), period: s(10), periods: 3 });
    assert_eq!(face(clock.after(s(14)).unwrap()), (6, 2));
    assert_eq!(face(clock.after(s(14)).unwrap().moved()), (10, 2));
    assert_eq!(face(clock.after(s(9)).unwrap().moved()), (10, 3));
    assert_eq!((clock.time_to_flag(), clock.after(s(30))), (s(30), None));
}

#[test]
fn every_move_counts_toward_a_canadian_period() {
    let clock = Clock::new(TimeControl::Canadian { main: s(5), period: s(60), stones: 3 });
    let clock = clock.after(s(4)).unwrap().moved();
    assert_eq!((face(clock), clock.in_overtime()), ((1, 3), false));
    let clock = clock.after(s(11)).unwrap().moved().moved();
    assert_eq!((face(clock), clock.after(s(50))), ((50, 1), None));
    assert_eq!(face(clock.after(s(10)).unwrap().moved()), (60, 3));
}

#[test]
fn time_may_be_charged_in_any_pieces() {
    let clock = Clock::new(TimeControl::ByoYomi { main: s(7), period: s(10), periods: 3 });
    for (first, second) in (0..40).flat_map(|first| (0..40).map(move |second| (first, second))) {
        let in_pieces = clock.after(s(first)).and_then(|clock| clock.after(s(second)));
        assert_eq!(in_pieces, clock.after(s(first + second)));
    }
}
