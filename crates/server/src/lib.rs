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

mod app;
mod config;
mod count;
mod games;
mod http;
mod learn;
mod position;
mod refusal;
mod review;
mod secret;
mod server;
mod site;
mod store;
mod study;
mod thinking;
mod wire;

pub use config::{Config, Database};
pub use refusal::explain_illegal;
pub use server::{Server, StartError};
pub use store::{BackupError, StoreError, backup, restore};
#[doc(hidden)]
pub use study::sentences as record_sentences;
