//! Repairs to a game's size, komi, rules and handicap.

use dvaoka_rules::{Color, Komi, RuleSet, Size};

use crate::{
    Cause, Error, Node, NodeId, Repair, Tree, Value, komi,
    rules::{self, Fit},
    rules_name, settings,
    warning::Log,
};

/// Reads the board's size, and leaves it in the root as FF\[4\] writes it.
pub(super) fn size(tree: &mut Tree, text: &str, log: &mut Log) -> Result<Size, Error> {
    let before_play = |node: &Node<'_>| node.parent().is_none_or(|it| it.played().is_none());
    let holder = tree.main_line().take_while(before_play).find(|node| node.get("SZ").is_some());
    let Some(node) = holder else {
        return Ok(Size::STANDARD);
    };
    let (id, offset) = (node.id(), node.offset("SZ"));
    let found = node.values("SZ").map(Value::raw).collect::<Vec<_>>().join("][");
    let sizes: Result<Vec<_>, _> = node.values("SZ").map(settings::size).collect();
    let sizes = sizes.map_err(|error| error.at(text, offset))?;
    let size = sizes[0];
    if sizes.iter().any(|&other| other != size) {
        return Err(Error::new(Cause::Contradiction, &format!("SZ[{found}]")).at(text, offset));
    }
    let used = settings::size_name(size.width(), size.height());
    if found != used || id != NodeId::ROOT {
        log.note(Repair::Value, offset, &format!("SZ[{found}]"), &format!("SZ[{used}]"));
        tree.set_all(id, "SZ", [""; 0]);
        tree.set(NodeId::ROOT, "SZ", &used);
    }
    Ok(size)
}

pub(crate) fn details(tree: &mut Tree, size: Size, log: &mut Log) {
    let root = tree.root();
    let programs = || root.values("AP").map(Value::raw);
    // Older Fox files are signed as GNU Go, and give themselves away by an empty game name.
    let is_fox = programs().any(|name| name.contains("foxwq"))
        || (programs().eq(["GNU Go:3.8"]) && root.get("GN") == Some(Value("")));
    let is_old = root.get("FF").is_none_or(|format| format.raw().trim() != "4");
    let rules = rules(tree, log);
    let stones = handicap(tree, size, is_fox, log);
    komi(tree, is_fox, (stones == 0).then_some(rules), log);
    if is_old && tree.may_have("VW") {
        old_views(tree, size);
    }
}

fn rules(tree: &mut Tree, log: &mut Log) -> RuleSet {
    rules::restore_basic(tree);
    let Some((node, offset, found)) = find(tree, "RU") else { return RuleSet::Basic };
    let Some((rules, fit)) = rules::read(&found) else {
        log.note(Repair::RulesUnknown, offset, &found, "");
        return RuleSet::Basic;
    };
    let used = rules_name(rules.set);
    if fit == Fit::Nearest {
        log.note(Repair::RulesNearest, offset, &found, used);
    } else if fit == Fit::Named && !found.eq_ignore_ascii_case(used) {
        log.note(Repair::Value, offset, &format!("RU[{found}]"), &format!("RU[{used}]"));
        tree.set(node, "RU", used);
    }
    rules.set
}

/// `even` gives the rules of a game without a handicap.
fn komi(tree: &mut Tree, is_fox: bool, even: Option<RuleSet>, log: &mut Log) {
    // Cyberoro and the Nihon Ki-in put komi in the root's `KO`, which otherwise has no value.
    let theirs =
        || find(tree, "KO").filter(|&(node, ..)| node == NodeId::ROOT).map(|it| ("KO", it));
    let Some((name, (node, offset, found))) = find(tree, "KM").map(|it| ("KM", it)).or_else(theirs)
    else {
        return;
    };
    let number = komi::number(&found);
    let used = if let Some(rules) = even.filter(|_| is_fox && found == "0") {
        let usual = if rules == RuleSet::Basic { RuleSet::Japanese } else { rules }.komi();
        log.note(Repair::KomiAssumed, offset, &found, &usual.to_string());
        usual
    } else if let Some(points) = number.and_then(|number| komi::from_other_units(number, is_fox)) {
        log.note(Repair::KomiUnits, offset, &found, &points.to_string());
        points
    } else if let Some(points) = number.and_then(|number| Komi::try_from(number).ok()) {
        if name == "KM" && found.parse() == Ok(points.points()) {
            return;
        }
        log.note(Repair::Value, offset, &format!("{name}[{found}]"), &format!("KM[{points}]"));
        points
    } else {
        return log.note(Repair::KomiUnknown, offset, &found, "");
    };
    // A bare 0 from Fox would be taken for a missing komi the next time.
    let used = if is_fox && used.halves() == 0 { "0.0".to_owned() } else { used.to_string() };
    tree.set(node, "KM", &used);
}

/// Returns the handicap. SGF's `HA` places no stones, but Fox and Cyberoro leave them out.
fn handicap(tree: &mut Tree, size: Size, is_fox: bool, log: &mut Log) -> u16 {
    let theirs = || tree.root().get("HD").and_then(|_| find(tree, "HD")).map(|it| ("HD", it));
    let Some((name, (node, offset, found))) = find(tree, "HA").map(|it| ("HA", it)).or_else(theirs)
    else {
        return 0;
    };
    let stones = komi::number(&found).map_or(0, |number| number as u16);
    if stones >= 2 && (name != "HA" || found.parse() != Ok(stones)) {
        log.note(Repair::Value, offset, &format!("{name}[{found}]"), &format!("HA[{stones}]"));
        tree.set(node, "HA", &stones.to_string());
    }
    let first = tree.main_line().find(|node| node.get("AB").is_some() || node.played().is_some());
    let bare = first.filter(|node| node.get("AB").is_none()).and_then(Node::played);
    if stones >= 2 && bare.is_some_and(|(color, _)| color == Color::White) {
        match size.fixed_handicap(stones) {
            Ok(points) if is_fox || name == "HD" => {
                tree.set_points(NodeId::ROOT, "AB", size, points);
                log.note(Repair::HandicapPlaced, offset, &stones.to_string(), "");
            }
            _ => log.note(Repair::HandicapMissing, offset, &stones.to_string(), ""),
        }
    }
    stones
}

/// Before FF\[4\], the two points of `VW` were the corners of a rectangle.
fn old_views(tree: &mut Tree, size: Size) {
    for node in tree.ids().filter(|&node| tree.entries(node).len() > 1).collect::<Vec<_>>() {
        let corners: Vec<_> = tree.node(node).values("VW").collect();
        if let [from, to] = corners[..]
            && from.point(size).and(to.point(size)).is_some()
        {
            tree.set(node, "VW", &format!("{}:{}", from.raw(), to.raw()));
        }
    }
}

/// The node, offset and text of a detail that is not blank.
fn find(tree: &Tree, name: &str) -> Option<(NodeId, usize, String)> {
    let node = tree.detail_node(name)?;
    let text = Some(node.get(name)?.line()).filter(|text| !text.is_empty())?;
    Some((node.id(), node.offset(name), text))
}
