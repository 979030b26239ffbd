//! Another program, spoken to over GTP.

use std::{
    io::{BufRead, BufReader, Read, Write},
    process::{Child, ChildStdin, Command, Stdio},
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use crate::failure::{self, Failure};

/// Longer lines are read in pieces, so that a program that never ends one cannot fill the memory.
const LONGEST_LINE: u64 = 1 << 16;

/// More than any response that we ask for.
const LONGEST_RESPONSE: usize = 1 << 20;

/// How long a program gets to exit by itself.
const GRACE: Duration = Duration::from_millis(500);

/// A running engine. Dropping it ends the process.
pub struct Contestant {
    /// Its name and version, as it gives them.
    pub name: String,
    command_line: String,
    process: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    /// The last line of its standard error, which usually says why it stopped.
    last_words: Arc<Mutex<String>>,
    listener: JoinHandle<()>,
    known: Vec<String>,
    patience: Duration,
}

impl Contestant {
    /// Starts a program, with no shell, and waits up to `patience` for each of its responses.
    pub fn start(command_line: &str, patience: Duration) -> Result<Self, Failure> {
        let unclear = || Failure::Usage(say!("match-bad-command", command = command_line));
        let words = split(command_line).ok_or_else(unclear)?;
        let (program, arguments) = words.split_first().ok_or_else(unclear)?;
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = command.spawn().map_err(|error| {
            let cause = failure::cause(&error);
            Failure::Input(say!("match-cannot-start", program = program, cause = cause))
        })?;
        let pipes = (process.stdin.take(), process.stdout.take(), process.stderr.take());
        let (Some(input), Some(output), Some(errors)) = pipes else {
            unreachable!("all are piped")
        };

        let (sender, lines) = mpsc::sync_channel(64);
        thread::spawn(move || read_lines(output).try_for_each(|line| sender.send(line)));
        let last_words = Arc::new(Mutex::new(String::new()));
        let heard = Arc::clone(&last_words);
        let listener = thread::spawn(move || {
            for line in read_lines(errors).filter(|line| !line.is_empty()) {
                heard.lock().into_iter().for_each(|mut last| last.clone_from(&line));
            }
        });
        let (name, command_line, known) = (String::new(), command_line.to_owned(), Vec::new());
        let mut contestant = Self {
            name,
            command_line,
            process,
            input,
            lines,
            last_words,
            listener,
            known,
            patience,
        };
        let name = format!("{} {}", contestant.ask("name")?, contestant.ask("version")?);
        contestant.name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        contestant.known = contestant.ask("list_commands")?.lines().map(str::to_owned).collect();
        Ok(contestant)
    }

    pub fn knows(&self, command: &str) -> bool {
        self.known.iter().any(|known| known == command)
    }

    /// Sends a command that must succeed.
    pub fn ask(&mut self, command: &str) -> Result<String, Failure> {
        self.try_ask(command)?.map_err(|answer| {
            let engine = &self.command_line;
            Failure::Input(say!(
                "match-refused",
                engine = engine,
                command = command,
                answer = answer
            ))
        })
    }

    /// Sends a command that the engine may refuse.
    pub fn try_ask(&mut self, command: &str) -> Result<Result<String, String>, Failure> {
        if self.input.write_all(format!("{command}\n").as_bytes()).is_err() {
            return Err(self.stopped());
        }
        let deadline = Instant::now() + self.patience;
        let mut response = String::new();
        loop {
            let left = deadline.checked_duration_since(Instant::now());
            let left = left.filter(|_| response.len() < LONGEST_RESPONSE);
            match left.map_or(Err(RecvTimeoutError::Timeout), |left| self.lines.recv_timeout(left))
            {
                // Some programs print a greeting or a log where only responses belong.
                Ok(line) if response.is_empty() && !line.starts_with(['=', '?']) => {}
                Ok(line) if line.is_empty() => break,
                Ok(line) => response += &(line + "\n"),
                Err(RecvTimeoutError::Disconnected) => return Err(self.stopped()),
                Err(RecvTimeoutError::Timeout) => {
                    let engine = &self.command_line;
                    return Err(Failure::Input(say!(
                        "match-silent",
                        engine = engine,
                        command = command
                    )));
                }
            }
        }
        let text = response[1..].trim().to_owned();
        Ok(if response.starts_with('=') { Ok(text) } else { Err(text) })
    }

    fn stopped(&self) -> Failure {
        wait_briefly(|| self.listener.is_finished());
        let words = self.last_words.lock().map(|words| words.clone()).unwrap_or_default();
        let sentence = say!("match-stopped", engine = &self.command_line);
        Failure::Input(format!("{sentence}\n{words}").trim_end().to_owned())
    }
}

impl Drop for Contestant {
    fn drop(&mut self) {
        let _ = self.input.write_all(b"quit\n");
        wait_briefly(|| !matches!(self.process.try_wait(), Ok(None)));
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn wait_briefly(mut is_done: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_done() && started.elapsed() < GRACE {
        thread::sleep(Duration::from_millis(5));
    }
}

/// Lines without their control characters, which could otherwise reach the user's terminal.
fn read_lines(stream: impl Read) -> impl Iterator<Item = String> {
    let mut reader = BufReader::new(stream);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        let read = reader.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).ok()?;
        let text = String::from_utf8_lossy(&line).replace(char::is_control, " ");
        (read > 0).then(|| text.trim().to_owned())
    })
}

/// Splits a command at the spaces outside quotes; `None` if a quote is left open. A backslash is an
/// ordinary character, since Windows paths are full of them.
fn split(command_line: &str) -> Option<Vec<String>> {
    let mut words = Vec::new();
    let (mut word, mut quote): (Option<String>, _) = (None, None);
    for character in command_line.chars() {
        match (quote, character) {
            (Some(open), _) if open == character => quote = None,
            (None, '"' | '\'') => {
                quote = Some(character);
                word.get_or_insert_default();
            }
            (None, _) if character.is_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(character),
        }
    }
    words.extend(word);
    quote.is_none().then_some(words)
}

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn quotes_hold_a_windows_path_together() {
        let words = split(r#" "C:\Program Files\go.exe"  --name='a "b"' '' "#).unwrap();
        assert_eq!(words, [r"C:\Program Files\go.exe", r#"--name=a "b""#, ""]);
        assert_eq!(split("go 'open"), None);
    }
}
