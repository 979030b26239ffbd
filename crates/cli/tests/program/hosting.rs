//! A server's database in trouble, behind TLS, and found by the commands that the manual gives.
#![cfg(target_os = "linux")]

use std::{
    fs::{self, File},
    io::{BufRead, BufReader, Read},
    os::unix::fs::FileExt,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use serde_json::{Value, json};

use crate::{
    assert_says, run,
    serve::{Server, serve},
};

const PROGRAM: &str = env!("CARGO_BIN_EXE_dvaoka");

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

impl Server {
    /// The status and the body, as in `200 ok`. It is a POST if there is a body.
    fn ask(&self, path: &str, token: &str, body: Option<Value>) -> String {
        let agent = ureq::Agent::config_builder().http_status_as_error(false).build().new_agent();
        let (url, bearer) = (format!("{}{path}", self.url), format!("Bearer {token}"));
        let response = match body {
            Some(body) => agent.post(url).header("authorization", bearer).send(body.to_string()),
            None => agent.get(url).call(),
        };
        let mut response = response.unwrap();
        format!("{} {}", response.status().as_u16(), response.body_mut().read_to_string().unwrap())
    }

    fn into_log(mut self) -> String {
        let (mut errors, mut log) = (self.child.stderr.take().unwrap(), String::new());
        drop(self);
        errors.read_to_string(&mut log).unwrap();
        log
    }
}

#[test]
fn a_full_disk_is_named_until_there_is_room_again() {
    let Some(unshare) = dvaoka_peers::unshare() else { return };
    let data = tempfile::tempdir().unwrap();
    let script = r#"mount -t tmpfs -o size=4m none "$1" &&
        exec "$0" serve --no-open --listen 127.0.0.1:0 --data "$1""#;
    let mut command = Command::new(unshare);
    command.args(["--map-root-user", "--mount", "sh", "-c", script, PROGRAM]).arg(data.path());
    let server = Server::start(command.env_remove("DVAOKA_DATABASE"));
    let (game, token) = server.new_game();
    let play = || {
        server.ask(&format!("{game}/actions"), &token, Some(json!({"type": "move", "at": "E5"})))
    };

    let filler = format!("/proc/{}/root{}/filler", server.child.id(), data.path().display());
    fs::write(&filler, vec![0; 4 << 20]).unwrap_err();
    let new_game = server.ask("/api/games", "", Some(json!({})));
    for answer in [new_game, play(), server.ask("/healthz", "", None)] {
        assert_says(&answer, &["503", "disk_full", "disk is full"]);
    }
    assert_eq!(server.get(&game)["version"], 0);

    fs::remove_file(filler).unwrap();
    assert_eq!(server.ask("/healthz", "", None), "200 ok\n");
    assert!(play().starts_with("200"));
    assert_says(&server.into_log(), &["ERROR", "the database's disk is full"]);
}

#[test]
fn damage_that_happens_while_serving_is_named() {
    let data = tempfile::tempdir().unwrap();
    let database = data.path().join("dvaoka.sqlite");
    // A restore leaves everything in the main file, and the server then has none of it in memory.
    let backup = project("crates/server/tests/fixtures/0.1.0/backup.jsonl");
    let folder = data.path().to_str().unwrap();
    assert_eq!(run(&["restore", backup.to_str().unwrap(), "--data", folder], "").status, 0);
    let server = serve(data.path(), &["--no-open"]);
    assert_eq!(server.ask("/healthz", "", None), "200 ok\n");

    let (bytes, file) = (fs::read(&database).unwrap(), File::options().write(true).open(database));
    let file = file.unwrap();
    for (number, page) in (0..).zip(bytes.chunks(4096)) {
        if String::from_utf8_lossy(page).contains("collection.sgf") {
            file.write_all_at(&[0x55; 4096], number * 4096).unwrap();
        }
    }
    for path in ["/api/records", "/healthz"] {
        assert_says(&server.ask(path, "", None), &["503", "database_damaged", "is damaged"]);
    }
    assert_says(&server.into_log(), &["ERROR", "the database is damaged"]);
}

#[test]
fn sslmode_require_checks_the_authority_that_it_is_given() {
    let Some(_) = dvaoka_peers::postgres() else { return };
    // It runs until its input is closed.
    let script = r#"echo "$DVAOKA_TEST_POSTGRES $DVAOKA_TEST_AUTHORITIES"; cat"#;
    let mut command = Command::new(project("scripts/with-postgres"));
    command.args(["--tls", "sh", "-c", script]).env_remove("DVAOKA_TEST_POSTGRES");
    let mut postgres = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let line = BufReader::new(postgres.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let (url, folder) = line.split_once(' ').unwrap();

    let connects = |query: &str, variable: Option<&str>| {
        let mut backup = crate::dvaoka(&["backup", "-", "--database", &format!("{url}?{query}")]);
        backup.current_dir(folder).envs(variable.map(|file| ("PGSSLROOTCERT", file)));
        let errors = String::from_utf8(backup.output().unwrap().stderr).unwrap();
        assert!(errors.contains("is ready") || errors.contains("UnknownIssuer"), "{errors}");
        errors.contains("is ready")
    };
    assert!(connects("sslmode=require", None));
    // The certificate is for another name, which only `verify-full` minds.
    assert!(connects("sslmode=require&sslrootcert=right.crt", None));
    assert!(!connects("sslrootcert=wrong.crt&sslmode=require", None));
    assert!(!connects("sslmode=require", Some("wrong.crt")));
    assert!(postgres.wait().unwrap().success());
}

#[test]
fn the_manuals_backup_command_finds_the_services_database_and_names_it() {
    let manual = fs::read_to_string(project("docs/hosting.md")).unwrap();
    let service = fs::read_to_string(project("packaging/dvaoka.service")).unwrap();
    let command = manual.split("sudo sh -c '").nth(1).unwrap().split('\'').next().unwrap();
    let (settings, data) = ("/etc/dvaoka.env", "/var/lib/dvaoka");
    assert_says(&service, &[&format!("EnvironmentFile=-{settings}"), &format!("--data {data} ")]);

    let folder = tempfile::tempdir().unwrap();
    let command = command.replace(settings, "./settings").replace(data, "data");
    let back_up = || {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", &command]).current_dir(&folder).env_clear().env("LANGUAGE", "en");
        let output = shell.env("PATH", Path::new(PROGRAM).parent().unwrap()).output().unwrap();
        String::from_utf8(output.stderr).unwrap()
    };
    drop(serve(&folder.path().join("data"), &["--no-open"]));
    assert_says(&back_up(), &["data/dvaoka.sqlite is ready"]);

    let Some(url) = dvaoka_peers::postgres() else { return };
    let secret = url.replace('@', ":secret@");
    let settings = format!("DVAOKA_DATABASE='{secret}?sslmode=disable&password=secret'\n");
    fs::write(folder.path().join("settings"), settings).unwrap();
    let said = back_up();
    assert_says(&said, &[&format!("{url} is ready")]);
    assert!(!said.contains("secret"));
}
