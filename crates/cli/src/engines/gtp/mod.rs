//! `dvaoka gtp`: an engine for version 2 of the Go Text Protocol.

mod analysis;
mod board;
mod clock;
mod commands;
mod handicap;
mod moves;
mod player;
mod pondering;
mod protocol;
mod raw_network;
mod scoring;

use std::ffi::OsString;

use dvaoka_engine::{Evaluator, Judge, Level, Options, Precision, Strength};
use dvaoka_rules::{Game, Rank, RuleSet, Size};

use self::{clock::Clocks, player::Player, pondering::Wait, protocol::Request};
use crate::{context::Context, failure::Failure, networks, values};

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    #[arg(long, value_name = "M")]
    model: Option<OsString>,
    #[arg(long, value_name = "N", value_parser = values::number(Level::WEAKEST..=Level::STRONGEST))]
    level: Option<Level>,
    #[arg(long, value_name = "R", conflicts_with = "level", value_parser = values::rank)]
    rank: Option<Rank>,
    #[arg(long, value_name = "N", value_parser = values::number(1..=1_000_000_000u32))]
    visits: Option<u32>,
    #[arg(long, value_name = "S", value_parser = values::number(0.001..=86_400.0f64))]
    seconds: Option<f64>,
    #[arg(long, value_name = "N", value_parser = values::number(1..=256usize))]
    threads: Option<usize>,
    #[arg(long, value_name = "R", value_parser = values::rules)]
    rules: Option<RuleSet>,
    #[arg(long, value_name = "N", value_parser = values::number(0..=u64::MAX))]
    seed: Option<u64>,
    #[arg(long)]
    resign: bool,
    #[arg(long)]
    like_katago: bool,
    #[arg(long, conflicts_with_all = ["level", "rank"])]
    ponder: bool,
    #[arg(long, value_name = "exact|fast", value_parser = values::precision)]
    precision: Option<Precision>,
}

/// Everything that commands read and change.
#[expect(clippy::struct_excessive_bools, reason = "they are independent")]
struct Session {
    game: Game,
    /// Whether `--rules` was given, which a loaded record's own rules do not override.
    keeps_rules: bool,
    /// Whether a flag, a command or a record has named the rules.
    knows_rules: bool,
    like_katago: bool,
    ponders: bool,
    wait: Option<Wait>,
    clocks: Clocks,
    player: Player,
    judge: Judge,
    evaluator: Evaluator,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<(), Failure> {
    let network = networks::load(context, arguments.model.as_deref())?;
    let raw = network.with_precision(arguments.precision.unwrap_or(Precision::Exact));
    let network = network.with_precision(arguments.precision.unwrap_or(Precision::Fast));
    if arguments.rank > Some(Strength::BEST_RANK) {
        eprintln!("{}", say!("gtp-rank-beyond", best = Strength::BEST_RANK.to_string()));
    }
    let cores = super::usual_threads();
    let mut options = Options::default();
    // A seed asks for play that repeats, which takes one thread.
    options.threads = arguments.threads.unwrap_or(if arguments.seed.is_some() { 1 } else { cores });
    options.seed = arguments.seed.unwrap_or_else(rand::random);
    let mut session = Session {
        game: Game::new(Size::STANDARD, arguments.rules.unwrap_or_default()),
        keeps_rules: arguments.rules.is_some(),
        knows_rules: arguments.rules.is_some(),
        like_katago: arguments.like_katago,
        ponders: arguments.ponder,
        wait: None,
        clocks: Clocks::default(),
        player: Player::new(&network, options, arguments),
        judge: Judge::new(&network),
        evaluator: Evaluator::new(&raw),
    };
    while let Some(line) = protocol::read_line()? {
        let Some(mut request) = Request::parse(&line) else { continue };
        let answer = commands::dispatch(&mut session, &mut request);
        let quits = request.name == "quit" && answer.is_ok();
        request.finish(answer)?;
        if quits {
            break;
        }
        session.ponder(&request);
    }
    Ok(())
}
