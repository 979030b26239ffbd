//! Property names, and what kind of value each takes.

/// What a property's values are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Move,
    Points,
    /// A number, a color or nothing: never free text.
    Plain,
    Text,
    /// Labels, and private properties, which may hold anything.
    Other,
}

#[inline]
pub(crate) fn kind(name: &str) -> Kind {
    match name {
        "B" | "W" => Kind::Move,
        "AB" | "AW" | "AE" | "CR" | "MA" | "SL" | "SQ" | "TR" | "DD" | "VW" | "TB" | "TW" | "L"
        | "M" => Kind::Points,
        "FF" | "GM" | "SZ" | "ST" | "HA" | "KM" | "PL" | "MN" | "BL" | "WL" | "OB" | "OW"
        | "PM" | "AR" | "LN" | "DM" | "GB" | "GW" | "HO" | "UC" | "V" | "BM" | "DO" | "IT"
        | "CA" => Kind::Plain,
        "C" | "GC" | "N" | "PB" | "PW" | "BR" | "WR" | "BT" | "WT" | "GN" | "EV" | "RO" | "PC"
        | "DT" | "RE" | "RU" | "SO" | "US" | "AN" | "CP" | "ON" | "OT" | "TM" | "AP" => Kind::Text,
        _ => Kind::Other,
    }
}

/// Whether a tree may hold a property of this name: a capital letter, then capitals, digits or `_`.
///
/// FF\[4\] allows capitals only, but analysis programs number their private properties.
#[inline]
pub fn is_property_name(name: &str) -> bool {
    name.as_bytes().first().is_some_and(u8::is_ascii_uppercase)
        && name.bytes().all(|byte| matches!(byte, b'A'..=b'Z' | b'0'..=b'9' | b'_'))
}

/// The long names of FF\[1\], for files that do not put the capitals where it did.
const LONG: [(&str, &str); 27] = [
    ("addblack", "AB"),
    ("addempty", "AE"),
    ("addwhite", "AW"),
    ("black", "B"),
    ("blackrank", "BR"),
    ("comment", "C"),
    ("copyright", "CP"),
    ("date", "DT"),
    ("event", "EV"),
    ("fileformat", "FF"),
    ("game", "GM"),
    ("gamecomment", "GC"),
    ("gamename", "GN"),
    ("handicap", "HA"),
    ("komi", "KM"),
    ("label", "LB"),
    ("place", "PC"),
    ("player", "PL"),
    ("playerblack", "PB"),
    ("playerwhite", "PW"),
    ("result", "RE"),
    ("round", "RO"),
    ("rules", "RU"),
    ("size", "SZ"),
    ("source", "SO"),
    ("white", "W"),
    ("whiterank", "WR"),
];

/// The FF\[4\] name for one with lower-case letters: as a rule, its capitals.
pub(crate) fn short_name(written: &str) -> String {
    if let Some((_, short)) = LONG.iter().find(|(long, _)| long.eq_ignore_ascii_case(written)) {
        return (*short).to_owned();
    }
    let capitals: String = written.chars().filter(char::is_ascii_uppercase).collect();
    let whole = written.to_ascii_uppercase();
    let only_whole_is_known = kind(&capitals) == Kind::Other && kind(&whole) != Kind::Other;
    if capitals.is_empty() || only_whole_is_known { whole } else { capitals }
}
