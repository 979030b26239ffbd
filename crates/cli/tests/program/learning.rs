//! `dvaoka problems` and `dvaoka lessons`.

use std::fs;

use serde_json::{Value, json};

use crate::{assert_says, run};

#[test]
fn problems_are_listed_as_json_lines_and_by_theme() {
    let all = run(&["problems", "--json"], "").out;
    assert!(all.lines().count() >= 4000);
    let first: Value = serde_json::from_str(all.lines().next().unwrap()).unwrap();
    for field in
        ["id", "theme", "difficulty", "rows", "turn", "goal", "target", "answers", "outcome"]
    {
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

#[test]
fn a_problem_is_solved_without_its_own_answer() {
    let three = "SZ[19]AW[ar][br][cr][dr][ds]AB[aq][bq][cq][dq][eq][er][es]";
    let file = format!("(;{three};B[as]C[Correct])(;{three}C[White to play])(;B[dd])");
    let solved = run(&["solve", "-", "--seconds", "60", "--json"], &file);
    let lines: Vec<Value> = solved.out.lines().map(|line| line.parse().unwrap()).collect();
    for (line, (turn, goal)) in lines.iter().zip([("black", "kill"), ("white", "live")]) {
        let gist =
            ["turn", "goal", "outcome", "answers", "proved"].map(|field| line[field].clone());
        assert_eq!(json!(gist), json!([turn, goal, "unconditional", ["B1"], true]));
    }
    assert_eq!((lines.len(), solved.status), (2, 1));
    assert_says(&solved.err, &["not a problem"]);
    assert_says(
        &run(&["solve", "-", "--lang", "uk"], &file).out,
        &["Доведено: B1 (без ко)", "безпечними"],
    );
}
