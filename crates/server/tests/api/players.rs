//! A player owns games, progress and reviews, on any number of devices.

use serde_json::{Value, json};

use crate::harness::{Browser, Node, Storage, on_both_databases};

const PLAYER: &str = "dvaoka-player";

fn shared(storage: &Storage) -> Node {
    storage.start_with(|config| config.public_url = Some("https://go.example".into()))
}

fn me(browser: &Browser) -> String {
    browser.get("/api/me").expect(200)["id"].as_str().unwrap().to_owned()
}

/// Adds a player, and gives the browser as a tab of theirs.
fn add(browser: &Browser, name: &str) -> Browser {
    browser.post("/api/learners", json!({"name": name})).expect(201);
    browser.with(PLAYER, &me(browser))
}

fn games(browser: &Browser, player: &Browser) -> Vec<String> {
    let list = browser.get(&format!("/api/games?player={}", me(player))).expect(200);
    list["games"]
        .as_array()
        .unwrap()
        .iter()
        .map(|game| game["id"].as_str().unwrap().into())
        .collect()
}

fn link(from: &Browser, to: &Browser) -> Value {
    let link = from.post(&format!("/api/learners/{}/devices", me(from)), json!({})).expect(201);
    to.post("/api/learners/link", link.clone()).expect(200);
    link
}

fn export(browser: &Browser) -> Value {
    browser.get(&format!("/api/learners/{}/export", me(browser))).expect(200)
}

#[test]
fn two_players_at_one_laptop_share_nothing() {
    on_both_databases(|storage| {
        let node = shared(storage);
        let laptop = node.browser();
        let (olia, taras) = (add(&laptop, "Оля"), add(&laptop, "Тарас"));
        for _ in 0..2 {
            let game = olia.new_game(json!({"opponent": "computer", "level": 4}));
            game.play("resign");
        }
        assert_eq!(me(&laptop), me(&taras));
        assert_eq!((games(&laptop, &olia).len(), games(&laptop, &taras).len()), (2, 0));
        assert_eq!(laptop.get("/api/games").json()["games"].as_array().unwrap().len(), 2);
        let level = |player: &Browser| player.get("/api/suggestion").json()["level"].clone();
        assert_eq!([level(&olia), level(&taras)], [3, 1]);

        // The review goes to whoever played the game, not to whoever opens it.
        let game = olia.new_game(json!({"size": 5}));
        game.play("C3 B2 resign");
        let review = taras.post(&game.path("/review"), json!({})).expect(200);
        assert_eq!(
            taras.get(&format!("/api/reviews/{}", review["id"].as_str().unwrap())).status,
            200
        );
        let reviews = |player| export(player)["reviews"].as_array().unwrap().len();
        assert_eq!([reviews(&olia), reviews(&taras)], [1, 0]);

        assert_eq!(taras.send("DELETE", &game.path(""), "").refusal(), "403 forbidden");
        let stranger = node.browser();
        assert_eq!(stranger.with(PLAYER, &me(&olia)).get("/api/course").refusal(), "404 no_player");
        assert_eq!(stranger.get(&format!("/api/games?player={}", me(&olia))).status, 404);
    });
}

#[test]
fn a_first_player_has_an_id_before_anything_is_stored_and_takes_the_name_typed_for_a_game() {
    let storage = Storage::sqlite();
    let node = shared(&storage);
    let browser = node.browser();
    let first = browser.with(PLAYER, &me(&browser));
    assert_eq!(browser.get("/api/learners").json()["learners"], json!([]));
    let later = add(&browser, "Тарас");
    first.new_game(json!({"opponent": "friend", "name": "Оля"}));
    assert_eq!(first.get("/api/me").json()["name"], "Оля");
    assert_eq!((games(&browser, &first).len(), games(&browser, &later).len()), (1, 0));
}

#[test]
fn a_link_adds_a_player_to_one_device_which_can_be_removed() {
    on_both_databases(|storage| {
        let node = shared(storage);
        let (laptop, phone, stranger) = (node.browser(), node.browser(), node.browser());
        let game = laptop.new_game(json!({}));
        let (id, secret) = (me(&laptop), link(&laptop, &phone));
        assert_eq!(phone.post("/api/learners/link", secret.clone()).json()["id"], *id);
        assert_eq!(stranger.post("/api/learners/link", secret.clone()).refusal(), "403 wrong_link");
        let on_phone = phone.seated(&phone.post(&game.path("/seat"), json!({})).expect(200));
        on_phone.play("E5");

        // The device that made the player is the one removed, so it must not become them again.
        let path = format!("/api/learners/{id}/devices");
        let devices = phone.get(&path).expect(200)["devices"].clone();
        let device = |place: usize| format!("{path}/{}", devices[place]["id"].as_str().unwrap());
        assert_eq!([&devices[0]["this"], &devices[1]["this"]], [false, true]);
        assert_eq!(stranger.send("DELETE", &device(0), "").status, 404);
        assert_eq!(phone.send("DELETE", &device(0), "").status, 204);
        assert_ne!(me(&laptop), id);
        assert_eq!(game.act("D4").refusal(), "403 no_seat");
        assert_eq!(laptop.post(&game.path("/seat"), json!({})).refusal(), "403 no_seat");
        assert_eq!(laptop.get("/api/games").json()["games"], json!([]));
        phone.seated(&phone.post(&game.path("/seat"), json!({})).expect(200)).play("D4");
        assert_eq!(phone.send("DELETE", &device(1), "").refusal(), "422 last_device");
    });
}

#[test]
fn a_linked_phone_on_the_local_network_plays_as_its_player_but_does_not_host() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let host = node.browser();
    let private = host.new_game(json!({}));
    let port = host.send("PUT", "/api/site/network", r#"{"open": true}"#).json()["port"].clone();
    let phone = Browser::at(&format!("http://127.0.0.1:{port}"));
    assert_eq!(phone.get("/api/course").refusal(), "403 forbidden");
    link(&host, &phone);
    assert_eq!(games(&phone, &host), [private.id]);
    assert_eq!(phone.send("PUT", "/api/site/network", r#"{"open": false}"#).status, 403);
    let path = format!("/api/learners/{}/devices", me(&host));
    let computer = phone.get(&path).json()["devices"][0]["id"].as_str().unwrap().to_owned();
    assert_eq!(phone.send("DELETE", &format!("{path}/{computer}"), "").status, 422);
}

#[test]
fn a_file_moves_a_player_and_merges_any_number_of_times() {
    on_both_databases(|storage| {
        let (elsewhere, node) = (Storage::sqlite(), shared(storage));
        let home = elsewhere.start();
        let (olia, club) = (add(&home.browser(), "Оля"), node.browser());
        let import = |file: &Value| club.post("/api/learners/import", file.clone());
        let (game, (host, _)) = (olia.new_game(json!({"size": 5})), olia.pair(&olia, json!({})));
        game.play("C3 B2");
        let early = export(&olia);
        game.play("B3");
        olia.post(&game.path("/review"), json!({})).expect(200);
        let late = export(&olia);
        for file in [&early, &late, &early, &late] {
            assert_eq!(import(file).expect(200)["learners"].as_array().unwrap().len(), 1);
        }
        assert_eq!(club.get(&game.path("")).json()["moves"], json!(["C3", "B2", "B3"]));
        assert_eq!(games(&club, &club), [&*game.id]);
        assert_eq!(club.get(&host.path("")).status, 404);
        assert_eq!(export(&club)["reviews"], late["reviews"]);

        // A game that went on differently in each place is kept both ways.
        club.seated(&club.post(&game.path("/seat"), json!({})).expect(200)).play("A1");
        game.play("E5");
        for _ in 0..2 {
            import(&export(&olia)).expect(200);
            assert_eq!(games(&club, &club).len(), 2);
        }

        // Somebody else's file gives a copy, and no hold on the game that is here.
        let other = node.browser();
        other.post("/api/learners/import", late.clone()).expect(200);
        assert_ne!(games(&other, &other), [&*game.id]);
        assert_eq!(other.post(&game.path("/seat"), json!({})).refusal(), "403 no_seat");

        let forged = late.to_string().replace(r#""at":"B3""#, r#""at":"C3""#);
        let fresh = node.browser();
        assert_eq!(fresh.send("POST", "/api/learners/import", forged).refusal(), "422 damaged");
        assert_eq!(fresh.get("/api/learners").json()["learners"], json!([]));
    });
}

#[test]
fn a_file_with_no_name_is_not_merged_into_somebody_else_unasked() {
    let storage = Storage::sqlite();
    let node = shared(&storage);
    let (one, other) = (node.browser(), node.browser());
    one.post("/api/lessons/ko/take/answer", json!({"at": "D4"})).expect(200);
    other.post("/api/lessons/welcome/ancient/done", json!({}));
    let (owner, before) = (other.with(PLAYER, &me(&other)), export(&other));
    for _ in 0..2 {
        let list = other.post("/api/learners/import", export(&one)).expect(200);
        assert_eq!(list["learners"].as_array().unwrap().len(), 2);
    }
    assert_eq!(export(&owner), before);
    other.post(&format!("/api/learners/import?into={}", me(&owner)), export(&one)).expect(200);
    assert_eq!(export(&owner)["lessons"], json!({"ko": ["take"], "welcome": ["ancient"]}));
}

#[test]
fn deleting_everything_leaves_a_friend_their_game() {
    on_both_databases(|storage| {
        let node = shared(storage);
        let (laptop, friend) = (node.browser(), node.browser());
        let (olia, taras) = (add(&laptop, "Оля"), add(&laptop, "Тарас"));
        let (alone, kept) = (olia.new_game(json!({})), taras.new_game(json!({})));
        let (together, _) = olia.pair(&friend, json!({}));
        alone.play("E5 D5");
        let review = olia.post(&alone.path("/review"), json!({})).expect(200);
        let paths = [&olia, &taras].map(|player| format!("/api/learners/{}", me(player)));
        assert_eq!(laptop.send("DELETE", &format!("{}?everything=true", paths[0]), "").status, 204);
        assert_eq!(laptop.get(&alone.path("")).status, 404);
        assert_eq!(
            laptop.get(&format!("/api/reviews/{}", review["id"].as_str().unwrap())).status,
            404
        );
        assert_eq!(games(&friend, &friend), [together.id]);

        // Without `everything`, the games stay on the device.
        assert_eq!(laptop.send("DELETE", &paths[1], "").status, 204);
        assert_eq!(games(&laptop, &laptop), [kept.id]);
    });
}
