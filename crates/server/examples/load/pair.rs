//! One 19×19 game between two connected players, who behave as the web app does: they send the
//! version with each move, send it again if no answer comes, and reconnect when they are dropped.

use std::{
    net::SocketAddr,
    sync::{Arc, Mutex},
    time::Duration,
};

use dvaoka_rules::{Game, RuleSet, Size};
use futures_util::{SinkExt, StreamExt};
use rand::{SeedableRng, rngs::StdRng, seq::IteratorRandom};
use serde::{Deserialize, de::IgnoredAny};
use serde_json::{Value, json};
use tokio::{
    net::TcpStream,
    time::{Instant, sleep, sleep_until},
};
use tokio_tungstenite::{client_async_with_config, tungstenite::protocol::WebSocketConfig};

use crate::{
    Result,
    client::{Client, text},
};

/// Joining is version 1, so move `n`, from 0, makes version `n + 2`.
const FIRST_MOVE: usize = 2;
const RETRY: Duration = Duration::from_millis(250);
const RETRIES: usize = 240;

pub struct Pair {
    pub path: String,
    seed: u64,
    pub players: tokio::sync::Mutex<[Client; 2]>,
    screens: [Arc<Mutex<Screen>>; 2],
    /// The game made of the acknowledged moves, and when each was due to be sent.
    truth: Mutex<(Game, Vec<Instant>)>,
}

/// What one player has been shown.
#[derive(Default)]
struct Screen {
    game: Seen,
    /// When each version, or a later one, first arrived.
    arrivals: Vec<Instant>,
}

#[derive(Default, Deserialize, PartialEq)]
struct Seen {
    version: usize,
    rows: Vec<String>,
    moves: Vec<String>,
}

impl Pair {
    /// Starts a game, and returns once both players have it on their screens.
    pub async fn seat(nodes: [SocketAddr; 2], seed: u64) -> Result<Self> {
        let [mut host, mut guest] = nodes.map(Client::new);
        let made: Value =
            host.call("/api/games", Some(&json!({"opponent": "friend", "size": 19}))).await?;
        let path = format!("/api/games/{}", text(&made["id"]));
        let joined: Value =
            guest.call(&format!("{path}/join"), Some(&json!({"invite": made["invite"]}))).await?;
        (host.token, guest.token) = (text(&made["token"]), text(&joined["token"]));
        Self::watch(path, [host, guest], seed).await
    }

    /// For Black and White of a game that is at version 1.
    pub async fn watch(path: String, players: [Client; 2], seed: u64) -> Result<Self> {
        let screens = players.each_ref().map(|player| {
            let screen = Arc::<Mutex<Screen>>::default();
            tokio::spawn(watch(player.address, path.clone(), player.token.clone(), screen.clone()));
            screen
        });
        let truth = Mutex::new((Game::new(Size::STANDARD, RuleSet::Basic), Vec::new()));
        let pair = Self { path, seed, players: players.into(), screens, truth };
        pair.screens_show(&pair.expected())
            .await
            .then_some(pair)
            .ok_or("a game never came up".into())
    }

    /// Plays a random legal move at each moment.
    pub async fn play(
        self: Arc<Self>,
        moments: impl Iterator<Item = Instant>,
    ) -> Result<Arc<Self>> {
        let mut random = StdRng::seed_from_u64(self.seed);
        for (number, due) in moments.enumerate() {
            sleep_until(due).await;
            let at = self.truth.lock().unwrap().0.legal_points().choose(&mut random);
            let at = at.ok_or("a board is full: use more games or a lower rate")?;
            self.send(
                number,
                &json!({"type": "move", "at": at, "version": number + FIRST_MOVE - 1}),
            )
            .await?;
            let (game, sent) = &mut *self.truth.lock().unwrap();
            game.play(at.into())?;
            sent.push(due);
        }
        Ok(self)
    }

    async fn send(&self, number: usize, action: &Value) -> Result<()> {
        let player = &mut self.players.lock().await[number % 2];
        for attempt in 0..RETRIES {
            match player.call::<IgnoredAny>(&format!("{}/actions", self.path), Some(action)).await {
                Ok(_) => return Ok(()),
                // Only this player moves at this version, so an earlier attempt got through.
                Err(error) if attempt > 0 && error.to_string().contains(r#""stale""#) => {
                    return Ok(());
                }
                Err(_) => sleep(RETRY).await,
            }
        }
        Err("a move was never accepted".into())
    }

    /// Whether the server and both screens hold exactly the acknowledged moves.
    pub async fn agrees(&self) -> Result<bool> {
        let stored: Seen = self.players.lock().await[0].call(&self.path, None).await?;
        Ok(stored == self.expected() && self.screens_show(&stored).await)
    }

    /// For each move, the time from when it was due until the opponent had it.
    pub fn delays(&self) -> Vec<Duration> {
        let delay = |(number, due): (usize, &Instant)| {
            let opponent = self.screens[1 - number % 2].lock().unwrap();
            opponent.arrivals.get(number + FIRST_MOVE).map_or(Duration::MAX, |seen| *seen - *due)
        };
        self.truth.lock().unwrap().1.iter().enumerate().map(delay).collect()
    }

    fn expected(&self) -> Seen {
        let game = &self.truth.lock().unwrap().0;
        let moves: Vec<_> = game.moves().iter().map(|(_, mv)| mv.to_string()).collect();
        Seen { version: moves.len() + FIRST_MOVE - 1, rows: game.board().rows(), moves }
    }

    async fn screens_show(&self, game: &Seen) -> bool {
        for _ in 0..2000 {
            if self.screens.iter().all(|screen| screen.lock().unwrap().game == *game) {
                return true;
            }
            sleep(Duration::from_millis(5)).await;
        }
        false
    }
}

async fn watch(address: SocketAddr, path: String, token: String, screen: Arc<Mutex<Screen>>) {
    let connection = async || -> Result<()> {
        let (url, stream) =
            (format!("ws://{address}{path}/live"), TcpStream::connect(address).await?);
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let (mut socket, _) = client_async_with_config(url, stream, Some(config)).await?;
        socket.send(json!({"token": token}).to_string().into()).await?;
        while let Some(message) = socket.next().await {
            if let Ok(game) = serde_json::from_slice::<Seen>(&message?.into_data()) {
                let mut screen = screen.lock().unwrap();
                let known = screen.arrivals.len().max(game.version + 1);
                screen.arrivals.resize(known, Instant::now());
                screen.game = game;
            }
        }
        Ok(())
    };
    for _ in 0..10_000 {
        let _ = connection().await;
        sleep(RETRY + RETRY.mul_f64(rand::random::<f64>() * 3.0)).await;
    }
}
