//! Classes, as a teacher and pupils on different devices use them.

mod door;
mod homework;
mod lesson;
mod rounds;

use serde_json::{Value, json};

use crate::harness::{Answer, Browser, Node, Player, Storage};

pub struct School {
    teacher: Browser,
    id: String,
    code: String,
    /// The pupils' ids.
    ids: Vec<String>,
}

fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

fn shared(storage: &Storage) -> Node {
    storage.start_with(|config| config.public_url = Some("http://localhost".into()))
}

impl School {
    fn new(node: &Node, names: &[&str]) -> Self {
        let teacher = node.browser();
        let made =
            teacher.post("/api/classes", json!({"name": "3-Б", "pupils": names})).expect(201);
        let ids = made["pupils"].as_array().unwrap().iter().map(|it| text(&it["id"])).collect();
        Self { teacher, id: text(&made["id"]), code: text(&made["code"]), ids }
    }

    fn path(&self, tail: &str) -> String {
        format!("/api/classes/{}{tail}", self.id)
    }

    fn knock(&self, phone: &Browser, pupil: usize) -> Answer {
        phone.post(&self.path("/join"), json!({"code": self.code, "pupil": self.ids[pupil]}))
    }

    /// Every pupil on a phone of their own.
    fn phones(&self, node: &Node) -> Vec<Browser> {
        let join = |pupil| {
            let phone = node.browser();
            self.knock(&phone, pupil).expect(200);
            phone
        };
        (0..self.ids.len()).map(join).collect()
    }

    fn post(&self, tail: &str, body: Value) -> Answer {
        self.teacher.post(&self.path(tail), body)
    }

    fn put(&self, tail: &str, body: &Value) -> Value {
        self.teacher.send("PUT", &self.path(tail), body.to_string()).expect(200)
    }

    fn get(&self, tail: &str) -> Value {
        self.teacher.get(&self.path(tail)).expect(200)
    }

    fn change(&self, change: Value) -> Value {
        self.post("/changes", change).expect(200)
    }

    fn room(&self, phone: &Browser) -> Value {
        phone.get(&self.path("/room")).expect(200)
    }

    fn round(&self, terms: Value) -> Vec<Value> {
        self.post("/rounds", terms).expect(201)["games"].as_array().unwrap().clone()
    }

    /// The seat of whoever has this color in a game of a round.
    fn seat(&self, phones: &[Browser], game: &Value, color: &str) -> Player {
        let phone = &phones[self.ids.iter().position(|id| game[color] == **id).unwrap()];
        let seat =
            phone.post(&format!("/api/games/{}/seat", text(&game["id"])), json!({})).expect(200);
        assert_eq!(seat["seat"], color);
        phone.seated(&seat)
    }
}
