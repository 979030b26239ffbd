//! Looking ahead in SGF text: where a game starts, and which `]` really ends a text.
//!
//! Valid SGF is always read as the specification says. The guesses here only choose between
//! readings of text that is not valid. Each looks a bounded number of properties ahead, or moves on
//! by as much as it looked, so reading stays linear.

use super::names::{Kind, kind};

/// How many properties after a doubtful `]` must be well formed for it to be an end.
const LOOKAHEAD: usize = 8;

#[inline]
pub(super) fn skip_space(text: &[u8], mut at: usize) -> usize {
    while matches!(text.get(at), Some(b' ' | b'\t'..=b'\r')) {
        at += 1;
    }
    at
}

/// The end of the name that starts at `at`; `at` itself if none does.
#[inline]
pub(super) fn name_end(text: &[u8], at: usize) -> usize {
    if !text.get(at).is_some_and(u8::is_ascii_alphabetic) {
        return at;
    }
    at + text[at..].iter().take_while(|&&it| it.is_ascii_alphanumeric() || it == b'_').count()
}

/// The name of the property that starts at `at`, and the position of its `[`.
pub(super) fn property(text: &[u8], at: usize) -> Option<(&str, usize)> {
    let end = name_end(text, at);
    let open = skip_space(text, end);
    let name = str::from_utf8(&text[at.min(end)..end]).ok()?;
    (end > at && text.get(open) == Some(&b'[')).then_some((name, open))
}

/// The first `]` from `at` on that is not escaped.
#[inline]
pub(super) fn closing_bracket(text: &[u8], mut at: usize) -> Option<usize> {
    if let Some([a, b, b']', ..]) = text.get(at..)
        && a.is_ascii_alphanumeric()
        && b.is_ascii_alphanumeric()
    {
        return Some(at + 2);
    }
    loop {
        at += memchr::memchr2(b']', b'\\', text.get(at..)?)?;
        if text[at] == b']' {
            return Some(at);
        }
        at += 2;
    }
}

/// The `(` of the first game from `from` on.
pub(crate) fn game_start(text: &[u8], from: usize) -> Option<usize> {
    let first = skip_space(text, from);
    let mut opens = memchr::memchr_iter(b'(', &text[from..]).map(|open| from + open);
    opens.find(|&open| starts_game(text, open, open == first))
}

/// The next `(` that opens a game and not a variation, for finding one's way out of a broken game.
pub(super) fn root_start(text: &[u8], from: usize) -> Option<usize> {
    const FIRST: [&str; 14] =
        ["GM", "FF", "SZ", "CA", "AP", "PB", "PW", "EV", "GN", "DT", "KM", "RU", "HA", "US"];
    memchr::memchr_iter(b'(', &text[from..]).map(|open| from + open).find(|&open| {
        let node = skip_space(text, open + 1);
        text.get(node) == Some(&b';')
            && property(text, skip_space(text, node + 1))
                .is_some_and(|(name, _)| FIRST.contains(&name))
    })
}

/// Prose has parentheses and winks too, so after other text only a property makes a game.
fn starts_game(text: &[u8], open: usize, follows_no_text: bool) -> bool {
    let next = skip_space(text, open + 1);
    if text.get(next) == Some(&b';') {
        let blank = |byte: &&u8| byte.is_ascii_whitespace() || b";(".contains(byte);
        let first = next + text[next..].iter().take(64).take_while(blank).count();
        let is_wink = !matches!(text.get(first), None | Some(b')' | b';' | b'(' | b'A'..=b'Z'));
        return property(text, first).is_some() || (follows_no_text && !is_wink);
    }
    let Some((name, bracket)) = property(text, next) else { return false };
    let near = &text[..text.len().min(bracket + 256)];
    let second = closing_bracket(near, bracket + 1).map(|close| skip_space(near, close + 1));
    let goes_on =
        second.is_some_and(|at| near.get(at) == Some(&b';') || property(near, at).is_some());
    crate::is_property_name(name) && (follows_no_text || (kind(name) != Kind::Move && goes_on))
}

/// What follows a `]`, past any punctuation.
enum Next<'a> {
    End,
    Value(usize),
    Property(&'a str, usize),
    /// The game's last parenthesis, and other text from this position on.
    Outside(usize),
    Prose,
}

fn next<'a>(text: &'a [u8], close: usize, depth: &mut usize) -> Next<'a> {
    let mut at = skip_space(text, close + 1);
    if text.get(at) == Some(&b'[') {
        return Next::Value(at);
    }
    loop {
        match text.get(at) {
            None => return Next::End,
            Some(b')') if *depth <= 1 => return Next::Outside(at + 1),
            Some(b')') => *depth -= 1,
            Some(b'(') => *depth += 1,
            Some(b';') => {}
            Some(_) => {
                return property(text, at)
                    .map_or(Next::Prose, |(name, at)| Next::Property(name, at));
            }
        }
        at = skip_space(text, at + 1);
    }
}

/// The `]` that ends the text whose first unescaped `]` is `first`. `start` is just past its `[`.
pub(super) fn text_end(text: &[u8], start: usize, first: usize, depth: usize) -> usize {
    let (mut from, mut close, mut previous) = (start, first, None);
    let (mut open, mut previous_matched) = (0_usize, false);
    loop {
        // `C[text] junk ;B[dd]` must not swallow the move.
        let name = ends_in_property(&text[from..close]).map(|at| from + at);
        let before_property = previous.filter(|_| name.is_some());
        let starts_node = name.is_some_and(|at| text[..at].trim_ascii_end().ends_with(b";"));
        if let Some(end) = before_property.filter(|_| starts_node && !previous_matched) {
            return end;
        }
        open = still_open(&text[from..close], open);
        previous_matched = open > 0;
        let resume = match judge(text, close, depth, open > 0) {
            Verdict::End => return before_property.unwrap_or(close),
            Verdict::Inside => close + 1,
            Verdict::InsideUntil(at) => at,
        };
        let Some(later) = closing_bracket(text, resume) else { return close };
        (from, previous, close) = (close, Some(close), later);
    }
}

/// How many `[` are unmatched after `part`, when `open` were before it.
fn still_open(part: &[u8], open: usize) -> usize {
    memchr::memchr2_iter(b'[', b']', part)
        .fold(open, |open, at| if part[at] == b'[' { open + 1 } else { open.saturating_sub(1) })
}

enum Verdict {
    End,
    Inside,
    InsideUntil(usize),
}

fn judge(text: &[u8], mut close: usize, mut depth: usize, mut doubtful: bool) -> Verdict {
    for step in 0..LOOKAHEAD {
        let open = match next(text, close, &mut depth) {
            Next::Prose => return Verdict::Inside,
            Next::Outside(at) if step == 0 || doubtful => {
                return record_goes_on(text, at).map_or(Verdict::End, Verdict::InsideUntil);
            }
            Next::Value(open) if doubtful => open,
            Next::End | Next::Outside(_) | Next::Value(_) => break,
            Next::Property(name, open) => {
                doubtful |= !crate::is_property_name(name);
                // A later text answers for its own brackets.
                if !doubtful || kind(name) == Kind::Text {
                    break;
                }
                open
            }
        };
        let Some(later) = closing_bracket(text, open + 1) else { break };
        close = later;
    }
    Verdict::End
}

/// In what seems to be text after the game: an unmatched `]` with more of the record behind it.
fn record_goes_on(text: &[u8], from: usize) -> Option<usize> {
    let first = skip_space(text, from);
    let mut open = 0_usize;
    for at in memchr::memchr3_iter(b'[', b']', b'(', &text[from..]).map(|at| from + at) {
        match text[at] {
            b'(' if starts_game(text, at, at == first) => return None,
            b'[' => open += 1,
            b']' if open > 0 => open -= 1,
            b']' if text[at - 1] != b'\\' => {
                if matches!(next(text, at, &mut 1), Next::Property(..) | Next::Outside(_)) {
                    return Some(at);
                }
            }
            _ => {}
        }
    }
    None
}

/// If `part` ends like `AB[dd`, a property that lacks only its `]`: where that name starts.
pub(super) fn ends_in_property(part: &[u8]) -> Option<usize> {
    let open = memchr::memrchr2(b'[', b']', part).filter(|&at| part[at] == b'[')?;
    let length = part[..open].iter().rev().take_while(|it| it.is_ascii_uppercase()).count();
    (length > 0).then_some(open - length)
}
