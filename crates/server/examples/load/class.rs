//! A class of 40 phones: 30 play each other and ten the computer, while the teacher plays on the
//! class's board and watches every game.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::Duration,
};

use futures_util::{StreamExt, future::try_join_all};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus as Random, seq::IndexedRandom};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep, sleep_until};
use tokio_tungstenite::{connect_async, tungstenite::client::IntoClientRequest};

use crate::{
    Result,
    client::{Client, text},
    nodes::Nodes,
};

const PHONES: usize = 40;
const WITH_COMPUTER: usize = 10;
/// Far quicker than children play.
const BETWEEN_MOVES: Duration = Duration::from_secs(1);
const TARGET: Duration = Duration::from_millis(200);

/// When each change was due, by its game or board and its number, and how long each took to arrive.
#[derive(Default)]
struct Log {
    due: HashMap<(String, u64), Instant>,
    delays: HashMap<&'static str, Vec<Duration>>,
}

type Shared = Arc<Mutex<Log>>;

/// Says whether moves and the teacher's board both arrive within the target.
pub async fn run(nodes: &Nodes, length: Duration) -> Result<bool> {
    let (addresses, log) = (nodes.addresses(), Shared::default());
    let mut teacher = Client::new(addresses[0]);
    let names: Vec<_> = (0..PHONES).map(|n| format!("Pupil {n}")).collect();
    let class: Value =
        teacher.call("/api/classes", Some(&json!({"name": "Load", "pupils": names}))).await?;
    let path = format!("/api/classes/{}", text(&class["id"]));
    let mut phones = HashMap::new();
    for n in 0..PHONES {
        let (mut phone, pupil) =
            (Client::new(addresses[n % addresses.len()]), text(&class["pupils"][n]["id"]));
        phone
            .call::<Value>(
                &format!("{path}/join"),
                Some(&json!({"code": class["code"], "pupil": pupil})),
            )
            .await?;
        let absent = json!({"type": "absent", "pupil": pupil, "absent": n < WITH_COMPUTER});
        teacher.call::<Value>(&format!("{path}/changes"), Some(&absent)).await?;
        listen(&phone, &path, "the teacher's board", "/stage/moment", &log).await?;
        phones.insert(pupil, phone);
    }
    let round: Value = teacher.call(&format!("{path}/rounds"), Some(&json!({"size": 13}))).await?;
    let mut tables = Vec::new();
    for game in round["games"].as_array().ok_or("no games")? {
        let (path, mut seats) = (format!("/api/games/{}", text(&game["id"])), Vec::new());
        for color in ["black", "white"] {
            let mut phone = phones.remove(&text(&game[color])).ok_or("a pupil is seated twice")?;
            phone.token = text(
                &phone.call::<Value>(&format!("{path}/seat"), Some(&json!({}))).await?["token"],
            );
            seats.push(phone);
        }
        tables.push((path, seats));
    }
    for (n, mut phone) in phones.into_values().enumerate() {
        let terms = json!({"opponent": "computer", "size": 13, "level": n + 1});
        let seat: Value = phone.call("/api/games", Some(&terms)).await?;
        phone.token = text(&seat["token"]);
        tables.push((format!("/api/games/{}", text(&seat["id"])), vec![phone]));
    }
    for (path, seats) in &tables {
        for phone in seats {
            listen(phone, path, "a move", "/version", &log).await?;
        }
    }

    let (start, count) = (Instant::now(), tables.len() as u32);
    let games = (0..).zip(tables).map(|(n, (path, seats))| {
        play(path, seats, moments(start + BETWEEN_MOVES * n / count, length), &log)
    });
    tokio::try_join!(try_join_all(games), teach(teacher, &path, moments(start, length), &log))?;
    sleep(Duration::from_secs(2)).await;

    let mut log = log.lock().unwrap();
    let mut is_met = log.delays.len() == 2;
    for (what, delays) in &mut log.delays {
        delays.sort();
        let [median, slow] = [50, 99].map(|percent| delays[delays.len() * percent / 100]);
        println!(
            "{what}: {} arrived, median {median:.1?}, 99th percentile {slow:.1?}",
            delays.len()
        );
        is_met &= slow <= TARGET;
    }
    Ok(is_met)
}

fn moments(first: Instant, length: Duration) -> impl Iterator<Item = Instant> {
    (1..).map(move |n| first + BETWEEN_MOVES * n).take_while(move |&due| due < first + length)
}

/// Follows a socket, and notes the delay of each change that the load made.
async fn listen(
    phone: &Client,
    path: &str,
    what: &'static str,
    number: &'static str,
    log: &Shared,
) -> Result<()> {
    let mut request = format!("ws://{}{path}/live", phone.address).into_client_request()?;
    request.headers_mut().insert("cookie", phone.cookie.parse()?);
    let (mut socket, path, log) = (connect_async(request).await?.0, path.to_owned(), log.clone());
    tokio::spawn(async move {
        let mut seen = 0;
        while let Some(Ok(message)) = socket.next().await {
            let view: Value = serde_json::from_slice(&message.into_data()).unwrap_or_default();
            let (now, mut log) =
                (view.pointer(number).and_then(Value::as_u64), log.lock().unwrap());
            // A change that was skipped for a later one arrives with that.
            for number in seen + 1..=now.unwrap_or(0) {
                let delay = log.due.get(&(path.clone(), number)).map(Instant::elapsed);
                log.delays.entry(what).or_default().extend(delay);
            }
            seen = seen.max(now.unwrap_or(0));
        }
    });
    Ok(())
}

/// Any legal point.
fn choose(position: &Value, random: &mut Random) -> Option<String> {
    let rows = position["rows"].as_array()?;
    let points = rows.iter().rev().zip(1..).flat_map(|(row, y)| {
        let vacant = row.as_str().unwrap_or_default().chars().zip("ABCDEFGHJKLMN".chars());
        vacant.filter(|it| it.0 == '.').map(move |(_, x)| format!("{x}{y}"))
    });
    let illegal = position["illegal"].as_array()?;
    let legal: Vec<_> = points.filter(|at| illegal.iter().all(|it| it["at"] != **at)).collect();
    legal.choose(random).cloned()
}

async fn play(
    path: String,
    mut seats: Vec<Client>,
    moments: impl Iterator<Item = Instant>,
    log: &Shared,
) -> Result<()> {
    let mut random = Random::seed_from_u64(path.bytes().map(u64::from).sum());
    for due in moments {
        sleep_until(due).await;
        let game: Value = seats[0].call(&path, None).await?;
        // The computer may still be thinking.
        let seat = seats
            .get_mut(usize::from(game["turn"] == "white"))
            .filter(|_| game["phase"] == "playing");
        let Some((seat, at)) = seat.zip(choose(&game, &mut random)) else { continue };
        log.lock()
            .unwrap()
            .due
            .insert((path.clone(), game["version"].as_u64().unwrap_or(0) + 1), due);
        seat.call::<Value>(&format!("{path}/actions"), Some(&json!({"type": "move", "at": at})))
            .await?;
    }
    Ok(())
}

async fn teach(
    mut teacher: Client,
    path: &str,
    moments: impl Iterator<Item = Instant>,
    log: &Shared,
) -> Result<()> {
    let (board, mut random) = (format!("{path}/board"), Random::seed_from_u64(0));
    let mut room: Value = teacher.put(&board, &json!({"sgf": "(;SZ[13])"})).await?;
    for due in moments {
        sleep_until(due).await;
        let moment = room["stage"]["moment"].as_u64().ok_or("no board")?;
        log.lock().unwrap().due.insert((path.to_owned(), moment + 1), due);
        let at = choose(&room["stage"]["position"], &mut random);
        room = teacher.call(&board, Some(&json!({"at": at, "moment": moment}))).await?;
        teacher.call::<Value>(&format!("{path}/boards"), None).await?;
    }
    Ok(())
}
