//! Dvaoka's messages in Ukrainian and English, from the Fluent catalogues in `locales/`.
//!
//! ```
//! use dvaoka_text::{Lang, tr};
//!
//! assert_eq!(tr!(Lang::Uk, "points", count = 5.5), "5,5 очка");
//! assert_eq!(tr!(Lang::En, "points", count = 1), "1 point");
//! ```

mod catalogue;
mod lang;

pub use catalogue::{Catalogue, CatalogueError, Value};
pub use lang::Lang;

/// Formats a built-in message: `tr!(lang, "id", name = value, …)`.
///
/// Values are numbers, which select plural forms, or strings, which stay plain text.
#[macro_export]
macro_rules! tr {
    ($lang:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Catalogue::built_in($lang)
            .format($id, &[$((stringify!($name), $crate::Value::from($value))),*])
    };
}
