//! `dvaoka match`: two GTP engines play each other under our referee.

mod contestant;
mod ledger;
mod opening;
mod referee;
mod standing;

use std::{
    ffi::OsString,
    io::{self, Write},
    path::PathBuf,
    time::Duration,
};

use dvaoka_engine::Evaluator;
use dvaoka_record::{NodeId, Tree};
use dvaoka_rules::{ByColor, Color, Komi, RuleSet, Setup, Size};

use self::{
    contestant::Contestant,
    ledger::{Entry, Ledger, Terms},
    referee::Played,
    standing::Standing,
};
use crate::{context::Context, failure::Failure, networks, values};

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    #[arg(value_name = "FIRST")]
    first: String,
    #[arg(value_name = "SECOND")]
    second: String,
    #[arg(long, value_name = "N", default_value = "100", value_parser = values::number(1..=10_000usize))]
    games: usize,
    #[arg(long, value_name = "N", default_value = "9", value_parser = values::size)]
    size: Size,
    #[arg(long, value_name = "K", allow_hyphen_values = true, value_parser = values::komi)]
    komi: Option<Komi>,
    #[arg(long, value_name = "R", default_value = "basic", value_parser = values::rules)]
    rules: RuleSet,
    #[arg(long, value_name = "N", default_value = "4", value_parser = values::number(0..=100usize))]
    opening: usize,
    #[arg(long, value_name = "N", default_value = "0", value_parser = values::number(0..=u64::MAX))]
    seed: u64,
    #[arg(long, value_name = "M")]
    model: Option<OsString>,
    #[arg(long, value_name = "S", default_value = "600", value_parser = values::number(0.1..=86_400.0f64))]
    timeout: f64,
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<(), Failure> {
    let mut setup = Setup::new(arguments.size, arguments.rules);
    setup.komi = arguments.komi.unwrap_or(setup.komi);
    let terms = Terms {
        commands: [arguments.first.clone(), arguments.second.clone()],
        size: arguments.size.to_string(),
        rules: arguments.rules.to_string(),
        komi: setup.komi.to_string(),
        opening: arguments.opening,
        seed: arguments.seed,
    };
    let mut ledger = Ledger::open(arguments.output.as_deref(), terms)?;
    if ledger.games().len() < arguments.games {
        play_on(arguments, context, &setup, &mut ledger)?;
    }
    let standing = Standing::of(&ledger.games()[..arguments.games]);
    let text = if arguments.json { standing.json() } else { standing.text() };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn play_on(
    arguments: &Arguments,
    context: &Context,
    setup: &Setup,
    ledger: &mut Ledger,
) -> Result<(), Failure> {
    let load = || networks::load(context, arguments.model.as_deref());
    let network = (arguments.opening > 0).then(load).transpose()?;
    let mut evaluator = network.as_ref().map(Evaluator::new);
    let patience = Duration::from_secs_f64(arguments.timeout);
    let mut first = Contestant::start(&arguments.first, patience)?;
    let mut second = Contestant::start(&arguments.second, patience)?;

    for index in ledger.games().len()..arguments.games {
        // Each opening is played twice, with the colors exchanged.
        let seed = [arguments.seed, index as u64 / 2];
        let game = match &mut evaluator {
            Some(evaluator) => opening::fair(evaluator, setup, arguments.opening, seed),
            None => setup.clone().into(),
        };
        let (color, mut players) = match index % 2 {
            0 => (Color::Black, ByColor { black: &mut first, white: &mut second }),
            _ => (Color::White, ByColor { black: &mut second, white: &mut first }),
        };
        let played = referee::play(game, &mut players)?;
        let names = players.map(|player| player.name.clone());
        ledger.add(Entry::new(&played, color), &record(&played, &names))?;

        let line = say!(
            "match-game",
            number = index + 1,
            games = arguments.games,
            black = &names.black,
            white = &names.white,
            result = &played.result,
            score = Standing::of(ledger.games()).tally(),
        );
        let remark = played.remark.map(|remark| format!(" {remark}")).unwrap_or_default();
        let _ = writeln!(io::stderr(), "{line}{remark}");
    }
    Ok(())
}

fn record(played: &Played, names: &ByColor<String>) -> String {
    let mut tree = Tree::from_game(&played.game);
    tree.set(NodeId::ROOT, "PB", &names.black);
    tree.set(NodeId::ROOT, "PW", &names.white);
    tree.set(NodeId::ROOT, "RE", &played.result);
    if let Some(remark) = &played.remark {
        tree.set(NodeId::ROOT, "GC", remark);
    }
    tree.to_string()
}
