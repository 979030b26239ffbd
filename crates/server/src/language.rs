//! The language of the request being served.

use dvaoka_text::Lang;

/// Formats a message in the language of the current request: `say!("id", name = value, …)`.
///
/// A spawned task or thread belongs to no request, so carry [`current`] into it.
macro_rules! say {
    ($($message:tt)*) => {
        dvaoka_text::tr!($crate::language::current(), $($message)*)
    };
}

tokio::task_local! {
    static CURRENT: Lang;
}

pub fn current() -> Lang {
    CURRENT.try_with(|lang| *lang).unwrap_or_default()
}

/// The language of ours that an `Accept-Language` header likes best.
pub fn negotiate(accepted: &str) -> Lang {
    accept_language::parse(accepted).iter().find_map(|tag| Lang::from_tag(tag)).unwrap_or_default()
}

/// Runs `work` in a language.
pub fn scope<F: Future>(lang: Lang, work: F) -> impl Future<Output = F::Output> {
    CURRENT.scope(lang, work)
}
