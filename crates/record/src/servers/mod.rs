//! The line-based formats of three servers, each converted to an SGF tree.

mod gib;
mod ngf;
mod ugf;

use dvaoka_rules::{Color, Move, Size};

use crate::{
    Cause, Error, NodeId, Record, Repair, Tree, Value,
    point::letters,
    settings,
    warning::{Lines, Log},
};

type Reader = fn(&str) -> Result<Vec<Record>, Error>;

/// The reader for text that starts like this, if it is in one of the servers' formats.
pub(crate) fn recognise(start: &str) -> Option<Reader> {
    lines(start).find_map(|(_, line)| {
        let formats = [
            (gib::shows(line), gib::read as Reader),
            (ugf::shows(line), ugf::read),
            (ngf::shows(line), ngf::read),
        ];
        formats.into_iter().find_map(|(shown, reader)| shown.then_some(reader))
    })
}

/// Each line with its offset, trimmed of space and padding.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    text.split_inclusive('\n').scan(0, |offset, line| {
        let start = std::mem::replace(offset, *offset + line.len());
        Some((
            start,
            line.trim_matches(|it: char| it.is_whitespace() || "\0\x1a\u{feff}".contains(it)),
        ))
    })
}

/// A tree that is being filled from the top down.
struct Draft<'a> {
    text: &'a str,
    tree: Tree,
    log: Log,
    size: Size,
    last: NodeId,
    moves: usize,
}

impl<'a> Draft<'a> {
    fn new(text: &'a str, size: Size) -> Self {
        let tree = Tree::with_size(size);
        Self { text, tree, log: Log::default(), size, last: NodeId::ROOT, moves: 0 }
    }

    fn sized(text: &'a str, offset: usize, lines: &str) -> Result<Self, Error> {
        Ok(Self::new(text, settings::size(Value(lines)).map_err(|error| error.at(text, offset))?))
    }

    /// Sets a property of the root, unless the text is blank.
    fn detail(&mut self, name: &str, text: &str) {
        if !text.trim().is_empty() {
            self.tree.set(NodeId::ROOT, name, text.trim());
        }
    }

    /// Adds a move to the main line; `None` is a pass. The point may be off the board.
    fn play(&mut self, color: Color, at: Option<(u8, u8)>) {
        self.last = self.play_after(self.last, color, at);
        self.moves += 1;
    }

    fn play_after(&mut self, parent: NodeId, color: Color, at: Option<(u8, u8)>) -> NodeId {
        let node = self.tree.add_move(parent, self.size, color, Move::Pass);
        if let Some((x, y)) = at.filter(|&at| at != (19, 19) || self.size.width() > 19) {
            self.tree.set(node, &color.letter().to_string(), &letters(x, y));
        }
        node
    }

    /// Places a handicap where Tygem and WBaduk do, which is where GTP does.
    fn handicap(&mut self, offset: usize, stones: &str) -> Result<u16, Error> {
        let placed =
            stones.parse().ok().and_then(|it| Some((it, self.size.fixed_handicap(it).ok()?)));
        let (count, points) =
            placed.ok_or_else(|| self.error(Cause::BadHandicap, offset, stones))?;
        if count >= 2 {
            self.detail("HA", &count.to_string());
            self.tree.set_points(NodeId::ROOT, "AB", self.size, points);
        }
        Ok(count)
    }

    /// Warns of a file that ends before the number of moves that its header gives.
    fn expect_moves(&mut self, offset: usize, promised: &str) {
        if promised.parse().is_ok_and(|promised: usize| promised > self.moves) {
            self.log.note(Repair::MoveCount, offset, promised, &self.moves.to_string());
        }
    }

    /// Refuses an unreadable move, unless it is just the end of the file that cuts it off.
    fn bad_move(&mut self, offset: usize, line: &str) -> Result<(), Error> {
        if self.text[offset..].trim_start().len() > line.len() {
            return Err(self.error(Cause::BadMove, offset, line));
        }
        self.log.note(Repair::CutShort, offset, line, "");
        Ok(())
    }

    fn error(&self, cause: Cause, offset: usize, found: &str) -> Error {
        Error::new(cause, found).at(self.text, offset)
    }

    fn finish(mut self, lines: &mut Lines<'_>) -> Record {
        // The details must read the same once saved. Each reader has given its own warnings.
        crate::sgf::mend_details(&mut self.tree, self.size, &mut Log::default());
        Record { tree: self.tree, warnings: self.log.finish(lines) }
    }
}

/// The date in a text that starts with a year, a month and a day, as SGF writes it.
fn date(text: &str) -> Option<String> {
    let mut numbers = text.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty());
    let first = numbers.next()?;
    let (year, month, day) = match first.len() {
        8 => (&first[..4], &first[4..6], &first[6..]),
        4 => (first, numbers.next()?, numbers.next()?),
        _ => return None,
    };
    Some(format!("{year}-{month:0>2}-{day:0>2}"))
}

/// SGF's result for a sentence in English, Chinese, Japanese or Korean.
fn result(sentence: &str) -> Option<String> {
    let sentence = sentence.to_lowercase();
    let sentence = sentence.split(">>").next().unwrap_or_default();
    let find = |words: &[&str]| words.iter().filter_map(|word| sentence.find(word)).min();
    let black = find(&["black", "黑", "黒", "흑"]).map(|at| (at, Color::Black));
    let white = find(&["white", "白", "백"]).map(|at| (at, Color::White));
    let Some((_, named)) = black.into_iter().chain(white).min() else {
        return find(&["draw", "jigo", "和棋", "무승부"]).map(|_| "0".to_owned());
    };
    let lost = find(&["lose", "lost", "负", "負", "패"]).is_some();
    let won = find(&["win", "won", "胜", "勝", "승"]).is_some();
    let margin = if find(&["resign", "中盘", "中盤", "中押", "不计", "불계"]).is_some() {
        "R".to_owned()
    } else if find(&["time", "时", "時", "시간"]).is_some() {
        "T".to_owned()
    } else {
        crate::komi::number(sentence).map(|points| points.to_string()).unwrap_or_default()
    };
    (won || lost).then(|| format!("{}+{margin}", if won { named } else { !named }.letter()))
}
