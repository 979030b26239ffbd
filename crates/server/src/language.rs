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

/// Runs `work` in the first language that we speak of an `Accept-Language` header.
pub fn scope<F: Future>(accepted: &str, work: F) -> impl Future<Output = F::Output> + use<F> {
    CURRENT.scope(accepted.split(',').find_map(Lang::from_tag).unwrap_or_default(), work)
}
