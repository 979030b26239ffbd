//! Other people's files, against readings made without this crate.

use std::fs;

use dvaoka_record::{Repair, read};
use dvaoka_rules::Color;
use serde_json::{Value, json};

use crate::reread;

#[test]
fn real_files_read_as_expected_and_survive_saving() {
    let Some(folder) = dvaoka_peers::shared("records") else { return };
    let expected = fs::read_to_string(folder.join("expected.jsonl")).unwrap();
    let mut faults = Vec::new();
    for line in expected.lines() {
        let expected: Value = serde_json::from_str(line).unwrap();
        let file = expected["file"].as_str().unwrap();
        let records = read(&fs::read(folder.join(file)).unwrap()).expect(file);
        let tree = &records[0].tree;
        let replay = tree.replay().expect(file);
        let (settings, board) = (replay.settings(), replay.game().board());
        let found = json!({
            "games": records.len(),
            "width": settings.size.width(),
            "height": settings.size.height(),
            "moves": replay.moves(),
            "final_black": board.stones(Color::Black).len(),
            "final_white": board.stones(Color::White).len(),
            "komi": settings.komi.map(dvaoka_rules::Komi::points),
            "black_name": tree.detail("PB"),
            "white_name": tree.detail("PW"),
        });
        for (key, found) in found.as_object().unwrap() {
            if expected.get(key).is_some_and(|expected| expected != found) {
                faults.push(format!("{file}: {key} is {found}, not {}", expected[key]));
            }
        }
        for record in &records {
            assert_eq!(reread(&record.tree), record.tree, "{file}");
        }
    }
    assert_eq!(faults, [""; 0]);
    assert_eq!(expected.lines().count(), 137);
}

#[test]
fn professional_games_replay_and_their_five_misprints_are_reported() {
    let Some(folder) = dvaoka_peers::professional_games() else { return };
    let (mut games, mut moves) = (0, 0);
    let mut illegal = Vec::new();
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        for record in read(&fs::read(&path).unwrap()).unwrap() {
            let replay = record.tree.replay().unwrap();
            let name = path.file_stem().unwrap().display();
            let first = replay.illegal().first();
            illegal.extend(first.map(|it| format!("{name} {} {}", it.number, it.code())));
            let lost = [Repair::TextInside, Repair::CutShort, Repair::BadPoint];
            assert!(
                record.warnings.iter().all(|it| !lost.contains(&it.repair)),
                "{}",
                path.display()
            );
            assert_eq!(reread(&record.tree), record.tree, "{}", path.display());
            games += 1;
            moves += replay.moves();
        }
    }
    assert_eq!((games, moves), (596, 129_060));
    illegal.sort();
    let misprints = ["M-65-5 228", "M-77-1 177", "M-77-2 138", "M-77-4 150", "T-22-4 278"];
    assert_eq!(illegal, misprints.map(|at| format!("{at} occupied")));
}
