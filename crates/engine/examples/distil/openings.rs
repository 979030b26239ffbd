//! Where games begin: every rule set, komi and handicap, boards strewn with stones, and long groups.

use dvaoka_rules::{Board, Color, Komi, Point, PointSet, RuleSet, Setup, Size};
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

use crate::Random;

pub fn random_setup(size: Size, random: &mut Random) -> Setup {
    let mut setup = Setup::new(size, random_rules(random));
    match random.random_range(0..100) {
        0..10 => {
            let stones = random.random_range(1..=size.max_fixed_handicap());
            let stones = stones.min(u16::from(size.width()) / 2 + 1);
            setup = setup.clone().with_fixed_handicap(stones).unwrap_or(setup);
        }
        10..18 => {
            for _ in 0..random.random_range(1..=size.area() / 10 + 1) {
                add_chain(&mut setup.board, setup.turn, 1, |_| true, random);
                setup.turn = !setup.turn;
            }
        }
        // Tangled chains lead straight to capturing races, life and death, and seki.
        18..26 => {
            let mut stones = size.area() * random.random_range(20..60) / 100;
            while stones > 0 {
                let length = random.random_range(1..=10).min(stones);
                add_chain(&mut setup.board, setup.turn, length, |_| true, random);
                setup.turn = !setup.turn;
                stones -= length;
            }
        }
        26..34 => {
            for _ in 0..=size.area() / 120 {
                add_dragon(&mut setup.board, setup.turn, random);
                setup.turn = !setup.turn;
            }
        }
        _ => {}
    }
    if random.random_bool(0.4) {
        setup.komi = Komi::from_halves(setup.komi.halves() + random.random_range(-14..=8));
    }
    setup
}

/// Adds a long group that is nearly shut in, by stones that are partly shut in themselves.
fn add_dragon(board: &mut Board, color: Color, random: &mut Random) {
    let size = board.size();
    let vacant = size.points().filter(|&at| board.is_vacant(at));
    let Some(mut head) = vacant.choose(random) else { return };
    let mut body = PointSet::from_iter([head]);
    for _ in 0..random.random_range(size.area() / 12..=size.area() / 5) {
        let fresh = board.neighbors(head).filter(|&at| !body.contains(at));
        head = fresh.choose(random).or_else(|| body.iter().choose(random)).unwrap_or(head);
        body.extend([head]);
    }
    // The gaps in the group are its room for eyes.
    let room = body | board.border(&body);
    let wall = board.border(&room);
    let outside = board.border(&wall) - room;
    let layers = [(room, color, 0.55..0.85), (wall, !color, 0.7..1.0), (outside, color, 0.0..0.7)];
    for (layer, color, densities) in layers {
        let density = random.random_range(densities);
        for at in layer {
            if random.random_bool(density) && fits(board, color, at) {
                board.play_unchecked(color, at);
            }
        }
    }
}

fn fits(board: &Board, color: Color, at: Point) -> bool {
    board.is_legal(color, at) && board.victims(color, at).is_empty()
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
        let open = places.into_iter().filter(|&at| allowed(at) && fits(board, color, at));
        let Some(at) = open.choose(random) else { return };
        board.play_unchecked(color, at);
        places = board.neighbors(at).collect();
    }
}
