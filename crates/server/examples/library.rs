//! Times a large library through a real server, beside a plain replay of the same games.
//!
//! `cargo run --release -p dvaoka-server --example library -- 100000`
//!
//! The games are Debian's professional ones again and again, under other names. Memory is read from
//! Linux's `/proc`, and is that of the whole process before the plain replay.

use std::{
    error::Error,
    fs,
    time::{Duration, Instant},
};

use dvaoka_record::{NodeId, Replay, Tree};
use dvaoka_rules::{Board, Color, Point, Size, Symmetry};
use dvaoka_server::{Config, Database, Server};
use serde_json::{Value, json};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The games in one request, which is about what the web app sends.
const BATCH: usize = 1500;
/// The stones, alternating from Black, and the corners of each search.
const SEARCHES: [(&str, &str, &str); 4] = [
    ("a common corner", "R16 P17", "M12 T19"),
    ("a rare corner", "Q16 R17 R16 Q17 O17 P17", "M12 T19"),
    ("a whole board", "R16 D17 Q3", "A1 T19"),
    ("no match", "A1 K10 T19", "A1 T19"),
];

fn professional_games() -> Result<Vec<Tree>> {
    let folder = dvaoka_peers::professional_games().ok_or("run scripts/install-peers")?;
    let files = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    let records = files.filter_map(|file| dvaoka_record::read(&fs::read(file.path()).ok()?).ok());
    let is_full_size = |tree: &Tree| tree.settings().is_ok_and(|it| it.size == Size::STANDARD);
    Ok(records.flatten().map(|record| record.tree).filter(is_full_size).collect())
}

fn post(url: &str, body: &str) -> Result<(Value, Duration)> {
    let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
    let began = Instant::now();
    let answer = agent.post(url).send(body)?.body_mut().read_to_string()?;
    Ok((serde_json::from_str(&answer)?, began.elapsed()))
}

/// Replays each game, already parsed, and compares every position in all sixteen forms.
fn plain_count<'a>(
    games: impl Iterator<Item = &'a Tree>,
    board: &Board,
    corners: &[Point],
) -> usize {
    let is_inside = |at: &Point| at.column() >= corners[0].column() && at.row() >= corners[0].row();
    let mut area: Vec<_> = board.size().points().filter(is_inside).collect();
    area.sort_by_key(|&at| board.is_vacant(at));
    let form = |turn: Symmetry, swap: bool| -> Vec<_> {
        let stone = |at| board.stone(at).map(|color| if swap { !color } else { color });
        area.iter().map(|&at| (turn.point(at, board.size()), stone(at))).collect()
    };
    let forms: Vec<_> =
        Symmetry::ALL.iter().flat_map(|&it| [form(it, false), form(it, true)]).collect();
    let shows = |tree: &&Tree| {
        let Ok(mut replay) = tree.settings().map(Replay::new) else { return false };
        tree.main_line().any(|node| {
            replay.apply(node);
            forms.iter().any(|form| {
                form.iter().all(|&(at, stone)| replay.game().board().stone(at) == stone)
            })
        })
    };
    games.filter(shows).count()
}

fn main() -> Result<()> {
    let count: usize = std::env::args().nth(1).map_or(Ok(100_000), |it| it.parse())?;
    let (mut games, folder, runtime) =
        (professional_games()?, tempfile::tempdir()?, tokio::runtime::Runtime::new()?);
    let config =
        Config::new("127.0.0.1:0".parse()?, Database::Sqlite(folder.path().join("library.sqlite")));
    let server = runtime.block_on(Server::start(config.clone()))?;

    let (mut importing, kinds) = (Duration::ZERO, games.len());
    for first in (0..count).step_by(BATCH) {
        let mut sgf = String::new();
        for number in first..count.min(first + BATCH) {
            games[number % kinds].set(NodeId::ROOT, "PB", &format!("Player {number}"));
            sgf += &games[number % kinds].to_string();
        }
        importing += post(&format!("{}/api/library?name=All", server.url()), &sgf)?.1;
    }
    println!("importing        {:.0} games a second", count as f64 / importing.as_secs_f64());
    let status = fs::read_to_string("/proc/self/status")?;
    println!(
        "peak memory      {}",
        status.lines().find_map(|it| it.strip_prefix("VmHWM:")).unwrap_or("?").trim()
    );

    runtime.block_on(server.stop());
    let server = runtime.block_on(Server::start(config))?;
    let url = format!("{}/api/library/search", server.url());
    let (all, cold) = post(&url, r#"{"size": "19", "stones": []}"#)?;
    println!("after a restart  {cold:.1?} for {} games", all["games"]["total"]);
    for (name, stones, corners) in SEARCHES {
        let points = |text: &str| text.split(' ').flat_map(str::parse).collect::<Vec<Point>>();
        let (stones, corners): (Vec<_>, _) =
            (Color::ALL.into_iter().cycle().zip(points(stones)).collect(), points(corners));
        let placed: Vec<_> =
            stones.iter().map(|(color, at)| json!({"color": color, "at": at})).collect();
        let question = json!({"size": "19", "stones": placed, "corners": corners}).to_string();
        let mut answers = (0..9).map(|_| post(&url, &question)).collect::<Result<Vec<_>>>()?;
        answers.sort_by_key(|&(_, time)| time);
        let (answer, median) = &answers[4];

        let mut board = Board::new(Size::STANDARD);
        board.edit(stones.into_iter().map(|(color, at)| (at, Some(color))));
        let began = Instant::now();
        let found = plain_count(games.iter().cycle().take(count), &board, &corners);
        let ratio = began.elapsed().as_secs_f64() / median.as_secs_f64();
        println!(
            "{name:16} {median:.1?} (slowest {:.1?}), {ratio:.0} times a plain replay, {found} games",
            answers[8].1
        );
        if answer["games"]["found"] != found {
            return Err(format!("the search found {}", answer["games"]["found"]).into());
        }
    }
    Ok(())
}
