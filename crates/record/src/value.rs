//! Property values and their escapes.

use std::borrow::Cow;

/// One value of a property, kept as it stands between the brackets.
///
/// Only the property says whether a colon divides a value, so a value is unescaped on request. That
/// is what lets an unknown property be written back unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value<'a>(pub(crate) &'a str);

impl<'a> Value<'a> {
    /// The value with its escapes.
    pub fn raw(self) -> &'a str {
        self.0
    }

    /// The value as text: escapes are resolved and soft line breaks removed.
    pub fn text(self) -> Cow<'a, str> {
        if !self.0.contains('\\') {
            return Cow::Borrowed(self.0);
        }
        let mut text = String::with_capacity(self.0.len());
        let mut letters = self.0.chars();
        while let Some(letter) = letters.next() {
            match letter {
                '\\' => text.extend(letters.next().filter(|&escaped| escaped != '\n')),
                _ => text.push(letter),
            }
        }
        Cow::Owned(text)
    }

    /// The value as one trimmed line, in which control characters have become spaces.
    pub fn line(self) -> String {
        self.text().replace(char::is_control, " ").trim().to_owned()
    }

    /// The two halves of a composed value such as `dd:A`.
    pub fn split(self) -> Option<(Self, Self)> {
        let mut escaped = false;
        let colon = self.0.bytes().position(|byte| {
            let found = byte == b':' && !escaped;
            escaped = byte == b'\\' && !escaped;
            found
        })?;
        Some((Self(&self.0[..colon]), Self(&self.0[colon + 1..])))
    }
}

/// Appends `text` with `]` and `\` escaped, and with line feeds for line breaks.
pub(crate) fn push_escaped(out: &mut String, text: &str) {
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        match letter {
            ']' | '\\' => out.extend(['\\', letter]),
            '\r' if letters.peek() == Some(&'\n') => {}
            '\r' => out.push('\n'),
            _ => out.push(letter),
        }
    }
}

/// Appends `raw`, keeping its escapes and adding those without which it would not read back.
pub(crate) fn push_mended(out: &mut String, raw: &str) {
    let raw = crate::encoding::unify_line_endings(raw);
    let mut letters = raw.chars();
    while let Some(letter) = letters.next() {
        match letter {
            '\\' => out.extend(['\\', letters.next().unwrap_or('\\')]),
            ']' => out.push_str("\\]"),
            _ => out.push(letter),
        }
    }
}
