//! Valid SGF means what the specification says.

use dvaoka_record::{Cause, NodeId, Tree, read_text};
use dvaoka_rules::{Color, Size};

use crate::{record, reread, tree};

#[test]
fn variations_keep_their_order() {
    let tree = tree("(;SZ[9](;B[aa];W[bb](;B[cc])(;B[dd]))(;B[ee]))");
    assert_eq!(
        tree.to_string(),
        "(;FF[4]CA[UTF-8]GM[1]SZ[9]\n(;B[aa];W[bb]\n(;B[cc])\n(;B[dd]))\n(;B[ee]))\n"
    );
}

#[test]
fn a_collection_gives_each_game() {
    let games = read_text("(;PB[a];B[aa])\n(;)(;PB[c])").unwrap();
    let names: Vec<_> = games.iter().map(|game| game.tree.detail("PB")).collect();
    assert_eq!(names, [Some("a".into()), None, Some("c".into())]);
}

#[test]
fn unknown_and_private_properties_are_written_back_unchanged() {
    let body = r"XX[a\:b:c][][2]MULTIGOGM[1]LZ2[x\\]TM[300]BL[12.5]OB[3]";
    let record = record(&format!("(;{body})"));
    assert_eq!(record.tree.to_string(), format!("(;FF[4]CA[UTF-8]GM[1]{body})\n"));
    assert_eq!(record.warnings, []);
}

#[test]
fn escapes_and_soft_line_breaks_are_resolved() {
    let tree = tree("(;C[a\\]b\\\\c\\\nd\ne\\:]PB[two\nlines ])");
    assert_eq!(tree.root().get("C").unwrap().text(), "a]b\\cd\ne:");
    assert_eq!(tree.detail("PB").unwrap(), "two lines");
}

#[test]
fn brackets_and_backslashes_in_a_comment_are_escaped() {
    let mut tree = Tree::new();
    tree.set(NodeId::ROOT, "C", r"x[1]; y\");
    assert!(tree.to_string().contains(r"C[x[1\]; y\\]"));
    assert_eq!(reread(&tree).root().get("C").unwrap().text(), r"x[1]; y\");
}

#[test]
fn a_raw_value_cannot_break_out_of_its_brackets() {
    let mut tree = Tree::new();
    tree.set_raw(NodeId::ROOT, "C", [r"a];B[aa]\"]);
    assert_eq!(reread(&tree).node_count(), 1);
}

#[test]
fn a_pass_is_written_empty_and_tt_is_a_point_on_a_large_board() {
    assert!(tree("(;SZ[9];B[ee];W[tt])").to_string().ends_with(";B[ee];W[])\n"));
    let large = tree("(;SZ[21];B[tt])").replay().unwrap();
    assert_eq!(large.game().board().stones(Color::Black).to_string(), "U2");
}

#[test]
fn rectangles_fill_a_rectangular_board() {
    let replay = tree("(;SZ[4:3]AB[aa:cb]AW[dc];AE[bb:ba])").replay().unwrap();
    assert_eq!(replay.game().board().rows(), ["X.X.", "X.X.", "...O"]);
}

#[test]
fn marks_are_read_in_old_and_new_forms() {
    let tree = tree(r"(;FF[3]SZ[5]VW[aa][bb]DD[ee];TR[aa:ba]M[cc]LB[dd:x\:y]L[ab][ac]AR[aa:ee])");
    let marks = tree.main_line().last().unwrap().markup(Size::square(5).unwrap());
    let sets = [marks.triangles, marks.crosses, marks.dimmed, marks.view].map(|it| it.to_string());
    assert_eq!(sets, ["A5, B5", "C3", "E1", "A4, B4, A5, B5"]);
    assert_eq!(format!("{:?}", marks.labels), r#"[(D2, "x:y"), (A4, "A"), (A3, "B")]"#);
    assert_eq!(format!("{:?}", marks.arrows), "[(A5, E1)]");
}

#[test]
fn details_may_stand_after_the_root() {
    let tree = tree("(;SZ[9];PB[Ann]KM[0.5];B[aa];RE[B+R])");
    assert_eq!(tree.settings().unwrap().komi.unwrap().to_string(), "0.5");
    assert_eq!([tree.detail("PB").unwrap(), tree.detail("RE").unwrap()], ["Ann", "B+R"]);
}

#[test]
fn another_game_is_read_but_not_played() {
    let other = tree("(;GM[3]SZ[39:32];B[tt];W[Ab.aabb])");
    assert!(other.to_string().ends_with("GM[3]SZ[39:32]\n;B[tt];W[Ab.aabb])\n"));
    assert_eq!(other.replay().unwrap_err().cause, Cause::OtherGame);
}
