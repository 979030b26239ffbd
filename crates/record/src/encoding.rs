//! From bytes to text. This comes before any parsing, because a Shift-JIS, GBK or Big5 character can
//! end in the byte for `\` or `]`.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use crate::{Cause, Error, Repair, Warning, warning::Lines};

/// Decodes a file, and says how. The caller's `name` comes first, then a byte-order mark, then `CA`,
/// and last `chardetng`.
pub(crate) fn decode<'a>(
    bytes: &'a [u8],
    name: Option<&str>,
) -> Result<(Cow<'a, str>, Vec<Warning>), Error> {
    let known = |name| named(name).ok_or_else(|| Error::new(Cause::UnknownEncoding, name));
    let (encoding, repair, found) = match (name, Encoding::for_bom(bytes)) {
        (Some(name), _) => (known(name)?, Repair::Encoding, ""),
        (None, Some((marked, _))) => (marked, Repair::ByteOrderMark, ""),
        // Text that was pasted or converted keeps a stale `CA`.
        (None, None) if is_utf8(bytes) => (UTF_8, Repair::Encoding, ""),
        (None, None) => declared_or_detected(bytes),
    };
    let (text, damaged) = encoding.decode_with_bom_removal(bytes);
    let note = |repair, offset, found| {
        Warning::new(repair, Lines::new(&text).at(offset), found, encoding.name())
    };
    let mut warnings = Vec::new();
    if (encoding, repair) != (UTF_8, Repair::Encoding) {
        warnings.push(note(repair, 0, found));
    }
    if damaged {
        warnings.push(note(Repair::DamagedText, text.find('\u{fffd}').unwrap_or(0), ""));
    }
    Ok((text, warnings))
}

/// Give or take a character that a server cut in half, as Fox and Tygem do to long names.
fn is_utf8(bytes: &[u8]) -> bool {
    let broken = bytes.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count();
    let letters = bytes.utf8_chunks().flat_map(|chunk| chunk.valid().chars());
    broken == 0 || letters.filter(|letter| !letter.is_ascii()).count() >= 3 * broken
}

fn declared_or_detected(bytes: &[u8]) -> (&'static Encoding, Repair, &str) {
    let value = memchr::memmem::find(bytes, b"CA[").map(|at| &bytes[at + 3..]);
    let label = value.and_then(|rest| str::from_utf8(rest.split(|&it| it == b']').next()?).ok());
    if let Some(declared) = label.and_then(named).filter(|it| it.output_encoding() != UTF_8) {
        return (declared, Repair::Encoding, "");
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let repair = if label.is_some() { Repair::EncodingWrong } else { Repair::EncodingGuessed };
    (detector.guess(None, Utf8Detection::Deny), repair, label.unwrap_or_default())
}

/// The encoding of a name, as the web or as Windows and Java spell it.
fn named(name: &str) -> Option<&'static Encoding> {
    let bare = name.to_ascii_lowercase().replace(['-', '_', ' '], "");
    let page = ["cp", "windows", "win", "ms"].iter().find_map(|prefix| bare.strip_prefix(prefix));
    let label = match page.unwrap_or(&bare) {
        "932" | "shiftjis" | "jp" => "shift_jis",
        "936" | "gb" | "euccn" => "gbk",
        "949" | "uhc" | "euckr" | "ks" => "euc-kr",
        "950" => "big5",
        "eucjp" | "euc" => "euc-jp",
        "jis" | "iso2022jp" => "iso-2022-jp",
        // KOI8-U is KOI8-R with Ukrainian letters in place of some box drawing.
        "koi8u" | "koi8ru" | "koi8r" => "koi8-u",
        "65001" | "utf8bom" | "utf8sig" => "utf-8",
        "utf16" | "utf16le" => "utf-16le",
        "utf16be" => "utf-16be",
        page if page.starts_with("125") => &format!("windows-{page}"),
        _ => &bare,
    };
    [label, name].iter().find_map(|label| Encoding::for_label_no_replacement(label.as_bytes()))
}

/// Turns CR LF, CR, LF CR and the CR CR LF of a file converted twice into line feeds.
pub(crate) fn unify_line_endings(text: &str) -> Cow<'_, str> {
    let Some(first) = memchr::memchr(b'\r', text.as_bytes()) else { return Cow::Borrowed(text) };
    let feed_first = text[..first].ends_with('\n')
        && !text.ends_with("\r\n")
        && !text.replace("\n\r", "").contains('\r');
    if feed_first {
        return text.replace("\n\r", "\n").into();
    }
    let mut unified = String::with_capacity(text.len());
    let mut from = 0;
    for at in memchr::memchr_iter(b'\r', text.as_bytes()) {
        unified.push_str(&text[from..at]);
        from = at + 1;
        if !matches!(text.as_bytes()[from..], [b'\n', ..] | [b'\r', b'\n', ..]) {
            unified.push('\n');
        }
    }
    unified.push_str(&text[from..]);
    unified.into()
}
