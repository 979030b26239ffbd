//! Measures networks, with no search, on moves of Debian's professional games from move 20 on.
//!
//! `cargo run --release -p dvaoka-engine --example professionals -- EVERY [NETWORK…]` takes one
//! move in every so many, and measures the built-in network, b6c96, b10c128 and the files named.
//!
//! A move is foreseen if it is the network's first choice. It loses the points by which the mover's
//! lead falls. A false alarm is a loss of 7 points or more, where b10c128 sees one under 3.

use std::{env, error::Error, fs, path::Path};

use dvaoka_engine::{Evaluator, Network, Position, builtin_network};
use dvaoka_peers::Network as Peer;
use dvaoka_rules::{Color, Game, Move, RuleSet, Symmetry};

const FIRST_MOVE: usize = 20;
const ALARM: f32 = 7.0;
const HARMLESS: f32 = 3.0;

/// A move, with the positions around it.
struct Turn {
    before: Position,
    mv: Move,
    after: Position,
}

/// What a network makes of a move.
struct Opinion {
    foreseen: bool,
    loss: f32,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let every = arguments.next().and_then(|number| number.parse().ok()).filter(|&every| every > 0);
    let every: usize = every.ok_or("usage: professionals EVERY [NETWORK…], with EVERY from 1")?;
    let peer = |name| dvaoka_peers::network(name).ok_or("run scripts/install-peers");
    let referee = Network::load(peer(Peer::B10)?)?;
    let mut networks = vec![builtin_network(), Network::load(peer(Peer::B6)?)?];
    for path in arguments {
        networks.push(Network::load(&path).map_err(|error| format!("{path}: {error}"))?);
    }

    let folder = dvaoka_peers::professional_games().ok_or("install goban-original-games")?;
    let mut paths: Vec<_> = fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    let games: Vec<Game> = paths.iter().filter_map(|path| read(path)).collect();
    let moves: Vec<(&Game, usize)> = games
        .iter()
        .flat_map(|game| (FIRST_MOVE - 1..game.moves().len()).map(move |index| (game, index)))
        .step_by(every)
        .collect();
    let opinions = |network| -> Vec<Opinion> {
        let mut evaluator = Evaluator::new(network);
        let turns = moves.iter().filter_map(|&(game, index)| turn(game, index));
        turns.map(|turn| opinion(&mut evaluator, &turn)).collect()
    };

    let truths = opinions(&referee);
    let harmless = truths.iter().filter(|truth| truth.loss < HARMLESS).count();
    println!("{} moves of {} games, {harmless} of them harmless", truths.len(), games.len());
    report(&referee, &truths, &truths);
    for network in &networks {
        report(network, &opinions(network), &truths);
    }
    Ok(())
}

fn read(path: &Path) -> Option<Game> {
    let tree = dvaoka_record::read(&fs::read(path).ok()?).ok()?.remove(0).tree;
    let mut settings = tree.settings().ok()?;
    settings.rules = RuleSet::Japanese;
    settings.komi.get_or_insert_default();
    Some(tree.replay_to(settings, usize::MAX).into_game())
}

/// The move with this index, unless it is a pass, out of turn or illegal.
fn turn(game: &Game, index: usize) -> Option<Turn> {
    let (color, mv) = game.moves()[index];
    let before = Position::from(&game.after(index));
    let mut after = before.clone();
    after.play(mv).ok()?;
    (mv != Move::Pass && color == before.game().turn()).then_some(Turn { before, mv, after })
}

fn opinion(evaluator: &mut Evaluator, turn: &Turn) -> Opinion {
    let before = evaluator.evaluate(&turn.before, Symmetry::default());
    let after = evaluator.evaluate(&turn.after, Symmetry::default());
    let first = before.policy.iter().max_by(|one, other| one.1.total_cmp(&other.1));
    let fall = before.value.lead - after.value.lead;
    Opinion {
        foreseen: first.is_some_and(|&(mv, _)| mv == turn.mv),
        loss: if turn.before.game().turn() == Color::Black { fall } else { -fall },
    }
}

fn report(network: &Network, opinions: &[Opinion], truths: &[Opinion]) {
    let foreseen = opinions.iter().filter(|opinion| opinion.foreseen).count();
    let harmless = opinions.iter().zip(truths).filter(|(_, truth)| truth.loss < HARMLESS);
    let alarms = harmless.clone().filter(|(opinion, _)| opinion.loss >= ALARM).count();
    println!(
        "{}: {:.1}% foreseen, {:.2}% false alarms ({alarms})",
        network.name(),
        100.0 * foreseen as f64 / opinions.len() as f64,
        100.0 * alarms as f64 / harmless.count() as f64,
    );
}
