//! `dvaoka match`.

use std::{
    fs,
    path::Path,
    process::{Command, Output},
};

use dvaoka_peers::Network;
use serde_json::Value;

use crate::engine::DVAOKA;

fn run(first: &str, second: &str, flags: &str, folder: &Path) -> Output {
    let mut command = Command::new(DVAOKA);
    command.args(["--lang", "en", "match", first, second, "--json", "-o"]).arg(folder);
    command
        .args(dvaoka_peers::network(Network::B6).iter().flat_map(|b6| ["--model".as_ref(), &**b6]));
    command.args(flags.split_whitespace()).output().unwrap()
}

fn ours(visits: u32) -> Option<String> {
    let network = dvaoka_peers::network(Network::B6)?;
    Some(format!("'{DVAOKA}' gtp --seed 1 --visits {visits} --model '{}'", network.display()))
}

fn result(output: &Output) -> Value {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

fn complaint(output: &Output) -> String {
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8_lossy(&output.stderr).into_owned()
}

#[test]
fn a_match_against_gnu_go_is_recorded_and_resumed() {
    let (Some(ours), Some(gnugo)) = (ours(8), dvaoka_peers::gnugo()) else { return };
    let gnugo = format!("'{}' --mode gtp --level 0 --chinese-rules --seed 1", gnugo.display());
    let folder = tempfile::tempdir().unwrap();
    let read = |number| fs::read(folder.path().join(format!("game-000{number}.sgf"))).unwrap();

    assert_eq!(result(&run(&ours, &gnugo, "--games 1", folder.path()))["games"], 1);
    let before = read(1);
    let output = run(&ours, &gnugo, "--games 2", folder.path());
    let standing = result(&output);
    assert_eq!((&standing["games"], &standing["wins"]), (&2.into(), &2.into()));
    assert!(standing["elo"].is_null() && standing["elo_interval"][0].as_f64().unwrap() < 0.0);
    assert!(String::from_utf8_lossy(&output.stderr).starts_with("Game 2 of 2: GNU Go"));
    assert_eq!(read(1), before);

    let [first, second] =
        [1, 2].map(|number| dvaoka_record::read(&read(number)).unwrap().remove(0).tree);
    assert_eq!(first.detail("PB"), second.detail("PW"));
    assert!(first.detail("RE").unwrap().starts_with("B+"));
    let opening = |tree: &dvaoka_record::Tree| tree.replay().unwrap().game().moves()[..4].to_vec();
    assert_eq!(opening(&first), opening(&second));

    let changed = run(&ours, &gnugo, "--games 3 --komi 0", folder.path());
    assert!(complaint(&changed).contains("other engines or settings"));
}

#[test]
fn an_engine_that_cannot_run_is_explained() {
    let Some(ours) = ours(1) else { return };
    let folder = tempfile::tempdir().unwrap();
    assert!(complaint(&run(&ours, "no-such-engine", "", folder.path())).contains("Cannot start"));
    let broken = format!("'{DVAOKA}' --lang en gtp --model missing.bin.gz");
    let message = complaint(&run(&ours, &broken, "", folder.path()));
    assert!(message.contains("stopped unexpectedly"), "{message}");
    assert_eq!(message.matches("missing.bin.gz").count(), 2, "its own words are quoted: {message}");
}

/// An engine that always answers `genmove` with one word and has fixed views on dead stones.
#[cfg(unix)]
fn stubborn(mv: &str, dead: &str) -> String {
    format!(
        "sh -c 'while read c rest; do case $c in genmove) a={mv};; final_status_list) a={dead};; \
         list_commands) a=final_status_list;; *) a=;; esac; printf \"= $a\\n\\n\"; done'"
    )
}

#[cfg(unix)]
#[test]
fn an_illegal_move_forfeits_and_silence_stops_the_match() {
    let Some(ours) = ours(1) else { return };
    let folder = tempfile::tempdir().unwrap();
    let output = run(&ours, &stubborn("E5", ""), "--games 2 --opening 0", folder.path());
    assert_eq!(result(&output)["wins"], 2);
    assert!(fs::read_to_string(folder.path().join("game-0002.sgf")).unwrap().contains("RE[W+F]"));

    let silent = run("sleep 60", &ours, "--timeout 0.2", &folder.path().join("silent"));
    assert!(complaint(&silent).contains("did not answer"));
}

#[cfg(unix)]
#[test]
fn a_false_claim_of_dead_stones_wins_nothing() {
    let Some(ours) = ours(1) else { return };
    let folder = tempfile::tempdir().unwrap();
    let everything: Vec<_> =
        "ABCDE".chars().flat_map(|c| (1..=5).map(move |n| format!("{c}{n}"))).collect();
    let liar = stubborn("pass", &format!("\"{}\"", everything.join(" ")));
    let output = run(&ours, &liar, "--games 1 --opening 0 --size 5", folder.path());
    assert_eq!(result(&output)["wins"], 1);
    assert!(String::from_utf8_lossy(&output.stderr).contains("disagreed"));
}
