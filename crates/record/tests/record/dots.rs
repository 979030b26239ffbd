//! `GM[40]`.

use std::fs;

use dvaoka_dots::{Game, Setup, Size};
use dvaoka_record::{Cause, Illegal, Record, Repair, Tree, read};
use dvaoka_rules::ByColor;

fn record(text: &str) -> Record {
    read(text.as_bytes()).unwrap().remove(0)
}

fn captured(text: &str) -> (u32, u32) {
    let ByColor { black, white } = record(text).tree.summary().unwrap().captured;
    (black, white)
}

#[test]
fn the_shared_games_give_their_counts_before_and_after_saving() {
    let Some(folder) = dvaoka_peers::shared("dots-records") else { return };
    let expected = fs::read_to_string(folder.join("expected.jsonl")).unwrap();
    for line in expected.lines() {
        let expected: serde_json::Value = serde_json::from_str(line).unwrap();
        let bytes = fs::read(folder.join(expected["file"].as_str().unwrap())).unwrap();
        let tree = read(&bytes).unwrap().remove(0).tree;
        let summary = tree.summary().unwrap();
        assert_eq!(summary.captured.black, expected["captured"]["black"], "{line}");
        assert_eq!(summary.captured.white, expected["captured"]["white"], "{line}");
        assert_eq!(summary.illegal, []);
        assert_eq!(record(&tree.to_string()).tree.summary().unwrap(), summary);
    }
}

#[test]
fn capitals_go_on_after_z_and_tt_is_a_point() {
    let summary = record("(;GM[40]SZ[39:32];B[tt];W[MF];B[Aa])").tree.summary().unwrap();
    let dot = |x: usize, y: usize| &summary.rows[y][x..=x];
    assert_eq!([dot(19, 19), dot(38, 31), dot(26, 0)], ["X", "O", "X"]);
}

#[test]
fn listed_rings_and_territory_are_kept_but_not_counted() {
    let text = "(;GM[40]SZ[5]AB[ab][ba][bc]AW[bb];B[ee.bacbbcabba]TB[bacbbcabba])";
    assert_eq!(captured(text), (0, 0));
    assert!(record(text).tree.to_string().contains("B[ee.bacbbcabba]TB[bacbbcabba]"));
}

#[test]
fn closing_dots_after_grounding_are_all_played() {
    let start = "(;GM[40]SZ[5]RE[B+G]AB[bb]AW[ab];B[]";
    assert_eq!(captured(&format!("{start};W[ba][bc][cb])")), (0, 1));
    assert_eq!(captured(&format!("{start};W[ba];W[bc];W[cb.cbbcabbacb])")), (0, 1));
    assert_eq!(captured(&format!("{start})")), (0, 0));
}

#[test]
fn optional_capture_is_warned_of_and_illegal_dots_are_reported() {
    let polish = record(
        "(;GM[40]SZ[6]\nRU[Holes=1,MustSurr=0]AB[ab][ba][ca][bc][cc]AW[bb];B[db];W[cb];B[bb];W[zz])",
    );
    let [warning] = &polish.warnings[..] else { panic!() };
    assert_eq!((warning.repair, warning.line), (Repair::OptionalCapture, 2));
    let summary = polish.tree.summary().unwrap();
    let codes: Vec<_> = summary.illegal.iter().map(Illegal::code).collect();
    assert_eq!(codes, ["in_base", "occupied", "off_board"]);
    assert_eq!(summary.captured.black, 2);
}

#[test]
fn an_unreadable_field_or_move_is_refused_with_its_place() {
    for (text, cause) in [
        ("(;GM[40]\nSZ[53])", Cause::FieldLimit),
        ("(;GM[40]\nSZ[wide])", Cause::BadSize),
        ("(;GM[40]SZ[9]\n;B[a])", Cause::BadMove),
    ] {
        let error = read(text.as_bytes()).unwrap_err();
        assert_eq!((error.cause, error.place.unwrap().line), (cause, 2));
    }
    assert_eq!(record("(;GM[40])").tree.replay().unwrap_err().cause, Cause::Dots);
}

#[test]
fn a_game_is_saved_with_its_cross_rings_and_grounding() {
    let mut setup = Setup::new(Size::new(6, 4).unwrap());
    setup.cross = true;
    let mut game = Game::new(setup);
    for at in ["D4", "A1", "E3"] {
        game.play(at.parse().unwrap()).unwrap();
    }
    game.ground().unwrap();
    let text = Tree::from_dots(&game).to_string();
    for part in ["GM[40]", "SZ[6:4]", "RE[B+2]", "AB[cb][dc]", ";B[eb.daebdccbda];W[])"] {
        assert!(text.contains(part), "{part} in {text}");
    }
    assert_eq!(text.matches("GM[").count(), 1);
    assert_eq!(record(&text).tree.summary().unwrap().rows, game.field().rows());
}

#[test]
fn a_listed_ring_shows_the_game_where_gm_is_missing() {
    let bare = record("(;SZ[30]AB[ab][ba][bc]AW[bb];B[tt];W[ee];B[cb.cbbcabbacb])");
    assert_eq!(bare.warnings[0].used, "GM[40]");
    assert_eq!(bare.tree.summary().unwrap().captured.black, 1);
    assert!(bare.tree.is_dots() && !record("(;SZ[9];B[cb])").tree.is_dots());
}
