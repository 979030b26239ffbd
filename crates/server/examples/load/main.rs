//! A bounded load test. It starts its own nodes on loopback, plays games between pairs of connected
//! players at a fixed rate, and checks that nothing acknowledged was lost or doubled. With
//! `--case` it measures instead how fairly the engine is shared, and with `--class` a class's lesson.
//!
//! `cargo run --release -p dvaoka-server --example load -- --help`

mod baseline;
mod class;
mod client;
mod club;
mod nodes;
mod pair;
mod restore;
mod turns;

use std::{error::Error, path::PathBuf, process::ExitCode, sync::Arc, time::Duration};

use clap::Parser;
use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::time::{Instant, sleep_until};

use self::{nodes::Nodes, pair::Pair};

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

#[derive(Parser)]
struct Options {
    /// The `dvaoka` to start.
    #[arg(long, default_value = "target/release/dvaoka")]
    program: PathBuf,
    /// Measure one case of fair turns, and fail if it misses its target.
    #[arg(long)]
    case: Option<turns::Case>,
    /// Measure a class of 40 phones for `--seconds`, and fail if it misses its target.
    #[arg(long, conflicts_with = "case")]
    class: bool,
    /// Pair the players by quick matches and rate their games. `--kills` then fall on the pairing too.
    #[arg(long, conflicts_with_all = ["case", "class"])]
    club: bool,
    /// Use the PostgreSQL of `scripts/with-postgres` instead of SQLite.
    #[arg(long)]
    postgres: bool,
    /// How many nodes; the two players of a game use different ones.
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=8))]
    nodes: u8,
    /// Live games, each with both players connected.
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    games: u32,
    /// Moves a second, over all games.
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=20_000))]
    rate: u32,
    /// How long to play.
    #[arg(long, default_value_t = 30, value_parser = clap::value_parser!(u32).range(1..=600))]
    seconds: u32,
    /// Kill a node so many times along the way, and restart PostgreSQL once.
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u32).range(0..=100))]
    kills: u32,
    /// Restore a backup of so many games while the others are played.
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=20_000))]
    restore: Option<u32>,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<ExitCode> {
    let options = Options::parse();
    rlimit::increase_nofile_limit(u64::from(options.games) * 4 + 1024)?;
    let folder = tempfile::tempdir()?;
    let database = if options.postgres {
        std::env::var("DVAOKA_TEST_POSTGRES")?
    } else {
        format!("sqlite:{}", folder.path().join("load.sqlite").display())
    };
    let backup = options.restore.map(|games| restore::write_backup(folder.path(), games));
    let backup = backup.transpose()?;
    let mut nodes = Nodes::start(
        &options.program,
        &database,
        options.nodes,
        options.case.is_some() || options.class || options.club,
    )
    .await?;
    if let Some(case) = options.case {
        return Ok(ExitCode::from(u8::from(!case.run(&nodes).await?)));
    }
    let length = Duration::from_secs(options.seconds.into());
    if options.class {
        return Ok(ExitCode::from(u8::from(!class::run(&nodes, length).await?)));
    }
    let bare = baseline::durable_inserts_a_second(&database).await?;
    let pairs = seat(&mut nodes, &options).await?;

    // Every move has its moment fixed beforehand, so a slow server cannot slow the load down.
    let between = Duration::from_secs(1) / options.rate;
    let start = Instant::now() + Duration::from_secs(1);
    let cpu_before = nodes.cpu_seconds();
    let games = (0..).zip(pairs).map(|(n, pair)| {
        let moments = (0..).map(move |round| start + between * (n + round * options.games));
        tokio::spawn(Arc::new(pair).play(moments.take_while(move |&due| due < start + length)))
    });
    let games: Vec<_> = games.collect();
    let restoring = backup.map(|file| restore::run(&options.program, &database, &file, start));
    for kill in 0..options.kills {
        sleep_until(start + length * (kill + 1) / (options.kills + 1)).await;
        nodes.kill_and_restart(kill as usize).await?;
        if options.postgres && kill == options.kills / 2 {
            nodes::restart_postgres().await?;
        }
    }
    let mut played = Vec::new();
    for game in games {
        played.push(game.await??);
    }
    let (elapsed, cpu) = (start.elapsed(), nodes.cpu_seconds() - cpu_before);

    let mut faults = 0;
    for pair in &played {
        let is_right = pair.agrees().await? && (!options.club || club::is_rated_once(pair).await?);
        faults += u32::from(!is_right);
    }
    let mut delays: Vec<_> = played.iter().flat_map(|pair| pair.delays()).collect();
    delays.sort();
    let moves = delays.len() as f64;
    let share =
        |percent: usize| delays.get(delays.len() * percent / 100).copied().unwrap_or_default();
    println!("games                     {}", options.games);
    println!("durable moves a second    {:.0}", moves / elapsed.as_secs_f64());
    println!("bare inserts a second     {bare:.0}");
    println!("to the opponent           median {:.1?}, 99% within {:.1?}", share(50), share(99));
    if let Some(restoring) = restoring {
        let took = restoring.await??;
        if took > length {
            return Err(format!("the restore took {took:.0?}: play for more --seconds").into());
        }
        println!("the restore               {took:.1?}");
    }
    println!("the slowest move          {:.1?}", delays.last().copied().unwrap_or_default());
    println!("nodes' peak memory        {} MB", nodes.peak_megabytes());
    println!(
        "  for each game           {} kB",
        nodes.peak_megabytes() * 1000 / u64::from(options.games)
    );
    if options.kills == 0 {
        println!("nodes' CPU for each move  {:.0} µs", cpu / moves * 1e6);
    }
    println!(
        "games that disagree       {faults} (after {moves} moves and {} kills)",
        options.kills
    );
    Ok(ExitCode::from(u8::from(faults > 0)))
}

async fn seat(nodes: &mut Nodes, options: &Options) -> Result<Vec<Pair>> {
    let (addresses, games) = (nodes.addresses(), options.games as usize);
    if !options.club {
        let pairs = (0..games)
            .map(|n| Pair::seat([n, n + 1].map(|n| addresses[n % addresses.len()]), n as u64));
        return stream::iter(pairs).buffered(16).try_collect().await;
    }
    let killing = async {
        for kill in 0..options.kills {
            tokio::time::sleep(Duration::from_millis(500)).await;
            nodes.kill_and_restart(kill as usize).await?;
        }
        Ok(())
    };
    Ok(tokio::try_join!(club::seat(addresses, games), killing)?.0)
}
