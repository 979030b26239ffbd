//! The language of this run.

use std::{env, sync::LazyLock};

use dvaoka_text::Lang;

/// Formats a message in the language of this run: `say!("id", name = value, …)`.
macro_rules! say {
    ($($message:tt)*) => {
        dvaoka_text::tr!($crate::language::current(), $($message)*)
    };
}

/// `--lang` if it is given, and otherwise the user's locale.
pub fn current() -> Lang {
    static CURRENT: LazyLock<Lang> = LazyLock::new(|| flag().or_else(locale).unwrap_or_default());
    *CURRENT
}

/// Read ahead of the other arguments, whose help and errors depend on it.
fn flag() -> Option<Lang> {
    let arguments = env::args_os().map(|argument| argument.to_string_lossy().into_owned());
    let arguments: Vec<_> = arguments.take_while(|argument| argument != "--").collect();
    arguments.windows(2).rev().find_map(|pair| {
        let tag = if pair[0] == "--lang" { &pair[1] } else { pair[1].strip_prefix("--lang=")? };
        Lang::from_tag(tag)
    })
}

fn locale() -> Option<Lang> {
    Lang::from_tag(&sys_locale::get_locale()?)
}
