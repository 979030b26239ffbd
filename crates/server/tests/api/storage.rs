//! Opening a database, and what is kept in it.

use std::{fs, thread};

use dvaoka_server::{Database, Server, StartError, StoreError};
use serde_json::json;

use crate::harness::{RUNTIME, Storage, execute, on_both_databases};

fn refusal(storage: &Storage) -> StoreError {
    match RUNTIME.block_on(Server::start(storage.config())) {
        Err(StartError::Store(error)) => error,
        _ => panic!("it should not have opened"),
    }
}

#[test]
fn a_newer_schema_is_refused() {
    on_both_databases(|storage| {
        drop(storage.start());
        execute(
            &storage.url(),
            "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
             SELECT 9999, description, success, checksum, 0 FROM _sqlx_migrations WHERE version = 1",
        );
        assert!(matches!(refusal(storage), StoreError::Newer));
    });
}

#[test]
fn a_damaged_file_is_refused_and_left_as_it_was() {
    let storage = Storage::sqlite();
    storage.start().browser().new_game(json!({}));
    let Database::Sqlite(path) = &storage.database else { unreachable!() };
    let mut scribbled = fs::read(path).unwrap();
    scribbled[8192..20_000].fill(0x55);
    for damaged in [scribbled, b"a shopping list, and no database at all".to_vec()] {
        fs::write(path, &damaged).unwrap();
        assert!(matches!(refusal(&storage), StoreError::Damaged));
        assert!(fs::read(path).unwrap() == damaged);
    }
}

#[test]
fn several_may_start_on_an_empty_database_at_once() {
    on_both_databases(|storage| {
        let nodes = thread::scope(|scope| {
            [(); 3].map(|()| scope.spawn(|| storage.start())).map(|start| start.join().unwrap())
        });
        let player = nodes[0].browser().new_game(json!({}));
        assert_eq!(player.on(&nodes[2]).play("E5")["version"], 1);
    });
}

/// Settings and entries exactly as the first schema stores them. They must open for ever.
#[test]
fn the_first_stored_form_of_a_game_opens() {
    let settings = r#"{"game":"go","size":"7x9","rules":"chinese","komi":0.5,"handicap":2,"free_handicap":true,"capture_goal":null,"opponent":"friend","level":null,"color":"white","name":"Ґ","clock":{"type":"fischer","main":60,"increment":5},"friend":null}"#;
    let entries = [
        r#"{"by":"black","type":"join","name":"Ї","time":0}"#,
        r#"{"by":"black","type":"move","at":"C3","time":1000}"#,
        r#"{"by":"black","type":"move","at":"E7","time":2000}"#,
        r#"{"by":"white","type":"move","at":"A2","time":3000}"#,
        r#"{"by":"white","type":"undo","time":4000}"#,
        r#"{"by":"black","type":"decline","time":5000}"#,
        r#"{"by":"black","type":"pass","time":6000}"#,
        r#"{"by":"white","type":"pass","marks":{"dead":["C3"],"unsure":["A2"]},"time":7000}"#,
        r#"{"by":"black","type":"mark","at":"C3","time":8000}"#,
        r#"{"by":"black","type":"mark","at":"A2","time":9000}"#,
        r#"{"by":"black","type":"accept","time":9000}"#,
        r#"{"by":"white","type":"accept","time":9000}"#,
        r#"{"by":"white","type":"say","phrase":"thanks","time":9000}"#,
        r#"{"by":"white","type":"rematch","time":9000}"#,
    ];
    let game = open_stored(settings, &entries);
    assert_eq!(
        (&game["result"], &game["names"]),
        (&json!("B+60.5"), &json!({"black": "Ї", "white": "Ґ"}))
    );
    assert_eq!(
        (&game["clocks"]["black"]["showing"], &game["clocks"]["white"]["showing"]),
        (&json!(62_000), &json!(64_000))
    );
}

#[test]
fn the_first_stored_form_of_a_game_of_dots_opens() {
    let settings = r#"{"game":"dots","size":"39x32","cross":true,"capture_goal":5,"opponent":"local","level":null,"color":"black","name":null,"clock":null,"friend":null}"#;
    let entries =
        [r#"{"by":"black","type":"dot","at":"AB30"}"#, r#"{"by":"white","type":"ground"}"#];
    let game = open_stored(settings, &entries);
    assert_eq!((&game["result"], &game["moves"]), (&json!("B+2"), &json!(["AB30"])));
}

fn open_stored(settings: &str, entries: &[&str]) -> serde_json::Value {
    let storage = Storage::sqlite();
    let node = storage.start();
    let id = storage.insert_game(settings, entries);
    node.browser().get(&format!("/api/games/{id}")).expect(200)
}
