//! Reviews and live analysis.

use serde_json::{Value, json};

use crate::harness::{Browser, Storage, eventually, on_both_databases};

/// Black leaves three stones in atari, and White takes them.
const OVERSIGHT: &str = "E6 D6 E5 D5 E4 D4 E8 F6 C7 F5 G7 F4 C3 E3 A1 E7";

/// Plays the game as Black against a friend, and gives the path of its review.
fn reviewable(browser: &Browser, friend: &Browser, komi: f64) -> String {
    let (black, white) = browser.pair(friend, json!({"komi": komi}));
    for (player, at) in [&black, &white].into_iter().cycle().zip(OVERSIGHT.split(' ')) {
        player.play(at);
    }
    assert_eq!(black.post("/review", json!({})).refusal(), "422 no_review");
    black.play("resign");
    format!("/api/reviews/{}", black.post("/review", json!({})).expect(200)["id"].as_str().unwrap())
}

#[test]
fn a_review_is_its_owners_is_stored_and_adds_up_to_a_habit() {
    on_both_databases(|storage| {
        let node =
            storage.start_with(|config| config.public_url = Some("https://go.example".into()));
        let (browser, friend) = (node.browser(), node.browser());
        let path = reviewable(&browser, &friend, 5.5);
        assert_eq!(friend.get(&path).refusal(), "404 not_found");
        let review = browser.get(&path).last_line();
        let moments = review["findings"]["moments"].as_array().unwrap();
        assert!(moments.iter().all(|moment| moment["color"] == "black"));
        assert!(
            moments
                .iter()
                .any(|moment| moment["number"] == 15 && moment["kind"] == "left_in_atari")
        );
        assert_eq!(browser.get(&path).json(), review);

        let retry = |at| browser.post(&format!("{path}/retry"), json!({"number": 15, "at": at}));
        assert_eq!(
            (retry("E7").json(), retry("E6").refusal()),
            (json!({"mistake": null}), "422 occupied".into())
        );
        for moment in moments {
            let problem = json!({"rows": moment["rows"], "turn": "black", "goal": "best", "answers": moment["good"]});
            let problem = browser.post("/api/problems", problem).expect(201);
            let answer = format!("/api/problems/{}/answer", problem["id"].as_str().unwrap());
            for (at, is_right) in [(&moment["best"], true), (&json!("J9"), false)] {
                let tried = json!({"number": moment["number"], "at": at});
                let retried = browser.post(&format!("{path}/retry"), tried.clone()).json();
                let verdict = &browser.post(&answer, tried).json()["verdict"];
                assert_eq!([retried["mistake"].is_null(), verdict == "solved"], [is_right; 2]);
            }
        }
        assert_eq!(browser.get("/api/habits").json()["commonest"], Value::Null);
        browser.get(&reviewable(&browser, &friend, 6.5));
        let habit = &browser.get("/api/habits").json()["commonest"];
        assert_eq!((&habit["kind"], &habit["counts"]), (&json!("left_in_atari"), &json!([1, 1])));
    });
}

#[test]
fn a_warning_comes_with_the_position_before_the_computers_reply() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let player = node.browser().new_game(json!({"opponent": "computer", "level": 1}));
    let passed = player.play("pass");
    eventually(|| (player.game()["moves"].as_array()?.len() == 2).then_some(()));
    let warning = player.browser.get(&format!("/api/games/{}/warning", player.id)).json();
    assert_eq!(warning["position"]["rows"], passed["rows"]);
    assert_ne!(warning["position"]["rows"], player.game()["rows"]);
    assert_eq!(warning["blunder"]["stones"], json!([warning["blunder"]["best"]]));
}

#[test]
fn analysis_uses_an_installed_network_by_name_and_nothing_else() {
    let Some(file) = dvaoka_peers::network(dvaoka_peers::Network::B6) else { return };
    let (storage, folder) = (Storage::sqlite(), tempfile::tempdir().unwrap());
    std::fs::copy(file, folder.path().join("small.bin.gz")).unwrap();
    let node = storage.start_with(|config| config.networks = Some(folder.path().into()));
    let browser = node.browser();
    assert_eq!(browser.get("/api/networks").json(), json!({"names": ["small"]}));
    let analyse = |name| {
        browser.send("POST", &format!("/api/analysis?network={name}"), "(;SZ[3]KM[0])").last_line()
    };
    assert_eq!(analyse("small")["candidates"][0]["at"], "B2");
    assert_eq!(analyse("./small")["error"]["code"], "invalid");
}
