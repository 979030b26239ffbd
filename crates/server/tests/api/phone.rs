//! A device with no browser around it: the same engine, on a store in memory.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    future::ready,
    rc::Rc,
    time::Duration,
};

use dvaoka_browser::{Device, Entry, Fault, Platform, Request, Waiting};
use dvaoka_engine::finish;
use futures_util::FutureExt;
use serde_json::{Value, json};
use tokio::sync::Notify;

use crate::harness::{Answer, Browser, RUNTIME};

/// What outlives a worker, and what a test does to it.
#[derive(Default)]
pub struct Hardware {
    pub store: RefCell<BTreeMap<String, String>>,
    pub now: Cell<i64>,
    pub is_full: Cell<bool>,
    pub server: RefCell<Option<Browser>>,
    /// The next exchange reaches the server, and its answer never comes back.
    pub loses_answer: Cell<bool>,
    /// Changes the next offer on its way.
    pub meanwhile: Cell<Option<Change>>,
    pub bytes_fetched: Cell<usize>,
    changes: std::sync::Arc<Notify>,
}

type Change = Box<dyn FnOnce(String) -> String>;

struct Lent(Rc<Hardware>);

/// One tab.
pub struct Phone {
    pub hardware: Rc<Hardware>,
    device: Device,
}

impl Platform for Lent {
    fn now(&self) -> i64 {
        self.0.now.replace(self.0.now.get() + 1)
    }

    fn random(&self) -> [u8; 16] {
        rand::random()
    }

    /// Time passes at once.
    fn sleep(&self, milliseconds: u32) -> Waiting<()> {
        let hardware = self.0.clone();
        Box::pin(async move {
            dvaoka_engine::pause().await;
            hardware.now.set(hardware.now.get() + i64::from(milliseconds));
            Ok(())
        })
    }

    fn get(&self, key: &str) -> Waiting<Option<String>> {
        Box::pin(ready(Ok(self.0.store.borrow().get(key).cloned())))
    }

    fn scan(&self, prefix: &str) -> Waiting<Vec<(String, String)>> {
        let all = self.0.store.borrow().clone().into_iter();
        Box::pin(ready(Ok(all.filter(|(key, _)| key.starts_with(prefix)).collect())))
    }

    fn commit(&self, read: Vec<Entry>, writes: Vec<Entry>) -> Waiting<bool> {
        if self.0.is_full.get() {
            return Box::pin(ready(Err(Fault::Full)));
        }
        let mut store = self.0.store.borrow_mut();
        let stands = read.iter().all(|(key, value)| store.get(key) == value.as_ref());
        for (key, value) in writes.into_iter().filter(|_| stands) {
            match value {
                Some(value) => store.insert(key, value),
                None => store.remove(&key),
            };
        }
        self.0.changes.notify_waiters();
        Box::pin(ready(Ok(stands)))
    }

    fn changed(&self) -> Waiting<()> {
        self.0.changes.clone().notified_owned().map(Ok).boxed_local()
    }

    fn exchange(&self, offer: String, _: &str) -> Waiting<String> {
        let offer = self.0.meanwhile.take().into_iter().fold(offer, |offer, change| change(offer));
        let server = self.0.server.borrow();
        let answer = server.as_ref().map(|server| server.send("POST", "/api/sync", offer).text);
        let answer = answer.filter(|_| !self.0.loses_answer.take());
        self.0.bytes_fetched.set(answer.as_ref().map_or(0, String::len));
        Box::pin(ready(answer.ok_or(Fault::Unreachable)))
    }
}

impl Phone {
    pub fn new() -> Self {
        Self::on(Rc::new(Hardware { now: Cell::new(1_800_000_000_000), ..Hardware::default() }))
    }

    fn on(hardware: Rc<Hardware>) -> Self {
        Self { device: Device::new(Lent(hardware.clone())), hardware }
    }

    /// A phone that has opened the server's page in this browser.
    pub fn installed(browser: &Browser) -> Self {
        let phone = Self::new();
        phone.hardware.server.replace(Some(browser.clone()));
        phone.sync();
        phone
    }

    pub fn other_tab(&self) -> Self {
        Self::on(self.hardware.clone())
    }

    pub async fn ask(&self, method: &str, path: &str, body: &[u8], line: &dyn Fn(&str)) -> Answer {
        let (method, path, language) = (method.into(), path.into(), "en".into());
        let request = Request { method, path, language, player: None, body: body.into() };
        let answer = self.device.answer(&request, line).await;
        let text = String::from_utf8_lossy(&answer.body).into_owned();
        Answer { status: answer.status, headers: ureq::http::HeaderMap::new(), text }
    }

    /// It needs no runtime, so one can be made in the middle of another.
    pub fn send(&self, method: &str, path: &str, body: impl AsRef<[u8]>) -> Answer {
        finish(self.ask(method, path, body.as_ref(), &|_| {}))
    }

    pub fn get(&self, path: &str) -> Answer {
        self.send("GET", path, "")
    }

    #[expect(clippy::needless_pass_by_value, reason = "callers write the value in place")]
    pub fn post(&self, path: &str, body: Value) -> Answer {
        self.send("POST", path, body.to_string())
    }

    /// Starts a game, and gives its path.
    pub fn new_game(&self, settings: Value) -> String {
        let seat = self.post("/api/games", settings).expect(201);
        format!("/api/games/{}", seat["id"].as_str().unwrap())
    }

    pub fn act(&self, game: &str, word: &str) -> Answer {
        let is_point = word.ends_with(|c: char| c.is_ascii_digit());
        let action =
            if is_point { json!({"type": "move", "at": word}) } else { json!({"type": word}) };
        self.post(&format!("{game}/actions"), action)
    }

    #[track_caller]
    pub fn play(&self, game: &str, words: &str) {
        for word in words.split(' ') {
            self.act(game, word).expect(200);
        }
    }

    /// Keeps a game open until it is as `wanted`.
    pub fn watch(&self, game: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        let (sender, mut lines) = tokio::sync::mpsc::unbounded_channel();
        let line = |text: &str| sender.send(serde_json::from_str::<Value>(text).unwrap()).unwrap();
        let path = format!("{game}/live");
        RUNTIME.block_on(async {
            let found = async {
                loop {
                    if let Some(game) = lines.recv().await.filter(&wanted) {
                        return game;
                    }
                }
            };
            tokio::select! {
                biased;
                game = found => game,
                ended = self.ask("GET", &path, b"", &line) => ended.json(),
                () = tokio::time::sleep(Duration::from_mins(1)) => panic!("it never happened"),
            }
        })
    }

    #[track_caller]
    pub fn sync(&self) -> Value {
        self.send("POST", "/api/device/sync", "").expect(200)
    }
}
