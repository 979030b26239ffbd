//! WBaduk's NGF: a header known by its line numbers, then a `PM` line for each move.

use dvaoka_rules::{Color, Komi};

use super::{Draft, date, lines, result};
use crate::{Cause, Error, NodeId, Record, Repair, komi, warning::Lines};

/// The lines of the usual header. The older one has a line fewer, each marked `GI`.
const HEADER_LINES: usize = 12;

pub(super) fn shows(line: &str) -> bool {
    line.len() == 9 && line.starts_with("PM") && stone(line).is_some()
}

/// `PM`, the move's number in two letters, its color, then its column and row, counted from `B`.
fn stone(line: &str) -> Option<(Color, (u8, u8))> {
    let [_, _, _, _, color, x @ b'A'..=b'Z', y @ b'A'..=b'Z', ..] =
        *line.to_ascii_uppercase().as_bytes()
    else {
        return None;
    };
    let color = match color {
        b'B' => Color::Black,
        b'W' => Color::White,
        _ => return None,
    };
    Some((color, (x.wrapping_sub(b'B'), y.wrapping_sub(b'B'))))
}

pub(super) fn read(text: &str) -> Result<Vec<Record>, Error> {
    let mut header: Vec<_> = lines(text).take_while(|&(_, line)| !shows(line)).collect();
    let body = lines(text).skip(header.len());
    let marked: Vec<_> =
        header.iter().filter_map(|&(at, line)| Some((at, line.strip_prefix("GI")?))).collect();
    let mut draft = if let [.., title, black, white, _, _, day, size, stones, _, komi, moves] =
        marked[..]
    {
        let none = (0, "");
        header = vec![title, size, white, black, none, stones, none, komi, day, none, none, moves];
        describe(text, &header)?
    } else {
        usual_header(text, &mut header)?
    };
    let mut comments = Vec::new();
    let mut in_comment = false;
    for (offset, line) in body {
        if in_comment || line.starts_with("ID") {
            comments.push(line);
            in_comment = !line.ends_with("[EndTxt]");
        } else if line.get(..2).is_some_and(|start| start.eq_ignore_ascii_case("PM")) {
            match stone(line) {
                Some((color, (x, y))) => draft.play(color, draft.size.point(x, y).map(|_| (x, y))),
                None => draft.bad_move(offset, line)?,
            }
        } else if !line.is_empty() && !line.starts_with("GI") {
            draft.log.note(Repair::TextAround, offset, line, "");
        }
    }
    let (offset, promised) = header[HEADER_LINES - 1];
    draft.expect_moves(offset, promised);
    add_comments(&mut draft, &comments.join("\n"));
    Ok(vec![draft.finish(&mut Lines::new(text))])
}

/// Finds the header among other text and blank lines, by which of its lines are numbers.
fn usual_header<'a>(text: &'a str, header: &mut Vec<(usize, &'a str)>) -> Result<Draft<'a>, Error> {
    let is_number = |(_, line): (usize, &str)| line.parse::<u32>().is_ok();
    let fits = |lines: &[(usize, &str)]| [1, 5, 11].iter().all(|&index| is_number(lines[index]));
    let mut padded = header.clone();
    padded.insert(0, (0, ""));
    let mut packed = padded.clone();
    packed.retain(|&(offset, line)| offset == 0 || !line.is_empty());
    let mut windows =
        [&padded, &packed].into_iter().flat_map(|lines| lines.windows(HEADER_LINES).rev());
    let Some(found) = windows.find(|lines| fits(lines)) else {
        let (offset, line) = header.get(1).copied().unwrap_or_default();
        return Err(Error::new(Cause::BadHeader, line).at(text, offset));
    };
    let mut draft = describe(text, found)?;
    if let Some(&(offset, line)) =
        header.iter().find(|&&(at, line)| at < found[0].0 && !line.is_empty())
    {
        draft.log.note(Repair::TextAround, offset, line, "");
    }
    *header = found.to_vec();
    Ok(draft)
}

fn describe<'a>(text: &'a str, header: &[(usize, &str)]) -> Result<Draft<'a>, Error> {
    let line = |index: usize| header[index].1;
    let mut draft = Draft::sized(text, header[1].0, line(1))?;
    for (index, name_key, rank_key) in [(3, "PB", "BR"), (2, "PW", "WR")] {
        let (name, rank) = player(line(index));
        draft.detail(name_key, name);
        draft.detail(rank_key, &rank);
    }
    draft.detail("GN", line(0));
    draft.detail("PC", line(4));
    draft.detail("DT", &date(line(8)).unwrap_or_default());
    draft.detail("RE", &result(line(10)).unwrap_or_else(|| line(10).to_owned()));
    draft.detail("RU", "Korean");
    let stones = draft.handicap(header[5].0, line(5))?;
    // The half point of an even game's komi is left out.
    let half =
        |points: f64| if stones == 0 && points.fract() == 0.0 && points != 0.0 { 0.5 } else { 0.0 };
    match komi::number(line(7)).and_then(|points| Komi::try_from(points + half(points)).ok()) {
        Some(komi) => draft.detail("KM", &komi.to_string()),
        None => draft.log.note(Repair::KomiUnknown, header[7].0, line(7), ""),
    }
    Ok(draft)
}

/// Splits `name   7D*` into the name and `7d`. `DP` marks a professional.
fn player(line: &str) -> (&str, String) {
    let ranked = line.rsplit_once(char::is_whitespace).filter(|(_, rank)| {
        rank.starts_with(|it: char| it.is_ascii_digit())
            || rank.ends_with(['段', '级', '級', '단', '급'])
    });
    let (name, rank) = ranked.unwrap_or((line, ""));
    (name, rank.trim_end_matches('*').to_lowercase().replace("dp", "p"))
}

/// Each comment is `ID…[move] text[EndTxt]`.
fn add_comments(draft: &mut Draft<'_>, text: &str) {
    let nodes: Vec<_> = draft.tree.main_line().map(crate::Node::id).collect();
    let mut comments = std::collections::BTreeMap::<usize, Vec<&str>>::new();
    for comment in text.split("[EndTxt]") {
        let Some((number, words)) = comment.split_once('[').and_then(|it| it.1.split_once(']'))
        else {
            continue;
        };
        comments
            .entry(number.parse().unwrap_or(0).min(nodes.len() - 1))
            .or_default()
            .push(words.trim());
    }
    for (number, parts) in comments {
        draft.tree.set(nodes[number], "C", &parts.join("\n"));
        if number == draft.moves && draft.tree.root().get("RE").is_none() {
            draft.tree.set_all(NodeId::ROOT, "RE", parts.last().and_then(|last| result(last)));
        }
    }
}
