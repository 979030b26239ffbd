//! Times the slowest round of large tournaments with random results.

use std::time::{Duration, Instant};

use dvaoka_club::tournament::{Entrant, Refusal, System, Terms, Tournament, Verdict};
use dvaoka_rules::{Color, Rank};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

const ROUNDS: usize = 10;

fn main() -> Result<(), Refusal> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for players in [500, 999] {
        for system in [System::Swiss, System::McMahon] {
            let mut tournament = Tournament::new(Terms::new(system, ROUNDS));
            tournament.entrants.resize_with(players, || {
                let mut entrant = Entrant::new(Rank::nearest(rng.random_range(-20.0..6.0)));
                entrant.club = rng.random_range(0..30).to_string();
                entrant
            });
            let mut slowest = Duration::ZERO;
            for _ in 0..ROUNDS {
                let began = Instant::now();
                let round = tournament.pair(&[])?;
                slowest = slowest.max(began.elapsed());
                for game in &mut round.games {
                    game.result = Some(Verdict::Win(Color::ALL[rng.random_range(0..2)]));
                }
            }
            println!("{players} players, {system:?}: {slowest:.2?}");
        }
    }
    Ok(())
}
