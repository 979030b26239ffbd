//! Editing a record on the study board.

use std::{
    collections::BTreeMap,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
    thread,
};

use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::{Value, json};

use crate::harness::{Answer, Browser, Storage, execute, on_both_databases};

/// A board that shows the first game of a draft, and knows only what it has been sent.
struct Tab {
    browser: Browser,
    draft: String,
    version: u64,
    nodes: BTreeMap<u64, Value>,
}

fn open(browser: &Browser, file: impl AsRef<[u8]>) -> Tab {
    Tab::of(browser, &browser.send("POST", "/api/drafts?name=club", file).expect(200))
}

fn reopen(browser: &Browser, source: &str) -> Answer {
    browser.post("/api/drafts/open", json!({"source": source}))
}

fn comment(was: &str, text: &str) -> Value {
    json!({"type": "comment", "was": was, "text": text})
}

fn play(at: &str) -> Value {
    json!({"type": "play", "at": at})
}

fn undo(made: &Value) -> Value {
    json!({"type": "undo", "versions": [made["made"]]})
}

impl Tab {
    fn of(browser: &Browser, summary: &Value) -> Self {
        Self::at(browser, format!("/api/drafts/{}", summary["id"].as_str().unwrap()))
    }

    fn at(browser: &Browser, draft: String) -> Self {
        let game = browser.get(&format!("{draft}/games/0")).expect(200);
        let mut tab = Self { browser: browser.clone(), draft, version: 0, nodes: BTreeMap::new() };
        tab.take(&game);
        tab
    }

    fn another(&self, browser: &Browser) -> Self {
        Self::at(browser, self.draft.clone())
    }

    fn take(&mut self, game: &Value) {
        self.version = game["version"].as_u64().unwrap();
        let nodes = game["nodes"].as_array().unwrap().iter();
        self.nodes.extend(nodes.map(|node| (node["id"].as_u64().unwrap(), node.clone())));
    }

    fn send(&self, key: &str, node: u64, edit: &Value) -> Answer {
        let body = json!({"key": key, "since": self.version, "node": node, "edit": edit});
        self.browser.send("PATCH", &format!("{}/games/0", self.draft), body.to_string())
    }

    fn ask(&self, node: u64, edit: &Value) -> Answer {
        static KEYS: AtomicU32 = AtomicU32::new(0);
        self.send(&KEYS.fetch_add(1, Relaxed).to_string(), node, edit)
    }

    fn edit(&mut self, node: u64, edit: &Value) -> Value {
        let answer = self.ask(node, edit).expect(200);
        self.take(&answer["game"]);
        answer
    }

    /// The whole draft on one line, without the three properties that all games have.
    fn sgf(&self) -> String {
        let text = self.browser.get(&format!("{}/sgf", self.draft)).text;
        text.replace("FF[4]CA[UTF-8]GM[1]", "").replace("\n\n", "¶").replace('\n', "")
    }

    fn save(&self, query: &str) -> Answer {
        self.browser.send("POST", &format!("{}/save{query}", self.draft), "")
    }

    /// The nodes that can be reached from the root, in the order of SGF and with no ids.
    fn tree(&self) -> Vec<Value> {
        let (mut nodes, mut waiting) = (Vec::new(), vec![0]);
        while let Some(id) = waiting.pop() {
            let mut node = self.nodes[&id].clone();
            let children: Vec<u64> = serde_json::from_value(node["children"].take()).unwrap();
            node["id"] = children.len().into();
            waiting.extend(children.into_iter().rev());
            nodes.push(node);
        }
        nodes
    }
}

#[test]
fn an_edit_is_refereed_and_answered_with_just_the_nodes_that_it_changed() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let start = "(;SZ[5]XX[a\\:b]AB[ba][ab][bc]AW[ca][db][cc][bb]";
    let mut tab = open(&node.browser(), format!("{start};B[ee];W[ed])"));
    let took = tab.edit(0, &play("C4"));
    let sent: Vec<_> =
        took["game"]["nodes"].as_array().unwrap().iter().map(|it| &it["id"]).collect();
    assert_eq!((sent, &took["shown"]), (vec![&json!(0), &json!(3)], &json!(3)));
    assert_eq!(tab.nodes[&3]["captures"], json!({"black": 1, "white": 0}));
    assert_eq!(tab.ask(3, &play("B4")).refusal(), "422 ko");
    assert_eq!(tab.ask(3, &play("F6")).refusal(), "422 invalid");
    assert_eq!(tab.ask(9, &play("A1")).refusal(), "422 invalid");

    let followed = tab.edit(0, &play("E1"));
    assert_eq!([&followed["shown"], &followed["made"]], [&json!(1), &Value::Null]);
    tab.edit(3, &json!({"type": "promote"}));
    assert_eq!(tab.sgf(), format!("{start}(;B[cb])(;B[ee];W[ed]))"));
    let removed = tab.edit(1, &json!({"type": "remove"}));
    assert_eq!(tab.sgf(), format!("{start};B[cb])"));
    let undone = tab.edit(0, &undo(&removed));
    tab.edit(2, &json!({"type": "shift", "up": true}));
    assert_eq!(tab.sgf(), format!("{start}(;B[ee];W[ed])(;B[cb]))"));
    assert_eq!(tab.ask(0, &undo(&undone)).refusal(), "409 stale");
}

#[test]
fn stones_marks_and_details_are_written_as_sgf_has_them() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let mut tab = open(&node.browser(), "(;SZ[5]AW[aa][ce:ee]L[cc];MN[101]B[ab])");
    let set_up = |at, stone| json!({"type": "set_up", "at": at, "stone": stone});
    let mark = |at, pen| json!({"type": "mark", "at": at, "pen": pen});
    tab.edit(0, &set_up("B5", json!("black")));
    assert_eq!([&tab.nodes[&1]["captures"]["black"], &tab.nodes[&1]["number"]], [1, 101]);
    tab.edit(0, &set_up("D1", Value::Null));
    tab.edit(1, &set_up("A4", json!("black")));
    for (at, pen) in
        [("A1", "letter"), ("B1", "cross"), ("B1", "square"), ("B2", "circle"), ("B2", "circle")]
    {
        tab.edit(0, &mark(at, pen));
    }
    let details = |now| json!({"type": "details", "was": {}, "now": now});
    assert_eq!(tab.ask(0, &details(json!({"KM": "6,3"}))).refusal(), "422 bad_komi");
    tab.edit(0, &details(json!({"KM": "6,5", "PB": "a]\\", "RU": "new-zealand", "SZ": "9"})));
    let root = r"AW[aa][ce][ee]AB[ba]LB[cc:A][ae:B]SQ[be]PB[a\]\\]KM[6.5]RU[NZ]";
    assert_eq!(tab.sgf(), format!("(;SZ[5]{root};MN[101]B[ab];AE[ab])"));
}

/// Also the fuzzing of edits: none may break the record or leave a tab with a wrong picture.
#[test]
fn after_any_edits_each_tab_shows_what_the_exported_file_holds() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let browser = node.browser();
    for (seed, file) in
        [(1, "(;SZ[4]AB[aa:ab](;W[bb];B[cc])(;C[x]))"), (2, "(;GM[40]SZ[4];B[ba];W[bb])")]
    {
        let mut random = StdRng::seed_from_u64(seed);
        let first = open(&browser, file);
        let mut tabs = [first.another(&browser), first];
        let mut made = 0;
        for _ in 0..150 {
            let tab = &mut tabs[random.random_range(0..2)];
            let at = format!(
                "{}{}",
                ["A", "B", "C", "D"][random.random_range(0..4)],
                random.random_range(1..5)
            );
            let color = ["black", "white"][random.random_range(0..2)];
            let pen = ["triangle", "letter", "eraser"][random.random_range(0..3)];
            let edit = match random.random_range(0..12) {
                0 => json!({"type": "set_up", "at": at, "stone": color}),
                1 => json!({"type": "turn", "color": color}),
                2 => json!({"type": "mark", "at": at, "pen": pen}),
                3 => comment("", &format!("{at}]\\")),
                4 => json!({"type": "shift", "up": color == "black"}),
                5 => json!({"type": "promote"}),
                6 => json!({"type": "remove"}),
                7 => json!({"type": "undo", "versions": [tab.version]}),
                _ => play(&at),
            };
            let known: Vec<_> = tab.nodes.keys().copied().collect();
            let answer = tab.ask(known[random.random_range(0..known.len())], &edit);
            assert!(matches!(answer.status, 200 | 409 | 422), "{edit}: {}", answer.text);
            if answer.status == 200 {
                tab.take(&answer.json()["game"]);
                made += usize::from(!answer.json()["made"].is_null());
            }
        }
        let exported = open(&browser, browser.get(&format!("{}/sgf", tabs[0].draft)).text).tree();
        assert!(made > 80 && exported.len() > 10, "{made} edits, {} nodes", exported.len());
        for tab in &mut tabs {
            tab.take(&browser.get(&format!("{}/games/0?since={}", tab.draft, tab.version)).json());
            assert_eq!(tab.tree(), exported);
        }
    }
}

#[test]
fn two_tabs_never_erase_each_others_notes() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let mut first = open(&node.browser(), "(;SZ[9];B[aa]C[Old.])");
    let mut second = first.another(&node.browser());
    let mine = first.edit(0, &comment("", "mine"));
    second.edit(0, &comment("", "yours"));
    first.edit(1, &comment("Old.", "Old. One."));
    second.edit(1, &comment("Old.", "Old. Two."));
    assert_eq!(first.sgf(), "(;SZ[9]C[mine¶yours];B[aa]C[Old. Two. One.])");
    assert_eq!(first.ask(0, &undo(&mine)).refusal(), "409 stale");

    let tried = first.edit(1, &play("E5"));
    second.edit(2, &comment("", "Good."));
    assert_eq!(first.ask(0, &undo(&tried)).refusal(), "409 stale");
    first.edit(1, &json!({"type": "remove"}));
    second.edit(2, &comment("Good.", "Very good."));
    assert!(first.sgf().ends_with(";W[ee]C[Very good.])"), "{}", first.sgf());
}

#[test]
fn edits_on_several_nodes_are_each_made_once_and_outlast_them() {
    on_both_databases(|storage| {
        let nodes = [storage.start(), storage.start()];
        let first = open(&nodes[0].browser(), "(;SZ[9])");
        let tabs = [first.another(&first.browser.on(&nodes[1])), first];
        thread::scope(|scope| {
            for row in 1..=4 {
                for tab in &tabs {
                    let mark = json!({"type": "mark", "at": format!("A{row}"), "pen": "cross"});
                    scope.spawn(move || tab.send(&format!("row {row}"), 0, &mark).expect(200));
                }
            }
        });
        drop(nodes);
        let node = storage.start();
        let after = tabs[0].another(&tabs[0].browser.on(&node));
        let marks = ["A1", "A2", "A3", "A4"].map(|at| json!({"at": at, "shape": "cross"}));
        assert_eq!((after.version, &after.nodes[&0]["markup"]["marks"]), (4, &json!(marks)));
    });
}

#[test]
fn a_draft_is_unsaved_until_the_library_has_it() {
    on_both_databases(|storage| {
        let node = storage.start();
        let browser = node.browser();
        let unsaved = || browser.get("/api/drafts").expect(200).as_array().unwrap().len();
        let mut tab = open(&browser, "(;SZ[9])(;SZ[5]PB[Ann])");
        assert_eq!(unsaved(), 0);
        tab.edit(0, &comment("", "a\0b"));
        assert_eq!(unsaved(), 1);
        let saved = tab.save("").expect(200);
        let record = saved["record"].as_str().unwrap();
        let (path, source) = (format!("/api/records/{record}"), format!("record/{record}"));
        assert!(browser.get(&path).json()["sgf"].as_str().unwrap().contains("C[a b]"));
        assert_eq!((unsaved(), &reopen(&browser, &source).expect(200)["id"]), (0, &saved["id"]));
        let second = browser.get(&format!("{}/sgf?game=1", tab.draft)).text;
        assert_eq!(second, "(;FF[4]CA[UTF-8]GM[1]SZ[5]PB[Ann])\n");

        browser.send("PUT", &format!("{path}?version=1"), "(;SZ[7])").expect(200);
        assert_eq!(Tab::of(&browser, &reopen(&browser, &source).expect(200)).sgf(), "(;SZ[7])");
        tab.edit(0, &play("E5"));
        assert_eq!(reopen(&browser, &source).expect(200)["id"], saved["id"]);
        assert_eq!(tab.save("").refusal(), "409 stale");
        let copy = tab.save("?copy=true").expect(200);
        assert_ne!(copy["record"], record);

        let path = format!("/api/records/{}", copy["record"].as_str().unwrap());
        assert_eq!(browser.send("DELETE", &path, "").status, 204);
        assert_eq!(browser.get(&tab.draft).refusal(), "404 draft_gone");
    });
}

#[test]
fn only_drafts_with_nothing_unsaved_are_ever_dropped() {
    on_both_databases(|storage| {
        let node = storage.start();
        let browser = node.browser();
        let (mut changed, unchanged) = (open(&browser, "(;)"), open(&browser, "(;)"));
        changed.edit(0, &play("D4"));
        execute(&storage.url(), "UPDATE drafts SET updated = 5");
        open(&browser, "(;)");
        assert_eq!([&changed, &unchanged].map(|tab| browser.get(&tab.draft).status), [200, 404]);
        assert_eq!(browser.send("DELETE", &changed.draft, "").status, 204);
        assert_eq!(changed.ask(0, &play("A1")).refusal(), "404 draft_gone");
    });
}

#[test]
fn a_stored_game_keeps_its_draft_until_it_goes_on() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let browser = node.browser();
    let start = |file: &str| browser.send("POST", "/api/drafts?source=game/x", file).expect(200);
    let first = start("(;B[aa])");
    assert_eq!(start("(;B[aa])")["id"], first["id"]);
    let later = start("(;B[aa];W[bb])");
    assert_ne!(later["id"], first["id"]);
    Tab::of(&browser, &later).edit(1, &comment("", "note"));
    assert_eq!(start("(;B[aa];W[bb];B[cc])")["id"], later["id"]);
}

#[test]
fn a_damaged_entry_costs_only_its_own_edit() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let mut tab = open(&node.browser(), "(;SZ[9];B[aa];W[bb])");
    for (node, text) in [(0, "one"), (1, "two"), (2, "three")] {
        tab.edit(node, &comment("", text));
    }
    drop(node);
    execute(&storage.url(), "UPDATE draft_entries SET entry = '{' WHERE version = 1");
    execute(&storage.url(), "DELETE FROM draft_entries WHERE version = 2");
    let node = storage.start();
    assert_eq!(tab.another(&node.browser()).sgf(), "(;SZ[9];B[aa];W[bb]C[three])");
}

#[test]
fn a_record_that_grows_past_the_upload_limit_as_utf8_opens_again() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let browser = node.browser();
    let file = [b"(;CA[windows-1251]SZ[9]C[", &vec![0xff; 2_200_000][..], b"])"].concat();
    let saved = browser.send("POST", "/api/records", file).expect(201);
    let source = format!("record/{}", saved["id"].as_str().unwrap());
    let mut tab = Tab::of(&browser, &reopen(&browser, &source).expect(200));
    assert!(tab.nodes[&0]["comment"] == "я".repeat(2_200_000));
    tab.edit(0, &play("E5"));
    assert_eq!(tab.save("").expect(200)["saved"], 1);
}

#[test]
fn grounding_shows_the_score_that_the_result_was_taken_from() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let host = node
        .browser()
        .new_game(json!({"game": "dots", "size": 10, "opponent": "local", "cross": false}));
    assert_eq!(host.play("E5 A1 F7 A2 ground")["result"], "W+2");
    let tab = open(&node.browser(), node.browser().get(&host.path("/sgf")).text);
    assert_eq!(tab.nodes[&5]["played"], json!({"color": "black", "at": "ground"}));
    assert_eq!(tab.nodes[&5]["ungrounded"].as_array().unwrap().len(), 2);
    assert_eq!([&tab.nodes[&4]["captures"]["white"], &tab.nodes[&5]["captures"]["white"]], [0, 2]);
}

#[test]
fn on_a_shared_server_a_draft_is_its_owners_alone() {
    let storage = Storage::sqlite();
    let node = storage.start_with(|config| config.public_url = Some("https://go.example".into()));
    let (mut tab, other) = (open(&node.browser(), "(;)"), node.browser());
    tab.edit(0, &play("D4"));
    assert_eq!(other.get("/api/drafts").expect(200), json!([]));
    assert_eq!(reopen(&other, &tab.draft.replace("/api/drafts", "file")).status, 404);
    let tails = [
        ("GET", "/sgf"),
        ("GET", "/games/0"),
        ("PATCH", "/games/0"),
        ("POST", "/save"),
        ("DELETE", ""),
    ];
    for (method, tail) in tails {
        assert_eq!(
            other.send(method, &format!("{}{tail}", tab.draft), "").refusal(),
            "404 draft_gone"
        );
    }
}
