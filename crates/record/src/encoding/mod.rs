//! From bytes to text. This comes before any parsing, because a Shift-JIS, GBK or Big5 character can
//! end in the byte for `\` or `]`.

mod guess;
mod label;
mod likelihood;

use std::{borrow::Cow, ops::Range};

use encoding_rs::{Encoding, ISO_2022_JP, UTF_8, UTF_16BE, UTF_16LE};

use crate::{Cause, Error, Repair, Warning};
use label::Label;

/// Text, and how it was had.
pub(crate) struct Decoded<'a> {
    pub text: Cow<'a, str>,
    pub warnings: Vec<Warning>,
}

/// Decodes a file from the named encoding, or else from the one that fits.
pub(crate) fn decode<'a>(bytes: &'a [u8], named: Option<&str>) -> Result<Decoded<'a>, Error> {
    let unknown = |name| Error::new(Cause::UnknownEncoding, name);
    let named = named.map(|name| label::encoding(name).ok_or_else(|| unknown(name))).transpose()?;
    let mark = Encoding::for_bom(bytes).filter(|&(marked, _)| named.is_none_or(|it| it == marked));
    let bytes = &bytes[mark.map_or(0, |(_, length)| length)..];
    let mut decoded = Decoded { text: Cow::Borrowed(""), warnings: Vec::new() };
    let marked = mark.map(|(encoding, _)| encoding);
    if let Some(encoding) = marked {
        decoded.note(Repair::ByteOrderMark, 1, "", encoding.name());
    }
    if let Some(encoding) = named.or(marked.filter(|&it| it != UTF_8)).or_else(|| utf16(bytes)) {
        if mark.is_none() && encoding != UTF_8 {
            decoded.note(Repair::Encoding, 1, "", encoding.name());
        }
        // A lone NUL at the end is a C string's, not half a character.
        let is_padded = encoding.output_encoding() != encoding && bytes.len() % 2 == 1;
        let bytes = bytes.strip_suffix(b"\0").filter(|_| is_padded).unwrap_or(bytes);
        decoded.append(bytes, encoding, 1);
    } else if bytes.is_ascii() && memchr::memchr(0x1b, bytes).is_none() {
        decoded.append(bytes, UTF_8, 1);
    } else {
        let mut line = 1;
        for (range, label) in label::parts(bytes) {
            decoded.append_guessed(&bytes[range.clone()], label.as_ref(), line, range.start);
            line += line_breaks(&bytes[range]);
        }
    }
    Ok(decoded)
}

impl<'a> Decoded<'a> {
    fn append_guessed(
        &mut self,
        bytes: &'a [u8],
        label: Option<&Label>,
        line: usize,
        start: usize,
    ) {
        let declared = label.and_then(|label| label.encoding);
        let (encoding, mixed) = guess::encoding(bytes, declared);
        if !bytes.is_ascii() || encoding == ISO_2022_JP {
            let line_at = |offset: usize| line + line_breaks(&bytes[..offset]);
            let first_foreign = || line_at(Encoding::ascii_valid_up_to(bytes));
            let name = encoding.name();
            match label {
                Some(label) if !declared.is_some_and(|it| label::is_same(it, encoding)) => {
                    self.note(
                        Repair::EncodingWrong,
                        line_at(label.offset - start),
                        &label.name,
                        name,
                    );
                }
                _ if encoding == UTF_8 => {}
                Some(label) => self.note(Repair::Encoding, line_at(label.offset - start), "", name),
                None => self.note(Repair::EncodingGuessed, first_foreign(), "", name),
            }
        }
        if !mixed {
            return self.append(bytes, encoding, line);
        }
        let mut line = line;
        for field in guess::fields(bytes) {
            self.append(field, if guess::is_utf8(field) { UTF_8 } else { encoding }, line);
            line += line_breaks(field);
        }
    }

    fn append(&mut self, bytes: &'a [u8], encoding: &'static Encoding, line: usize) {
        let (mut text, damaged) = encoding.decode_without_bom_handling(bytes);
        if let Some(bytes) = without_bytewise_escapes(bytes, encoding) {
            text = encoding.decode_without_bom_handling(&bytes).0.into_owned().into();
        }
        if damaged && let Some(at) = text.find('\u{fffd}') {
            let line = line + line_breaks(&text.as_bytes()[..at]);
            self.note(Repair::DamagedText, line, "", encoding.name());
        }
        if self.text.is_empty() {
            self.text = text;
        } else {
            self.text.to_mut().push_str(&text);
        }
    }

    fn note(&mut self, repair: Repair, line: usize, found: &str, used: &str) {
        match self.warnings.iter_mut().filter(|warning| warning.repair == repair).nth(7) {
            Some(last) => last.more += 1,
            None => self.warnings.push(Warning::new(repair, line, found, used)),
        }
    }
}

/// UTF-16 with no byte-order mark shows as ASCII with a NUL beside each letter.
fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(512)];
    memchr::memchr(0, start).filter(|_| !start.starts_with(b"(;"))?;
    let count = |high: usize| {
        start.chunks_exact(2).filter(|pair| pair[high] == 0 && pair[1 - high] != 0).count()
    };
    let (little, big) = (count(1), count(0));
    let is_wide = little.max(big) >= 3 && little.max(big) * 32 >= start.len();
    is_wide.then_some(if little >= big { UTF_16LE } else { UTF_16BE })
}

/// Undoes the work of a writer that took the second byte of a character for a backslash, and
/// doubled it. Such a writer doubles every one.
fn without_bytewise_escapes(bytes: &[u8], encoding: &'static Encoding) -> Option<Vec<u8>> {
    if !guess::has_ascii_trail_bytes(encoding) {
        return None;
    }
    let is_kana = |byte| encoding == encoding_rs::SHIFT_JIS && (0xa1..=0xdf).contains(&byte);
    let mut kept: Vec<Range<usize>> = Vec::new();
    let (mut from, mut at) = (0, 0);
    while at < bytes.len() {
        match bytes[at..] {
            [byte, ..] if byte < 0x81 || is_kana(byte) => at += 1,
            [_, b'\\', b'\\', ..] => {
                kept.push(from..at + 2);
                at += 3;
                from = at;
            }
            [_, b'\\', ..] => return None,
            _ => at += 2,
        }
    }
    kept.push(from..bytes.len());
    (from > 0).then(|| kept.into_iter().flat_map(|range| &bytes[range]).copied().collect())
}

fn line_breaks(bytes: &[u8]) -> usize {
    let count = |byte| memchr::memchr_iter(byte, bytes).count();
    Some(count(b'\n')).filter(|&feeds| feeds > 0).unwrap_or_else(|| count(b'\r'))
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
