use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;

use super::{School, shared};
use crate::harness::{Browser, Storage, on_both_databases};

fn tap(school: &School, who: &Browser, at: &str) -> u16 {
    let moment = school.room(who)["stage"]["moment"].clone();
    who.post(&school.path("/board"), json!({"at": at, "moment": moment})).status
}

#[test]
fn answers_make_a_heat_map_and_only_the_chosen_child_moves() {
    let storage = Storage::sqlite();
    let node = shared(&storage);
    let school = School::new(&node, &["Оля", "Тарас", "Іван"]);
    let phones = school.phones(&node);
    school.put("/board", &json!({"sgf": "(;SZ[9];B[ee];W[ce];B[eg])"}));
    let stage = school.change(json!({"type": "step", "to": 1}))["stage"].clone();
    assert_eq!([&stage["moves"], &stage["position"]["turn"]], [&json!([1, 3]), &json!("white")]);
    assert_eq!(tap(&school, &phones[0], "C3"), 409);

    school.change(json!({"type": "ask", "asking": true}));
    assert_eq!(tap(&school, &phones[0], "E5"), 422);
    for (phone, at) in [(0, "A1"), (0, "C3"), (1, "C3"), (2, "G7")] {
        assert_eq!(tap(&school, &phones[phone], at), 200);
    }
    let heat = json!({"C3": 2, "G7": 1});
    assert_eq!(school.get("/room")["stage"]["heat"], heat);
    assert_eq!(school.room(&phones[2])["stage"]["heat"], Value::Null);
    school.change(json!({"type": "reveal"}));
    assert_eq!(school.room(&phones[2])["stage"]["heat"], heat);

    school.change(json!({"type": "hand", "pupil": school.ids[1]}));
    assert_eq!([tap(&school, &phones[0], "C3"), tap(&school, &phones[1], "C3")], [409, 200]);
    let late =
        phones[1].post(&school.path("/board"), json!({"at": "D3", "moment": stage["moment"]}));
    assert_eq!(late.refusal(), "409 stale");
    assert_eq!(school.room(&phones[2])["stage"]["position"]["rows"][6], "..O......");
}

#[test]
fn a_phone_on_another_node_follows_the_board() {
    on_both_databases(|storage| {
        let (one, other) = (shared(storage), shared(storage));
        let school = School::new(&one, &["Оля"]);
        let phone = school.phones(&other).remove(0);
        let url = other.url.replace("http", "ws") + &school.path("/live");
        let mut request = url.into_client_request().unwrap();
        request.headers_mut().insert("cookie", phone.headers[0].1.parse().unwrap());
        let (mut socket, _) = tungstenite::connect(request).unwrap();
        let mut next = || loop {
            if let Ok(room) = serde_json::from_slice::<Value>(&socket.read().unwrap().into_data()) {
                break room;
            }
        };
        let before = next();
        school.put("/board", &json!({"rows": ["X..", "...", "..O"], "text": "<b>"}));
        let after = next();
        assert_eq!([&after["stage"]["text"], &after["at_board"]], [&json!("<b>"), &json!(true)]);
        assert_ne!(before["call"], after["call"]);
        let game = &school.round(json!({}))[0];
        assert_eq!(next()["game"], game["id"]);
    });
}
