//! Positions as the judge of dead stones sees them: no history, either side to move, an even komi.

use dvaoka_engine::Position;
use dvaoka_rules::{Board, Color, Counting, Game, Komi, PointSet, RuleSet, Setup};
use rand::{RngExt, seq::IteratorRandom};

use crate::{
    Random,
    openings::{add_chain, random_rules},
    sample::Sample,
};

/// The board of a labelled game, often with hopeless invaders added to its territories.
pub fn of(game: &Game, sample: &Sample, random: &mut Random) -> Position {
    let color = |random: &mut Random| if random.random() { Color::Black } else { Color::White };
    let mut board = game.board().clone();
    if random.random_bool(0.3) {
        leave_one_eye_space(&mut board, sample, random);
    }
    if random.random_bool(0.5) {
        for _ in 0..random.random_range(1..=board.size().area() / 40 + 1) {
            let (invader, length) = (color(random), random.random_range(1..=5));
            add_chain(&mut board, invader, length, |at| sample.share(invader, at) < -0.8, random);
        }
    }
    board.pass();

    let rules = if random.random_bool(0.7) { RuleSet::Basic } else { random_rules(random) };
    let mut setup = Setup::from_position(board, color(random), rules);
    if random.random_bool(0.75) {
        let mut lead: f32 = game.size().points().map(|at| sample.share(Color::Black, at)).sum();
        if setup.rules.counting == Counting::Territory {
            let stones = |color| setup.board.stones(color).len() as f32;
            lead -= stones(Color::Black) - stones(Color::White);
        }
        setup.komi = near(lead, game, random);
    }
    Position::from(&Game::from(setup))
}

/// Turns a small territory into one eye space crowded with invaders. By their shape, the group
/// around them then lives, dies, or is in seki.
fn leave_one_eye_space(board: &mut Board, sample: &Sample, random: &mut Random) {
    let holdings = Color::ALL.into_iter().flat_map(|color| {
        let owned = board.size().points().filter(|&at| sample.share(color, at) > 0.6).collect();
        board.regions(owned).map(move |region| (color, region))
    });
    let small = holdings.filter(|(_, region)| (10..=40).contains(&region.len()));
    let Some((owner, region)) = small.choose(random) else { return };
    let inside = region.iter().filter(|&at| board.neighbors(at).all(|next| region.contains(next)));
    let inside: PointSet = inside.collect();
    let mut space: PointSet = inside.iter().choose(random).into_iter().collect();
    for _ in 0..random.random_range(4..=7) {
        space.extend((board.border(&space) & inside).iter().choose(random));
    }
    if space.len() < 4 {
        return;
    }

    let mut changed = board.clone();
    let filled = inside | (board.border(&space) & region);
    changed.edit(filled.iter().map(|at| (at, (!space.contains(at)).then_some(owner))));
    let stones = space.len() - 2;
    for _ in 0..3 {
        let missing = stones - (changed.stones(!owner) & space).len();
        add_chain(&mut changed, !owner, missing, |at| space.contains(at), random);
    }
    if changed.groups().all(|id| changed.liberty_count(id) > 0) {
        *board = changed;
    }
}

/// A komi within a few points of this one.
pub fn near(points: f32, game: &Game, random: &mut Random) -> Komi {
    let limit = game.size().area() as f32;
    let spread = limit.sqrt() * random.random_range(0.0..0.7);
    let points = points + spread * random.random_range(-1.0..1.0);
    Komi::from_halves((2.0 * points.clamp(-limit, limit)).round() as i16)
}
