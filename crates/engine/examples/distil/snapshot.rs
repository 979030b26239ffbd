//! Positions as the judge of dead stones sees them: no history, either side to move, an even komi.

use dvaoka_engine::Position;
use dvaoka_rules::{Color, Counting, Game, Komi, RuleSet, Setup};
use rand::RngExt;

use crate::{
    Random,
    openings::{add_chain, random_rules},
    sample::Sample,
};

/// The board of a labelled game, often with hopeless invaders added to its territories.
pub fn of(game: &Game, sample: &Sample, random: &mut Random) -> Position {
    let color = |random: &mut Random| if random.random() { Color::Black } else { Color::White };
    let mut board = game.board().clone();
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

/// A komi within a few points of this one.
pub fn near(points: f32, game: &Game, random: &mut Random) -> Komi {
    let limit = game.size().area() as f32;
    let spread = limit.sqrt() * random.random_range(0.0..0.7);
    let points = points + spread * random.random_range(-1.0..1.0);
    Komi::from_halves((2.0 * points.clamp(-limit, limit)).round() as i16)
}
