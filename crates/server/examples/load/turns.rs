//! Fair turns: what one player waits for, or costs, while a class keeps the engine busy.

use std::{net::SocketAddr, time::Duration};

use dvaoka_record::Tree;
use dvaoka_rules::{Game, Move, RuleSet, Size};
use futures_util::{StreamExt, future::try_join_all};
use rand::{SeedableRng, rngs::StdRng, seq::IteratorRandom};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep, timeout};

use crate::{
    Result,
    client::{Client, read, text},
    nodes::Nodes,
};

const CLASS: u64 = 30;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Case {
    /// A problem's answer while 30 play level 10 on 19×19.
    Answer,
    /// The first line of analysis for each of 30.
    Analysis,
    /// The first progress or place for each of 30 reviews.
    Reviews,
    /// How long two counts of a 4 MB record go on after they are abandoned.
    Counts,
    /// The memory for 30 positions at once of a 1,500-move review.
    Positions,
}

impl Case {
    /// Prints the figure beside its target, and says whether it meets it.
    pub async fn run(self, nodes: &Nodes) -> Result<bool> {
        let node = nodes.addresses()[0];
        let (what, figure, target) = match self {
            Self::Answer => ("seconds to the slowest answer", answer(node).await?, 0.3),
            Self::Analysis => ("seconds to the last first line", analysis(node).await?, 3.0),
            Self::Reviews => ("seconds to the last first line", reviews(node).await?, 1.0),
            Self::Counts => ("seconds until the node is idle", counts(nodes).await?, 1.0),
            Self::Positions => ("the node's peak memory in MB", positions(nodes).await?, 100.0),
        };
        println!("{what}: {figure:.2} (wanted: {target})");
        Ok(figure <= target)
    }
}

async fn answer(node: SocketAddr) -> Result<f64> {
    let mut solver = Client::new(node);
    let problem: Value = solver.call("/api/problems/next", None).await?;
    let path = format!("/api/problems/{}", text(&problem["id"]));
    let hint: Value = solver.call(&format!("{path}/hint"), Some(&json!({}))).await?;
    // The computer has Black, and begins to think at once.
    let game = json!({"opponent": "computer", "level": 10, "size": 19, "color": "white"});
    let start_game = async |_| Client::new(node).call::<Value>("/api/games", Some(&game)).await;
    try_join_all((0..CLASS).map(start_game)).await?;
    let mut slowest = Duration::ZERO;
    for _ in 0..20 {
        let (tried, began) = (json!({"at": hint["answer"]}), Instant::now());
        solver.call::<Value>(&format!("{path}/answer"), Some(&tried)).await?;
        slowest = slowest.max(began.elapsed());
        sleep(Duration::from_millis(150)).await;
    }
    Ok(slowest.as_secs_f64())
}

async fn analysis(node: SocketAddr) -> Result<f64> {
    let ask = |seed| (Client::new(node), "/api/analysis".into(), Some(random_game(60, seed)));
    first_lines((0..CLASS).map(ask).collect(), |line| line["candidates"][0].is_object()).await
}

async fn reviews(node: SocketAddr) -> Result<f64> {
    let mut asked = Vec::new();
    for seed in 0..CLASS {
        let mut client = Client::new(node);
        let path = add_review(&mut client, random_game(200, seed)).await?;
        asked.push((client, path, None));
    }
    first_lines(asked, |line| line["place"].is_number() || line["moves"][0].is_object()).await
}

async fn counts(nodes: &Nodes) -> Result<f64> {
    // White only passes, while Black fills the board and takes it off again.
    let (size, mut record) = (Size::STANDARD, String::from("(;SZ[19]RU[Japanese]"));
    let (mut game, mut random) = (Game::new(size, RuleSet::Japanese), StdRng::seed_from_u64(0));
    while record.len() < 4_000_000 {
        let vacant = size.points().enumerate().filter(|&(_, at)| game.board().is_vacant(at));
        let (index, at) = vacant.choose(&mut random).ok_or("the board is full")?;
        for mv in [at.into(), Move::Pass] {
            game.force(game.turn(), mv);
        }
        let [x, y] = [index % 19, index / 19].map(|line| char::from(b'a' + line as u8));
        record.extend([';', 'B', '[', x, y, ']', ';', 'W', '[', ']']);
    }
    record.push(')');
    let count = async |_| {
        Client::new(nodes.addresses()[0]).send("/api/study/count", Some(record.clone())).await
    };
    if let Ok(done) = timeout(Duration::from_millis(400), try_join_all([0, 1].map(count))).await {
        done?;
        return Err("the counts finished before they could be abandoned".into());
    }
    // Idle is two ticks of CPU or less in a fifth of a second. Ten seconds is failure enough.
    let (abandoned, cpu_then) = (Instant::now(), nodes.cpu_seconds());
    loop {
        let (busy_for, cpu) = (abandoned.elapsed(), nodes.cpu_seconds());
        sleep(Duration::from_millis(200)).await;
        if nodes.cpu_seconds() - cpu < 0.025 || busy_for > Duration::from_secs(10) {
            println!("CPU seconds spent after that: {:.2}", cpu - cpu_then);
            return Ok(busy_for.as_secs_f64());
        }
    }
}

async fn positions(nodes: &Nodes) -> Result<f64> {
    let mut owner = Client::new(nodes.addresses()[0]);
    let path = add_review(&mut owner, random_game(1500, 0)).await? + "/position";
    let ask = async |n| {
        let mut tab = Client::new(owner.address);
        tab.cookie.clone_from(&owner.cookie);
        tab.call::<Value>(&path, Some(&json!({"after": 1500 - n}))).await
    };
    try_join_all((0..CLASS).map(ask)).await?;
    Ok(nodes.peak_megabytes() as f64)
}

/// Asks all at once, and keeps listening until each has had a line that `tells` them something.
async fn first_lines(
    asked: Vec<(Client, String, Option<String>)>,
    tells: fn(&Value) -> bool,
) -> Result<f64> {
    let began = Instant::now();
    let listen = async |(mut client, path, body): (Client, String, _)| {
        let mut lines = client.send(&path, body).await?.into_data_stream();
        let mut heard = Vec::new();
        loop {
            heard.extend(lines.next().await.ok_or("no news came")??);
            let mut parsed = heard.split(|&byte| byte == b'\n').flat_map(serde_json::from_slice);
            if parsed.any(|line| tells(&line)) {
                return Result::Ok((client, lines));
            }
        }
    };
    let _listening = try_join_all(asked.into_iter().map(listen)).await?;
    Ok(began.elapsed().as_secs_f64())
}

async fn add_review(client: &mut Client, record: String) -> Result<String> {
    let added: Value = read(client.send("/api/reviews", Some(record)).await?).await?;
    Ok(format!("/api/reviews/{}", text(&added["id"])))
}

/// The record of so many random moves on 19×19.
fn random_game(moves: usize, seed: u64) -> String {
    let mut game = Game::new(Size::STANDARD, RuleSet::Basic);
    let mut random = StdRng::seed_from_u64(seed);
    for _ in 0..moves {
        let mv = game.legal_points().choose(&mut random).map_or(Move::Pass, Move::Play);
        game.force(game.turn(), mv);
    }
    Tree::from_game(&game).to_string()
}
