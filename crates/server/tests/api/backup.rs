//! Backups, made and restored while serving.

use dvaoka_server::BackupError;
use serde_json::json;

use crate::harness::{RUNTIME, Storage, on_both_databases};

fn backup(storage: &Storage) -> String {
    let mut file = Vec::new();
    RUNTIME.block_on(dvaoka_server::backup(&storage.database, &mut file)).unwrap();
    String::from_utf8(file).unwrap()
}

fn restore(storage: &Storage, file: &str) -> Result<u64, BackupError> {
    RUNTIME.block_on(dvaoka_server::restore(&storage.database, file.as_bytes()))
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

        restore(middle, &file.replace('\n', "\r\n")).unwrap();
        assert_eq!(white.on(&nodes[1]).game(), game);
        let game = white.on(&nodes[1]).play("C3");
        restore(&last, &backup(middle)).unwrap();
        assert_eq!(black.on(&nodes[2]).game(), game);
    });
}

#[test]
fn a_game_that_is_there_already_stays_as_it_is() {
    let (here, there) = (Storage::sqlite(), Storage::sqlite());
    let nodes = [here.start(), there.start()];
    let player = nodes[0].browser().new_game(json!({}));
    restore(&there, &backup(&here)).unwrap();
    player.on(&nodes[1]).play("A1 A2 A3");
    let game = player.play("E5");
    assert_eq!(restore(&here, &backup(&there)).unwrap(), 0);
    assert_eq!(player.game(), game);
}

#[test]
fn a_file_that_is_not_a_whole_backup_changes_nothing() {
    let source = Storage::sqlite();
    let player = source.start().browser().new_game(json!({}));
    let file = backup(&source);
    on_both_databases(|target| {
        let cut_short = file.trim_end().rsplit_once('\n').unwrap().0;
        for broken in ["", "(;SZ[9])", cut_short, &file.replace("\"tokens\"", "\"other\"")] {
            assert!(matches!(restore(target, broken), Err(BackupError::Damaged(_))));
        }
        let newer = file.replace("\"dvaoka_backup\":1", "\"dvaoka_backup\":2");
        assert!(matches!(restore(target, &newer), Err(BackupError::Newer)));
        assert_eq!(target.start().browser().get(&player.path("")).status, 404);
    });
}
