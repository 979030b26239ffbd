//! The protocol's lines: reading commands, and writing responses.

use std::{
    io::{self, BufRead, Read},
    iter::Peekable,
    str::FromStr,
    vec,
};

use crate::engines::send_line;

/// Far more than a handicap on every point of the largest board takes.
const LONGEST_LINE: usize = 1 << 16;

/// The text of a success, or of a failure. Controllers match on the latter, so it is never translated.
pub type Answer = Result<String, &'static str>;

pub const SYNTAX_ERROR: &str = "syntax error";

/// One command, whose arguments are taken in order.
pub struct Request {
    id: String,
    pub name: String,
    pub is_cut_short: bool,
    ends_in_cr: bool,
    words: Peekable<vec::IntoIter<String>>,
    /// Whether the response has been begun.
    streams: bool,
}

/// The next line of standard input, or its start if it is too long to be a command. A line ends at
/// LF or CR, so CR LF ends one and adds an empty one.
pub fn read_line() -> io::Result<Option<String>> {
    let mut line = Vec::new();
    for byte in io::stdin().lock().bytes() {
        let byte = byte?;
        if line.len() < LONGEST_LINE {
            line.push(byte);
        }
        if matches!(byte, b'\n' | b'\r') {
            break;
        }
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
}

impl Request {
    /// Reads a line; `None` if it holds nothing but space and a comment.
    pub fn parse(line: &str) -> Option<Self> {
        let is_kept = |&c: &char| c == '\t' || !(c.is_control() || c == '\u{feff}');
        let text: String = line.chars().take_while(|&c| c != '#').filter(is_kept).collect();
        let words: Vec<_> = text.split_whitespace().map(str::to_owned).collect();
        let mut words = words.into_iter().peekable();
        words.peek()?;
        let id = words.next_if(|word| word.bytes().all(|byte| byte.is_ascii_digit()));
        Some(Self {
            id: id.unwrap_or_default(),
            name: words.next().unwrap_or_default(),
            is_cut_short: line.len() >= LONGEST_LINE && !line.contains(['#', '\n', '\r']),
            ends_in_cr: line.ends_with('\r'),
            words,
            streams: false,
        })
    }

    /// The next argument.
    pub fn take<T: FromStr>(&mut self) -> Result<T, &'static str> {
        self.take_if_fits().ok_or(SYNTAX_ERROR)
    }

    /// The next argument, if there is one of this type.
    pub fn take_if_fits<T: FromStr>(&mut self) -> Option<T> {
        let value = self.words.peek()?.parse().ok()?;
        self.words.next();
        Some(value)
    }

    /// The last argument.
    pub fn take_last<T: FromStr>(&mut self) -> Result<T, &'static str> {
        let value = self.take()?;
        self.end()?;
        Ok(value)
    }

    /// All the arguments that are left.
    pub fn take_rest(&mut self) -> Vec<String> {
        self.words.by_ref().collect()
    }

    /// Refuses arguments that are left over.
    pub fn end(&mut self) -> Result<(), &'static str> {
        self.words.peek().map_or(Ok(()), |_| Err(SYNTAX_ERROR))
    }

    /// Begins a successful response, to be continued with [`send_line`].
    pub fn begin(&mut self) {
        self.streams = true;
        // A closed output is noticed when the response is finished.
        let _ = send_line(&format!("={}", self.id));
    }

    /// Waits until standard input has something after this command's line, or has ended.
    pub fn wait_for_next(&self) {
        let mut input = io::stdin().lock();
        // An error here comes again, and is reported, when the line is read.
        if input.fill_buf().is_ok_and(|next| self.ends_in_cr && next.starts_with(b"\n")) {
            input.consume(1);
            let _ = input.fill_buf();
        }
    }

    /// Writes the response, or the rest of one that was begun.
    pub fn finish(&self, answer: Answer) -> io::Result<()> {
        send_line(&match answer {
            Ok(text) if self.streams && text.is_empty() => text,
            Ok(text) if self.streams => text + "\n",
            Ok(text) => format!("={} {text}\n", self.id),
            Err(message) => format!("?{} {message}\n", self.id),
        })
    }
}

/// Points or moves as a response lists them.
pub fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}
