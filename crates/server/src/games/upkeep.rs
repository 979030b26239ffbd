//! What must happen though nobody asks. Every node does all of it; the unique version of each action
//! makes sure that a flag falls, and the computer moves, once.

use std::{collections::HashMap, sync::Arc, time::Duration};

use dvaoka_app::game::Submission;

use super::{cache::CachedGame, referee::Games, summaries, watchers};
use crate::{
    club,
    store::{self, Notice},
};

/// How long, in milliseconds, the computer's turn is left to the node that saw it begin.
const LEASE: i64 = 8000;

pub fn start_upkeep(games: &Arc<Games>) {
    let started = store::now();
    every(games, Duration::from_secs(1), move |games| {
        // Turns from before this node started may be its own, cut off by the restart.
        take_over_turns(games, started.max(store::now() - LEASE))
    });
    every(games, Duration::from_millis(250), drop_flags);
    every(games, Duration::from_secs(1), reread_watched);
    every(games, Duration::from_secs(1), async |games| summaries::fill_in(&games.store).await);
    every(games, Duration::from_secs(2), async |games| club::upkeep(&games.store).await);
    every(games, watchers::REPEAT, async |games| {
        games.cache.watched().iter().for_each(|cached| watchers::repeat(&games, cached));
        games.cache.close_idle();
        Ok(())
    });
    let node = games.clone();
    games.tasks.spawn(async move {
        node.store.bus.listen(|game, notice| hear(&node, game, notice)).await;
    });
}

fn every<F>(games: &Arc<Games>, period: Duration, work: impl Fn(Arc<Games>) -> F + Send + 'static)
where
    F: Future<Output = sqlx::Result<()>> + Send,
{
    let node = games.clone();
    games.tasks.spawn(async move {
        let mut failing = false;
        loop {
            let done = work(node.clone()).await;
            if let (Err(error), false) = (&done, failing) {
                tracing::warn!(%error, "upkeep waits for the database");
            }
            failing = done.is_err();
            tokio::time::sleep(period).await;
        }
    });
}

async fn drop_flags(games: Arc<Games>) -> sqlx::Result<()> {
    for (id, deadline) in games.store.deadlines().await? {
        // Reading the service clock while any game clock runs is also its heartbeat.
        if deadline > games.store.clock.now().await? {
            break;
        }
        if let Ok(Some(cached)) = games.open(&id).await {
            // A refusal means that a move, or another node, came first.
            let _ = games.submit(&cached, Submission::FLAG, None).await;
        }
    }
    Ok(())
}

async fn take_over_turns(games: Arc<Games>, begun_by: i64) -> sqlx::Result<()> {
    for id in games.store.awaiting_computer(begun_by).await? {
        if let Ok(Some(cached)) = games.open(&id).await {
            let mut game = cached.game.lock().await;
            cached.catch_up(&games.store, &mut game).await?;
            games.prompt_computer(&cached, &game);
        }
    }
    Ok(())
}

/// Finds the changes that no notice told of: a lost one, or another process on the same SQLite file.
async fn reread_watched(games: Arc<Games>) -> sqlx::Result<()> {
    let watched = games.cache.watched();
    let by_id: HashMap<_, _> = watched.iter().map(|cached| (cached.id.as_str(), cached)).collect();
    let ids: Vec<_> = by_id.keys().copied().collect();
    for (id, version) in games.store.versions(&ids).await? {
        if let Some(cached) = by_id.get(id.as_str()) {
            reach(&games, cached, version as u32, None);
        }
    }
    Ok(())
}

fn hear(games: &Arc<Games>, id: &str, notice: Notice) {
    let Some(cached) = games.cache.held(id) else { return };
    match notice {
        Notice::Changed(version, entry) if cached.is_watched() => {
            reach(games, &cached, version, entry);
        }
        Notice::Changed(..) | Notice::Class | Notice::Seen => {}
        Notice::Here(color) => watchers::hear(games, &cached, color, true),
        Notice::Left(color) => {
            watchers::hear(games, &cached, color, false);
            // The player may still be connected here, and the sender's word has unseated them.
            watchers::repeat(games, &cached);
        }
        Notice::Who => {
            // The newcomer may have taken a seat over.
            cached.recheck_seats.send_replace(());
            watchers::repeat(games, &cached);
        }
    }
}

/// Brings a cached game up to a version that is known to be stored, with its entry if that is known too.
fn reach(games: &Arc<Games>, cached: &Arc<CachedGame>, version: u32, entry: Option<String>) {
    if cached.version() >= version {
        return;
    }
    let (node, cached) = (games.clone(), cached.clone());
    games.tasks.spawn(async move {
        let mut game = cached.game.lock().await;
        // If this fails, the next rereading tries again.
        if let Some(entry) = entry.filter(|_| game.version() + 1 == version) {
            let _ = cached.take_in(&node.store, &mut game, &[entry], store::now()).await;
        } else if game.version() < version {
            let _ = cached.catch_up(&node.store, &mut game).await;
        }
    });
}
