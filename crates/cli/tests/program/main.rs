//! The real binary: playing in the terminal, serving, and what it says when it cannot.

mod hosting;
mod learning;
mod play;
mod review;
mod serve;

use std::{
    io::Write,
    process::{Command, Stdio},
};

struct Run {
    status: i32,
    out: String,
    err: String,
}

fn dvaoka(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dvaoka"));
    command.args(arguments).env("LANGUAGE", "en").env("LC_ALL", "C").env_remove("DVAOKA_DATABASE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Runs to the end, with one line of input for each word of `typed`.
fn run(arguments: &[&str], typed: &str) -> Run {
    let mut child = dvaoka(arguments).spawn().unwrap();
    let _ = child.stdin.take().unwrap().write_all(typed.replace(' ', "\r\n").as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

#[track_caller]
fn assert_says(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}

#[test]
fn bad_usage_is_explained_in_the_users_language_with_status_2() {
    let cases: [(&[&str], &str); 5] = [
        (&["plya"], "Did you mean “play”?"),
        (&["play", "--size", "30"], "2 to 25 lines"),
        (&["--lang", "uk", "play", "--komi", "6.3"], "кратне 0,5"),
        (&["play", "--size", "7", "--handicap", "5", "--lang=uk"], "більшою за 4"),
        (&["serve", "--database", "mysql://me:secret@localhost"], "postgres://"),
    ];
    for (arguments, sentence) in cases {
        let run = run(arguments, "");
        assert_says(&run.err, &[sentence]);
        assert_eq!((run.status, run.out.as_str(), run.err.contains("secret")), (2, "", false));
    }
}

#[test]
fn the_locale_chooses_the_language() {
    let mut command = dvaoka(&["--help"]);
    let output = command.env_remove("LANGUAGE").env("LC_ALL", "uk_UA.UTF-8").output().unwrap();
    assert_says(
        &String::from_utf8(output.stdout).unwrap(),
        &["Використання:", "Грати в терміналі"],
    );
}
