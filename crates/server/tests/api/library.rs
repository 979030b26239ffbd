//! Many games in a library: importing, listing, searching, and a player's own.

use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::harness::{Browser, Storage, on_both_databases};

const FIRST: &str = "(;SZ[19]PB[Оля]PW[Ivan]DT[2026-03-07]EV[Lviv Cup]RE[B+R];B[pd];W[qf];B[nc])";
const SECOND: &str = "(;SZ[19]PB[Ivan]PW[Оля]DT[2025-12-31]RE[B+1.5];B[jj];W[dp];B[fq])";
/// Black plays into atari twice.
const CARELESS: &str = "(;SZ[9]KM[5.5]PB[Оля]PW[Ivan]DT[2026-05-01];B[ee];W[ab];B[aa];W[ba];B[cc];W[ih];B[ii];W[hi];B[gg];W[ge])";

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn import(browser: &Browser, file: impl AsRef<[u8]>) -> Value {
    browser.send("POST", "/api/library?name=Mine&file=all.sgf", file).expect(200)
}

fn dates(browser: &Browser, filter: &str) -> Vec<Value> {
    let list = browser.get(&format!("/api/library?{filter}")).expect(200);
    list["games"].as_array().unwrap().iter().map(|game| game["about"]["date"].clone()).collect()
}

#[test]
fn an_archive_goes_in_without_its_duplicates_and_its_bad_games() {
    on_both_databases(|storage| {
        let node = storage.start();
        let browser = node.browser();
        browser.send("POST", "/api/records", FIRST).expect(201);
        let collection = format!("{SECOND}\n(;SZ[19];B[what?])\n(;GM[3])\n{CARELESS}");
        let resaved = format!("\u{feff}{}", FIRST.replace("(;", "(;FF[4]AP[Other]\r\n"));
        let archive = zip(&[
            ("club/all.sgf", collection.as_bytes()),
            ("club/again.sgf", resaved.as_bytes()),
            ("club/notes.txt", b"Bring tea"),
            ("__MACOSX/club/._all.sgf", b"\0\x05"),
        ]);
        let receipt = import(&browser, &archive);
        assert_eq!(["added", "duplicates", "skipped"].map(|it| receipt[it].clone()), [2, 1, 3]);
        assert_eq!(receipt["reasons"][0]["file"], "club/all.sgf, game 2");
        assert!(receipt["reasons"][0]["reason"].as_str().unwrap().contains("what?"));

        let restarted = storage.start();
        assert_eq!(import(&browser.on(&restarted), &archive)["duplicates"], 3);
        assert_eq!(import(&browser, FIRST.replace("B[nc]", "B[nc]C[Calm]"))["added"], 1);
        assert_eq!(
            browser.send("POST", "/api/library", &archive[..90]).refusal(),
            "422 bad_archive"
        );
    });
}

#[test]
fn games_are_filtered_and_follow_the_records() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let browser = node.browser();
    import(&browser, [SECOND, CARELESS, FIRST].concat());
    assert_eq!(dates(&browser, ""), ["2026-05-01", "2026-03-07", "2025-12-31"]);
    assert_eq!(dates(&browser, "from=2026&to=2026-03"), ["2026-03-07"]);
    assert_eq!(dates(&browser, "to=2025"), ["2025-12-31"]);
    assert_eq!(dates(&browser, "size=9"), ["2026-05-01"]);
    assert_eq!(dates(&browser, "event=cup+LVIV&result=black"), ["2026-03-07"]);
    assert_eq!(dates(&browser, "player=iv&result=won"), ["2025-12-31"]);
    assert_eq!(dates(&browser, "player=iv&result=lost"), ["2026-03-07"]);
    assert_eq!(browser.get("/api/library?from=soon").refusal(), "422 invalid");

    let id = browser.get("/api/library").json()["collections"]["Mine"][0].clone();
    let record = format!("/api/records/{}", id.as_str().unwrap());
    browser.send("PUT", &format!("{record}?version=1"), FIRST).expect(200);
    assert_eq!(dates(&browser, ""), ["2026-03-07"]);
    browser.send("DELETE", &record, "");
    assert!(dates(&browser, "").is_empty());
}

#[test]
fn a_long_collection_is_split_and_every_game_can_be_reached() {
    let storage = Storage::sqlite();
    let node = storage.start_with(|config| config.public_url = Some("http://localhost".into()));
    let browser = node.browser();
    let games: Vec<_> = (1..=2500).map(|n| format!("(;SZ[9]PB[p{n}x];B[ee])")).collect();
    assert_eq!(import(&browser, games.concat())["added"], 2500);
    let list = browser.get("/api/library?player=p2345x").expect(200);
    assert_eq!(list["collections"]["Mine"].as_array().unwrap().len(), 3);
    let game = &list["games"][0];
    let record = browser.get(&format!("/api/records/{}", game["record"].as_str().unwrap())).json();
    let trees = dvaoka_record::read_text(record["sgf"].as_str().unwrap()).unwrap();
    assert_eq!(
        trees[game["number"].as_u64().unwrap() as usize - 1].tree.detail("PB").unwrap(),
        "p2345x"
    );
    assert_eq!(
        browser.get("/api/library?offset=2490").json()["games"].as_array().unwrap().len(),
        10
    );
    assert_eq!(node.browser().get("/api/library").json()["total"], 0);
}

#[test]
fn a_corner_is_found_in_any_orientation_and_the_book_answers_without_games() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let browser = node.browser();
    let corner = json!({"size": "19", "stones": [{"color": "black", "at": "Q16"}], "corners": ["M12", "T19"]});
    let book = browser.post("/api/library/search", corner.clone()).expect(200)["book"].clone();
    assert!(book.as_array().unwrap().contains(&json!({"color": "white", "at": "R17"})), "{book}");
    import(&browser, [FIRST, SECOND, CARELESS].concat());
    let found = browser.post("/api/library/search", corner).expect(200);
    assert_eq!(
        found["next"],
        json!([{"color": "white", "at": "R14", "count": 2, "won": 1, "lost": 1}])
    );
    assert_eq!([0, 1].map(|n| found["games"]["games"][n]["moves"].clone()), [1, 2]);
    let twice = json!({"size": "9", "stones": [{"color": "black", "at": "E5"}, {"color": "white", "at": "E5"}]});
    assert_eq!(browser.post("/api/library/search", twice).refusal(), "422 occupied");
}

#[test]
fn a_players_own_games_are_reviewed_from_their_side_and_feed_their_habits() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let browser = node.browser();
    import(&browser, [CARELESS, &CARELESS.replace("05-01", "05-02")].concat());
    assert_eq!(
        browser.post("/api/library/mine?player=nobody", json!({})).refusal(),
        "422 no_games"
    );
    let mine =
        || browser.post("/api/library/mine?player=%D0%BE%D0%BB%D1%8F", json!({})).expect(200);
    let reviews = mine()["reviews"].clone();
    assert_eq!((reviews.as_array().unwrap().len(), &mine()["reviews"]), (2, &reviews));
    for id in reviews.as_array().unwrap() {
        let path = format!("/api/reviews/{}", id.as_str().unwrap());
        assert_eq!(browser.get(&path).last_line()["findings"]["own"], "black");
        let left =
            &browser.get(&format!("{path}?color=both")).last_line()["findings"]["departures"];
        assert!(
            left[0]["text"].as_str().unwrap().starts_with("White left the book here, at move 2."),
            "{left}"
        );
    }
    assert_eq!(
        browser.get("/api/habits").json()["commonest"]["counts"].as_array().unwrap().len(),
        2
    );
}

#[test]
fn a_guess_is_weighed_against_the_games_move() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let guess =
        |query: &str| node.browser().send("POST", &format!("/api/study/guess?{query}"), CARELESS);
    let asked = guess("after=1&color=black").expect(200);
    assert_eq!(
        (&asked["number"], &asked["last_move"], &asked["verdict"]),
        (&json!(3), &json!("A8"), &Value::Null)
    );
    assert_eq!(
        guess("at=E5").expect(200)["verdict"],
        json!({"played": "E5", "gain": 0.0, "score": 3})
    );
    assert_eq!(guess("at=A1").expect(200)["verdict"]["score"], 0);
    let better = &guess("after=2&at=C5").expect(200)["verdict"];
    assert!(better["score"] == 2 && better["gain"].as_f64().unwrap() > 1.0, "{better}");
    assert_eq!(guess("after=2&at=E5").refusal(), "422 occupied");
    assert_eq!(guess("after=10").expect(200)["number"], Value::Null);
}
