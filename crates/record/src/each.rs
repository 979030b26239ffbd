//! Reading a collection game by game, so that a bad game costs only itself.

use std::vec;

use crate::{Error, Record, read, sgf};

/// The games of a file, each read when it is asked for. See [`read_each`].
pub struct Games {
    /// All the games of a format that holds few.
    ready: vec::IntoIter<Record>,
    text: String,
    next: Option<usize>,
    /// The line breaks before `next`, and the characters between the last of them and it.
    passed: (usize, usize),
    split: bool,
}

/// Like [`read`](crate::read), but after a game that cannot be read it goes on with the next. It
/// leaves out the warnings about the file as a whole.
pub fn read_each(bytes: &[u8]) -> Result<Games, Error> {
    let text = read::decode(bytes)?;
    let first = read::first_sgf_game(&text);
    let ready = if first.is_some() { Vec::new() } else { crate::read_text(&text)? };
    let mut games =
        Games { ready: ready.into_iter(), text, next: Some(0), passed: (0, 0), split: false };
    games.go_to(first);
    Ok(games)
}

impl Games {
    fn go_to(&mut self, next: Option<usize>) {
        if let Some((from, to)) = self.next.zip(next) {
            let (text, (lines, columns)) = (&self.text[from..to], self.passed);
            let breaks = memchr::memchr_iter(b'\n', text.as_bytes()).count();
            let tail = text.chars().rev().take_while(|&it| it != '\n').count();
            self.passed = (lines + breaks, if breaks == 0 { columns + tail } else { tail });
        }
        self.next = next;
    }
}

impl Iterator for Games {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let Some(start) = self.next else { return self.ready.next().map(Ok) };
        // Places are counted within the rest, so that many bad games do not each cost the whole text.
        let (mut game, next) = sgf::read_first(&self.text[start..], &mut self.split);
        let (lines, columns) = self.passed;
        match &mut game {
            Ok(record) => record.warnings.iter_mut().for_each(|warning| warning.line += lines),
            Err(Error { place: Some(place), .. }) => {
                place.column += if place.line == 1 { columns } else { 0 };
                place.line += lines;
            }
            Err(_) => {}
        }
        self.go_to(next.map(|next| start + next));
        Some(game)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outcomes(text: &str) -> Vec<String> {
        let name = |game: Result<Record, Error>| match game {
            Ok(record) => record.tree.detail("PB").unwrap(),
            Err(Error { cause, place, .. }) => format!("{}@{}", cause.code(), place.unwrap().line),
        };
        read_each(text.as_bytes()).unwrap().map(name).collect()
    }

    #[test]
    fn a_bad_game_costs_only_itself() {
        let text = "(;PB[a];B[aa](;W[bb])(;W[cc]))\r\n(;PB[x];B[what?])\r\n(;PB[b])\n(;PB[x];B[aa] cc](;W[bb]))
            (;PB[x];B[aa]);W[bb])(;GM[1]PB[c];B[aa]\n(;GM[1]PB[d])";
        assert_eq!(
            outcomes(text),
            ["a", "bad_move@2", "b", "stray_bracket@4", "moves_after_end@5", "c", "d"]
        );
    }

    #[test]
    fn a_place_is_the_one_that_reading_the_whole_file_gives() {
        let text = "Ігри:\n(;PB[Іван])(;PB[b];B[what?])".as_bytes();
        assert_eq!(read_each(text).unwrap().last().unwrap().err(), crate::read(text).err());
    }
}
