//! `dvaoka bench`: the machine's speed, and a signature of the search.

use std::{
    ffi::OsString,
    io::{self, Write},
    num::NonZero,
    sync::atomic::AtomicBool,
    thread,
    time::{Duration, Instant},
};

use dvaoka_engine::{Evaluator, Limits, Options, Position, Report, Search};
use dvaoka_net::{Kernel, Network, Precision};
use dvaoka_rules::{Game, Move, RuleSet, Size, Symmetry};
use serde::Serialize;
use sha2::{Digest, Sha256};

use crate::{context::Context, failure::Failure, values};

/// The positions that are measured, by the board's side and the moves so far, and the visits that
/// each gets for the signature.
const GAMES: [(u8, &str, u32); 2] = [
    (9, "F5 D5 E3 E7 G7 C3 D4 C4 F7 E6 D2 F8 G8 E8", 200),
    (19, "Q16 D4 Q3 D16 R5 R17 Q17 R16 R14 R15 Q15 S14 S13 S15 R13 C10 F3 C6 K4 F17 C3 D3", 100),
];

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, value_name = "NAME|FILE")]
    model: Option<OsString>,
    #[arg(long, value_name = "N", value_parser = values::number(1..=256_usize))]
    threads: Option<usize>,
    #[arg(long, value_name = "S", default_value = "1", value_parser = values::number(0.01..=600.0))]
    seconds: f64,
    #[arg(long, value_name = "NAME", value_parser = kernel)]
    kernel: Option<Kernel>,
    #[arg(long, value_name = "exact|fast", default_value = "fast", value_parser = values::precision)]
    precision: Precision,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Results<'a> {
    network: &'a str,
    kernel: &'a str,
    threads: usize,
    boards: Vec<Speed>,
    signature: String,
}

#[derive(Serialize)]
struct Speed {
    size: u8,
    /// On one thread, input features included.
    evaluations_per_second: f64,
    /// On all the threads.
    visits_per_second: f64,
}

fn kernel(text: &str) -> Result<Kernel, String> {
    let available = || Kernel::ALL.iter().copied().filter(|kernel| kernel.is_available());
    available().find(|kernel| kernel.name().eq_ignore_ascii_case(text)).ok_or_else(|| {
        let names: Vec<_> = available().map(Kernel::name).collect();
        say!("networks-bad-kernel", choices = names.join(", "))
    })
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<(), Failure> {
    let network = super::load(context, arguments.model.as_deref())?;
    let network = arguments.kernel.and_then(|k| network.with_kernel(k)).unwrap_or(network);
    let [network, exact] =
        [arguments.precision, Precision::Exact].map(|p| network.with_precision(p));
    let cores = || thread::available_parallelism().map_or(1, NonZero::get);
    let threads = arguments.threads.unwrap_or_else(cores);
    let time = Duration::from_secs_f64(arguments.seconds);
    let show = |line| if arguments.json { Ok(()) } else { writeln!(io::stdout(), "{line}") };

    let (name, kernel) = (network.name(), network.kernel().name());
    show(say!("networks-bench-network", name = name, kernel = kernel))?;
    let (mut boards, mut hash) = (Vec::new(), Sha256::new());
    for (size, moves, visits) in GAMES {
        let game = game(size, moves);
        let speed = Speed {
            size,
            evaluations_per_second: evaluations_per_second(&network, &game, time),
            visits_per_second: visits_per_second(&network, &game, time, threads),
        };
        show(say!(
            "networks-bench-speed",
            size = size,
            evaluations = speed.evaluations_per_second,
            visits = speed.visits_per_second,
            threads = threads,
        ))?;
        boards.push(speed);
        let report = search(&exact, &game, &Limits::visits(visits), 1);
        for candidate in report.candidates.iter().filter(|candidate| candidate.visits > 0) {
            hash.update(format!("{} {}\n", candidate.mv, candidate.visits));
        }
    }
    let digest = hash.finalize();
    let signature = format!("{:08x}", u32::from_be_bytes(std::array::from_fn(|i| digest[i])));
    show(say!("networks-bench-signature", signature = &signature))?;
    if arguments.json {
        let results = Results { network: name, kernel, threads, boards, signature };
        writeln!(io::stdout(), "{}", serde_json::to_string(&results).map_err(io::Error::from)?)?;
    }
    Ok(())
}

fn game(size: u8, moves: &str) -> Game {
    let mut game = Game::new(Size::square(size).expect("a usual size"), RuleSet::Chinese);
    for point in moves.split(' ') {
        game.play(Move::Play(point.parse().expect("a point"))).expect("a legal move");
    }
    game
}

fn evaluations_per_second(network: &Network, game: &Game, time: Duration) -> f64 {
    let (mut evaluator, position) = (Evaluator::new(network), Position::from(game));
    // The first evaluation packs the weights.
    evaluator.evaluate(&position, Symmetry::ALL[0]);
    let (start, mut count) = (Instant::now(), 0);
    while count == 0 || start.elapsed() < time {
        evaluator.evaluate(&position, Symmetry::ALL[count % Symmetry::ALL.len()]);
        count += 1;
    }
    rate(count as f64, start)
}

fn visits_per_second(network: &Network, game: &Game, time: Duration, threads: usize) -> f64 {
    let start = Instant::now();
    rate(search(network, game, &Limits::time(time), threads).visits.into(), start)
}

fn search(network: &Network, game: &Game, limits: &Limits, threads: usize) -> Report {
    let mut options = Options::default();
    options.threads = threads;
    Search::new(network, options).run(game, limits, &AtomicBool::new(false))
}

/// Keeps a decimal only where the rate is small.
fn rate(count: f64, start: Instant) -> f64 {
    let rate = count / start.elapsed().as_secs_f64();
    if rate < 10.0 { (rate * 10.0).round() / 10.0 } else { rate.round() }
}
