//! Tournaments, as their organiser, their players and strangers meet them.

use std::thread;

use serde_json::{Value, json};

use crate::harness::{Answer, Browser, Node, RUNTIME, Storage, execute, on_both_databases};

/// A tournament, in somebody's browser.
struct Desk {
    browser: Browser,
    path: String,
}

fn shared(storage: &Storage) -> Node {
    storage.start_with(|config| config.public_url = Some("http://go.example".into()))
}

fn request(system: &str, rounds: usize, players: usize) -> Value {
    let player = |n| json!({"name": format!("Гравець {n}"), "rank": format!("{}k", n % 20 + 1)});
    let players: Vec<_> = (0..players).map(player).collect();
    json!({"name": "Кубок", "system": system, "rounds": rounds, "over_the_board": true, "players": players})
}

fn column(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

impl Desk {
    fn open(browser: Browser, request: Value) -> Self {
        let made = browser.post("/api/tournaments", request).expect(201);
        Self { path: format!("/api/tournaments/{}", made["id"].as_str().unwrap()), browser }
    }

    fn at(&self, browser: Browser) -> Self {
        Self { browser, path: self.path.clone() }
    }

    fn send(&self, method: &str, tail: &str, body: &Value) -> Answer {
        self.browser.send(method, &format!("{}{tail}", self.path), body.to_string())
    }

    fn view(&self) -> Value {
        self.browser.get(&self.path).expect(200)
    }

    fn pair(&self) -> Answer {
        self.send("POST", "/rounds", &json!({}))
    }

    fn result(&self, game: &Value, result: &str) -> Answer {
        let tail = format!("/games/{}", game["id"].as_str().unwrap());
        self.send("PUT", &tail, &json!({"result": result}))
    }

    fn import(&self, file: impl AsRef<[u8]>) -> Answer {
        self.browser.send("POST", &format!("{}/csv", self.path), file)
    }

    fn enter(&self, code: &Value, name: &str) -> Answer {
        self.send("POST", "/entries", &json!({"code": code, "name": name, "rank": "5k"}))
    }
}

#[test]
fn an_organiser_pairs_corrects_undoes_and_exports() {
    on_both_databases(|storage| {
        let node = shared(storage);
        let desk = Desk::open(node.browser(), request("swiss", 2, 5));
        assert_eq!(column(&desk.view()["standings"], "place"), json!([1, 1, 1, 1, 1]));
        let first = desk.pair().expect(201);
        assert_eq!((&first["number"], &first["bye"]), (&json!(1), &json!("p5")));
        assert_eq!(desk.pair().refusal(), "409 missing_results");
        assert_eq!(desk.send("POST", "/rounds", &json!({"number": 1})).expect(201), first);
        assert_eq!(desk.result(&first["games"][0], "black").refusal(), "422 invalid");
        desk.result(&first["games"][0], "W+R").expect(200);
        desk.result(&first["games"][0], "B+").expect(200);
        desk.result(&first["games"][1], "0").expect(200);
        let standings = &desk.view()["standings"];
        assert_eq!(column(standings, "wins"), json!([1.0, 1.0, 0.5, 0.5, 0.0]));
        assert_eq!(standings[4]["player"], first["games"][0]["white"]);

        let undone = desk.pair().expect(201);
        assert_eq!(desk.send("DELETE", "/rounds/1", &json!({})).refusal(), "409 stale");
        desk.send("DELETE", "/rounds/2", &json!({})).expect(200);
        desk.send("PATCH", "/players/p2", &json!({"withdrawn": true})).expect(200);
        desk.send("PATCH", "/players/p3", &json!({"absent": [2]})).expect(200);
        let late =
            json!({"name": "Згурська Юлія", "rank": "2 дан", "country": "ua", "pin": "12345678"});
        let late = desk.send("POST", "/players", &late).expect(200)["players"][5]["id"].clone();
        let pairs = json!({"pairs": [{"black": "p5", "white": late, "handicap": 4}]});
        let second = desk.send("POST", "/rounds", &pairs).expect(201);
        assert_eq!(column(&second["games"], "handicap"), json!([4, 0]));
        assert_eq!(desk.result(&undone["games"][0], "B+").refusal(), "404 not_found");
        desk.result(&second["games"][0], "W+").expect(200);
        desk.result(&second["games"][1], "B+F").expect(200);
        assert_eq!(desk.pair().refusal(), "422 no_more_rounds");

        let table = desk.send("GET", "/egd", &json!({})).text;
        let line = table.lines().find(|line| line.contains("Zghurska Yuliia")).unwrap();
        assert!(line.contains(" 2d UA ") && line.ends_with("+/w4 |12345678"), "{table}");
    });
}

#[test]
fn a_stranger_reads_and_enters_by_link_but_changes_nothing() {
    on_both_databases(|storage| {
        let node = shared(storage);
        let desk = Desk::open(node.browser(), request("mcmahon", 3, 4));
        let game = desk.pair().expect(201)["games"][0]["id"].as_str().unwrap().to_owned();
        let (stranger, before) = (desk.at(node.browser()), desk.view());
        let body = json!({"name": "Інший", "result": "B+", "withdrawn": true});
        let changes = format!(
            "PATCH ,DELETE ,POST /rounds,DELETE /rounds/1,PUT /games/{game},POST /players,POST /csv,\
             PATCH /players/p1,DELETE /players/p1"
        );
        for (method, tail) in changes.split(',').map(|it| it.split_once(' ').unwrap()) {
            assert_eq!(stranger.send(method, tail, &body).refusal(), "403 forbidden", "{tail}");
        }
        assert_eq!(desk.view(), before);
        let seen = stranger.view();
        assert_eq!((&seen["organiser"], &seen["standings"]), (&Value::Null, &before["standings"]));
        assert_eq!(stranger.browser.get("/api/tournaments").json()["tournaments"], json!([]));

        let code = &before["organiser"]["entry_code"];
        assert_eq!(stranger.enter(&json!("guess"), "Оля").refusal(), "422 wrong_code");
        assert_eq!(stranger.enter(code, "гравець 1").refusal(), "422 name_taken");
        stranger.enter(code, "Оля").expect(200);
        let players = &stranger.enter(code, "Оля").expect(200)["players"];
        assert_eq!(column(players, "own"), json!([false, false, false, false, true]));
        desk.send("PATCH", "", &json!({"entries_open": false})).expect(200);
        assert_eq!(stranger.enter(code, "Іван").refusal(), "422 entries_closed");
    });
}

#[test]
fn limits_are_refused_with_the_reason_and_lists_are_paged() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let browser = node.browser().with("accept-language", "en");
    for (rounds, players, reason) in
        [(4, 4, "at most 3"), (3, 1001, "000 players"), (0, 4, "from 1")]
    {
        let refusal =
            browser.post("/api/tournaments", request("swiss", rounds, players)).expect(422);
        assert!(refusal["error"]["message"].as_str().unwrap().contains(reason), "{refusal}");
    }
    let largest = Desk::open(browser.clone(), request("mcmahon", 5, 1000));
    assert_eq!(largest.pair().expect(201)["games"].as_array().unwrap().len(), 500);
    for key in (0..30).chain(0..3) {
        Desk::open(
            browser.clone(),
            json!({"name": "Коло", "system": "round-robin", "key": key.to_string()}),
        );
    }
    assert_eq!(browser.get("/api/tournaments").json()["next"], 30);
    let rest = browser.get("/api/tournaments?offset=30").json();
    assert_eq!(column(&rest["tournaments"], "player_count"), json!([1000]));
    assert_eq!(largest.send("DELETE", "", &json!({})).status, 204);
    assert_eq!(browser.get(&largest.path).status, 404);
}

#[test]
fn entrants_come_from_a_spreadsheet_however_it_was_saved() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let sheets = "Name,Rank,Club,GoR,PIN\n\"Коваль, Ірина\",3k,Львів,\"1,810\"\nЩур Юрій,1d,,-,\"12,345,678\"\n";
    let excel = "Кубок;;;;\r\n;;;;\r\n№;Ім'я;Прізвище;Ранг;Клуб;Рейтинг;PIN\r\n\
                 1;Ірина;Коваль,;3 кю;Львів;1810,2\r\n2;Юрій;Щур;1 дан;;;12345678,00\r\n3;;;;;\r\n";
    let utf16 = format!("\u{feff}{}", excel.replace(';', "\t"));
    let windows_1251 = excel.chars().map(|letter| match letter {
        'І' => 0xb2,
        'і' => 0xb3,
        '№' => 0xb9,
        'А'..='я' => (letter as u32 - 0x350) as u8,
        _ => letter as u8,
    });
    let utf16 = utf16.encode_utf16().flat_map(u16::to_le_bytes);
    for file in [sheets.into(), windows_1251.collect::<Vec<_>>(), utf16.collect()] {
        let desk = Desk::open(node.browser(), request("swiss", 1, 0));
        desk.import(&file).expect(200);
        let players = &desk.import(&file).expect(200)["players"];
        assert_eq!(
            json!(["name", "rank", "club", "gor"].map(|field| column(players, field))),
            json!([["Коваль, Ірина", "Щур Юрій"], ["3k", "1d"], ["Львів", ""], [1810, null]])
        );
        assert_eq!(column(players, "pin"), json!(["", "12345678"]));
        let refusal = desk.import("name,rank\nA,1k\nB,strong\n").expect(422);
        assert!(
            refusal["error"]["message"].as_str().unwrap().contains("3 (B, strong)"),
            "{refusal}"
        );
        assert_eq!(desk.view()["player_count"], 2);
    }
}

#[test]
fn two_nodes_pair_a_round_once_and_lose_no_result() {
    on_both_databases(|storage| {
        let nodes = [shared(storage), shared(storage)];
        let desk = Desk::open(nodes[0].browser(), request("swiss", 3, 16));
        let desks = [0, 1, 0, 1, 0, 1, 0, 1].map(|node| desk.at(desk.browser.on(&nodes[node])));
        let mut statuses = thread::scope(|scope| {
            desks
                .each_ref()
                .map(|desk| scope.spawn(|| desk.pair().status))
                .map(|it| it.join().unwrap())
        });
        statuses.sort_unstable();
        assert_eq!(statuses, [201, 409, 409, 409, 409, 409, 409, 409]);
        let view = desk.view();
        thread::scope(|scope| {
            for (desk, game) in desks.iter().zip(view["rounds"][0]["games"].as_array().unwrap()) {
                scope.spawn(|| desk.result(game, "B+").expect(200));
            }
        });
        assert_eq!(column(&desk.view()["rounds"][0]["games"], "result"), json!(vec!["B+"; 8]));
    });
}

#[test]
fn games_on_the_server_are_started_and_give_their_results() {
    on_both_databases(|storage| {
        let node = shared(storage);
        let terms =
            json!({"name": "Бліц", "system": "round-robin", "over_the_board": false, "size": 9});
        let desk = Desk::open(node.browser(), terms);
        let code = &desk.view()["organiser"]["entry_code"];
        let players = ["Оля", "Іван"].map(|name| {
            let player = desk.at(node.browser());
            player.enter(code, name).expect(200);
            player
        });
        assert_eq!(players[0].enter(code, "Ще раз").refusal(), "422 entered");
        let round = desk.pair().expect(201);
        // As a crash between storing the round and starting its games leaves it.
        let tables = ["games", "seats", "tokens", "player_games"];
        execute(&storage.url(), &tables.map(|table| format!("DELETE FROM {table};")).concat());
        assert_eq!(desk.view()["rounds"][0], round);

        let seat = format!("/api/games/{}/seat", round["games"][0]["game"].as_str().unwrap());
        assert_eq!(desk.browser.post(&seat, json!({})).refusal(), "403 no_seat");
        let [black, white] =
            players.map(|it| it.browser.seated(&it.browser.post(&seat, json!({})).expect(200)));
        assert_eq!(black.play("E5")["names"], json!({"black": "Оля", "white": "Іван"}));
        white.play("C3");
        assert_eq!(desk.view()["over"], false);
        black.play("resign");
        let view = desk.view();
        assert_eq!((&view["over"], &view["standings"][0]["name"]), (&json!(true), &json!("Іван")));
        desk.result(&round["games"][0], "0").expect(200);
        assert_eq!(desk.view()["rounds"][0]["games"][0]["result"], "0");
    });
}

#[test]
fn a_backup_brings_the_later_state_and_outlives_the_organiser() {
    on_both_databases(|there| {
        let here = Storage::sqlite();
        let nodes = [shared(&here), shared(there)];
        let backup = || {
            let mut file = Vec::new();
            RUNTIME.block_on(dvaoka_server::backup(&here.database, &mut file)).unwrap();
            file
        };
        let restore =
            |file: &[u8]| RUNTIME.block_on(dvaoka_server::restore(&there.database, file)).unwrap();
        let desk = Desk::open(nodes[0].browser(), request("round-robin", 3, 4));
        let earlier = backup();
        desk.result(&desk.pair().expect(201)["games"][0], "W+").expect(200);
        for file in [&earlier, &backup(), &earlier] {
            restore(file);
        }
        assert_eq!(desk.at(desk.browser.on(&nodes[1])).view(), desk.view());

        let orphan = Desk::open(nodes[0].browser(), request("swiss", 1, 2));
        let me = orphan.browser.get("/api/me").json();
        let leave = format!("/api/learners/{}", me["id"].as_str().unwrap());
        assert_eq!(orphan.browser.send("DELETE", &leave, "").status, 204);
        restore(&backup());
        assert_eq!(orphan.at(nodes[1].browser()).view()["player_count"], 2);
    });
}
