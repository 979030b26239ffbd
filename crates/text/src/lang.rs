/// A language that Dvaoka speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lang {
    /// Ukrainian.
    Uk,
    /// English, which is also the fallback for every other locale.
    #[default]
    En,
}

impl Lang {
    /// Every language.
    pub const ALL: &[Self] = &[Self::Uk, Self::En];

    /// The ISO 639-1 code.
    pub const fn code(self) -> &'static str {
        match self {
            Self::Uk => "uk",
            Self::En => "en",
        }
    }

    /// Reads a code or a locale, such as `uk`, `uk-UA` or `uk_UA.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.trim().split(['-', '_', '.', ';', '@']).next()?;
        Self::ALL.iter().copied().find(|lang| lang.code().eq_ignore_ascii_case(code))
    }

    /// Writes a number with this language's decimal mark, and no `.0`.
    pub fn number(self, value: f64) -> String {
        // Adding zero turns -0 into 0.
        self.with_decimal_mark((value + 0.0).to_string())
    }

    pub(crate) fn with_decimal_mark(self, number: String) -> String {
        match self {
            Self::Uk => number.replace('.', ","),
            Self::En => number,
        }
    }
}
