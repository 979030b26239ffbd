//! Pandanet's UGF and UGI: `[Section]`s of comma-separated lines.

use std::collections::{BTreeMap, HashMap};

use dvaoka_rules::{Color, Komi};

use super::{Draft, date, lines};
use crate::{
    Cause, Error, Node, NodeId, Record, Repair, komi, point::letters, rules::Fit, rules_name,
    warning::Lines,
};

type Line<'a> = (usize, &'a str);

const SECTIONS: [&str; 9] = [
    "header",
    "remote",
    "files",
    "data",
    "figure",
    "comment",
    "messageline",
    "reviewnode",
    "reviewcomment",
];

pub(super) fn shows(line: &str) -> bool {
    line.eq_ignore_ascii_case("[Header]")
}

pub(super) fn read(text: &str) -> Result<Vec<Record>, Error> {
    let mut games: Vec<HashMap<&str, Vec<Line<'_>>>> = Vec::new();
    let mut section = "";
    for (offset, line) in lines(text) {
        let title =
            line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or_default();
        if let Some(known) = SECTIONS.iter().find(|known| known.eq_ignore_ascii_case(title)) {
            section = known;
            games.extend(shows(line).then(HashMap::new));
        } else if let Some(game) = games.last_mut() {
            game.entry(section).or_default().push((offset, line));
        }
    }
    let mut counter = Lines::new(text);
    games.iter().map(|sections| Ok(game(text, sections)?.finish(&mut counter))).collect()
}

fn game<'a>(text: &'a str, sections: &HashMap<&str, Vec<Line<'a>>>) -> Result<Draft<'a>, Error> {
    let section = |name| sections.get(name).map_or(&[][..], Vec::as_slice);
    let pair = |&(at, line): &Line<'a>| {
        line.split_once('=').map(|(key, value)| (key.trim().to_lowercase(), (at, value.trim())))
    };
    let header: HashMap<_, _> = section("header").iter().filter_map(pair).collect();
    let field = |key: &str| header.get(key).copied().unwrap_or_default();
    if header.is_empty() && section("data").is_empty() {
        return Err(Cause::NotARecord.into());
    }
    let mut draft = Draft::sized(text, field("size").0, field("size").1)?;
    describe(&mut draft, &field);
    let (offset, cipher) = field("crypt");
    let from_bottom = field("coordinatetype").1.eq_ignore_ascii_case("IGS");
    moves(&mut draft, section("data"), from_bottom).map_err(|error| {
        match cipher.bytes().next() {
            None | Some(b'0') => error,
            Some(_) => draft.error(Cause::Encrypted, offset, cipher),
        }
    })?;
    draft.expect_moves(field("moves").0, field("moves").1);
    let main: Vec<_> = draft.tree.main_line().map(Node::id).collect();
    let mut comments = Comments::new();
    figures(&mut draft, section("figure"), &main, &mut comments);
    let reviewed = review(&mut draft, section("reviewnode"))?;
    let mut node = NodeId::ROOT;
    for &(_, line) in section("reviewcomment") {
        match line.strip_prefix(".Comment,") {
            Some(number) => node = reviewed.get(number).copied().unwrap_or(draft.last),
            None => comment(&mut comments, node, line),
        }
    }
    for &(_, line) in section("comment") {
        comment(&mut comments, NodeId::ROOT, line);
    }
    for (node, lines) in comments.into_values() {
        let text = lines.join("\n");
        draft.tree.set_all(node, "C", Some(text.trim()).filter(|text| !text.is_empty()));
    }
    Ok(draft)
}

type Comments<'a> = BTreeMap<usize, (NodeId, Vec<&'a str>)>;

fn comment<'a>(comments: &mut Comments<'a>, node: NodeId, line: &'a str) {
    comments.entry(node.index()).or_insert((node, Vec::new())).1.push(line);
}

fn describe<'a>(draft: &mut Draft<'_>, field: &impl Fn(&str) -> Line<'a>) {
    let part =
        |key: &str, index: usize| field(key).1.split(',').nth(index).unwrap_or_default().trim();
    for (keys, name, rank) in
        [(["playerb", "bmemb1"], "PB", "BR"), (["playerw", "wmemb1"], "PW", "WR")]
    {
        let key = if part(keys[0], 0).is_empty() { keys[1] } else { keys[0] };
        draft.detail(name, part(key, 0));
        draft.detail(rank, part(key, 1));
    }
    let texts = [
        ("GN", "title"),
        ("PC", "place"),
        ("CP", "copyright"),
        ("US", "writer"),
        ("GC", "comment"),
        ("AN", "commentator"),
    ];
    for (name, key) in texts {
        draft.detail(name, field(key).1.trim_matches(','));
    }
    draft.detail("DT", &date(field("date").1).unwrap_or_default());
    let (offset, rules) = field("rule");
    let mut name = rules;
    match crate::rules::read(rules).map(|(known, fit)| (rules_name(known.set), fit)) {
        Some((used, Fit::Nearest)) => draft.log.note(Repair::RulesNearest, offset, rules, used),
        Some((used, _)) => name = used,
        None if rules.is_empty() => {}
        None => draft.log.note(Repair::RulesUnknown, offset, rules, ""),
    }
    draft.detail("RU", name);
    let (offset, handicap) = field("hdcp");
    let (stones, points) = handicap.split_once(',').unwrap_or((handicap, ""));
    if stones.trim().parse().is_ok_and(|stones: u16| stones >= 2) {
        draft.detail("HA", stones);
    }
    let read = |number| komi::from_other_units(number, false).or(Komi::try_from(number).ok());
    match komi::number(points).and_then(read) {
        Some(komi) => draft.detail("KM", &komi.to_string()),
        None if points.is_empty() => {}
        None => draft.log.note(Repair::KomiUnknown, offset, points, ""),
    }
    let margin = match part("winner", 1) {
        "C" | "R" => "R".to_owned(),
        way @ ("T" | "F") => way.to_owned(),
        points => {
            komi::number(points).filter(|&it| it > 0.0).map(|it| it.to_string()).unwrap_or_default()
        }
    };
    match part("winner", 0) {
        winner @ ("B" | "W") => draft.detail("RE", &format!("{winner}+{margin}")),
        "D" => draft.detail("RE", "0"),
        _ => {}
    }
}

/// Each line is a point, a color, the move's number and the seconds taken. Number 0 is a set-up stone.
fn moves(draft: &mut Draft<'_>, data: &[Line<'_>], from_bottom: bool) -> Result<(), Error> {
    let (mut black, mut white) = (Vec::new(), Vec::new());
    let height = draft.size.height();
    for &(offset, line) in data.iter().filter(|(_, line)| !line.is_empty()) {
        let upper = line.to_ascii_uppercase();
        let words: Vec<_> = upper.split(',').take(3).map(|word| word.trim().as_bytes()).collect();
        let [&[x @ b'A'..=b'Z', y @ b'A'..=b'Z'], &[color @ (b'B' | b'W' | b'M'), ..], number] =
            words[..]
        else {
            if line.contains(',') || draft.moves == 0 {
                draft.bad_move(offset, line)?;
            } else {
                draft.log.note(Repair::TextAround, offset, line, "");
            }
            continue;
        };
        let (x, y) = (x - b'A', y - b'A');
        let at = draft.size.point(x, y).map(|_| (x, if from_bottom { height - 1 - y } else { y }));
        match color {
            b'M' => draft.log.note(Repair::TextInside, offset, line, ""),
            b'B' if number == b"0" && draft.moves == 0 => black.extend(at),
            b'W' if number == b"0" && draft.moves == 0 => white.extend(at),
            _ => draft.play(if color == b'B' { Color::Black } else { Color::White }, at),
        }
    }
    for (name, stones) in [("AB", black), ("AW", white)] {
        draft.tree.set_all(NodeId::ROOT, name, stones.into_iter().map(|(x, y)| letters(x, y)));
    }
    Ok(())
}

/// `.Text,N` to `.EndText` is the comment on move N. `.Fig` to `.EndFig` is a diagram beside the game.
fn figures<'a>(
    draft: &mut Draft<'_>,
    lines: &[Line<'a>],
    main: &[NodeId],
    comments: &mut Comments<'a>,
) {
    let mut node = NodeId::ROOT;
    let mut in_figure = false;
    for &(offset, line) in lines {
        let mut words = line.split(',').map(str::trim);
        let keyword = words.next().unwrap_or_default().to_lowercase();
        let numbered = words.next().and_then(|number| number.parse::<usize>().ok());
        match &*keyword {
            ".text" | ".fig" if !in_figure => {
                node = main[numbered.unwrap_or(0).min(main.len() - 1)];
                in_figure = keyword == ".fig";
                if in_figure {
                    draft.log.note(Repair::KeptAsText, offset, line, "");
                }
            }
            ".endfig" => in_figure = false,
            ".text" | ".endtext" => {}
            _ => comment(comments, node, line),
        }
    }
}

/// Adds a review's variations, and returns the node that each of its numbers names.
///
/// A review repeats the game. A `VARIATION` block is an alternative to the node before it.
fn review<'a>(
    draft: &mut Draft<'_>,
    lines: &[Line<'a>],
) -> Result<HashMap<&'a str, NodeId>, Error> {
    let mut named = HashMap::new();
    let mut node = NodeId::ROOT;
    let mut forks = Vec::new();
    for &(offset, line) in lines {
        let words: Vec<_> = line.split(',').take(5).map(str::trim).collect();
        match words[..] {
            ["VARIATION", ..] => {
                forks.push(node);
                node = draft.tree.node(node).parent().map_or(node, Node::id);
            }
            ["VARIATIONEND", ..] => node = forks.pop().unwrap_or(node),
            ["NODE", number, color @ ("1" | "2"), x, y] => {
                let color = if color == "1" { Color::Black } else { Color::White };
                let index = |word: &str| word.parse::<u8>().ok().map(|line| line.wrapping_sub(1));
                let Some((x, y)) = index(x).zip(index(y)) else {
                    draft.bad_move(offset, line)?;
                    continue;
                };
                let at = draft.size.point(x, y);
                let is_same = |child: &Node<'_>| {
                    child
                        .played()
                        .is_some_and(|(mover, to)| mover == color && to.point(draft.size) == at)
                };
                let known = draft.tree.node(node).first_child().filter(is_same).map(Node::id);
                node = known.unwrap_or_else(|| draft.play_after(node, color, at.map(|_| (x, y))));
                named.insert(number, node);
            }
            ["NODE", number, ..] => drop(named.insert(number, node)),
            _ => {}
        }
    }
    Ok(named)
}
