//! The club: finding games, ratings, and keeping order.

use std::thread;

use serde_json::{Value, json};

use crate::harness::{Answer, Browser, Node, Player, Storage, eventually, on_both_databases};

const KEY: &str = "a-secret-of-the-host";

fn club(storage: &Storage) -> Node {
    storage.start_with(|config| {
        (config.public_url, config.host_key) = (Some("http://localhost".into()), Some(KEY.into()));
    })
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn describe(browser: &Browser, name: &str, listed: bool) -> Answer {
    browser.send("PUT", "/api/club", json!({"name": name, "listed": listed}).to_string())
}

fn member(node: &Node, name: &str, rank: &str) -> Browser {
    let browser = node.browser();
    browser.post("/api/placement", json!({"rank": rank})).expect(200);
    describe(&browser, name, true).expect(200);
    browser
}

fn home(browser: &Browser) -> Value {
    browser.get("/api/club").expect(200)
}

fn page_path(browser: &Browser) -> String {
    format!("/api/club/members/{}", text(&home(browser)["member"]["handle"]))
}

/// The strength after each rated game, starting from that on joining.
fn history(browser: &Browser) -> Vec<f64> {
    let page = browser.get(&page_path(browser)).expect(200);
    page["history"].as_array().unwrap().iter().map(|it| it["stones"].as_f64().unwrap()).collect()
}

fn offer(browser: &Browser, mut terms: Value) -> Answer {
    for (field, usual) in [("size", json!(9)), ("pace", json!("fast")), ("rated", json!(true))] {
        terms.as_object_mut().unwrap().entry(field).or_insert(usual);
    }
    browser.post("/api/club/offers", terms)
}

fn wait(browser: &Browser) -> Value {
    browser.post("/api/club/wait", json!({})).expect(200)
}

fn seek(browser: &Browser) -> Value {
    offer(browser, json!({"quick": true})).expect(200);
    wait(browser)
}

fn accept(browser: &Browser, offer: &Value) -> Answer {
    browser.post(&format!("/api/club/offers/{}/accept", text(&offer["id"])), json!({}))
}

fn items(browser: &Browser, list: &str) -> Vec<Value> {
    browser.get(&format!("/api/club/{list}")).expect(200)["items"].as_array().unwrap().clone()
}

/// Black and White of a game that the second takes from the first.
fn meet(pair: [&Browser; 2], terms: Value) -> [Player; 2] {
    let game = accept(pair[1], &offer(pair[0], terms).expect(200)["offers"][0]).expect(200);
    let path = format!("/api/games/{}/seat", text(&game["id"]));
    let [one, other] = pair.map(|it| it.seated(&it.post(&path, json!({})).expect(200)));
    if game["own"] == "white" { [one, other] } else { [other, one] }
}

fn black_wins([black, white]: &[Player; 2]) {
    black.play("E5");
    white.play("C3 resign");
}

#[test]
fn a_quick_match_pairs_the_nearest_rank_with_a_handicap_and_a_running_clock() {
    on_both_databases(|storage| {
        let node = club(storage);
        let [far, near, weak] = [("Far", "1d"), ("Near", "12k"), ("Weak", "15k")]
            .map(|(name, rank)| member(&node, name, rank));
        let seek = |browser: &Browser| {
            offer(browser, json!({"quick": true, "size": 19})).expect(200);
            wait(browser)
        };
        assert_eq!(seek(&far)["others_waiting"], false);
        assert_eq!(
            (&seek(&near)["playing"], &wait(&far)["others_waiting"]),
            (&Value::Null, &json!(true))
        );
        let found = seek(&weak);
        assert_eq!((&found["games"][0]["own"], &found["offers"]), (&json!("black"), &json!([])));
        assert_eq!(wait(&near)["playing"], found["playing"]);

        let game = far.get(&format!("/api/games/{}", text(&found["playing"]))).expect(200);
        assert_eq!(game["names"], json!({"black": "Weak", "white": "Near"}));
        assert_eq!((&game["handicap"], &game["clocks"]["running"]), (&json!(3), &json!("white")));
        assert_eq!(items(&far, "games")[0]["id"], found["playing"]);
        assert_eq!(offer(&weak, json!({})).refusal(), "422 playing");
        assert_eq!(offer(&far, json!({"size": 10})).refusal(), "422 invalid");
    });
}

#[test]
fn two_nodes_never_seat_one_player_twice() {
    on_both_databases(|storage| {
        let nodes = [club(storage), club(storage)];
        let players: Vec<_> = (0..10).map(|n| member(&nodes[0], &format!("P{n}"), "20k")).collect();
        for player in &players {
            for size in [9, 13] {
                offer(player, json!({"quick": true, "size": size})).expect(200);
            }
        }
        thread::scope(|scope| {
            for (player, node) in
                players.iter().flat_map(|it| nodes.iter().map(move |node| (it, node)))
            {
                scope.spawn(move || {
                    eventually(|| wait(&player.on(node))["playing"].is_string().then_some(()));
                });
            }
        });
        assert!(players.iter().all(|it| home(it)["games"].as_array().unwrap().len() == 1));
        assert_eq!(items(&players[0], "games").len(), 5);
    });
}

#[test]
fn a_rated_game_counts_once_and_the_host_can_annul_it() {
    on_both_databases(|storage| {
        let nodes = [club(storage), club(storage)];
        let [one, other] = [0, 1].map(|n| member(&nodes[n], &format!("P{n}"), "10k"));
        black_wins(&meet([&one, &other], json!({"rated": false})));
        meet([&one, &other], json!({}))[1].play("resign");
        let players = meet([&one, &other], json!({"size": 19}));
        let (game, host) = (
            format!("/api/club/games/{}", players[0].id),
            one.with("authorization", &format!("Bearer {KEY}")),
        );
        let annul = |by: &Browser| by.post(&format!("{game}/annul"), json!({}));
        assert_eq!(annul(&host).refusal(), "422 unfinished");
        black_wins(&players);
        thread::scope(|scope| {
            for browser in [&one, &other, &one, &other] {
                scope.spawn(|| assert_eq!(browser.get(&game).expect(200)["counted"], true));
            }
        });
        let [won, lost] = players.each_ref().map(|it| history(&it.browser));
        assert!(won.len() == 2 && won[1] > won[0] + 1.0, "{won:?}");
        assert!(lost.len() == 2 && lost[1] < lost[0] - 1.0, "{lost:?}");
        let table = items(&one, "members");
        assert_eq!(
            (&table[0], &table[0]["rated_games"]),
            (&home(&players[0].browser)["member"], &json!(1))
        );

        assert_eq!(annul(&other).refusal(), "403 wrong_key");
        assert_eq!(annul(&other.with("authorization", "Bearer guess")).refusal(), "403 wrong_key");
        assert_eq!(annul(&host).expect(200)["annulled"], true);
        assert_eq!(
            (history(&one).len(), &home(&other)["member"]["rank"]["likely"]),
            (1, &json!("10k"))
        );
    });
}

#[test]
fn leaving_loses_and_is_rated_after_a_restart_and_in_a_backup() {
    let (storage, copy) = (Storage::sqlite(), Storage::sqlite());
    let node = club(&storage);
    let [black, white] = meet([&member(&node, "A", "10k"), &member(&node, "B", "10k")], json!({}));
    black.play("E5");
    white.play("C3");
    assert_eq!(white.browser.send("DELETE", &white.path(""), "").status, 204);
    drop(node);
    crate::backup::copy(&storage, &copy);
    for node in [club(&storage), club(&copy)] {
        let rated =
            eventually(|| Some(history(&white.browser.on(&node))).filter(|it| it.len() > 1));
        assert!(rated.len() == 2 && rated[1] < rated[0]);
    }
}

#[test]
fn a_challenge_reaches_only_its_target_and_slow_games_wait_in_a_list() {
    let storage = Storage::sqlite();
    let node = club(&storage);
    let [ann, bob, eve] = ["Ann", "Богдан_1", "Eve"].map(|name| member(&node, name, "10k"));
    let found = items(&ann, "members?q=%D0%B1%D0%BE%D0%B3");
    assert_eq!((found.len(), items(&ann, "members?q=_").len()), (1, 1));
    for size in [9, 9, 13] {
        offer(&ann, json!({"to": found[0]["handle"], "pace": "three_days", "size": size}))
            .expect(200);
    }
    let challenges = home(&bob)["challenges"].as_array().unwrap().clone();
    assert_eq!((challenges.len(), items(&eve, "offers").len()), (2, 0));
    assert_eq!(accept(&eve, &challenges[0]).refusal(), "409 offer_gone");
    for challenge in &challenges {
        accept(&bob, challenge).expect(200);
    }
    assert_eq!(accept(&bob, &challenges[0]).refusal(), "409 offer_gone");
    let home = home(&ann);
    assert_eq!((home["games"].as_array().unwrap().len(), &home["playing"]), (2, &Value::Null));
    let game = ann.get(&format!("/api/games/{}", text(&home["games"][0]["id"]))).expect(200);
    assert_eq!(game["clocks"]["white"]["showing"], 3 * 24 * 3600 * 1000);
}

#[test]
fn the_blocked_the_banned_and_the_unlisted_are_kept_apart() {
    let storage = Storage::sqlite();
    let node = club(&storage);
    let [ann, troll, shy] = ["Ann", "Troll", "Shy"].map(|name| member(&node, name, "10k"));
    let handle = |browser: &Browser| home(browser)["member"]["handle"].clone();
    assert_eq!(describe(&shy, " ann ", true).refusal(), "409 name_taken");
    ann.send("PUT", &format!("/api/club/blocks/{}", text(&handle(&troll))), "").expect(200);
    let sought = seek(&ann)["offers"][0].clone();
    assert_eq!((items(&troll, "offers").len(), &seek(&troll)["playing"]), (0, &Value::Null));
    assert_eq!(accept(&troll, &sought).status, 409);
    assert_eq!(offer(&troll, json!({"to": handle(&ann)})).refusal(), "422 unavailable");

    let sanction = json!({"name": "Player 7", "banned": true}).to_string();
    assert_eq!(ann.send("PATCH", &page_path(&troll), &sanction).status, 403);
    let host = node.browser().with("authorization", &format!("Bearer {KEY}"));
    host.send("PATCH", &page_path(&troll), &sanction).expect(200);
    assert_eq!(describe(&troll, "Troll", true).refusal(), "422 renamed");
    assert_eq!(offer(&troll, json!({})).refusal(), "422 banned");

    describe(&shy, "Shy", false).expect(200);
    assert_eq!(seek(&shy)["games"][0]["id"], home(&ann)["playing"]);
    assert_eq!([&troll, &host].map(|it| items(it, "members").len()), [1, 3]);
    assert_eq!((items(&troll, "games").len(), ann.get(&page_path(&shy)).status), (0, 404));
    let seen = troll.get(&page_path(&ann));
    assert!(!seen.text.contains("Shy") && seen.json()["games"]["items"][0]["id"] == "");
}

#[test]
fn a_pupil_is_listed_only_while_the_teacher_allows_it() {
    let storage = Storage::sqlite();
    let node = club(&storage);
    let (teacher, pupil) = (node.browser(), node.browser());
    let class = teacher.post("/api/classes", json!({"name": "3", "pupils": ["Оля"]})).expect(201);
    let path = format!("/api/classes/{}", text(&class["id"]));
    let door = json!({"code": class["code"], "pupil": class["pupils"][0]["id"]});
    pupil.post(&format!("{path}/join"), door).expect(200);
    let allow = |listed: bool| {
        teacher
            .post(&format!("{path}/changes"), json!({"type": "club", "listed": listed}))
            .expect(200)
    };
    assert_eq!(describe(&pupil, "Оля", true).refusal(), "422 pupil");
    allow(true);
    describe(&pupil, "Оля", true).expect(200);
    assert_eq!(items(&teacher, "members").len(), 1);
    allow(false);
    assert_eq!((items(&teacher, "members").len(), &home(&pupil)["may_list"]), (0, &json!(false)));
}

#[test]
fn the_table_is_paged_and_a_personal_server_has_no_club() {
    let storage = Storage::sqlite();
    assert_eq!(storage.start().browser().get("/api/club").refusal(), "422 not_shared");
    let node = club(&storage);
    let members: Vec<_> =
        (1..=21).map(|kyu| member(&node, &format!("P{kyu}"), &format!("{kyu}k"))).collect();
    assert_eq!(members[0].get("/api/club/members").expect(200)["next"], 20);
    assert_eq!(items(&members[0], "members?offset=20")[0]["name"], "P21");
}
