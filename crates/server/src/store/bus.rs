//! Word between the nodes on one PostgreSQL, by `NOTIFY`. A notice can be lost, so it only ever
//! hastens what rereading the database, or the next notice, would do anyway.

use std::time::Duration;

use dvaoka_rules::Color;
use serde::{Deserialize, Serialize};
use sqlx::{AnyPool, postgres::PgListener};
use tokio::sync::mpsc;

use super::{open::postgres_url, promptly};
use crate::config::Database;

const CHANNEL: &str = "dvaoka";
/// These two keep a message under the 8,000 bytes that PostgreSQL allows.
const NOTICES_IN_A_MESSAGE: usize = 32;
const LONGEST_ENTRY: usize = 80;

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    /// The game has reached this version, by this entry. Make it with [`Notice::changed`].
    Changed(u32, Option<String>),
    /// This player is connected to the sender.
    Here(Color),
    /// This player is no longer connected to the sender.
    Left(Color),
    /// The sender has just opened the game, and asks who is there.
    Who,
    /// The class with this id has changed.
    Class,
    /// The phone of the pupil with this id is connected to the sender.
    Seen,
}

#[derive(Serialize, Deserialize)]
struct Message {
    node: u64,
    notices: Vec<(String, Notice)>,
}

/// With SQLite there is no bus, and this does nothing.
pub struct Bus(Option<Link>);

struct Link {
    node: u64,
    url: String,
    outbox: mpsc::Sender<(String, Notice)>,
}

impl Notice {
    /// A short entry travels along, which spares the other nodes a query.
    pub fn changed(version: u32, entry: String) -> Self {
        Self::Changed(version, (entry.len() <= LONGEST_ENTRY).then_some(entry))
    }
}

impl Bus {
    pub(super) fn start(database: &Database, pool: AnyPool) -> Self {
        let Database::Postgres(url) = database else { return Self(None) };
        let node = rand::random();
        let (outbox, mut waiting) = mpsc::channel(65_536);
        tokio::spawn(async move {
            let mut message = Message { node, notices: Vec::new() };
            while waiting.recv_many(&mut message.notices, NOTICES_IN_A_MESSAGE).await > 0 {
                let payload = serde_json::to_string(&message).unwrap_or_default();
                // The portable driver cannot read the `void` that `pg_notify` returns.
                let notify = sqlx::query("SELECT 1 FROM pg_notify($1, $2)");
                let _ = promptly(notify.bind(CHANNEL).bind(payload).execute(&pool)).await;
                message.notices.clear();
            }
        });
        Self(Some(Link { node, url: url.clone(), outbox }))
    }

    /// Tells the other nodes, if it can.
    pub fn send(&self, game: &str, notice: Notice) {
        if let Some(link) = &self.0 {
            let _ = link.outbox.try_send((game.to_owned(), notice));
        }
    }

    /// Hands over what the other nodes say about each game, reconnecting for ever.
    pub async fn listen(&self, hear: impl Fn(&str, Notice)) {
        let Some(link) = &self.0 else { return };
        loop {
            if let Err(error) = link.relay(&hear).await {
                tracing::warn!(%error, "not hearing the other nodes");
            }
            tokio::time::sleep(Duration::from_millis(500)).await;
        }
    }
}

impl Link {
    async fn relay(&self, hear: &impl Fn(&str, Notice)) -> sqlx::Result<()> {
        let mut listener = promptly(PgListener::connect(&postgres_url(&self.url)?)).await?;
        listener.eager_reconnect(false);
        listener.listen(CHANNEL).await?;
        while let Some(notification) = listener.try_recv().await? {
            let Ok(message) = serde_json::from_str::<Message>(notification.payload()) else {
                continue;
            };
            if message.node != self.node {
                message.notices.into_iter().for_each(|(game, notice)| hear(&game, notice));
            }
        }
        Ok(())
    }
}
