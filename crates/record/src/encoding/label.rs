//! What a file says about its own encoding.

use std::ops::Range;

use encoding_rs::{Encoding, GB18030, GBK, KOI8_R, KOI8_U, REPLACEMENT, X_USER_DEFINED};
use memchr::memmem;

/// SGF's `CA[…]`, or UGF's `Lang=…`.
pub(super) struct Label {
    pub offset: usize,
    pub name: String,
    pub encoding: Option<&'static Encoding>,
}

/// The encoding of a name, as the web or as Windows and Java spell it.
pub(super) fn encoding(name: &str) -> Option<&'static Encoding> {
    let bare = name.to_ascii_lowercase().replace(['-', '_', ' '], "");
    let page = ["cp", "windows", "win", "ms"].iter().find_map(|prefix| bare.strip_prefix(prefix));
    let label = match page.unwrap_or(&bare) {
        "932" | "sjis" | "shiftjis" | "jp" => "shift_jis".to_owned(),
        "936" | "gb" | "euccn" => "gbk".to_owned(),
        "949" | "uhc" | "euckr" | "ks" => "euc-kr".to_owned(),
        "950" => "big5".to_owned(),
        "eucjp" | "euc" => "euc-jp".to_owned(),
        "jis" | "iso2022jp" => "iso-2022-jp".to_owned(),
        "koi8u" | "koi8ru" => "koi8-u".to_owned(),
        "koi8r" => "koi8-r".to_owned(),
        "65001" | "utf8bom" | "utf8sig" => "utf-8".to_owned(),
        "utf16" | "utf16le" => "utf-16le".to_owned(),
        "utf16be" => "utf-16be".to_owned(),
        page if page.starts_with("125") => format!("windows-{page}"),
        _ => bare.clone(),
    };
    let known =
        Encoding::for_label(name.as_bytes()).or_else(|| Encoding::for_label(label.as_bytes()));
    known.filter(|&encoding| encoding != REPLACEMENT && encoding != X_USER_DEFINED)
}

/// Whether two encodings differ so little that naming one for the other is no mistake.
pub(super) fn is_same(a: &'static Encoding, b: &'static Encoding) -> bool {
    a == b || [[GBK, GB18030], [KOI8_R, KOI8_U]].iter().any(|it| it.contains(&a) && it.contains(&b))
}

/// Cuts a collection wherever a game names another encoding than the game before.
pub(super) fn parts(bytes: &[u8]) -> Vec<(Range<usize>, Option<Label>)> {
    let mut parts = vec![(0..bytes.len(), None::<Label>)];
    let mut searched = 0;
    // In a file that is all UTF-8, a later label is stale, or is quoted in a comment.
    let is_uniform = str::from_utf8(bytes).is_ok();
    for label in labels(bytes, b"CA[", b']').take(if is_uniform { 1 } else { usize::MAX }) {
        let game = memmem::rfind(&bytes[searched..label.offset], b"(;").map(|at| searched + at);
        searched = label.offset;
        let Some((range, last)) = parts.last_mut() else { continue };
        match (last.as_ref(), game) {
            (None, _) => *last = Some(label),
            (Some(last), Some(game)) if last.encoding != label.encoding => {
                range.end = game;
                parts.push((game..bytes.len(), Some(label)));
            }
            _ => {}
        }
    }
    if let [(_, label @ None)] = &mut parts[..] {
        *label = labels(bytes, b"Lang=", b'\n').find(|label| label.encoding.is_some());
    }
    parts
}

fn labels<'a>(bytes: &'a [u8], key: &'static [u8], end: u8) -> impl Iterator<Item = Label> + 'a {
    memmem::find_iter(bytes, key).filter_map(move |offset| {
        let is_whole_name = offset == 0 || !bytes[offset - 1].is_ascii_alphabetic();
        let rest = &bytes[offset + key.len()..];
        let length = rest.iter().take(40).position(|&byte| byte == end || byte == b'\r')?;
        let name = str::from_utf8(&rest[..length]).ok()?.trim().to_owned();
        (is_whole_name && !name.is_empty()).then(|| Label {
            offset,
            encoding: encoding(&name),
            name,
        })
    })
}
