//! What keeps other sites out, and each caller within limits.

use std::{
    io::{Read, Write},
    net::TcpStream,
};

use serde_json::json;

use crate::harness::{Browser, Storage, eventually};

/// How many games a browser may start before it is told to wait.
fn games_until_refused(browser: &Browser) -> usize {
    let refused = |_: &usize| browser.post("/api/games", json!({"size": 0})).status == 429;
    (0..5000).find(refused).unwrap()
}

#[test]
fn another_site_can_neither_read_nor_drive_the_server() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let browser = node.browser();
    let create = |name, value| browser.with(name, value).post("/api/games", json!({})).refusal();
    assert_eq!(create("origin", &node.url), "201 none");
    for origin in
        ["https://other.example", "null", "http://127.0.0.1:1", "http://localhost.other.example"]
    {
        assert_eq!(create("origin", origin), "403 origin");
    }
    assert_eq!(create("host", "other.example"), "403 host");
    assert_eq!(create("host", "localhost:4646"), "201 none");
    let live = browser.new_game(json!({})).path("/live");
    assert_eq!(browser.with("origin", "https://other.example").get(&live).refusal(), "403 origin");

    let page = browser.get("/games");
    assert!(page.text.contains("<html"));
    let policy = page.headers["content-security-policy"].to_str().unwrap();
    assert!(policy.starts_with("default-src 'self'") && !policy.contains("'unsafe"));
    for missing in ["/api/nothing", "/static/nothing.js", "/../Cargo.toml", "/api/games/%00"] {
        assert_eq!(browser.get(missing).refusal(), "404 not_found", "{missing}");
    }
}

#[test]
fn behind_a_proxy_the_public_name_is_served_with_a_secure_cookie() {
    let storage = Storage::sqlite();
    let node = storage.start_with(|config| config.public_url = Some("https://go.example".into()));
    let proxied = node.browser().with("host", "go.example").with("origin", "https://go.example");
    assert_eq!(proxied.post("/api/games", json!({})).status, 201);
    let page = proxied.with("accept", "text/html").get("/");
    assert!(
        page.headers["set-cookie"]
            .to_str()
            .unwrap()
            .contains("HttpOnly; SameSite=Lax; Secure; Path=/;")
    );
}

#[test]
fn a_body_over_the_limit_is_refused_by_name() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let padded = |size: usize| {
        node.browser().send("POST", "/api/games", format!("{{}}{}", " ".repeat(size - 2)))
    };
    assert_eq!(padded(65_536).status, 201);
    let refused = padded(65_537);
    assert_eq!(refused.refusal(), "413 too_large");
    assert!(refused.text.contains("64 KiB"));
    assert_eq!(padded(12 << 20).refusal(), "413 too_large");
}

#[test]
fn a_forwarded_address_counts_only_from_a_trusted_proxy() {
    for trusted in [false, true] {
        let storage = Storage::sqlite();
        let node = storage.start_with(|config| {
            config
                .trusted_proxies
                .extend(trusted.then(|| "127.0.0.0/8".parse::<ipnet::IpNet>().unwrap()));
        });
        let from = |addresses| node.browser().with("x-forwarded-for", addresses);
        assert!(games_until_refused(&from("192.0.2.1")) >= 400);
        assert!(games_until_refused(&from("192.0.2.2, 192.0.2.1")) < 200);
        assert_eq!(games_until_refused(&from("192.0.2.2")) >= 400, trusted);
        assert_eq!(node.browser().get("/healthz").status, 200);
    }
}

#[test]
fn full_storage_stops_new_games_but_not_old_ones() {
    let storage = Storage::sqlite();
    let player = storage.start().browser().new_game(json!({}));
    let node = storage.start_with(|config| config.max_storage = Some(1));
    let create = || node.browser().post("/api/games", json!({})).refusal();
    eventually(|| (create() == "503 storage_full").then_some(()));
    assert_eq!(player.on(&node).play("E5")["version"], 1);
}

#[test]
fn a_full_server_says_so_and_recovers() {
    let storage = Storage::sqlite();
    let node = storage.start_with(|config| config.max_connections = 2);
    let connect = || TcpStream::connect(node.url.trim_start_matches("http://")).unwrap();
    let status = || {
        let (mut stream, mut answer) = (connect(), String::new());
        stream
            .write_all(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")
            .unwrap();
        stream.read_to_string(&mut answer).unwrap();
        answer[9..12].to_owned()
    };
    let idle = [connect(), connect()];
    assert_eq!(status(), "503");
    drop(idle);
    eventually(|| (status() == "200").then_some(()));
}

#[test]
fn the_description_covers_the_api_and_refers_only_to_what_it_defines() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let answer = node.browser().get("/api/openapi.json");
    let description = answer.json();
    assert!(
        description["paths"]["/api/games/{id}/actions"]["post"]["responses"]["default"].is_object()
    );
    for reference in answer.text.split("#/components/schemas/").skip(1) {
        let name = reference.split('"').next().unwrap();
        assert!(description["components"]["schemas"][name].is_object(), "{name}");
    }
}
