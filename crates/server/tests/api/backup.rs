//! Backups, made and restored while serving.

use dvaoka_server::BackupError;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::{Value, json};

use crate::harness::{Browser, Node, RUNTIME, Storage, execute, on_both_databases};

/// It has one of everything, and no checksum.
const RELEASED: &str = include_str!("../fixtures/0.1.0/backup.jsonl");

fn backup(storage: &Storage) -> String {
    let mut file = Vec::new();
    RUNTIME.block_on(dvaoka_server::backup(&storage.database, &mut file)).unwrap();
    String::from_utf8(file).unwrap()
}

fn restore(storage: &Storage, file: impl AsRef<[u8]>) -> Result<u64, BackupError> {
    RUNTIME.block_on(dvaoka_server::restore(&storage.database, file.as_ref()))
}

/// Restores, and checks that doing it again changes nothing.
#[track_caller]
fn merge(storage: &Storage, file: &str) {
    restore(storage, file).unwrap();
    assert_eq!(restore(storage, file).unwrap(), 0);
}

pub fn copy(from: &Storage, to: &Storage) {
    merge(to, &backup(from));
}

/// The same browser on two shared servers, the first of them in `here`.
fn two_servers(here: &Storage, there: &Storage) -> ([Node; 2], [Browser; 2]) {
    let nodes = [here, there].map(|storage| {
        storage.start_with(|config| config.public_url = Some("http://go.example".into()))
    });
    let browser = nodes[0].browser();
    let browsers = [browser.on(&nodes[0]), browser.on(&nodes[1])];
    (nodes, browsers)
}

/// One field of each item in a list, sorted.
fn listed(browser: &Browser, list: &str, field: &str) -> Vec<Value> {
    let answer = browser.get(&format!("/api/{list}")).expect(200);
    let mut fields: Vec<_> =
        answer[list].as_array().unwrap().iter().map(|item| item[field].clone()).collect();
    fields.sort_by_key(Value::to_string);
    fields
}

fn finish_lesson(browser: &Browser, lesson: &str) {
    let path = format!("/api/lessons/{lesson}");
    for step in browser.get(&path).json()["steps"].as_array().unwrap() {
        let done =
            browser.post(&format!("{path}/{}/done", step["id"].as_str().unwrap()), json!({}));
        assert_eq!(done.status, 204);
    }
}

#[test]
fn data_moves_from_sqlite_to_either_database_and_back() {
    on_both_databases(|middle| {
        let (first, last) = (Storage::sqlite(), Storage::sqlite());
        let nodes = [first.start(), middle.start(), last.start()];
        let (black, white) =
            nodes[0].browser().pair(&nodes[0].browser(), json!({"name": "'\"; \\ Ґ"}));
        let game = black.play("E5");
        let file = backup(&first);
        assert!([&black.token, &white.token].iter().all(|token| !file.contains(*token)));

        merge(middle, &file);
        assert_eq!(white.on(&nodes[1]).game(), game);
        let game = white.on(&nodes[1]).play("C3");
        merge(&last, &backup(middle));
        assert_eq!(black.on(&nodes[2]).game(), game);
    });
}

#[test]
fn line_endings_blank_lines_and_a_byte_order_mark_are_no_damage() {
    let source = Storage::sqlite();
    source.start().browser().new_game(json!({})).play("E5");
    let file = backup(&source);
    for ending in ["\r\n", "\r", "\n\n", " \r\r\n"] {
        let target = Storage::sqlite();
        restore(&target, format!("\u{feff}{}", file.replace('\n', ending).trim_end())).unwrap();
        assert_eq!(backup(&target), file);
    }
    let broken = file.replacen("\"columns\"", "\"colums\"", 1).replace('\n', "\r");
    assert!(matches!(restore(&source, broken), Err(BackupError::Damaged(2))));
}

#[test]
fn a_longer_log_wins_and_logs_that_have_parted_are_both_kept() {
    on_both_databases(|here| {
        let there = Storage::sqlite();
        let (nodes, [browser, _]) = two_servers(here, &there);
        let player = browser.new_game(json!({}));
        player.play("E5");
        let early = backup(here);
        merge(&there, &early);
        let longer = player.on(&nodes[1]).play("C3 G7");
        merge(here, &backup(&there));
        merge(here, &early);
        assert_eq!(player.game(), longer);

        let ours = player.play("resign");
        player.on(&nodes[1]).play("A1 A2");
        merge(here, &backup(&there));
        player.on(&nodes[1]).play("A3");
        merge(here, &backup(&there));
        assert_eq!(player.game(), ours);
        assert_eq!(listed(&browser, "games", "last_move"), ["A3", "G7"]);
        merge(&there, &backup(here));
        assert_eq!(listed(&browser.on(&nodes[1]), "games", "last_move"), ["A3", "G7"]);
    });
}

#[test]
fn a_deleted_game_comes_back_and_a_revoked_token_does_not() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let [moved, deleted] = [(); 2].map(|()| node.browser().new_game(json!({})));
    let file = backup(&storage);
    let holder = moved.browser.seated(&moved.post("/seat", json!({})).expect(200));
    assert_eq!(deleted.browser.send("DELETE", &deleted.path(""), "").status, 204);
    merge(&storage, &file);
    assert_eq!(moved.act("E5").status, 403);
    assert_eq!([holder.act("E5").status, deleted.act("E5").status], [200, 200]);
}

#[test]
fn one_learners_progress_is_merged() {
    on_both_databases(|here| {
        let there = Storage::sqlite();
        let (_nodes, [at_home, away]) = two_servers(here, &there);
        finish_lesson(&at_home, "welcome");
        merge(&there, &backup(here));
        finish_lesson(&at_home, "liberties");
        finish_lesson(&away, "capture");
        merge(here, &backup(&there));
        assert_eq!(listed(&at_home, "learners", "lessons_done"), [3]);
    });
}

#[test]
fn two_learners_with_the_same_derived_id_are_both_kept() {
    let (old, fresh) = (Storage::sqlite(), Storage::sqlite());
    let nodes = [old.start(), fresh.start()];
    let [first, second] = nodes.each_ref().map(Node::browser);
    finish_lesson(&first, "welcome");
    finish_lesson(&first, "liberties");
    finish_lesson(&second, "capture");
    let game = first.new_game(json!({}));
    assert_eq!(listed(&first, "learners", "id"), listed(&second, "learners", "id"));
    merge(&fresh, &backup(&old));
    assert_eq!(listed(&second, "learners", "lessons_done"), [1, 2]);
    finish_lesson(&first, "suicide");
    merge(&fresh, &backup(&old));
    assert_eq!(listed(&second, "learners", "lessons_done"), [1, 3]);
    for learner in second.get("/api/learners").json()["learners"].as_array().unwrap() {
        let games = second.get(&format!("/api/games?player={}", learner["id"].as_str().unwrap()));
        assert_eq!(games.text.contains(&game.id), learner["lessons_done"] == 3);
    }

    // On the way back each is still one person.
    merge(&old, &backup(&fresh));
    merge(&fresh, &backup(&old));
    for browser in [first, second] {
        assert_eq!(listed(&browser, "learners", "lessons_done"), [1, 3]);
    }
}

#[test]
fn two_versions_of_a_record_are_both_kept() {
    on_both_databases(|here| {
        let there = Storage::sqlite();
        let (_nodes, browsers) = two_servers(here, &there);
        let saved = browsers[0].send("POST", "/api/records", "(;SZ[9])").expect(201);
        merge(&there, &backup(here));
        let path = format!("/api/records/{}?version=1", saved["id"].as_str().unwrap());
        for (browser, note) in browsers.iter().zip(["ours", "theirs"]) {
            browser.send("PUT", &path, format!("(;SZ[9]C[{note}])")).expect(200);
        }
        merge(here, &backup(&there));
        let open = |id: &Value| browsers[0].get(&format!("/api/records/{}", id.as_str().unwrap()));
        let records: Vec<_> = listed(&browsers[0], "records", "id").iter().map(open).collect();
        assert_eq!(records.len(), 2);
        assert!(records.iter().any(|record| record.text.contains("C[theirs]")));
        assert!(open(&saved["id"]).text.contains("C[ours]"));
    });
}

#[test]
fn two_lines_of_unsaved_work_are_both_kept() {
    on_both_databases(|here| {
        let there = Storage::sqlite();
        let (_nodes, browsers) = two_servers(here, &there);
        let draft = |id: &Value| format!("/api/drafts/{}", id.as_str().unwrap());
        let path = draft(&browsers[0].send("POST", "/api/drafts", "(;SZ[9])").expect(200)["id"]);
        merge(&there, &backup(here));
        for (browser, at) in browsers.iter().zip(["A9", "B9"]) {
            let edit =
                json!({"key": at, "since": 0, "node": 0, "edit": {"type": "play", "at": at}});
            browser.send("PATCH", &format!("{path}/games/0"), edit.to_string()).expect(200);
        }
        merge(here, &backup(&there));
        let drafts = browsers[0].get("/api/drafts").expect(200);
        let sgf = |it: &Value| browsers[0].get(&format!("{}/sgf", draft(&it["id"]))).text;
        let all: String = drafts.as_array().unwrap().iter().map(sgf).collect();
        assert!(all.contains(";B[aa])") && all.contains(";B[ba])"), "{all}");
    });
}

#[test]
fn a_review_with_a_nul_is_stored_and_its_findings_join_an_unfinished_one() {
    on_both_databases(|here| {
        let there = Storage::sqlite();
        let (_nodes, browsers) = two_servers(here, &there);
        let added = browsers[0].send("POST", "/api/reviews", "(;SZ[5]C[a\0b];B[cc];W[cb])");
        let path = format!("/api/reviews/{}", added.expect(200)["id"].as_str().unwrap());
        merge(&there, &backup(here));
        browsers[1].get(&path);
        assert_eq!(browsers[0].get(&format!("{path}/page")).status, 404);
        merge(here, &backup(&there));
        assert_eq!(browsers[0].get(&format!("{path}/page")).status, 200);
    });
}

#[test]
fn a_file_that_is_not_a_whole_backup_changes_nothing() {
    let source = Storage::sqlite();
    let player = source.start().browser().new_game(json!({}));
    let file = backup(&source);
    on_both_databases(|target| {
        let cut_short = file.trim_end().rsplit_once('\n').unwrap().0;
        let renamed = file.replace("\"tokens\"", "\"other\"");
        for broken in ["", "(;SZ[9])", cut_short, &renamed, &file.repeat(2)] {
            assert!(matches!(restore(target, broken), Err(BackupError::Damaged(_))));
        }
        let changed = file.replace("5.5", "6.5");
        assert!(matches!(restore(target, changed), Err(BackupError::Changed)));
        let newer = file.replace("\"dvaoka_backup\":1", "\"dvaoka_backup\":2");
        assert!(matches!(restore(target, newer), Err(BackupError::Newer)));
        assert_eq!(target.start().browser().get(&player.path("")).status, 404);
    });
}

#[test]
fn any_changed_byte_is_noticed() {
    let source = Storage::sqlite();
    source.start().browser().new_game(json!({})).play("E5");
    let file = backup(&source).into_bytes();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    // The two ends say whether there is a checksum.
    let ends = (0..50).chain(file.len() - 70..file.len()).step_by(3);
    for at in ends.chain((0..file.len()).step_by(23)) {
        let mut changed = file.clone();
        changed[at] ^= 1 << random.random_range(0..8);
        let refusal = restore(&source, &changed).expect_err(&String::from_utf8_lossy(&changed));
        assert!(!matches!(refusal, BackupError::Store(_) | BackupError::Unpacking(_)), "{refusal}");
    }
}

#[test]
fn with_no_checksum_every_row_is_still_checked() {
    let target = Storage::sqlite();
    for (sound, damaged, table) in [
        (r#"\"at\":\"F7\""#, r#"\"at\":\"C7\""#, "games"),
        (r#"\"rules\":\"korean\""#, r#"\"rules\":\"korxan\""#, "games"),
        (r#",20,"{\"by\""#, r#",21,"{\"by\""#, "games"),
        (r#""both""#, r#""bath""#, "games"),
        (r#"\"attempts\""#, r#"\"attempt5\""#, "learners"),
        (r#"{\"games\":2"#, r#"{\"game5\":2"#, "records"),
        (r#""(;FF[4]CA[UTF-8]GM[1]SZ[9]PB"#, r#""(;FF[4]CA[UTF-8]GM[1]SZ[0]PB"#, "records"),
        (r#"\"mistakes\""#, r#"\"mistake5\""#, "reviews"),
    ] {
        match restore(&target, RELEASED.replacen(sound, damaged, 1)) {
            Err(BackupError::Invalid { table: found, .. }) => assert_eq!(found, table),
            other => panic!("{damaged}: {other:?}"),
        }
    }
    for damaged in [r#",1,"{\"by\""#, r#",null,"{\"by\""#, r#","2","{\"by\""#] {
        let file = RELEASED.replacen(r#",2,"{\"by\""#, damaged, 1);
        assert!(matches!(restore(&target, file), Err(BackupError::Damaged(4))), "{damaged}");
    }
    assert_eq!(listed(&target.start().browser(), "games", "id").len(), 0);
}

#[test]
fn a_bad_row_fails_no_list_and_the_rest_of_its_backup_can_be_salvaged() {
    let (source, target) = (Storage::sqlite(), Storage::sqlite());
    let node = source.start();
    let browser = node.browser();
    for name in ["Sound", "Doomed"] {
        browser.post("/api/learners", json!({"name": name})).expect(201);
        browser.new_game(json!({"name": name}));
        browser.send("POST", &format!("/api/records?name={name}"), "(;SZ[9])").expect(201);
    }
    drop(node);
    execute(
        &source.url(),
        "UPDATE games SET settings = '{', summary = '{' WHERE settings LIKE '%Doomed%';
         UPDATE learners SET progress = '{' WHERE progress LIKE '%Doomed%';
         UPDATE records SET preview = '{' WHERE name = 'Doomed'",
    );
    let file = backup(&source);
    assert!(matches!(restore(&target, &file), Err(BackupError::Invalid { .. })));
    let mut faults = 0;
    let salvage = dvaoka_server::salvage(&target.database, file.as_bytes(), |_| faults += 1);
    RUNTIME.block_on(salvage).unwrap();
    assert_eq!(faults, 3);
    for storage in [source, target] {
        let node = storage.start();
        let browser = node.browser();
        assert_eq!(listed(&browser, "games", "names"), [json!({"black": "Sound", "white": null})]);
        assert_eq!(listed(&browser, "learners", "name"), ["Sound"]);
        assert_eq!(listed(&browser, "records", "name"), ["Sound"]);
        browser.get("/api/course").expect(200);
    }
}
