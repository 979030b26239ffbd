//! The study board and the library.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use crate::harness::{Browser, Storage, execute, on_both_databases};

/// Black has taken a ko at C4, and White is to play.
const KO: &str = "(;SZ[5]AB[ba][ab][bc]AW[ca][db][cc][bb];B[cb]";

fn ask(browser: &Browser, route: &str, record: &str) -> Value {
    browser.send("POST", &format!("/api/study/{route}"), record).expect(200)
}

fn names(browser: &Browser, query: &str) -> Vec<Value> {
    let list = browser.get(&format!("/api/records{query}")).expect(200);
    list["records"].as_array().unwrap().iter().map(|record| record["name"].clone()).collect()
}

#[test]
fn a_file_opens_as_clean_games_with_remarks_in_the_callers_language() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let browser = node.browser().with("accept-language", "uk");
    let file = b"(;CA[cp1251]PB[\xb2\xe2\xe0\xed]KM[6,5];B[aa];W[aa])(;SZ[9])";
    let games = browser.send("POST", "/api/study/open", file).expect(200)["games"].take();
    assert_eq!(games[0]["sgf"], "(;FF[4]CA[UTF-8]GM[1]PB[Іван]KM[6.5]\n;B[aa];W[aa])\n");
    assert_eq!(
        [&games[0]["about"]["black"], &games[1]["about"]["moves"]],
        [&json!("Іван"), &json!(0)]
    );
    assert_eq!(
        games[0]["remarks"],
        json!([
            "Рядок 1: KM[6,5] прочитано як KM[6.5].",
            "Хід 2 заборонений: на A19 уже стоїть камінь."
        ])
    );
}

#[test]
fn what_cannot_be_studied_is_refused_by_name() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let browser = node.browser();
    let refusal = |route: &str, body: &str| browser.send("POST", route, body).refusal();
    assert_eq!(refusal("/api/study/open", "hello"), "422 not_a_record");
    assert_eq!(refusal("/api/study/tree", "(;SZ[26])"), "422 size_limit");
    assert_eq!(refusal("/api/records", "(;)(;GM[3])"), "422 other_game");
    assert_eq!(refusal("/api/study/open", &"(;)".repeat(20_001)), "413 too_large");
    assert_eq!(refusal("/api/study/count?dead=I9", "(;)"), "422 invalid");
    assert_eq!(names(&browser, "").len(), 0);
}

#[test]
fn the_tree_says_what_each_node_does_in_every_variation() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let record = r"(;SZ[3]AB[aa]XX[a\:b](;W[ba];W[ab](;AE[ba]))(;W[ab]))";
    let nodes = ask(&node.browser(), "tree", record)["nodes"].take();
    let column = |path: &str| -> Value {
        nodes.as_array().unwrap().iter().map(|node| node.pointer(path).unwrap().clone()).collect()
    };
    assert_eq!(column("/parent"), json!([0, 0, 1, 2, 0]));
    assert_eq!(column("/effect/changes"), json!([[1], [5], [0, 11], [3], [11]]));
    assert_eq!(column("/effect/taken"), json!([0, 0, 1, 0, 0]));
    assert_eq!(nodes[0]["properties"][2], json!(["XX", r"a\:b"]));
}

#[test]
fn a_line_gives_its_illegal_points_and_its_own_fault() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let taken = ask(&node.browser(), "position", &format!("{KO})"));
    let illegal = taken["position"]["illegal"].as_array().unwrap();
    assert!(illegal.iter().any(|point| point["at"] == "B4" && point["code"] == "ko"));
    assert_eq!(taken["fault"], Value::Null);
    let retaken = ask(&node.browser(), "position", &format!("{KO};W[bb])"));
    assert_eq!(retaken["fault"], "Move 2 is illegal: B4 retakes the ko at once.");
}

#[test]
fn a_position_is_counted_with_marked_or_judged_stones() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let walls = "(;SZ[9]KM[0.5]AB[da:ei]AW[fa:fi][ai])";
    let result = |query: &str| {
        ask(&node.browser(), &format!("count{query}"), walls)["count"]["result"].take()
    };
    assert_eq!(["?dead=", "?dead=A1,Z25", ""].map(result), ["W+19.5", "B+8.5", "B+8.5"]);
    let opening = ask(&node.browser(), "count", "(;SZ[9]KM[0.5]AB[cc][gg][cg][gc]AW[aa])");
    assert!(opening["guess"]["lead"].as_f64().unwrap() > 10.0, "{opening}");
}

#[test]
fn closed_walls_are_counted_and_an_open_position_stays_a_guess_whatever_is_marked() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let count = |query: &str, record| ask(&node.browser(), &format!("count{query}"), record);
    for (walls, result) in
        [("(;SZ[13]AB[ga:gm]AW[ha:hm])", "B+7.5"), ("(;SZ[13]AB[fa:fm]AW[ha:hm])", "W+5.5")]
    {
        let closed = count("", walls);
        assert_eq!([&closed["guess"], &closed["count"]["result"]], [&Value::Null, &json!(result)]);
    }
    let marked = count("?dead=C7", "(;SZ[9]KM[7];B[cc];W[gg])");
    assert_eq!(marked["count"]["dead"], json!(["C7"]));
    assert!(marked["guess"]["lead"].as_f64().unwrap().abs() < 10.0, "{marked}");
}

#[test]
fn a_count_says_what_it_assumed_and_offers_the_other() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let count = |query: &str, root: &str| {
        let walls = format!("(;SZ[7]{root}AB[ca:dg]AW[ea:eg])");
        let answer = ask(&node.browser(), &format!("count?dead={query}"), &walls);
        json!([answer["rules_assumed"], answer["komi_assumed"], answer["count"]["result"]])
    };
    assert_eq!(count("", ""), json!([true, 5.5, "B+1.5"]));
    assert_eq!(count("&assume=japanese", "KM[5.5]"), json!([true, null, "W+5.5"]));
    assert_eq!(count("&assume=japanese", "KM[5.5]RU[Basic]"), json!([false, null, "B+1.5"]));
}

#[test]
fn a_picture_keeps_its_caption_as_text() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let browser = node.browser().with("accept-language", "uk");
    let record = format!("{KO};W[ee];B[bb])");
    let svg = browser.send("POST", "/api/study/diagram?from=1&caption=%3Cb%3E", &record);
    assert_eq!(svg.headers["content-type"], "image/svg+xml");
    assert!(
        svg.text.contains(">&lt;b&gt;</text>") && svg.text.contains(">на</text>"),
        "{}",
        svg.text
    );
    assert!(browser.send("POST", "/api/study/diagram?png=true", &record).text.contains("PNG\r\n"));
}

#[test]
fn the_library_saves_finds_replaces_and_deletes() {
    on_both_databases(|storage| {
        let node = storage.start();
        let browser = node.browser();
        browser.send("POST", "/api/records?name=100%25", "(;C[\0])").expect(201);
        let saved = browser.send("POST", "/api/records?name=club", "(;PB[Іван];B[aa])").expect(201);
        let path = format!("/api/records/{}", saved["id"].as_str().unwrap());
        assert_eq!(names(&browser, "").len(), 2);
        assert_eq!(names(&browser, "?text=%D1%96%D0%B2%D0%B0%D0%BD"), ["club"]);
        assert_eq!(names(&browser, "?text=%25"), ["100%"]);

        let replace = |record: &str| browser.send("PUT", &format!("{path}?version=1"), record);
        assert_eq!(replace("not a record").refusal(), "422 not_a_record");
        assert_eq!(replace("(;PB[first])").expect(200)["version"], 2);
        assert_eq!(replace("(;PB[second])").refusal(), "409 stale");
        drop(node);

        let node = storage.start();
        let browser = browser.on(&node);
        assert!(browser.get(&path).expect(200)["sgf"].as_str().unwrap().contains("PB[first]"));
        assert_eq!(browser.send("DELETE", &path, "").status, 204);
        assert_eq!(browser.get(&path).refusal(), "404 not_found");
    });
}

#[test]
fn a_search_finds_any_game_by_its_words_in_any_order_also_in_what_the_release_saved() {
    on_both_databases(|storage| {
        let node = storage.start();
        let browser = node.browser();
        let records = [
            ("match", "(;PB[Lee Se-dol]PW[AlphaGo]DT[2016-03-09])"),
            ("club", "(;PB[Мар’яна]DT[2016])(;PB[Lee Sedol]DT[2015])(;PB[Jürgen]PW[Gu Li])"),
        ];
        for (name, sgf) in records {
            browser.send("POST", &format!("/api/records?name={name}"), sgf).expect(201);
        }
        let searches: [(&str, &[&str]); 8] = [
            ("Lee Sedol 2016", &["match"]),
            ("sedol, LEE", &["club", "match"]),
            ("Lee Se-dol — AlphaGo", &["match"]),
            ("Мар'яна — Білі", &["club"]),
            ("jurgen club", &["club"]),
            ("2016-03", &["match"]),
            ("Jürgen AlphaGo", &[]),
            ("_", &[]),
        ];
        for _ in ["as saved now", "with the release's words"] {
            for (text, expected) in searches {
                let mut found = names(
                    &browser,
                    &format!("?text={}", utf8_percent_encode(text, NON_ALPHANUMERIC)),
                );
                found.sort_by_key(Value::to_string);
                assert_eq!(found, expected, "{text}");
            }
            execute(&storage.url(), "UPDATE records SET words = name");
        }
        let found = browser.get("/api/records?text=gu").expect(200)["records"][0].take();
        assert_eq!([&found["found"], &found["preview"]["games"]], [1, 3]);
    });
}

#[test]
fn the_list_comes_in_pages_and_one_bad_row_does_not_fail_it() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let browser = node.browser();
    for number in 0..34 {
        browser.send("POST", &format!("/api/records?name=n{number}"), "(;SZ[2])").expect(201);
    }
    let damage = |set: &str| execute(&storage.url(), &format!("UPDATE records SET {set}"));
    damage("preview = '{' WHERE name = 'n6'");
    damage("words = '', sgf = 'x' WHERE name = 'n7'");
    damage("updated = 'never' WHERE name = 'n8'");
    for text in ["", "n"] {
        assert_eq!(browser.get(&format!("/api/records?text={text}")).expect(200)["next"], 30);
        assert_eq!(names(&browser, &format!("?text={text}&offset=30")).len(), 2);
    }
    assert_eq!(names(&browser, "?text=n7"), ["n7"]);
}

#[test]
fn on_a_shared_server_a_library_is_its_owners_alone() {
    let storage = Storage::sqlite();
    let node = storage.start_with(|config| config.public_url = Some("https://go.example".into()));
    let (owner, other) = (node.browser(), node.browser());
    let saved = owner.send("POST", "/api/records", "(;)").expect(201);
    let path = format!("/api/records/{}?version=1", saved["id"].as_str().unwrap());
    assert_eq!([names(&owner, "").len(), names(&other, "").len()], [1, 0]);
    for method in ["GET", "PUT", "DELETE"] {
        assert_eq!(other.send(method, &path, "(;)").refusal(), "404 not_found");
    }
}
