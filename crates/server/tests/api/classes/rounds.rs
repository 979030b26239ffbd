use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{School, shared, text};
use crate::harness::{Storage, eventually, on_both_databases};

fn pairs(games: &[Value]) -> Vec<BTreeSet<String>> {
    games.iter().map(|game| [text(&game["black"]), text(&game["white"])].into()).collect()
}

#[test]
fn rounds_bring_new_opponents_and_the_odd_place_goes_round() {
    let storage = Storage::sqlite();
    let node = shared(&storage);
    let mut school = School::new(&node, &["А", "Б", "В", "Г", "Ґ", "Д", "Е", "Є", "Ж"]);
    let never_joined = school.ids.pop().unwrap();
    school.phones(&node);
    school.change(json!({"type": "absent", "pupil": school.ids[7], "absent": true}));
    let mut met = BTreeSet::new();
    for round in 0..4 {
        let terms = json!({"size": 9, "key": round.to_string()});
        let games = school.round(terms.clone());
        assert_eq!(school.round(terms), games);
        let seated: BTreeSet<_> = pairs(&games).into_iter().flatten().collect();
        assert!(
            seated.len() == 8
                && !seated.contains(&never_joined)
                && !seated.contains(&school.ids[7])
        );
        assert!(pairs(&games).into_iter().all(|pair| met.insert(pair)), "round {round}");
    }
}

#[test]
fn the_nearest_meet_and_the_weaker_gets_a_handicap() {
    let storage = Storage::sqlite();
    let node = shared(&storage);
    let school = School::new(&node, &["А", "Б", "В", "Г"]);
    let phones = school.phones(&node);
    for (phone, rank) in phones.iter().zip(["5k", "25k", "9k", "25k"]) {
        phone.post("/api/placement", json!({"rank": rank})).expect(200);
    }
    let games = school.round(json!({"size": 19}));
    assert_eq!([&games[0]["black"], &games[0]["white"]], [&school.ids[2], &school.ids[0]]);
    let handicap = |game| school.seat(&phones, game, "black").game()["handicap"].clone();
    assert_eq!([handicap(&games[0]), handicap(&games[1])], [4, 0]);

    school.seat(&phones, &games[0], "white").play("K10");
    let changed = school
        .post("/pairs", json!({"pupil": school.ids[0], "opponent": school.ids[1]}))
        .expect(200);
    let ids = |n: usize| BTreeSet::from([school.ids[n].clone(), school.ids[n + 1].clone()]);
    assert_eq!(pairs(changed["games"].as_array().unwrap()), [ids(0), ids(2)]);
    let status =
        |game: &Value| school.teacher.get(&format!("/api/games/{}", text(&game["id"]))).status;
    assert_eq!([status(&games[0]), status(&games[1])], [200, 404]);

    for terms in [json!({"game": "dots"}), json!({"capture_goal": 1})] {
        let game = school.seat(&phones, &school.round(terms.clone())[0], "black").play("C3");
        assert_eq!([&game["handicap"], &game["capture_goal"]], [&json!(0), &terms["capture_goal"]]);
        assert_eq!(game["dots"].is_null(), terms["game"].is_null());
    }
}

#[test]
fn the_odd_child_gets_the_computer_or_the_teacher() {
    let storage = Storage::sqlite();
    let node = shared(&storage);
    let school = School::new(&node, &["Оля"]);
    assert_eq!(school.post("/rounds", json!({})).refusal(), "422 nobody_here");
    let phones = school.phones(&node);
    let pupil = school.seat(&phones, &school.round(json!({}))[0], "black");
    pupil.play("E5");
    eventually(|| (pupil.game()["movers"] == "BW").then_some(()));
    assert_eq!(
        school.post(&format!("/games/{}", pupil.id), json!({"type": "take_back"})).expect(200)["movers"],
        ""
    );
    let game = &school.round(json!({"odd": "teacher"}))[0];
    let seat = school.teacher.post(&format!("/api/games/{}/seat", text(&game["id"])), json!({}));
    assert_eq!(seat.expect(200)["seat"], "white");
}

#[test]
fn a_teacher_pauses_takes_back_and_settles_across_a_restart() {
    on_both_databases(|storage| {
        let node = shared(storage);
        let mut school = School::new(&node, &["Оля", "Тарас"]);
        let phones = school.phones(&node);
        let game = &school.round(json!({"size": 5, "clock": {"type": "absolute", "main": 600}}))[0];
        let [black, white] = ["black", "white"].map(|color| school.seat(&phones, game, color));
        black.play("C3");
        assert_eq!(white.play("A1")["clocks"]["running"], "black");
        school.put("/pause", &json!({"paused": true}));
        let stopped = black.game()["clocks"].clone();
        drop(node);

        let node = shared(storage);
        school.teacher = school.teacher.on(&node);
        let (black, white) = (black.on(&node), white.on(&node));
        assert_eq!(black.act("D3").refusal(), "422 paused");
        assert!(stopped["running"].is_null() && black.game()["clocks"] == stopped);
        school.put("/pause", &json!({"paused": false}));
        let version = black.play("D3")["version"].clone();
        let rule = |ruling: Value| school.post(&format!("/games/{}", black.id), ruling);
        let undo = json!({"type": "take_back", "version": version});
        assert_eq!(rule(undo.clone()).expect(200)["moves"], json!(["C3", "A1"]));
        assert_eq!(rule(undo).status, 409);
        assert_eq!(rule(json!({"type": "settle"})).status, 422);

        black.play("pass");
        if white.play("pass")["dead"] == json!([]) {
            rule(json!({"type": "mark", "at": "A1"})).expect(200);
        }
        assert_eq!(school.get("/boards")["games"][0]["phase"], "counting");
        let over = rule(json!({"type": "settle"})).expect(200);
        assert_eq!(
            [&over["phase"], &over["result"]],
            [&json!("finished"), &over["count"]["result"]]
        );
        let elsewhere = node.browser().new_game(json!({}));
        assert_eq!(
            school.post(&format!("/games/{}", elsewhere.id), json!({"type": "take_back"})).status,
            404
        );
    });
}

#[test]
fn the_engine_keeps_out_of_a_live_game_between_people() {
    let storage = Storage::sqlite();
    let node = shared(&storage);
    let (black, white) = node.browser().pair(&node.browser(), json!({}));
    for (one, other) in [("E5", "C3"), ("G3", "C7"), ("G7", "D5")] {
        black.play(one);
        white.play(other);
    }
    let sgf = black.browser.get(&black.path("/sgf")).text;
    let variation = "(;SZ[9];B[ee];W[cg];B[gg];W[cc];B[gc];W[de];B[aa])";
    let set_up = "(;SZ[9]AB[ee][gg][gc]AW[cg][cc][de])";
    for route in ["/api/analysis", "/api/reviews", "/api/study/count", "/api/study/life?at=E5"] {
        for record in [&sgf, variation, set_up] {
            assert_eq!(
                white.browser.send("POST", route, record).refusal(),
                "422 live_game",
                "{route}"
            );
        }
    }
    for tail in ["/hint", "/estimate", "/advice", "/warning"] {
        assert_eq!(black.browser.get(&black.path(tail)).status, 422, "{tail}");
    }
    white.browser.send("POST", "/api/reviews", "(;SZ[9];B[ee];W[cg];B[dd])").expect(200);
    black.play("resign");
    white.browser.send("POST", "/api/reviews", &sgf).expect(200);
}

#[test]
fn one_press_holds_a_tournament_and_a_second_adds_nothing() {
    let storage = Storage::sqlite();
    let node = shared(&storage);
    let school = School::new(&node, &["А", "Б", "В", "Г", "Д"]);
    let hold = || school.post("/tournament", json!({"size": 9, "key": "k"}));
    assert_eq!(hold().refusal(), "422 nobody_here");
    let phones = school.phones(&node);
    let id = hold().expect(201)["tournament"].clone();
    assert_eq!(
        (&hold().expect(201)["tournament"], &school.room(&phones[0])["tournament"]),
        (&id, &id)
    );
    let seen = phones[0].get(&format!("/api/tournaments/{}", text(&id))).expect(200);
    assert_eq!(seen["rounds"].as_array().unwrap().len(), 1);
    let seated = |phone: &&crate::harness::Browser| {
        phone.get("/api/games").expect(200)["games"] != json!([])
    };
    assert_eq!(phones.iter().filter(seated).count(), 4);
}
