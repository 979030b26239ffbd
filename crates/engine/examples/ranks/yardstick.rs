//! The player against whom ranks are fitted. It follows the published method and constants of
//! KaTrain's calibrated rank: the network's favourite among a random sample of the legal moves.

use dvaoka_engine::{Evaluator, Network, Position};
use dvaoka_rules::{Game, Move, Symmetry};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus as Random, seq::IndexedRandom};

pub struct Yardstick {
    evaluator: Evaluator,
    kyu: f64,
    random: Random,
}

impl Yardstick {
    pub fn new(network: &Network, kyu: f64, seed: u64) -> Self {
        Self { evaluator: Evaluator::new(network), kyu, random: Random::seed_from_u64(seed) }
    }

    pub fn choose(&mut self, game: &Game) -> Move {
        let symmetry = *Symmetry::ALL.choose(&mut self.random).expect("there are eight");
        let mut moves = self.evaluator.evaluate(&Position::from(game), symmetry).policy;
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        let pass = moves.iter().position(|&(mv, _)| mv == Move::Pass).unwrap_or(0);
        let (area, favourite) = (game.size().area() as f64, moves[0].0);
        let free = (moves.len() - 1) as f64 / area;
        if pass < 5 || self.is_obvious(moves[0].1.into(), moves[1].1.into(), free) {
            return favourite;
        }
        let places: Vec<_> = (0..moves.len()).filter(|&place| place != pass).collect();
        let size = self.sample_size(area, free);
        match places.sample(&mut self.random, size).min() {
            Some(&place) if place < pass => moves[place].0,
            _ => favourite,
        }
    }

    fn is_obvious(&self, first: f64, second: f64, free: f64) -> bool {
        first > 0.4 + 0.4 * free || first + second > 0.85 + (0.02 * (self.kyu - 8.0)).max(0.0)
    }

    /// So many that the move chosen is, on average, as far down the network's list as a person's.
    fn sample_size(&self, area: f64, free: f64) -> usize {
        let usual = 0.063_015 + 0.7624 * area / 10f64.powf(1.9482 - 0.057_37 * self.kyu);
        let phase = 3.002 * free * free - free - 0.034_889 * self.kyu - 0.5097;
        let place = usual * (0.3931 + 0.6559 * free * (-phase * phase).exp() - 0.010_93 * self.kyu);
        (area * free / (1.311_65 * (place + 1.0) - 0.082_653)).round().max(1.0) as usize
    }
}
