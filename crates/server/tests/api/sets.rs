//! A learner's own books of problems.

use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::harness::{Storage, on_both_databases};

/// White's three points in the corner, with B1 in the middle.
pub const THREE: &str =
    "(;SZ[9]AW[ah][bh][ch][dh][di]AB[ag][bg][cg][dg][eg][eh][ei];B[bi]C[Correct])";

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(*name, SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn each<'a>(list: &'a Value, field: &str) -> Vec<&'a str> {
    list.as_array().unwrap().iter().map(|it| it[field].as_str().unwrap()).collect()
}

#[test]
fn an_archive_makes_a_set_and_lists_what_is_no_problem() {
    on_both_databases(|storage| {
        let node = storage.start();
        let (browser, for_white) = (node.browser(), THREE.replace(";B[bi]", ";W[bi]"));
        let archive = zip(&[
            ("книга/10.sgf", for_white.as_bytes()),
            ("книга/2.sgf", THREE.as_bytes()),
            ("книга/copy.sgf", THREE.as_bytes()),
            ("книга/game.sgf", b"(;B[dd];W[pp])"),
            ("книга/readme.txt", b"Hello"),
            ("__MACOSX/книга/._2.sgf", b"\0\x05"),
        ]);
        let receipt = browser.send("POST", "/api/sets?name=Corner", &archive).expect(200);
        assert_eq!(
            each(&receipt["reasons"], "file"),
            ["книга/copy.sgf", "книга/game.sgf", "книга/readme.txt"]
        );
        let id = receipt["id"].as_str().unwrap();
        let again = browser.send("POST", &format!("/api/sets?into={id}"), &archive).expect(200);
        assert_eq!((&again["added"], &again["skipped"]), (&json!(0), &json!(5)));

        browser.send("POST", "/api/records?name=game", THREE).expect(201);
        drop(node);
        let node = storage.start();
        let browser = browser.on(&node);
        assert_eq!(each(&browser.get("/api/sets").expect(200)["records"], "name"), ["Corner"]);
        assert_eq!(
            each(&browser.get(&format!("/api/sets/{id}")).expect(200)["problems"], "name"),
            ["2", "10"]
        );
    });
}

#[test]
fn off_the_book_the_solver_judges_and_says_so() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let browser = node.browser();
    // Either end lives, and the book has only one.
    let seven = "(;SZ[13]AW[dl:jl]AB[dk:jk][bl][cl][kl][ll];W[dm]C[Correct])";
    let id = browser.send("POST", "/api/sets", seven).expect(200)["id"].clone();
    let problems = format!("/api/sets/{}/problems", id.as_str().unwrap());
    let next = browser.get(&format!("{problems}/next")).expect(200);
    assert!(!next.to_string().contains("Correct"));
    let path = format!("{problems}/{}/answer", next["id"].as_str().unwrap());
    for (at, is_right, is_listed) in
        [("D1", true, true), ("K1", true, false), ("A13", false, false)]
    {
        let reply = browser.post(&path, json!({ "at": at })).expect(200);
        assert_eq!(reply["verdict"] != "wrong", is_right, "{at}: {}", reply["text"]);
        let says_so = reply["text"].as_str().unwrap().contains("not in the book. Dvaoka has read");
        assert_eq!(says_so, !is_listed, "{at}: {}", reply["text"]);
    }
}

#[test]
fn a_bad_or_huge_archive_is_refused_by_name_and_makes_no_set() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let browser = node.browser();
    let whole = zip(&[("1.sgf", THREE.as_bytes())]);
    assert_eq!(
        browser.send("POST", "/api/sets", &whole[..40]).expect(422)["error"]["code"],
        "bad_archive"
    );
    let (blank, names) = (vec![0; 4 << 20], ["1", "2", "3", "4", "5", "6", "7", "8", "9"]);
    let bomb = zip(&names.map(|name| (name, &blank[..])));
    assert!(browser.send("POST", "/api/sets", bomb).expect(413).to_string().contains("32 MiB"));
    assert_eq!(browser.send("POST", "/api/sets", "").expect(200)["id"], Value::Null);
    assert_eq!(browser.get("/api/sets").expect(200)["records"], json!([]));
}
