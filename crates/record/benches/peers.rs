//! Speed against other readers, as ratios from one run, on Debian's `goban-original-games`.
//!
//! `cargo bench -p dvaoka-record` compares parsing with the `sgf-parse` crate, and shows how time
//! grows with the input. With `DVAOKA_BIN` naming a release build, and sgfmill installed for
//! `python3`, it also compares `dvaoka check` with sgfmill.

use std::{
    env, fs,
    hint::black_box,
    path::Path,
    process::{Command, Stdio},
    time::Instant,
};

/// Reads and replays every game, and prints the seconds that took, Python's start left out.
const SGFMILL: &str = "
import pathlib, sys, time
from sgfmill import sgf, sgf_moves
start = time.perf_counter()
for path in pathlib.Path(sys.argv[1]).iterdir():
    try:
        board, plays = sgf_moves.get_setup_and_moves(sgf.Sgf_game.from_bytes(path.read_bytes()))
        for color, point in plays:
            if point:
                board.play(*point, color)
    except ValueError:
        pass
print(time.perf_counter() - start)
";

fn main() {
    let Some(folder) = dvaoka_peers::professional_games() else { return };
    parsing(&folder);
    growth();
    replaying(&folder);
    if let Some(program) = env::var_os("DVAOKA_BIN") {
        checking(Path::new(&program), &folder);
    }
}

fn best_of(runs: usize, mut seconds: impl FnMut() -> f64) -> f64 {
    (0..runs).map(|_| seconds()).fold(f64::INFINITY, f64::min)
}

fn timed<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64()
}

fn parsing(folder: &Path) {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let texts = paths.map(|path| String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned());
    let texts: Vec<_> = texts.filter(|text| sgf_parse::go::parse(text).is_ok()).collect();
    let megabytes = texts.iter().map(String::len).sum::<usize>() as f64 / 1e6;
    let speed = |read: fn(&str) -> usize| {
        megabytes / best_of(20, || timed(|| texts.iter().map(|text| read(text)).sum::<usize>()))
    };
    let ours = speed(|text| black_box(dvaoka_record::read(text.as_bytes()).unwrap()).len());
    let theirs = speed(|text| black_box(sgf_parse::go::parse(text).unwrap()).len());
    let (games, ratio) = (texts.len(), ours / theirs);
    println!("parsing {games} games: {ours:.0} MB/s, sgf-parse {theirs:.1} MB/s, ratio {ratio:.1}");
}

fn growth() {
    let seconds = |depth: usize| {
        let text = format!("(;{}{})", "(;B[aa]C[x]".repeat(depth), "(;W[bb]))".repeat(depth));
        best_of(5, || timed(|| dvaoka_record::read(text.as_bytes()).unwrap()[0].tree.to_string()))
    };
    let (small, large) = (seconds(100_000), seconds(1_000_000));
    let ratio = large / small;
    println!(
        "reading and writing a million nested variations: {large:.2} s, {ratio:.1} times a tenth"
    );
}

/// What `dvaoka check` does, but for starting and printing.
fn replaying(folder: &Path) {
    let moves = || {
        let files =
            folder.read_dir().unwrap().map(|entry| fs::read(entry.unwrap().path()).unwrap());
        let records = files.flat_map(|bytes| dvaoka_record::read(&bytes).unwrap());
        records.map(|record| record.tree.replay().unwrap().moves()).sum::<usize>()
    };
    let (count, milliseconds) = (moves(), 1e3 * best_of(20, || timed(moves)));
    println!("opening, reading and replaying {count} moves: {milliseconds:.1} ms");
}

fn checking(program: &Path, folder: &Path) {
    let ours = best_of(20, || {
        let mut check = Command::new(program);
        check.args(["check", "--json"]).arg(folder).stdout(Stdio::null());
        timed(|| assert!(check.status().unwrap().success()))
    });
    let theirs = best_of(3, || {
        let output = Command::new("python3").args(["-c", SGFMILL]).arg(folder).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8_lossy(&output.stdout).trim().parse().unwrap()
    });
    let (milliseconds, ratio) = (ours * 1e3, theirs / ours);
    println!("dvaoka check: {milliseconds:.1} ms, sgfmill {theirs:.2} s, ratio {ratio:.0}");
}
