//! Dvaoka's server: live games, storage and the embedded web app.
//!
//! ```no_run
//! use dvaoka_server::{Config, Database, Server};
//!
//! # async fn serve() -> Result<(), Box<dyn std::error::Error>> {
//! let config = Config::new("127.0.0.1:0".parse()?, Database::Sqlite("dvaoka.sqlite".into()));
//! let server = Server::start(config).await?;
//! println!("{}", server.url());
//! # server.stop().await;
//! # Ok(())
//! # }
//! ```

#[macro_use]
mod language;

mod classes;
mod club;
mod config;
mod drafts;
mod error;
mod games;
mod http;
mod lessons;
mod limits;
mod local_network;
mod metrics;
mod networks;
mod queue;
mod routes;
mod secret;
mod server;
mod services;
mod store;
mod tasks;

pub use config::{Config, Database};
#[doc(hidden)]
pub use dvaoka_app::study::sentences as record_sentences;
pub use networks::{NetworkFile, NetworkFolder};
pub use server::{Server, StartError};
pub use store::{BackupError, StoreError, backup, restore, salvage};

/// Why a move is illegal, in one plain sentence.
pub fn explain_illegal(lang: dvaoka_text::Lang, refusal: &dvaoka_rules::IllegalMove) -> String {
    dvaoka_app::explain_illegal(lang, refusal)
}
