//! The Smart Game Format, FF\[1\] to FF\[4\].

mod header;
mod names;
mod parse;
mod scan;
mod tidy;
mod write;

pub(crate) use header::details as mend_details;
pub use names::is_property_name;
pub(crate) use scan::game_start;

use crate::{
    Cause, Error, Record, Repair,
    warning::{Lines, Log},
};

/// Where the first game starts, allowing for a file that has lost its first parenthesis.
pub(crate) fn first_game(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    let first = scan::skip_space(bytes, 0);
    if node_follows(bytes, first) { Some(first) } else { game_start(bytes, 0) }
}

/// Reads every game from `first` on.
pub(crate) fn read(text: &str, first: usize) -> Result<Vec<Record>, Error> {
    let mut records = Vec::new();
    let mut lines = Lines::new(text);
    let mut split = false;
    let mut next = Some(first);
    while let Some(start) = next {
        let parse::Parsed { mut tree, mut log, end, holds_other_games } =
            parse::game(text, start, split)?;
        if holds_other_games {
            split = true;
            continue;
        }
        tidy::tidy(&mut tree, text, &mut log)?;
        next = game_start(text.as_bytes(), end);
        if start == first {
            note_outside(text, 0, first, &mut log);
        }
        check_gap(text, end, next, &mut log)?;
        records.push(Record { tree, warnings: log.finish(&mut lines) });
    }
    Ok(records)
}

/// The game that the text starts with, and where the next one starts. `split` is kept between games.
pub(crate) fn read_first(text: &str, split: &mut bool) -> (Result<Record, Error>, Option<usize>) {
    let mut parsed = parse::game(text, 0, *split);
    if !*split && !parsed.as_ref().is_ok_and(|parsed| !parsed.holds_other_games) {
        *split = true;
        parsed = parse::game(text, 0, true);
    }
    match parsed {
        Ok(parse::Parsed { mut tree, mut log, end, .. }) => {
            let next = game_start(text.as_bytes(), end);
            let checked = tidy::tidy(&mut tree, text, &mut log)
                .and_then(|()| check_gap(text, end, next, &mut log));
            (checked.map(|()| Record { tree, warnings: log.finish(&mut Lines::new(text)) }), next)
        }
        Err(error) => (Err(error), scan::root_start(text.as_bytes(), 1)),
    }
}

/// Looks at what stands between a game's end and the next game.
fn check_gap(text: &str, end: usize, next: Option<usize>, log: &mut Log) -> Result<(), Error> {
    let gap_end = next.unwrap_or(text.len());
    let blank = |it: char| it == ')' || it.is_ascii_whitespace();
    let rest = gap_end - text[end..gap_end].trim_start_matches(blank).len();
    if node_follows(text.as_bytes(), rest) {
        return Err(Error::new(Cause::MovesAfterEnd, &text[rest..]).at(text, rest));
    }
    note_outside(text, end, gap_end, log);
    Ok(())
}

fn node_follows(text: &[u8], at: usize) -> bool {
    text.get(at) == Some(&b';') && scan::property(text, scan::skip_space(text, at + 1)).is_some()
}

fn note_outside(text: &str, start: usize, end: usize, log: &mut Log) {
    let outside = text[start..end].trim_start();
    if !is_blank(outside) {
        log.note(Repair::TextAround, end - outside.len(), outside, "");
    }
}

/// Whether there is only space and padding: NULs, DOS's end-of-file mark, a stray byte-order mark.
pub(crate) fn is_blank(text: &str) -> bool {
    text.chars().all(|it| it.is_whitespace() || matches!(it, '\0' | '\x1a' | '\u{feff}'))
}
