//! What a browser provides.

use futures_util::future::LocalBoxFuture;

/// Something that has been asked of the browser. It has begun, whether or not it is awaited.
pub type Waiting<T> = LocalBoxFuture<'static, Result<T, Fault>>;

/// A key of the store, and its value if it has one.
pub type Entry = (String, Option<String>);

/// Why the browser did not do something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// The store has no room.
    Full,
    /// The browser gives no store, or the store has failed.
    Refused,
    /// A later version of the app has taken the store over.
    Newer,
    /// The server did not answer.
    Unreachable,
}

/// A store of texts that several tabs share, with time, chance and the way to a server.
pub trait Platform {
    /// Milliseconds since 1970.
    fn now(&self) -> i64;

    /// Unguessable bits.
    fn random(&self) -> [u8; 16];

    /// Ends after so many milliseconds. With 0 it only lets other requests in.
    fn sleep(&self, milliseconds: u32) -> Waiting<()>;

    /// The value of a key.
    fn get(&self, key: &str) -> Waiting<Option<String>>;

    /// The keys that start so, in order, with their values.
    fn scan(&self, prefix: &str) -> Waiting<Vec<(String, String)>>;

    /// Makes all the writes durably, or none. It gives `false` unless each key that was `read` still
    /// has that value.
    fn commit(&self, read: Vec<Entry>, writes: Vec<Entry>) -> Waiting<bool>;

    /// Ends at the next commit in any tab.
    fn changed(&self) -> Waiting<()>;

    /// Posts an offer to the server's `/api/sync` in a language, and gives the body of its answer.
    fn exchange(&self, offer: String, language: &str) -> Waiting<String>;
}
