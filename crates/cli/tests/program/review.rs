//! `dvaoka review`.

use std::fs;

use serde_json::{Value, json};

use crate::{assert_says, run};

/// Black leaves three stones in atari, and White takes them.
const OVERSIGHT: &str =
    "(;SZ[9]PB[<b>]PW[Ґ]AB[ed][ee][ef][eb][cb][gb]AW[dd][de][df][fd][fe][ff][eg];B[ai];W[ec])";

#[test]
fn json_and_text_name_the_mistake() {
    let review: Value =
        serde_json::from_str(&run(&["review", "-", "--json"], OVERSIGHT).out).unwrap();
    let (first, moment) = (&review["moves"][0], &review["moments"][0]);
    assert_eq!((&first["at"], &first["best"]), (&json!("A1"), &json!("E7")));
    assert!(first["loss"].as_f64() > Some(5.0) && first["lead"].as_f64() < Some(0.0));
    assert_eq!(
        json!([moment["number"], moment["kind"], moment["line"]]),
        json!([1, "left_in_atari", ["E7"]])
    );

    let text = run(&["review", "-", "--lang", "uk"], OVERSIGHT).out;
    assert_says(
        &text,
        &["Хід 1, чорні. Непомічене атарі (A1)", "O(X)O", "ви вчасно взяли 3 камені"],
    );
    assert!(!run(&["review", "-", "--color", "white"], OVERSIGHT).out.contains("Left in atari"));
}

#[test]
fn a_folder_becomes_pages_and_a_bad_file_stops_nothing() {
    let (games, pages) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    fs::write(games.path().join("empty.sgf"), "(;SZ[9])").unwrap();
    fs::write(games.path().join("game.sgf"), OVERSIGHT).unwrap();
    let [from, to] = [&games, &pages].map(|folder| folder.path().to_str().unwrap());
    let run = run(&["review", from, "--format", "html", "-o", to], "");
    assert_eq!(run.status, 1);
    assert_says(&run.err, &["empty.sgf", "no moves"]);
    assert_says(
        &fs::read_to_string(pages.path().join("game.html")).unwrap(),
        &["&lt;b&gt; (Black)", "<svg"],
    );
}
