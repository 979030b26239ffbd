//! What a reader had to repair.

use std::fmt;

use crate::error::excerpt;

macro_rules! repairs {
    ($($(#[$doc:meta])* $variant:ident = $code:literal,)*) => {
        /// A kind of repair. `found` and `used` are those of the [`Warning`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Repair {
            $($(#[$doc])* $variant,)*
        }

        impl Repair {
            /// Every kind.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The stable name of this kind, for JSON and for looking up a message.
            pub fn code(self) -> &'static str {
                match self {
                    $(Self::$variant => $code,)*
                }
            }
        }
    };
}

repairs! {
    /// A byte-order mark showed that the encoding is `used`.
    ByteOrderMark = "byte_order_mark",
    /// The text was decoded from `used`, as the file or the caller said.
    Encoding = "encoding",
    /// Nothing names the encoding, and `used` seems to fit.
    EncodingGuessed = "encoding_guessed",
    /// The file says that it is in `found`, but it is in `used`.
    EncodingWrong = "encoding_wrong",
    /// Some bytes mean nothing in `used`, and became U+FFFD.
    DamagedText = "damaged_text",
    /// Line endings other than a line feed.
    LineEndings = "line_endings",
    /// The text `found`, before or after a game, was left out.
    TextAround = "text_around",
    /// The text `found`, between properties, was left out.
    TextInside = "text_inside",
    /// The property name `found` was read as `used`.
    PropertyName = "property_name",
    /// A `]` with no backslash was kept as part of property `found`.
    UnescapedBracket = "unescaped_bracket",
    /// A text ends in `found`, which looks like a move or property that it swallowed.
    SwallowedProperty = "swallowed_property",
    /// The punctuation `used` was missing.
    Missing = "missing",
    /// The file ends in the middle of the property `found`, which was left out.
    CutShort = "cut_short",
    /// Property `found` stood more than once in a node, and its values were joined.
    RepeatedProperty = "repeated_property",
    /// The value `found` was read as `used`.
    Value = "value",
    /// The komi `found` was in a server's own units, and means `used` points.
    KomiUnits = "komi_units",
    /// Fox wrote komi 0 for an even game, so the usual `used` was taken.
    KomiAssumed = "komi_assumed",
    /// The komi `found` is no multiple of half a point, and was ignored.
    KomiUnknown = "komi_unknown",
    /// The rules `found` are not known, so the basic rules apply.
    RulesUnknown = "rules_unknown",
    /// `found` names no point of the board, and was ignored.
    BadPoint = "bad_point",
    /// The `found` handicap stones were missing, and were put on the server's usual points.
    HandicapPlaced = "handicap_placed",
    /// The record speaks of `found` handicap stones, but places none.
    HandicapMissing = "handicap_missing",
    /// The header promises `found` moves, and the file has `used`.
    MoveCount = "move_count",
    /// The part `found` has no counterpart in SGF, and was kept as text.
    KeptAsText = "kept_as_text",
    /// A game of Dots in which capture was optional is counted as if it were automatic.
    OptionalCapture = "optional_capture",
    /// The rules `found` have a part that the referee lacks, so the nearest apply, which are `used`.
    RulesNearest = "rules_nearest",
}

impl Repair {
    /// Whether this is only a way of saving a file, with no doubt about what it means.
    pub fn is_routine(self) -> bool {
        matches!(self, Self::ByteOrderMark | Self::Encoding | Self::LineEndings)
    }
}

/// One repair, and where it was made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// What was done.
    pub repair: Repair,
    /// The line of the file, from 1.
    pub line: usize,
    /// A short excerpt of what stood there; may be empty.
    pub found: String,
    /// What was used instead; may be empty.
    pub used: String,
    /// How many later repairs of the same kind have no warning of their own.
    pub more: usize,
}

impl fmt::Display for Warning {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "line {}: {} {:?} {:?}", self.line, self.repair.code(), self.found, self.used)
    }
}

impl Warning {
    pub(crate) fn new(repair: Repair, line: usize, found: &str, used: &str) -> Self {
        Self { repair, line, found: excerpt(found), used: excerpt(used), more: 0 }
    }
}

/// The warnings of one game while it is read. They hold offsets until [`Lines`] counts the lines.
#[derive(Default)]
pub(crate) struct Log(Vec<Warning>);

impl Log {
    pub fn note(&mut self, repair: Repair, offset: usize, found: &str, used: &str) {
        let room = if repair == Repair::PropertyName { 1 } else { 8 };
        match self.0.iter_mut().filter(|warning| warning.repair == repair).nth(room - 1) {
            Some(last) => last.more += 1,
            None => self.0.push(Warning::new(repair, offset, found, used)),
        }
    }

    pub fn finish(mut self, lines: &mut Lines<'_>) -> Vec<Warning> {
        self.0.sort_by_key(|warning| warning.line);
        for warning in &mut self.0 {
            warning.line = lines.at(warning.line);
        }
        self.0
    }
}

/// Turns offsets into line numbers, in time that grows with the distance from the last one asked.
pub(crate) struct Lines<'a> {
    text: &'a [u8],
    offset: usize,
    line: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text: text.as_bytes(), offset: 0, line: 1 }
    }

    pub fn at(&mut self, offset: usize) -> usize {
        let breaks = |part: &[u8]| memchr::memchr_iter(b'\n', part).count();
        let offset = offset.min(self.text.len());
        if offset >= self.offset {
            self.line += breaks(&self.text[self.offset..offset]);
        } else {
            self.line -= breaks(&self.text[offset..self.offset]);
        }
        self.offset = offset;
        self.line
    }
}
