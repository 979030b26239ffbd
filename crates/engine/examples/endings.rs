//! Measures the judge of dead stones against GNU Go, on professional games that were counted.
//!
//! `cargo run --release -p dvaoka-engine --example endings -- [EVERY [NETWORK]]` takes one
//! game in every so many, and the built-in network unless a file is named.
//!
//! A record does not say which stones were dead, but it gives the result. So a judge is right when
//! its count comes within two points of that: records leave out the last connections, while one
//! stone judged wrongly spoils a whole territory. GNU Go's answers are slow, and are kept in the
//! temporary folder for the next run.

use std::{
    env,
    error::Error,
    fs,
    io::Write,
    path::Path,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use dvaoka_engine::{Judge, Network, builtin_network};
use dvaoka_rules::{Color, Counting, Game, PointSet};

const TOLERANCE: f64 = 2.0;
/// So many points further from the record than GNU Go is a whole group judged wrongly.
const BLUNDER: f64 = 10.0;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let every = arguments.next().map_or(Ok(1), |number| number.parse())?;
    let network = arguments.next().map_or_else(|| Ok(builtin_network()), Network::load)?;
    let folder = dvaoka_peers::professional_games().ok_or("install goban-original-games")?;
    let gnugo = dvaoka_peers::gnugo().ok_or("install gnugo")?;
    let mut paths: Vec<_> = fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect();
    paths.sort();

    let mut judge = Judge::new(&network);
    let (mut games, mut ours, mut theirs, mut same, mut unsure) = (0, 0, 0, 0, 0);
    let (mut slowest, mut blunders, mut their_blunders) = (Duration::ZERO, 0, 0);
    let counted = paths.iter().filter_map(|path| Some((path, counted(path)?)));
    for (path, (game, margin)) in counted.step_by(every) {
        let started = Instant::now();
        let verdict = judge.verdict(&game);
        slowest = slowest.max(started.elapsed());
        let peer = ask_gnugo(&gnugo, &game)?;
        let error = |dead| game.score_by(Counting::Territory, dead).black_lead() - margin;
        games += 1;
        ours += u32::from(error(verdict.dead).abs() <= TOLERANCE);
        theirs += u32::from(error(peer).abs() <= TOLERANCE);
        let further = error(verdict.dead).abs() - error(peer).abs();
        blunders += u32::from(further >= BLUNDER);
        their_blunders += u32::from(further <= -BLUNDER);
        same += u32::from(verdict.dead == peer);
        unsure += u32::from(!verdict.unsure.is_empty());
        if verdict.dead != peer {
            println!(
                "{}: we are {} off and lift [{}]; GNU Go is {} off and lifts [{}]",
                path.display(),
                error(verdict.dead),
                verdict.dead - peer,
                error(peer),
                peer - verdict.dead,
            );
        }
    }
    println!(
        "{games} games: we are right in {ours}, GNU Go in {theirs}; the same stones in {same}"
    );
    println!(
        "{BLUNDER} points further off than the other: we in {blunders}, GNU Go in {their_blunders}"
    );
    println!("some group was in doubt in {unsure}; the slowest verdict took {slowest:.2?}");
    Ok(())
}

/// A record's last position and Black's margin, if the game was counted.
fn counted(path: &Path) -> Option<(Game, f64)> {
    let tree = dvaoka_record::read(&fs::read(path).ok()?).ok()?.remove(0).tree;
    let result = tree.detail("RE")?;
    let (winner, margin) = result.split_once('+')?;
    let margin: f64 = margin.parse().ok()?;
    let mut settings = tree.settings().ok()?;
    settings.rules = dvaoka_rules::RuleSet::Japanese;
    settings.komi.get_or_insert_default();
    let game = tree.replay_to(settings, usize::MAX).into_game();
    Some((game, if winner.parse() == Ok(Color::Black) { margin } else { -margin }))
}

fn ask_gnugo(program: &Path, game: &Game) -> Result<PointSet, Box<dyn Error>> {
    let kept = env::temp_dir().join(format!("dvaoka-gnugo-{:016x}", game.board().hash()));
    if !kept.exists() {
        let mut command = Command::new(program);
        command.args(["--mode", "gtp", "--seed", "1"]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn()?;
        let mut input = process.stdin.take().ok_or("no pipe")?;
        writeln!(input, "boardsize {}\nkomi {}", game.size().width(), game.komi())?;
        let handicap = game.setup().board.stones(Color::Black);
        let setup = handicap.iter().map(|at| (Color::Black, at.into()));
        for (color, mv) in setup.chain(game.moves().iter().copied()) {
            writeln!(input, "play {color} {mv}")?;
        }
        writeln!(input, "final_status_list dead\nquit")?;
        fs::write(&kept, process.wait_with_output()?.stdout)?;
    }
    Ok(fs::read_to_string(kept)?.split_whitespace().filter_map(|word| word.parse().ok()).collect())
}
