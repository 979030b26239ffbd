//! Lists of games, which are made of stored summaries, and starting a game only once.

use std::thread;

use serde_json::{Value, json};

use crate::harness::{Browser, Storage, eventually, execute, on_both_databases};

fn list(browser: &Browser) -> Vec<Value> {
    browser.get("/api/games").expect(200)["games"].as_array().unwrap().clone()
}

#[test]
fn a_list_and_the_suggested_level_read_no_log() {
    on_both_databases(|storage| {
        let node = storage.start();
        let browser = node.browser();
        browser.new_game(json!({"game": "dots"})).play("A1 B2 undo C3");
        browser.new_game(json!({"opponent": "computer", "level": 4, "size": 13})).play("resign");
        let (before, suggested) = (list(&browser), browser.get("/api/suggestion").expect(200));
        assert_eq!((&suggested["level"], &suggested["size"]), (&json!(4), &json!("13x13")));
        let game = |moves| before.iter().find(|game| game["move_count"] == moves).unwrap();
        assert_eq!((&game(0)["result"], game(0)["finished"].is_i64()), (&json!("W+R"), true));
        assert_eq!((&game(2)["last_move"], &game(2)["finished"]), (&json!("C3"), &Value::Null));

        execute(&storage.url(), "UPDATE actions SET entry = 'unreadable'");
        assert_eq!(list(&browser), before);
        assert_eq!(browser.get("/api/suggestion").expect(200), suggested);
    });
}

#[test]
fn a_summary_that_is_missing_damaged_or_old_is_made_again() {
    on_both_databases(|storage| {
        let node = storage.start();
        let browser = node.browser();
        browser.new_game(json!({})).play("E5 C3 resign");
        let before = list(&browser);
        for summary in ["NULL", "'{'", r#"replace(summary, '"version":3', '"version":2')"#] {
            execute(&storage.url(), &format!("UPDATE games SET summary = {summary}"));
            assert_eq!(list(&browser), before, "{summary}");
        }
        execute(&storage.url(), "UPDATE actions SET entry = 'unreadable'");
        assert_eq!(list(&browser), before);
    });
}

#[test]
fn games_without_a_summary_get_one_though_no_list_asks() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let browser = node.browser();
    browser.new_game(json!({})).play("E5 resign");
    let before = list(&browser);
    execute(&storage.url(), "UPDATE games SET summary = NULL, finished = NULL");
    // The log goes as soon as the summary is back, and only then does its game open as a new one.
    let drop_log = "DELETE FROM actions WHERE game IN (SELECT id FROM games WHERE finished > 0)";
    let path = format!("/api/games/{}", before[0]["id"].as_str().unwrap());
    eventually(|| {
        execute(&storage.url(), drop_log);
        (storage.start().browser().get(&path).expect(200)["version"] == 0).then_some(())
    });
    assert_eq!(list(&browser), before);
}

#[test]
fn a_bad_row_hides_neither_the_other_games_nor_the_next_page() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let browser = node.browser();
    let ids: Vec<_> = (0..31).map(|_| browser.new_game(json!({})).id).collect();
    let damage = ["settings = '{', summary = NULL", "updated = 'soon'", "version = -1"];
    for (id, damage) in ids.iter().rev().zip(damage) {
        execute(&storage.url(), &format!("UPDATE games SET {damage} WHERE id = '{id}'"));
    }
    let page = browser.get("/api/games").expect(200);
    assert_eq!((page["games"].as_array().unwrap().len(), &page["next"]), (27, &json!(30)));
    browser.get("/api/suggestion").expect(200);
}

#[test]
fn each_list_says_which_color_its_owner_had() {
    on_both_databases(|storage| {
        let node =
            storage.start_with(|config| config.public_url = Some("https://go.example".into()));
        let (host, guest) = (node.browser(), node.browser());
        host.pair(&guest, json!({"color": "white"}));
        assert_eq!(
            (&list(&host)[0]["seat"], &list(&guest)[0]["seat"]),
            (&json!("white"), &json!("black"))
        );
    });
}

#[test]
fn a_request_that_is_sent_again_starts_no_second_game() {
    on_both_databases(|storage| {
        let node =
            storage.start_with(|config| config.public_url = Some("https://go.example".into()));
        let (host, other) = (node.browser(), node.browser());
        assert_eq!(list(&host).len(), 0);
        let request = json!({"opponent": "friend", "color": "random", "key": "one tap"});
        let tap = || host.new_game(request.clone());
        let [first, second] = thread::scope(|scope| {
            [scope.spawn(tap), scope.spawn(tap)].map(|it| it.join().unwrap())
        });
        assert_eq!((&first.id, list(&host).len()), (&second.id, 1));

        other.join(&second).expect(200);
        let third = tap();
        assert_eq!(third.invite, Value::Null);
        for player in [first, second, third] {
            player.post("/actions", json!({"type": "say", "phrase": "hello"})).expect(200);
        }
        assert_ne!(other.new_game(request.clone()).id, tap().id);
        assert_ne!(host.new_game(json!({"key": "one tap"})).id, tap().id);
        assert_ne!(host.new_game(json!({})).id, host.new_game(json!({})).id);
    });
}
