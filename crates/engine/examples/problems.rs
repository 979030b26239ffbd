//! Measures the solver of problems beside GNU Go.
//!
//! `cargo run --release -p dvaoka-engine --example problems -- SECONDS [FOLDER…]` takes the shared
//! problems unless folders of SGF files are named. A right first move is one whose line reaches a
//! comment that begins with "Correct" or "Also correct". Only each program's first choice counts.
//!
//! GNU Go is asked for its best move within two steps of the stones.

use std::{
    collections::BTreeMap,
    env,
    error::Error,
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use dvaoka_engine::{Brief, Precision, Tsumego, builtin_network};
use dvaoka_record::Node;
use dvaoka_rules::{Board, Color, Point};

/// The shared problems that turn on one shut-in group's eyes, model-labelled from their diagrams.
/// The rest are tesuji: races, cuts, connections and shape.
const LIFE_AND_DEATH: [(&str, &str); 2] = [
    (
        "easy",
        "1-37 39 40 43 44 46 47 50 51 61 65 68 70 71 73 75 86 87 89 90 95 97 100 102 108 110-113 115-118 123 124 126 128 131-136 138",
    ),
    ("intermediate", "2-20 23 27 39 64 69 84-93 100 101 107 113 117 124 131 134 138 140"),
];

#[derive(Default)]
struct Tally {
    problems: u32,
    ours: u32,
    proved: u32,
    proved_wrong: u32,
    theirs: u32,
    seconds: f64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let time = Duration::from_secs_f64(arguments.next().map_or(Ok(10.0), |it| it.parse())?);
    let mut folders: Vec<PathBuf> = arguments.map(PathBuf::from).collect();
    if folders.is_empty() {
        let shared = dvaoka_peers::shared("problems").ok_or("name a folder of problems")?;
        folders.extend(LIFE_AND_DEATH.map(|(name, _)| shared.join(name)));
    }
    let gnugo = dvaoka_peers::gnugo().ok_or("install gnugo")?;
    let mut tsumego = Tsumego::new(&builtin_network().with_precision(Precision::Fast));
    for folder in folders {
        let mut tallies = BTreeMap::<_, Tally>::new();
        for path in fs::read_dir(&folder)?.flatten().map(|entry| entry.path()) {
            let tree = dvaoka_record::read(&fs::read(&path)?)?.remove(0).tree;
            let board = tree.replay_to(tree.settings()?, 0).game().board().clone();
            let right: Vec<_> = tree
                .root()
                .children()
                .filter(|&node| is_right(node))
                .filter_map(Node::played)
                .collect();
            let turn = right.first().ok_or("a problem has no right line")?.0;
            let is_found = |at: Option<Point>| {
                at.is_some() && right.iter().any(|(_, it)| it.point(board.size()) == at)
            };

            let began = Instant::now();
            let solution = tsumego.solve(&board, turn, Brief::default(), time);
            let (tally, found) = (
                tallies.entry(kind(&path)).or_default(),
                is_found(solution.answers.first().copied()),
            );
            tally.seconds += began.elapsed().as_secs_f64();
            tally.problems += 1;
            tally.ours += u32::from(found);
            tally.proved += u32::from(solution.proved);
            tally.proved_wrong += u32::from(
                solution.proved && !solution.answers.iter().any(|&at| is_found(Some(at))),
            );
            tally.theirs += u32::from(is_found(ask_gnugo(&gnugo, &board, turn)?));
        }
        for (kind, Tally { problems, ours, proved, proved_wrong, theirs, seconds }) in tallies {
            let (name, mean) =
                (folder.file_name().unwrap_or_default().display(), seconds / f64::from(problems));
            println!(
                "{name}, {kind}: of {problems} we find {ours} and GNU Go {theirs}; {proved} proved, \
                 {proved_wrong} of them without the book's move; {mean:.2} s each"
            );
        }
    }
    Ok(())
}

fn is_right(node: Node<'_>) -> bool {
    let comment = node.get("C").map(|text| text.text().to_lowercase()).unwrap_or_default();
    comment.starts_with("correct")
        || comment.contains("also correct")
        || node.children().any(is_right)
}

fn kind(path: &Path) -> &'static str {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let is_tesuji = LIFE_AND_DEATH.iter().any(|(name, numbers)| {
        let number =
            stem.strip_prefix(&format!("ggg-{name}-")).and_then(|it| it.parse::<u32>().ok());
        let holds = |range: &str| {
            let (first, last) = range.split_once('-').unwrap_or((range, range));
            (first.parse().ok()..=last.parse().ok()).contains(&number)
        };
        number.is_some() && !numbers.split(' ').any(holds)
    });
    if is_tesuji { "tesuji" } else { "life and death" }
}

fn ask_gnugo(program: &Path, board: &Board, turn: Color) -> Result<Option<Point>, Box<dyn Error>> {
    let mut command = Command::new(program);
    command.args(["--mode", "gtp", "--seed", "1"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut process = command.spawn()?;
    let mut input = process.stdin.take().ok_or("no pipe")?;
    writeln!(input, "boardsize {}", board.size().width())?;
    for color in Color::ALL {
        board.stones(color).iter().try_for_each(|at| writeln!(input, "play {color} {at}"))?;
    }
    let stones = board.stones(Color::Black) | board.stones(Color::White);
    let near = (0..2).fold(stones, |near, _| near | board.border(&near)) - stones;
    writeln!(input, "1 restricted_genmove {turn} {}\nquit", near.to_string().replace(',', ""))?;
    let output = String::from_utf8(process.wait_with_output()?.stdout)?;
    Ok(output.lines().find_map(|line| line.strip_prefix("=1 ")?.parse().ok()))
}
