//! Varied first moves, so that engines that always play alike do not repeat one game.

use dvaoka_engine::{Evaluator, Position};
use dvaoka_rules::{Color, Game, Setup, Symmetry};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

/// The openings drawn, of which the most even is played.
const DRAWS: usize = 6;

/// Priors are raised to this power, which gives less usual moves a chance.
const FLATTENING: f32 = 0.6;

/// A game that has begun with sensible moves drawn at random, and is still about even.
pub fn fair(evaluator: &mut Evaluator, setup: &Setup, moves: usize, seed: [u64; 2]) -> Game {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed[0].rotate_left(32) ^ seed[1]);
    let start = Position::from(&Game::from(setup.clone()));
    let draw = |_| {
        let mut position = start.clone();
        for _ in 0..moves {
            let mut policy = evaluator.evaluate(&position, Symmetry::default()).policy;
            policy.retain(|(mv, _)| mv.point().is_some());
            let drawn = policy.choose_weighted(&mut random, |(_, prior)| prior.powf(FLATTENING));
            if !drawn.is_ok_and(|&(mv, _)| position.play(mv).is_ok()) {
                break;
            }
        }
        let value = evaluator.evaluate(&position, Symmetry::default()).value;
        ((value.win_chance(Color::Black) - 0.5).abs(), position)
    };
    let fairest = (0..DRAWS).map(draw).min_by(|a, b| a.0.total_cmp(&b.0));
    fairest.as_ref().map_or(&start, |(_, position)| position).game().clone()
}
