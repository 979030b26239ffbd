//! The details of a game that a player may change: names, date, result, komi and rules.

use std::collections::BTreeMap;

use dvaoka_record::{Node, Tree, rules_name};
use dvaoka_rules::{Komi, RuleSet, Rules};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{change::Write, edit::merge, text_of};
use crate::{Error, Result};

const NAMES: [&str; 12] = ["PB", "BR", "PW", "WR", "GN", "EV", "DT", "PC", "RE", "KM", "RU", "GC"];

/// A larger number in a record is taken for a server's own units.
const MAX_KOMI: f64 = 200.0;

/// Texts by their names in SGF, such as `PB`. `RU` is a name such as `new-zealand` if it is just
/// that rule set, and otherwise what the record says.
#[derive(Serialize, Deserialize, TS, ToSchema)]
pub struct Details(#[ts(type = "Record<string, string>")] BTreeMap<String, String>);

/// The node that holds a detail, which may be anywhere on the main line.
fn holder<'a>(tree: &'a Tree, name: &str) -> Node<'a> {
    tree.main_line().find(|node| node.get(name).is_some()).unwrap_or(tree.root())
}

pub fn of(tree: &Tree) -> Details {
    let text = |name: &str| text_of(holder(tree, name), name).trim().to_owned();
    let mut details: BTreeMap<_, _> = NAMES.map(|name| (name.to_owned(), text(name))).into();
    let stated = tree.settings().ok().and_then(|settings| settings.stated_rules);
    let is_named = |set| text("RU").eq_ignore_ascii_case(rules_name(set));
    if let Some(Rules { set, .. }) = stated.filter(|rules| is_named(rules.set)) {
        details.insert("RU".into(), set.name().into());
    }
    Details(details)
}

pub fn change(tree: &Tree, was: &Details, now: &Details) -> Result<Vec<Write>> {
    let mut writes = Vec::new();
    for name in NAMES {
        let before = was.0.get(name).map_or("", |text| text.trim());
        let Some(text) = now.0.get(name).map(|text| text.trim()).filter(|&text| text != before)
        else {
            continue;
        };
        let node = holder(tree, name);
        let text = match name {
            "GC" => merge(text_of(node, name).trim(), before, text),
            "KM" if !text.is_empty() => komi(text)?,
            "RU" => text.parse::<RuleSet>().map_or(text, |set| rules_name(set)).into(),
            _ => text.into(),
        };
        writes.push(Write::text(node.id().index(), name, &text));
    }
    Ok(writes)
}

fn komi(text: &str) -> Result<String> {
    let komi = text.parse::<Komi>().ok();
    let komi = komi.filter(|komi| komi.points().abs() <= MAX_KOMI);
    let refusal = || Error::refused("bad_komi", sentence!("study-bad-komi", limit = MAX_KOMI));
    // In a record from Fox, a bare 0 means that komi was left out.
    komi.map(|komi| if komi.halves() == 0 { "0.0".into() } else { komi.to_string() })
        .ok_or_else(refusal)
}
