//! `dvaoka serve`, `backup` and `restore`.

use std::{
    fs,
    io::{BufRead, BufReader},
    net::TcpListener,
    path::Path,
    process::{Child, Command, Stdio},
    sync::mpsc,
    thread,
};

use serde_json::{Value, json};

use crate::{assert_says, dvaoka, run};

pub struct Server {
    pub child: Child,
    pub url: String,
}

pub fn serve(data: &Path, more: &[&str]) -> Server {
    let mut command = dvaoka(&[
        "serve",
        "--listen",
        "127.0.0.1:0",
        "--no-rate-limit",
        "--data",
        data.to_str().unwrap(),
    ]);
    // With no programs to be found, there is no browser to open.
    Server::start(command.args(more).env("PATH", data))
}

fn post(url: &str, token: &str, body: &Value) -> Result<Value, ureq::Error> {
    let request = ureq::post(url).header("authorization", format!("Bearer {token}"));
    Ok(serde_json::from_str(&request.send(body.to_string())?.body_mut().read_to_string()?).unwrap())
}

impl Server {
    pub fn start(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let url = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { child, url }
    }

    /// The game's path, and its token.
    pub fn new_game(&self) -> (String, String) {
        let seat = post(&format!("{}/api/games", self.url), "", &json!({})).unwrap();
        (
            format!("/api/games/{}", seat["id"].as_str().unwrap()),
            seat["token"].as_str().unwrap().into(),
        )
    }

    pub fn get(&self, path: &str) -> Value {
        let mut response = ureq::get(format!("{}{path}", self.url)).call().unwrap();
        serde_json::from_str(&response.body_mut().read_to_string().unwrap()).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn being_killed_in_mid_play_loses_no_acknowledged_action() {
    let data = tempfile::tempdir().unwrap();
    let mut server = serve(data.path(), &["--no-open"]);
    let (game, token) = server.new_game();
    for patience in [1, 7, 20, 3] {
        let (url, token) = (format!("{}{game}/actions", server.url), token.clone());
        let mut version = server.get(&game)["version"].as_u64().unwrap();
        let (acknowledge, acknowledged) = mpsc::channel();
        thread::spawn(move || {
            let action = |version| json!({"type": if version % 2 == 0 { "move" } else { "undo" }, "at": "E5"});
            while post(&url, &token, &action(version)).is_ok() {
                version += 1;
                acknowledge.send(version).unwrap();
            }
        });
        let seen = acknowledged.iter().nth(patience).unwrap();
        drop(server);
        let last = acknowledged.iter().last().unwrap_or(seen);
        server = serve(data.path(), &["--no-open"]);
        let stored = server.get(&game)["version"].as_u64().unwrap();
        assert!(stored == last || stored == last + 1, "{last} were acknowledged, {stored} stored");
    }
}

#[test]
fn what_stops_it_from_starting_is_named_and_nothing_is_overwritten() {
    let data = tempfile::tempdir().unwrap();
    let database = data.path().join("dvaoka.sqlite");
    fs::write(&database, "not a database, but somebody's only copy of something").unwrap();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let cases = [
        (taken.local_addr().unwrap().to_string(), data.path(), "choose another port with --listen"),
        ("127.0.0.1:0".into(), &database.join("inside"), "Choose another folder with --data"),
        ("127.0.0.1:0".into(), data.path(), "is damaged, and has been left untouched"),
    ];
    for (address, folder, sentence) in cases {
        let run = run(
            &["serve", "--no-open", "--listen", &address, "--data", folder.to_str().unwrap()],
            "",
        );
        assert_eq!(run.status, 1);
        assert_says(&run.err, &[sentence]);
    }
    assert!(fs::read_to_string(database).unwrap().starts_with("not a database"));
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_browser_it_says_where_to_go_and_a_signal_stops_it_cleanly() {
    let data = tempfile::tempdir().unwrap();
    let mut server = serve(data.path(), &["--log-requests"]);
    let (game, token) = server.new_game();
    post(&format!("{}{game}/actions", server.url), &token, &json!({"type": "pass"})).unwrap();
    let mut log = String::new();
    let mut errors = BufReader::new(server.child.stderr.take().unwrap());
    while !log.contains("No browser") {
        assert!(errors.read_line(&mut log).unwrap() > 0);
    }
    Command::new("kill").arg(server.child.id().to_string()).status().unwrap();
    log.extend(errors.lines().map(Result::unwrap));
    assert_eq!(server.child.wait().unwrap().code(), Some(0));
    assert_says(
        &log,
        &[
            &format!("go to {}", server.url),
            r#""route":"/api/games/{id}/actions""#,
            r#""clean":true"#,
        ],
    );
    assert!(!log.contains(&token) && !log.contains(&game));
}

#[test]
fn a_backup_made_while_serving_restores_into_another_folder() {
    let (old, new) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (first, second) = (serve(old.path(), &["--no-open"]), serve(new.path(), &["--no-open"]));
    let (game, _) = first.new_game();
    let file = old.path().join("backup.jsonl");
    for (command, data) in [("backup", &old), ("restore", &new)] {
        let run =
            run(&[command, file.to_str().unwrap(), "--data", data.path().to_str().unwrap()], "");
        assert_eq!(run.status, 0, "{}", run.err);
    }
    assert_eq!(second.get(&game), first.get(&game));

    fs::write(&file, fs::read_to_string(&file).unwrap().replace("basic", "basil")).unwrap();
    let restore = ["restore", file.to_str().unwrap(), "--data", new.path().to_str().unwrap()];
    let (refused, salvaged) =
        (run(&restore, ""), run(&[&restore[..], &["--skip-damaged"]].concat(), ""));
    assert_eq!((refused.status, salvaged.status), (1, 0));
    assert_says(&refused.err, &["checksum does not match", "Nothing was changed"]);
    assert_says(&salvaged.err, &[game.rsplit('/').next().unwrap(), "in the table games"]);
}
