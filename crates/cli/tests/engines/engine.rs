//! A running GTP engine.

use std::{
    ffi::OsStr,
    io::{BufRead, BufReader, Lines, Write},
    path::Path,
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
};

use dvaoka_peers::Network;

pub const DVAOKA: &str = env!("CARGO_BIN_EXE_dvaoka");

pub struct Engine {
    process: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
}

impl Engine {
    /// Ours with b6c96, a few visits and these flags.
    pub fn ours(flags: &str) -> Option<Self> {
        Some(Self::with_network(&dvaoka_peers::network(Network::B6)?, flags))
    }

    pub fn with_network(network: &Path, flags: &str) -> Self {
        let flags = format!("gtp --seed 1 --visits 8 {flags} --model");
        Self::start(DVAOKA, flags.split_whitespace().map(OsStr::new).chain([network.as_os_str()]))
    }

    pub fn start(program: impl AsRef<OsStr>, words: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        let mut command = Command::new(program);
        command.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut process = command.spawn().unwrap();
        let input = process.stdin.take().unwrap();
        let output = BufReader::new(process.stdout.take().unwrap()).lines();
        Self { process, input, output }
    }

    pub fn write(&mut self, bytes: impl AsRef<[u8]>) {
        self.input.write_all(bytes.as_ref()).unwrap();
    }

    pub fn line(&mut self) -> String {
        self.output.next().expect("the engine stopped").unwrap()
    }

    /// The lines up to an empty one.
    pub fn response(&mut self) -> String {
        let lines = std::iter::repeat_with(|| self.line()).take_while(|line| !line.is_empty());
        lines.collect::<Vec<_>>().join("\n").trim_end().to_owned()
    }

    /// Sends commands separated by ` / `. All but the last must succeed; its response is returned.
    pub fn ask(&mut self, commands: &str) -> String {
        let mut response = String::from("=");
        for command in commands.split(" / ") {
            assert!(response.starts_with('='), "{response}, before `{command}` in `{commands}`");
            self.write(format!("{command}\n"));
            response = self.response();
        }
        response
    }

    /// The text of a last response that must be a success.
    pub fn value(&mut self, commands: &str) -> String {
        let response = self.ask(commands);
        let text = response.strip_prefix('=').unwrap_or_else(|| panic!("{commands}: {response}"));
        text.trim().to_owned()
    }

    /// Puts the stones of a diagram on a new board.
    pub fn set_up(&mut self, diagram: &str) {
        let board: dvaoka_rules::Board = diagram.parse().unwrap();
        let size = board.size();
        self.value(&format!("boardsize {} {} / clear_board", size.width(), size.height()));
        for color in dvaoka_rules::Color::ALL {
            for at in board.stones(color) {
                self.value(&format!("play {color} {at}"));
            }
        }
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
