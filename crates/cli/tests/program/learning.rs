//! `dvaoka problems` and `dvaoka lessons`.

use std::fs;

use serde_json::Value;

use crate::{assert_says, run};

#[test]
fn problems_are_listed_as_json_lines_and_by_theme() {
    let all = run(&["problems", "--json"], "").out;
    assert!(all.lines().count() >= 1000);
    let first: Value = serde_json::from_str(all.lines().next().unwrap()).unwrap();
    for field in ["id", "theme", "difficulty", "rows", "turn", "goal", "target", "answers"] {
        assert!(!first[field].is_null(), "{field}");
    }
    let nets = run(&["problems", "--theme", "net", "--lang", "uk"], "").out;
    assert_says(&nets, &["Тенета", "50 задач"]);
    assert!(!nets.contains("Сходи"));
    let unknown = run(&["problems", "--theme", "nets"], "");
    assert_says(&unknown.err, &["double-atari"]);
    assert_eq!(unknown.status, 2);
}

#[test]
fn a_teachers_lessons_are_checked() {
    let data = tempfile::tempdir().unwrap();
    let check = || run(&["lessons", "--data", data.path().to_str().unwrap()], "");
    assert_says(&check().err, &["no lessons"]);

    let folder = data.path().join("lessons/club");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("en.ftl"), "title = Club\none = Give atari.").unwrap();
    let step =
        "format = 1\n[[step]]\nid = 'one'\ndo = 'atari'\nsize = 5\nblack = 'B3 C4'\nwhite = 'C3'";
    for (answers, status, sentence) in [("D3", 1, "gives: C2, D3"), ("D3 C2", 0, "all is well")] {
        let text = format!("{step}\ntarget = 'C3'\nanswers = '{answers}'");
        fs::write(folder.join("lesson.toml"), text).unwrap();
        let checked = check();
        assert_says(&(checked.out + &checked.err), &[sentence]);
        assert_eq!(checked.status, status);
    }
}
