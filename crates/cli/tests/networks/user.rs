//! Runs the program with a data folder of its own.

use std::{
    fs,
    path::PathBuf,
    process::{Command, Stdio},
};

use tempfile::TempDir;

pub struct User {
    home: TempDir,
}

impl User {
    pub fn new() -> Self {
        Self { home: TempDir::new().unwrap() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: &[u8]) {
        fs::write(self.path(name), bytes).unwrap();
    }

    /// The names of all files in the folder of networks, hidden ones too.
    pub fn stored(&self) -> Vec<String> {
        let entries = self.path("data/networks").read_dir().into_iter().flatten();
        let mut names: Vec<_> =
            entries.map(|e| e.unwrap().file_name().display().to_string()).collect();
        names.sort();
        names
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dvaoka"));
        command.current_dir(&self.home).args(["--data", "data"]).args(arguments.split(' '));
        if !arguments.contains("--lang") {
            command.args(["--lang", "en"]);
        }
        // Requests must go straight to the test's own server.
        for proxy in ["ALL_PROXY", "HTTP_PROXY", "HTTPS_PROXY"] {
            command.env_remove(proxy).env_remove(proxy.to_lowercase());
        }
        command.stdin(Stdio::null());
        command
    }

    /// The standard output of a command that must succeed.
    pub fn run(&self, arguments: &str) -> String {
        let output = self.command(arguments).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    pub fn assert_fails(&self, arguments: &str, status: i32, words: &str) {
        let output = self.command(arguments).output().unwrap();
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(error.contains(words), "{arguments}: {error}");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(status), 0), "{arguments}");
    }
}
