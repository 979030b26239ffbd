//! The commands that read records, on the real binary.

mod check;
mod convert;
mod diagram;
mod score;
mod search;

use std::{
    fs,
    io::Write,
    process::{Command, Stdio},
};

use serde_json::Value;
use tempfile::TempDir;

/// A folder of files to run commands in.
struct Desk(TempDir);

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Desk {
    fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self(TempDir::new().unwrap());
        for (name, text) in files {
            let path = desk.0.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        desk
    }

    fn run(&self, arguments: &str) -> Run {
        self.pipe(b"", arguments)
    }

    fn pipe(&self, input: &[u8], arguments: &str) -> Run {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dvaoka"));
        command.args(arguments.split(' ')).current_dir(&self.0).env("LANGUAGE", "en");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.env("LC_ALL", "C").spawn().unwrap();
        // A refusal may come before all the input is read.
        let _ = child.stdin.take().unwrap().write_all(input);
        let output = child.wait_with_output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|it| String::from_utf8_lossy(&it).into());
        Run { status: output.status.code().unwrap(), out, err }
    }

    fn read(&self, name: &str) -> Option<String> {
        fs::read(self.0.path().join(name)).ok().map(|bytes| String::from_utf8_lossy(&bytes).into())
    }
}

impl Run {
    fn lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Ended with this status, and said this on standard error.
    #[track_caller]
    fn ended(&self, status: i32, saying: &str) -> &Self {
        assert!(
            self.status == status && self.err.contains(saying),
            "{}: {}",
            self.status,
            self.err
        );
        self
    }
}
