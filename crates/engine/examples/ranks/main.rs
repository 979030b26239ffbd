//! Fits the engine's strengths to ranks, and checks the fit. docs/levels.md has the method.
//!
//! `cargo run --release -p dvaoka-engine --example ranks -- PART GAMES [NETWORK]`
//!
//! | Part | Plays |
//! |---|---|
//! | `fit` | Against the yardstick with NETWORK, and prints the strength for 18k to 2k |
//! | `weaker` | With a handicap against our own 18k, and so on down to 30k |
//! | `stronger` | Each level from 7 against the one below, and prints the points between them |
//! | `check` | Each fitted rank against the yardstick two ranks weaker and two stronger |
//! | `boards` | Our ranks against each other on each board, even and with a handicap |

mod games;
mod yardstick;

use dvaoka_engine::{Network, Precision, Strength};
use dvaoka_rules::{Rank, Size};

use crate::games::{Margins, Player, Terms, margin};

const FITTED: [u8; 5] = [18, 14, 10, 6, 2];
const EVEN: Terms = Terms { size: Size::STANDARD, handicap: 0 };
/// The seeds of a check, which no fit has seen.
const FRESH: u64 = 1_000_000;

fn ours(kyu: u8) -> Player<'static> {
    Player::Ours(Rank::kyu(kyu).into())
}

/// The strength that breaks even, by stochastic approximation: each game's margin moves it, by less
/// and less.
fn fit(kyu: u8, opponent: Player, terms: Terms, games: u64) -> Strength {
    /// About what one level is worth on 19×19.
    const POINTS: f64 = 60.0;
    let mut strength = Strength::from(Rank::kyu(kyu));
    for game in 0..games {
        let lead = margin(Player::Ours(strength), opponent, terms, 1000 * u64::from(kyu) + game);
        let step = lead / POINTS / (game as f64 + 2.0);
        strength = Strength::new(strength.place() - step as f32);
    }
    println!("{kyu}k: {:.2}", strength.place());
    strength
}

fn check(network: &Network, games: u64) {
    let against = |kyu: u8, other: f64| {
        let seeds = FRESH + 1000 * u64::from(kyu);
        Margins::of(ours(kyu), Player::Yardstick(network, other), EVEN, seeds..seeds + games)
    };
    let results = FITTED.map(|kyu| [2.0, -2.0].map(|off| against(kyu, f64::from(kyu) + off)));
    let gaps = results.iter().map(|[weaker, stronger]| weaker.mean() - stronger.mean());
    let per_rank = gaps.sum::<f64>() / (4 * FITTED.len()) as f64;
    println!("one rank is {per_rank:.1} points");
    for (kyu, [weaker, stronger]) in FITTED.into_iter().zip(results) {
        let plays_as = f64::from(kyu) - f64::midpoint(weaker.mean(), stronger.mean()) / per_rank;
        let error = weaker.error().hypot(stronger.error()) / 2.0 / per_rank;
        println!("| {kyu}k | {weaker} | {stronger} | {plays_as:.1}k ± {error:.1} |");
    }
}

fn boards(games: u64) {
    /// How many ranks apart the players are.
    const GAP: u8 = 4;
    for size in [Size::SMALL, Size::MEDIUM, Size::STANDARD] {
        let all = |gap: u8, handicap| {
            let of_rank = |kyu: u8| {
                let seeds = FRESH + 1000 * u64::from(kyu);
                let games = games * Size::STANDARD.area() as u64 / size.area() as u64;
                let terms = Terms { size, handicap };
                Margins::of(ours(kyu + gap), ours(kyu), terms, seeds..seeds + games).0
            };
            Margins([18, 14, 10, 6].into_iter().flat_map(of_rank).collect())
        };
        let (even, given) = (all(GAP, 0), all(GAP, 2));
        let odds = (even.0.len() - even.wins()) as f64 / even.wins() as f64;
        // With the komi unchanged, two stones are one move more than an even game.
        let stone = (given.mean() - even.mean()) / (-even.mean() / f64::from(GAP));
        let log_odds = odds.ln() / f64::from(GAP);
        println!("| {size} | {even} | {given} | {log_odds:.2} | {stone:.1} |");
    }
}

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [part, games, rest @ ..] = &arguments[..] else {
        panic!("give a part and a number of games")
    };
    let games = games.parse().expect("a number of games");
    let network = || {
        let file = rest.first().expect("the yardstick's network");
        Network::load(file).expect("a network").with_precision(Precision::Fast)
    };
    match part.as_str() {
        "fit" => {
            let network = network();
            for kyu in FITTED {
                fit(kyu, Player::Yardstick(&network, kyu.into()), EVEN, games);
            }
        }
        "weaker" => {
            let mut above = Rank::kyu(18).into();
            for kyu in [22, 26, 30] {
                above = fit(kyu, Player::Ours(above), Terms { handicap: 5, ..EVEN }, games);
            }
        }
        "stronger" => {
            for level in [7.0, 8.0] {
                let [this, below] = [level, level - 1.0].map(|it| Player::Ours(Strength::new(it)));
                println!("level {level}: {}", Margins::of(this, below, EVEN, 0..games));
            }
        }
        "check" => check(&network(), games),
        "boards" => boards(games),
        _ => panic!("there is no part called {part}"),
    }
}
