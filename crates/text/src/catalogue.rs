use std::{borrow::Cow, error::Error, fmt, sync::OnceLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use crate::Lang;

/// One language's messages.
pub struct Catalogue(FluentBundle<FluentResource>);

/// An argument of a message, made with `From` from a number or a string.
#[derive(Clone, Debug)]
pub struct Value<'a>(FluentValue<'a>);

/// Fluent source that does not parse, or that defines a message twice.
#[derive(Debug)]
pub struct CatalogueError(String);

impl Catalogue {
    /// The messages embedded in the program, parsed on first use.
    #[expect(clippy::missing_panics_doc, reason = "the tests parse the embedded catalogues")]
    pub fn built_in(lang: Lang) -> &'static Self {
        static UK: OnceLock<Catalogue> = OnceLock::new();
        static EN: OnceLock<Catalogue> = OnceLock::new();
        let (cell, source) = match lang {
            Lang::Uk => (&UK, include_str!(concat!(env!("OUT_DIR"), "/uk.ftl"))),
            Lang::En => (&EN, include_str!(concat!(env!("OUT_DIR"), "/en.ftl"))),
        };
        cell.get_or_init(|| Self::parse(lang, source).expect("a valid built-in catalogue"))
    }

    /// Reads messages from Fluent source.
    pub fn parse(lang: Lang, source: &str) -> Result<Self, CatalogueError> {
        let resource = FluentResource::try_new(source.to_owned()).map_err(|(_, errors)| {
            let error = &errors[0];
            let line = source.bytes().take(error.pos.start).filter(|&b| b == b'\n').count() + 1;
            CatalogueError(format!("line {line}: {error}"))
        })?;
        let locale = lang.code().parse::<unic_langid::LanguageIdentifier>().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // Both languages run left to right, and terminals show isolation marks as boxes.
        bundle.set_use_isolating(false);
        if lang == Lang::Uk {
            // Fluent's Rust side does not localise the decimal mark.
            bundle.set_formatter(Some(|value, _| match value {
                FluentValue::Number(number) => {
                    Some(Lang::Uk.with_decimal_mark(number.as_string().into_owned()))
                }
                _ => None,
            }));
        }
        bundle.add_resource(resource).map_err(|errors| CatalogueError(errors[0].to_string()))?;
        Ok(Self(bundle))
    }

    /// Whether there is a message with this id.
    pub fn has(&self, id: &str) -> bool {
        self.0.has_message(id)
    }

    /// Formats a message.
    ///
    /// # Panics
    ///
    /// In a debug build, if the message or an argument is missing, so that tests notice. A release
    /// build shows the missing name instead.
    pub fn format(&self, id: &str, arguments: &[(&str, Value<'_>)]) -> String {
        let pattern = self.0.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no message `{id}`");
        let Some(pattern) = pattern else { return id.to_owned() };
        let arguments: FluentArgs =
            arguments.iter().map(|(name, value)| (*name, value.0.clone())).collect();
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "message `{id}`: {errors:?}");
        text.into_owned()
    }
}

macro_rules! values_from {
    ($($source:ty),*) => {$(
        impl<'a> From<$source> for Value<'a> {
            fn from(value: $source) -> Self {
                Self(value.into())
            }
        }
    )*};
}

values_from!(u8, u16, u32, u64, usize, i16, i32, i64, f32, f64);
values_from!(&'a str, &'a String, String, Cow<'a, str>);

impl fmt::Display for CatalogueError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for CatalogueError {}
