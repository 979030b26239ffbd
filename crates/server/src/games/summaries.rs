//! The stored summaries of games. Each action stores one, so a log is replayed here only for a game
//! from an older release or a backup, and then only once.

use dvaoka_app::{game::Summary, standing::Standing};

use super::cache;
use crate::store::{Listed, Store};

/// The summaries of these games. One damaged game must not hide the others, so it is left out.
pub async fn summaries(store: &Store, rows: Vec<Listed>) -> sqlx::Result<Vec<(Listed, Summary)>> {
    let mut found = Vec::new();
    for row in rows {
        let summary = match Summary::load(&row.summary, row.version) {
            Some(stored) => Some(stored),
            None => summarise(store, &row.id).await?,
        };
        found.extend(summary.map(|summary| (row, summary)));
    }
    Ok(found)
}

/// The finished games that a player's [`Standing`] goes by.
pub async fn results(store: &Store, player: &str) -> sqlx::Result<Vec<(String, Summary)>> {
    let latest = summaries(store, store.finished_games(player, Standing::GAMES).await?).await?;
    Ok(latest.into_iter().map(|(row, summary)| (row.id, summary)).collect())
}

/// Summarises some of the games that have no summary, before any list asks for them.
pub(super) async fn fill_in(store: &Store) -> sqlx::Result<()> {
    for id in store.unsummarised().await? {
        summarise(store, &id).await?;
    }
    Ok(())
}

async fn summarise(store: &Store, id: &str) -> sqlx::Result<Option<Summary>> {
    let game = match cache::load(store, id).await {
        Err(error @ (sqlx::Error::Decode(_) | sqlx::Error::ColumnDecode { .. })) => {
            tracing::error!(%error, "a game is left off the lists");
            None
        }
        loaded => loaded?,
    };
    store.keep_summary(id, game.as_ref()).await?;
    Ok(game.map(|game| game.summary()))
}
