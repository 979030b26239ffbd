//! What must hold for any input that a reader accepts.

use dvaoka_record::{Error, Record, read, read_text};

/// Reads `data` as text between the lines that make it a file of one format.
pub fn check_text(before: &str, data: &[u8], after: &str) {
    check(read_text(&format!("{before}{}{after}", String::from_utf8_lossy(data))));
}

/// Every game replays or is refused, and reads back the same after it is saved.
pub fn check(outcome: Result<Vec<Record>, Error>) {
    let Ok(records) = outcome else { return };
    assert!(!records.is_empty());
    for Record { tree, warnings, .. } in &records {
        assert!(warnings.iter().all(|warning| warning.line >= 1));
        if let (Ok(replay), Some(last)) = (tree.replay(), tree.main_line().last()) {
            last.markup(replay.settings().size);
        }
        if let Ok(summary) = tree.summary() {
            assert!(summary.illegal.iter().all(|illegal| illegal.number <= summary.moves));
        }
        let saved = tree.to_string();
        let again = read(saved.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{saved}"));
        assert_eq!(again.len(), 1, "{saved}");
        assert_eq!(again[0].tree.to_string(), saved);
    }
}
