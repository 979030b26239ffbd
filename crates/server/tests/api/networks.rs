//! Installing and choosing stronger networks, on a server and on a device.

use std::fs;

use serde_json::{Value, json};

use crate::{
    harness::{Answer, Storage},
    phone::Phone,
};

type Send<'a> = &'a dyn Fn(&str, &str, &[u8]) -> Answer;

fn b6c96() -> Option<Vec<u8>> {
    dvaoka_peers::network(dvaoka_peers::Network::B6).map(|path| fs::read(path).unwrap())
}

/// What a review and a count say, which differs from one network to another.
fn opinions(send: Send<'_>, comment: &str) -> [Value; 2] {
    let record = format!("(;SZ[5]GN[{comment}];B[cc];W[bb];B[bc])");
    let review = send("POST", "/api/reviews", record.as_bytes()).expect(200);
    let review = send("GET", &format!("/api/reviews/{}", review["id"].as_str().unwrap()), b"");
    let game = send("POST", "/api/games", br#"{"size":9,"opponent":"computer","color":"black"}"#);
    let estimate = format!("/api/games/{}/estimate", game.json()["id"].as_str().unwrap());
    [review.last_line()["findings"].clone(), send("GET", &estimate, b"").expect(200)]
}

/// `restarted` reaches the same store, with nothing loaded.
fn installs_chooses_and_removes(send: Send<'_>, restarted: Send<'_>, file: &[u8]) {
    let chosen = || restarted("GET", "/api/network-choice", b"").expect(200)["chosen"].clone();
    let install = |query: &str, file: &[u8]| send("POST", &format!("/api/networks?{query}"), file);
    let built_in = opinions(send, "a");
    assert_eq!(install("file=a&published=b10c128", file).refusal(), "422 checksum");
    let cut = install("file=cut.bin.gz", &file[..100_000]).expect(422);
    assert!(cut["error"]["message"].as_str().unwrap().starts_with("cut.bin.gz is cut short"));
    assert_eq!(send("GET", "/api/networks", b"").json(), json!({"names": []}));

    assert_eq!(install("file=a&published=b6c96", file).expect(200)["name"], "b6c96");
    assert_eq!(install("file=model%20(1).bin.gz", file).expect(200)["name"], "b6c96");
    assert_eq!(chosen(), "b6c96");
    let stronger = opinions(restarted, "b");
    assert!(stronger[0] != built_in[0] && stronger[1] != built_in[1], "{stronger:?}");

    assert_eq!(send("PUT", "/api/network-choice", br#"{"name":"built-in"}"#).status, 204);
    assert_eq!(opinions(restarted, "c"), built_in);
    assert_eq!(send("PUT", "/api/network-choice", br#"{"name":"b6c96"}"#).status, 204);
    assert_eq!(send("DELETE", "/api/networks/b6c96", b"").status, 204);
    assert_eq!((chosen(), opinions(restarted, "d")), ("built-in".into(), built_in));

    let own = fs::read("../engine/network/builtin.bin.gz").unwrap();
    let name = install("file=..%2F..%2Fa.bin.gz", &own).expect(200)["name"].clone();
    assert!(name.as_str().unwrap().starts_with("dvaoka-"), "{name}");
    assert_eq!(send("GET", "/api/networks", b"").json(), json!({"names": [name]}));
}

#[test]
fn a_servers_choice_serves_reviews_and_the_judge() {
    let Some(file) = b6c96() else { return };
    let (storage, folder) = (Storage::sqlite(), tempfile::tempdir().unwrap());
    let node = storage.start_with(|config| config.networks = Some(folder.path().join("networks")));
    let browser = node.browser();
    let send: Send<'_> = &|method, path, body| browser.send(method, path, body);
    installs_chooses_and_removes(send, send, &file);
}

#[test]
fn a_devices_choice_does_too() {
    let Some(file) = b6c96() else { return };
    let phone = Phone::new();
    let tab = phone.other_tab();
    installs_chooses_and_removes(
        &|method, path, body| phone.send(method, path, body),
        &|method, path, body| tab.send(method, path, body),
        &file,
    );
    let huge = phone.send("POST", "/api/networks?file=a", vec![0; 17 << 20]);
    assert_eq!(huge.refusal(), "413 too_large");
}

#[test]
fn nobody_installs_through_a_shared_servers_pages() {
    let (storage, folder) = (Storage::sqlite(), tempfile::tempdir().unwrap());
    let node = storage.start_with(|config| {
        config.networks = Some(folder.path().into());
        config.public_url = Some("http://127.0.0.1".into());
    });
    for route in
        ["POST networks?file=a", "PUT network-choice", "GET network-choice", "DELETE networks/a"]
    {
        let (method, path) = route.split_once(' ').unwrap();
        let answer = node.browser().send(method, &format!("/api/{path}"), "");
        assert_eq!(answer.refusal(), "403 forbidden", "{route}");
    }
}
