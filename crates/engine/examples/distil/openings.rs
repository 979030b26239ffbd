//! Where games begin: every rule set, komi and handicap, and boards strewn with stones.

use dvaoka_rules::{Board, Color, Komi, Point, RuleSet, Setup, Size};
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

use crate::Random;

pub fn random_setup(size: Size, random: &mut Random) -> Setup {
    let mut setup = Setup::new(size, random_rules(random));
    match random.random_range(0..100) {
        0..14 => {
            let stones = random.random_range(1..=size.max_fixed_handicap());
            let stones = stones.min(u16::from(size.width()) / 2 + 1);
            setup = setup.clone().with_fixed_handicap(stones).unwrap_or(setup);
        }
        14..28 => {
            for _ in 0..random.random_range(1..=size.area() / 10 + 1) {
                add_chain(&mut setup.board, setup.turn, 1, |_| true, random);
                setup.turn = !setup.turn;
            }
        }
        // Tangled chains lead straight to capturing races, life and death, and seki.
        28..50 => {
            let mut stones = size.area() * random.random_range(20..60) / 100;
            while stones > 0 {
                let length = random.random_range(1..=10).min(stones);
                add_chain(&mut setup.board, setup.turn, length, |_| true, random);
                setup.turn = !setup.turn;
                stones -= length;
            }
        }
        _ => {}
    }
    if random.random_bool(0.4) {
        setup.komi = Komi::from_halves(setup.komi.halves() + random.random_range(-14..=8));
    }
    setup
}

/// Any rule set, and the default most often.
pub fn random_rules(random: &mut Random) -> RuleSet {
    let any = RuleSet::ALL.choose(random).copied();
    any.filter(|_| random.random_bool(0.65)).unwrap_or(RuleSet::Basic)
}

/// Adds a wandering chain of at most `length` stones on allowed points, capturing nothing.
pub fn add_chain(
    board: &mut Board,
    color: Color,
    length: usize,
    allowed: impl Fn(Point) -> bool,
    random: &mut Random,
) {
    let mut places: Vec<Point> = board.size().points().collect();
    for _ in 0..length {
        let fits = |&at: &Point| {
            allowed(at) && board.is_legal(color, at) && board.victims(color, at).is_empty()
        };
        let Some(at) = places.into_iter().filter(fits).choose(random) else { return };
        board.play_unchecked(color, at);
        places = board.neighbors(at).collect();
    }
}
