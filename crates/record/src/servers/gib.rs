//! Tygem's GIB: a header of `\[KEY=value\]` between `\HS` and `\HE`, then one command a line.

use std::collections::HashMap;

use dvaoka_rules::{Color, Komi, Size};

use super::{Draft, date, lines, result};
use crate::{Cause, Error, NodeId, Record, Repair, komi, warning::Lines};

pub(super) fn shows(line: &str) -> bool {
    let numbers =
        || line.split_whitespace().skip(1).take_while(|it| it.parse::<u32>().is_ok()).count();
    matches!(line, "\\HS" | "\\GS")
        || line.starts_with("\\[GAME")
        || (line.starts_with("INI ") && numbers() >= 3)
        || (line.starts_with("STO ") && numbers() >= 5)
}

pub(super) fn read(text: &str) -> Result<Vec<Record>, Error> {
    let mut starts: Vec<_> =
        lines(text).filter(|&(_, line)| line == "\\HS").map(|it| it.0).skip(1).collect();
    starts.insert(0, 0);
    starts.push(text.len());
    let mut counter = Lines::new(text);
    starts.windows(2).map(|ends| Ok(game(text, ends[0], ends[1])?.finish(&mut counter))).collect()
}

fn game(text: &str, start: usize, end: usize) -> Result<Draft<'_>, Error> {
    let part = &text[start..end];
    let header = Header::new(part);
    let mut draft = Draft::new(text, Size::STANDARD);
    header.describe(&mut draft, start);
    let mut turn = Color::Black;
    let (mut opened, mut closed) = (false, false);
    for (offset, line) in lines(part) {
        let offset = start + offset;
        let words: Vec<_> = line.split_whitespace().take(6).collect();
        match words[..] {
            ["\\GS"] => opened = true,
            ["\\GE"] => {
                closed = true;
                break;
            }
            ["INI", _, _, stones, ..] if draft.moves == 0 => {
                let placed = draft.handicap(offset, stones)?;
                turn = if placed >= 2 { Color::White } else { Color::Black };
            }
            ["STO", ..] => match stone(&words) {
                Some((color, at)) => {
                    draft.play(color, Some(at));
                    turn = !color;
                }
                None => draft.bad_move(offset, line)?,
            },
            ["SKI", ..] => {
                draft.play(turn, None);
                turn = !turn;
            }
            _ => {}
        }
    }
    if opened && !closed {
        draft.log.note(Repair::Missing, start + part.trim_end().len(), "", "\\GE");
    }
    if !opened && draft.moves == 0 && header.fields.is_empty() && draft.tree.detail("HA").is_none()
    {
        return Err(Cause::NotARecord.into());
    }
    Ok(draft)
}

fn stone(words: &[&str]) -> Option<(Color, (u8, u8))> {
    let [_, _, _, color, x, y] = *words else { return None };
    let color = match color {
        "1" => Color::Black,
        "2" => Color::White,
        _ => return None,
    };
    let line = |word: &str| word.parse().ok().filter(|&line| line < 26);
    Some((color, line(x).zip(line(y))?))
}

/// The header's fields, with the `KEY:value` pairs inside the compound ones.
struct Header<'a> {
    fields: HashMap<&'a str, &'a str>,
    /// `GAMETAG`, whose items are one letter and a value. Newer clients write little else.
    tag: &'a str,
}

impl<'a> Header<'a> {
    fn new(text: &'a str) -> Self {
        let pairs =
            text.split("\\[").skip(1).filter_map(|it| it.split_once("\\]")?.0.split_once('='));
        let mut fields = HashMap::new();
        for (key, value) in pairs {
            fields.insert(key, value.trim());
            if key.contains("INFO") {
                fields.extend(value.split(',').filter_map(|pair| pair.trim().split_once(':')));
            }
        }
        Self { tag: fields.get("GAMETAG").unwrap_or(&""), fields }
    }

    /// The first of these fields that is not empty; a single letter is looked up in the tag.
    fn get(&self, keys: &[&str]) -> Option<&'a str> {
        keys.iter().find_map(|key| {
            let tagged = || self.tag.split(',').find_map(|item| item.trim().strip_prefix(key));
            let value = if key.len() == 1 { tagged() } else { self.fields.get(key).copied() };
            value.filter(|value| !value.is_empty())
        })
    }

    fn number(&self, keys: &[&str]) -> Option<f64> {
        self.get(keys).and_then(komi::number)
    }

    fn describe(&self, draft: &mut Draft<'_>, offset: usize) {
        let players = [
            ("PB", "BR", "GAMEBLACKNAME", "BID", "BLV"),
            ("PW", "WR", "GAMEWHITENAME", "WID", "WLV"),
        ];
        for (name_key, rank_key, full, id, level) in players {
            let full = self.get(&[full, id]).unwrap_or_default();
            let ranked = full.strip_suffix(')').and_then(|it| it.rsplit_once('('));
            let (name, written) = ranked.unwrap_or((full, ""));
            draft.detail(name_key, name);
            let level = self.get(&[level]).and_then(|level| rank(level.parse().ok()?));
            draft.detail(rank_key, level.as_deref().unwrap_or(written));
        }
        // Tygem counts territory on all its servers.
        draft.detail("RU", "Korean");
        // `GONGJE` is komi in tenths of a point; `DUM` is what White gives Black, in points.
        if let Some(tenths) = self.number(&["GAMEGONGJE", "GONGJE", "G"]) {
            let points = tenths / 10.0
                - self.number(&["GAMEDUM", "DUM", "D"]).filter(|_| tenths == 0.0).unwrap_or(0.0);
            match Komi::try_from(points) {
                Ok(komi) => draft.detail("KM", &komi.to_string()),
                Err(_) => draft.log.note(Repair::KomiUnknown, offset, &points.to_string(), ""),
            }
        }
        let texts = [
            ("GN", ["GAMENAME", "GNAME"]),
            ("PC", ["GAMEPLACE", "GPLC"]),
            ("GC", ["GAMECOMMENT", "GCMT"]),
        ];
        for (name, keys) in texts {
            draft.detail(name, self.get(&keys).unwrap_or_default());
        }
        draft.detail(
            "DT",
            &self.get(&["GDATE", "GAMEDATE", "C"]).and_then(date).unwrap_or_default(),
        );
        draft.detail("RE", &self.result().unwrap_or_default());
        let clock: Vec<_> = self.get(&["T"]).unwrap_or_default().split('-').collect();
        if let [seconds, periods, main] = clock[..] {
            draft.tree.set(NodeId::ROOT, "TM", main);
            if periods != "0" {
                draft.detail("OT", &format!("{periods}x{seconds} byo-yomi"));
            }
        }
    }

    fn result(&self) -> Option<String> {
        let margin = self.number(&["ZIPSU", "Z"]).filter(|&tenths| tenths > 0.0);
        let margin = margin.map(|tenths| (tenths / 10.0).to_string()).unwrap_or_default();
        Some(match self.get(&["GRLT", "W"]).unwrap_or_default() {
            "0" => format!("B+{margin}"),
            "1" => format!("W+{margin}"),
            "3" => "B+R".to_owned(),
            "4" => "W+R".to_owned(),
            "5" => "B+F".to_owned(),
            "6" => "W+F".to_owned(),
            "7" => "B+T".to_owned(),
            "8" => "W+T".to_owned(),
            _ => return result(self.get(&["GAMERESULT"])?),
        })
    }
}

/// Levels count up from 18 kyu, through 9 dan, to the professional ranks.
fn rank(level: u8) -> Option<String> {
    match level {
        0..18 => Some(format!("{}k", 18 - level)),
        18..27 => Some(format!("{}d", level - 17)),
        27..36 => Some(format!("{}p", level - 26)),
        _ => None,
    }
}
