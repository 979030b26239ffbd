//! Real servers on loopback, and a plain client for them.

use std::{
    net::TcpStream,
    sync::LazyLock,
    thread,
    time::{Duration, Instant},
};

use dvaoka_server::{Config, Database, Server};
use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, Connection, Executor};
use tempfile::TempDir;
use tokio::runtime::Runtime;
use tungstenite::{WebSocket, stream::MaybeTlsStream};
use ureq::http::{HeaderMap, Request};

pub static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());

/// An empty database of its own.
pub struct Storage {
    pub database: Database,
    _folder: Option<TempDir>,
}

pub struct Node {
    pub url: String,
    server: Option<Server>,
}

/// A client that keeps its cookie, as one browser does.
#[derive(Clone)]
pub struct Browser {
    pub url: String,
    pub headers: Vec<(&'static str, String)>,
    agent: ureq::Agent,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

/// A seat at a game.
#[derive(Clone)]
pub struct Player {
    pub browser: Browser,
    pub id: String,
    pub token: String,
    pub invite: Value,
}

pub struct Live(pub WebSocket<MaybeTlsStream<TcpStream>>);

/// Runs a test on SQLite, and again on PostgreSQL.
pub fn on_both_databases(test: impl Fn(&Storage)) {
    test(&Storage::sqlite());
    Storage::postgres().inspect(test);
}

/// Waits for something that happens in the background.
#[track_caller]
pub fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(seen) = look() {
            return seen;
        }
        assert!(began.elapsed() < Duration::from_mins(1), "it never happened");
        thread::sleep(Duration::from_millis(25));
    }
}

pub fn execute(url: &str, sql: &str) {
    sqlx::any::install_default_drivers();
    RUNTIME.block_on(async {
        let mut connection = sqlx::AnyConnection::connect(url).await.unwrap();
        connection.execute(AssertSqlSafe(sql)).await.unwrap();
        connection.close().await.unwrap();
    });
}

impl Storage {
    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        Self {
            database: Database::Sqlite(folder.path().join("ґо/games.sqlite")),
            _folder: Some(folder),
        }
    }

    pub fn postgres() -> Option<Self> {
        let admin = dvaoka_peers::postgres()?;
        let name = format!("test_{}", rand::random::<u64>());
        execute(&admin, &format!("CREATE DATABASE {name}"));
        let url = format!("{}/{name}", admin.rsplit_once('/')?.0);
        Some(Self { database: Database::Postgres(url), _folder: None })
    }

    pub fn url(&self) -> String {
        match &self.database {
            Database::Sqlite(path) => format!("sqlite:{}", path.display()),
            Database::Postgres(url) => url.clone(),
            _ => unreachable!(),
        }
    }

    /// Stores a game as the first release did, and gives its id.
    pub fn insert_game(&self, settings: &str, entries: &[impl AsRef<str>]) -> String {
        let (id, version) = (format!("{:022}", rand::random::<u64>()), entries.len());
        let row = |(n, entry): (u32, &str)| format!("('{id}', {n}, '{entry}')");
        let rows: Vec<_> = (1..).zip(entries.iter().map(AsRef::as_ref)).map(row).collect();
        let insert = format!(
            "INSERT INTO actions VALUES {};
             INSERT INTO games (id, settings, version, created, updated)
             VALUES ('{id}', '{settings}', {version}, 0, 0)",
            rows.join(", ")
        );
        execute(&self.url(), &insert);
        id
    }

    pub fn config(&self) -> Config {
        Config::new("127.0.0.1:0".parse().unwrap(), self.database.clone())
    }

    pub fn start(&self) -> Node {
        self.start_with(|_| {})
    }

    pub fn start_with(&self, adjust: impl FnOnce(&mut Config)) -> Node {
        let mut config = self.config();
        adjust(&mut config);
        let server = RUNTIME.block_on(Server::start(config)).unwrap();
        Node { url: server.url(), server: Some(server) }
    }
}

impl Node {
    /// A browser that has opened the first page.
    pub fn browser(&self) -> Browser {
        Browser::at(&self.url)
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        RUNTIME.block_on(self.server.take().unwrap().stop());
    }
}

impl Browser {
    pub fn at(url: &str) -> Self {
        let agent = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build();
        let browser = Self { url: url.into(), headers: Vec::new(), agent: agent.into() };
        match browser.get("/").headers.get("set-cookie") {
            Some(cookie) => {
                browser.with("cookie", cookie.to_str().unwrap().split(';').next().unwrap())
            }
            None => browser,
        }
    }

    /// The same browser, sending one more header.
    pub fn with(&self, name: &'static str, value: &str) -> Self {
        let mut browser = self.clone();
        browser.headers.push((name, value.into()));
        browser
    }

    /// The same browser, talking to another node.
    pub fn on(&self, node: &Node) -> Self {
        Self { url: node.url.clone(), ..self.clone() }
    }

    pub fn send(&self, method: &str, path: &str, body: impl AsRef<[u8]>) -> Answer {
        let request = Request::builder().method(method).uri(format!("{}{path}", self.url));
        let request = self
            .headers
            .iter()
            .fold(request, |request, (name, value)| request.header(*name, value));
        let response = match method {
            "GET" | "DELETE" => self.agent.run(request.body(()).unwrap()),
            _ => self.agent.run(request.body(body.as_ref()).unwrap()),
        };
        let (head, mut body) = response.unwrap().into_parts();
        let text = String::from_utf8_lossy(&body.read_to_vec().unwrap()).into_owned();
        Answer { status: head.status.as_u16(), headers: head.headers, text }
    }

    pub fn get(&self, path: &str) -> Answer {
        self.send("GET", path, "")
    }

    #[expect(clippy::needless_pass_by_value, reason = "callers write the value in place")]
    pub fn post(&self, path: &str, body: Value) -> Answer {
        self.send("POST", path, body.to_string())
    }

    pub fn new_game(&self, settings: Value) -> Player {
        self.seated(&self.post("/api/games", settings).expect(201))
    }

    pub fn seated(&self, seat: &Value) -> Player {
        let text = |field: &str| seat[field].as_str().unwrap().to_owned();
        Player {
            browser: self.clone(),
            id: text("id"),
            token: text("token"),
            invite: seat["invite"].clone(),
        }
    }

    pub fn join(&self, host: &Player) -> Answer {
        self.post(&host.path("/join"), json!({"invite": host.invite, "name": "Гість"}))
    }

    /// Starts a game with a friend who has joined: Black, then White.
    pub fn pair(&self, friend: &Self, mut settings: Value) -> (Player, Player) {
        settings["opponent"] = "friend".into();
        let host = self.new_game(settings);
        let guest = friend.seated(&friend.join(&host).expect(200));
        (host, guest)
    }
}

impl Answer {
    /// The result of an answer that may come as lines of JSON.
    pub fn last_line(&self) -> Value {
        serde_json::from_str(self.text.lines().last().unwrap()).unwrap()
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }

    /// The body of an answer that must have this status.
    #[track_caller]
    pub fn expect(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        self.json()
    }

    /// The status and the error's code, as in `422 ko`.
    pub fn refusal(&self) -> String {
        format!("{} {}", self.status, self.json()["error"]["code"].as_str().unwrap_or("none"))
    }
}

impl Player {
    pub fn path(&self, tail: &str) -> String {
        format!("/api/games/{}{tail}", self.id)
    }

    pub fn on(&self, node: &Node) -> Self {
        Self { browser: self.browser.on(node), ..self.clone() }
    }

    pub fn game(&self) -> Value {
        self.browser.get(&self.path("")).expect(200)
    }

    pub fn post(&self, tail: &str, body: Value) -> Answer {
        self.browser
            .with("authorization", &format!("Bearer {}", self.token))
            .post(&self.path(tail), body)
    }

    /// Sends a point as a move, `mark:POINT`, or the name of any other action.
    pub fn act(&self, word: &str) -> Answer {
        let action = match word.split_once(':') {
            Some((kind, at)) => json!({"type": kind, "at": at}),
            None if word.ends_with(|c: char| c.is_ascii_digit()) => {
                json!({"type": "move", "at": word})
            }
            None => json!({"type": word}),
        };
        self.post("/actions", action)
    }

    /// Sends actions that must all be accepted, and gives the game after the last.
    #[track_caller]
    pub fn play(&self, words: &str) -> Value {
        let mut game = Value::Null;
        for word in words.split_whitespace() {
            game = self.act(word).expect(200);
        }
        game
    }

    pub fn watch(&self) -> Live {
        let url = self.browser.url.replace("http", "ws") + &self.path("/live");
        let (socket, _) = tungstenite::connect(url).unwrap();
        if let MaybeTlsStream::Plain(stream) = socket.get_ref() {
            stream.set_read_timeout(Some(Duration::from_mins(1))).unwrap();
        }
        Live(socket)
    }

    /// Watches, and shows as present.
    pub fn sit(&self) -> Live {
        let mut live = self.watch();
        live.0.send(json!({"token": self.token}).to_string().into()).unwrap();
        live
    }
}

impl Live {
    /// The next game that satisfies `wanted`.
    pub fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        eventually(|| {
            serde_json::from_slice(&self.0.read().unwrap().into_data()).ok().filter(&wanted)
        })
    }
}
