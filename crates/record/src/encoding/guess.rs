//! Choosing the encoding that fits a file.
//!
//! A record's only foreign text is often two short names, too little for `chardetng` alone. So each
//! likely encoding decodes a sample, and the most probable text wins; what the file declares and what
//! `chardetng` says each get a head start.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    BIG5, EUC_JP, EUC_KR, Encoding, GB18030, GBK, IBM866, ISO_2022_JP, KOI8_R, KOI8_U, SHIFT_JIS,
    UTF_8, WINDOWS_1251, WINDOWS_1252,
};

use super::likelihood::bits;

const SAMPLE_BYTES: usize = 8 << 10;

/// The encodings of Go records, each with the bits that its rarity costs.
const CANDIDATES: [(&Encoding, f32); 9] = [
    (WINDOWS_1251, 0.0),
    (WINDOWS_1252, 0.0),
    (GBK, 0.0),
    (SHIFT_JIS, 0.0),
    (EUC_KR, 0.0),
    (BIG5, 1.0),
    (KOI8_U, 1.0),
    (EUC_JP, 8.0),
    (IBM866, 5.0),
];

/// The encoding, and whether it holds only for the [`fields`] that are not UTF-8.
pub(super) fn encoding(
    bytes: &[u8],
    declared: Option<&'static Encoding>,
) -> (&'static Encoding, bool) {
    if bytes.is_ascii() {
        let shifts =
            [b"\x1b$B", b"\x1b$@"].map(|shift| memchr::memmem::find(bytes, shift).is_some());
        return (
            if shifts.contains(&true) && declared != Some(UTF_8) { ISO_2022_JP } else { UTF_8 },
            false,
        );
    }
    let says_utf8 = declared == Some(UTF_8);
    let declared = declared.filter(|it| it.is_ascii_compatible() && !says_utf8);
    if let Ok(text) = str::from_utf8(bytes) {
        let is_odd = !says_utf8 && has_odd_letters(text);
        let other = if is_odd { Some(best(&sample(bytes), declared)) } else { declared };
        return (other.filter(|it| only_looks_like_utf8(bytes, it)).unwrap_or(UTF_8), false);
    }
    let is_clearly_utf8 = |field: &[u8]| str::from_utf8(field).is_ok() && wide_letters(field) >= 3;
    if !is_utf8(bytes) && !fields(bytes).any(is_clearly_utf8) {
        return (best(&sample(bytes), declared), false);
    }
    let foreign: Vec<u8> =
        fields(bytes).filter(|field| !is_utf8(field)).flatten().copied().collect();
    if foreign.is_empty() {
        return (UTF_8, false);
    }
    let encoding = best(&sample(&foreign), declared);
    // One short field of a legacy file may be valid UTF-8 by chance.
    let own: Vec<u8> = fields(bytes).filter(|field| is_utf8(field)).flatten().copied().collect();
    (encoding, !only_looks_like_utf8(&own, encoding))
}

/// Stretches that one program wrote in one encoding: values, or lines.
pub(super) fn fields(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.chunk_by(|&before, &byte| !(before < 0x80 && matches!(byte, b'[' | b'\n')))
}

/// Whether this is UTF-8, give or take a character that a server cut in half.
pub(super) fn is_utf8(bytes: &[u8]) -> bool {
    let broken = bytes.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count();
    wide_letters(bytes) >= 3 * broken
}

fn wide_letters(bytes: &[u8]) -> usize {
    bytes.utf8_chunks().flat_map(|chunk| chunk.valid().chars()).filter(|it| !it.is_ascii()).count()
}

pub(super) fn has_ascii_trail_bytes(encoding: &'static Encoding) -> bool {
    [SHIFT_JIS, GBK, GB18030, BIG5].contains(&encoding)
}

/// Phonetic signs or accents that follow no letter: what a short name that is valid UTF-8 by chance becomes.
fn has_odd_letters(text: &str) -> bool {
    let pairs = text.chars().zip(text.chars().skip(1));
    pairs.filter(|(_, letter)| !letter.is_ascii()).take(8).any(|(before, letter)| {
        ('\u{260}'..='\u{36f}').contains(&letter) && !before.is_alphabetic()
    })
}

fn only_looks_like_utf8(bytes: &[u8], other: &'static Encoding) -> bool {
    let sample = sample(bytes);
    wide_letters(&sample) <= 8 && bits(&sample, other) + 4.0 < bits(&sample, UTF_8)
}

fn best(sample: &[u8], declared: Option<&'static Encoding>) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, true);
    let detected = detector.guess(None, Utf8Detection::Deny);
    // KOI8-U is KOI8-R with Ukrainian letters in place of some box drawing.
    let declared = declared.map(|it| if it == KOI8_R { KOI8_U } else { it });
    let foreign = sample.iter().filter(|byte| !byte.is_ascii()).count() as f32;
    let cost = |&(encoding, rarity): &(&'static Encoding, f32)| {
        let mut cost = bits(sample, encoding) + rarity;
        if Some(encoding) == declared {
            // Latin-1 is SGF's default, and programs write it without looking.
            cost -= if encoding == WINDOWS_1252 { 3.0 } else { 6.0 + foreign * 0.25 };
        }
        if encoding == detected {
            cost -= 1.0 + foreign * 0.15;
        }
        cost
    };
    let others = declared.map(|it| (it, 0.0)).into_iter().chain([(detected, 5.0)]);
    // A declared encoding that fits is never overruled by one that does not.
    let fits = |it: &'static Encoding| !it.decode_without_bom_handling(whole_letters(sample)).1;
    let must_fit = declared.is_some_and(|it| !it.is_single_byte() && fits(it));
    let candidates = CANDIDATES.into_iter().chain(others).filter(|it| !must_fit || fits(it.0));
    let costs = candidates.map(|it| (it.0, cost(&it)));
    let best = costs.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(detected, |(encoding, _)| encoding);
    // Many foreign letters that never make a word are not Cyrillic, if the file says otherwise.
    let is_cyrillic = [WINDOWS_1251, KOI8_U, IBM866].contains(&best);
    let has_word = sample.windows(3).any(|letters| letters.iter().all(|&byte| byte >= 0x80));
    let is_list = !has_word && foreign > 8.0;
    declared.filter(|it| it.is_single_byte() && is_cyrillic && is_list).unwrap_or(best)
}

/// A sample without the end, where it may stop in the middle of a character.
fn whole_letters(sample: &[u8]) -> &[u8] {
    &sample[..sample.iter().rposition(u8::is_ascii).map_or(0, |last| last + 1)]
}

/// The start of the file's foreign text, with two bytes of ASCII on each side of every run.
fn sample(bytes: &[u8]) -> Vec<u8> {
    let mut sample = Vec::new();
    for run in bytes.chunk_by(|a, b| a.is_ascii() == b.is_ascii()) {
        if run.len() > 5 && run[0].is_ascii() {
            sample.extend([run[0], run[1], b' ', run[run.len() - 2], run[run.len() - 1]]);
        } else {
            sample.extend(run.iter().take(SAMPLE_BYTES));
        }
        if sample.len() >= SAMPLE_BYTES {
            break;
        }
    }
    sample
}
