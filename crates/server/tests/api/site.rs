//! A server that is given a site serves it in place of the embedded app.

use std::fs;

use dvaoka_server::{Server, StartError};
use tempfile::TempDir;

use crate::harness::{RUNTIME, Storage};

fn site(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("static")).unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

#[test]
fn a_site_is_served_as_it_was_at_the_start() {
    let folder = site(&[
        ("index.html", "for a file host"),
        ("server.html", "for a server"),
        ("static/engine.wasm", "whole"),
        ("static/engine.wasm.gz", "packed"),
    ]);
    let storage = Storage::sqlite();
    let node = storage.start_with(|config| config.site = Some(folder.path().into()));
    drop(folder);
    let browser = node.browser();
    for path in ["/", "/index.html", "/learn/ladder"] {
        assert_eq!(browser.get(path).text, "for a server", "{path}");
    }
    let engine = browser.get("/static/engine.wasm");
    assert_eq!(engine.text, "whole");
    assert_eq!(engine.headers["content-type"], "application/wasm");
    let packed = browser.with("accept-encoding", "br, gzip").get("/static/engine.wasm");
    assert_eq!(packed.text, "packed");
    assert_eq!(packed.headers["content-encoding"], "gzip");
    assert_eq!(browser.get("/static/nothing.js").refusal(), "404 not_found");
}

#[test]
fn a_folder_that_is_no_site_stops_the_start() {
    let (folder, storage) = (site(&[("index.html", "something else")]), Storage::sqlite());
    let mut config = storage.config();
    config.site = Some(folder.path().into());
    assert!(matches!(RUNTIME.block_on(Server::start(config)), Err(StartError::Site(_))));
}

#[test]
fn an_installed_app_renews_its_cookie_though_it_never_loads_the_page() {
    let storage = Storage::sqlite();
    let node = storage.start_with(|config| config.public_url = Some("https://go.example".into()));
    let browser = node.browser();
    assert!(!browser.get("/api/site").headers.contains_key("set-cookie"));
    assert!(browser.get("/service-worker.js").headers.contains_key("set-cookie"));
}
