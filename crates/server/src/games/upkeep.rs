//! What must happen though nobody asks. Every node does all of it; the unique version of each action
//! makes sure that a flag falls, and the computer moves, once.

use std::{collections::HashMap, sync::Arc, time::Duration};

use super::{
    Room, computer,
    log::Action,
    presence,
    referee::{self, Submission},
};
use crate::{
    app::App,
    store::{self, Notice},
};

/// How long, in milliseconds, the computer's turn is left to the node that saw it begin.
const LEASE: i64 = 8000;

pub fn start_upkeep(app: &App) {
    let started = store::now();
    every(app, Duration::from_secs(1), move |app| {
        // Turns from before this node started may be its own, cut off by the restart.
        take_over_turns(app, started.max(store::now() - LEASE))
    });
    every(app, Duration::from_millis(250), drop_flags);
    every(app, Duration::from_secs(1), reread_watched);
    every(app, presence::REPEAT, async |app| {
        app.rooms.watched().iter().for_each(|room| presence::repeat(&app, room));
        app.rooms.close_idle();
        Ok(())
    });
    let node = app.clone();
    app.spawn(async move { node.store.bus.listen(|game, notice| hear(&node, game, notice)).await });
}

fn every<F>(app: &App, period: Duration, work: impl Fn(App) -> F + Send + 'static)
where
    F: Future<Output = sqlx::Result<()>> + Send,
{
    let node = app.clone();
    app.spawn(async move {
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

async fn drop_flags(app: App) -> sqlx::Result<()> {
    for (id, deadline) in app.store.deadlines().await? {
        // Reading the service clock while any game clock runs is also its heartbeat.
        if deadline > app.store.clock.now().await? {
            break;
        }
        if let Ok(Some(room)) = app.rooms.open(&app.store, &id).await {
            let flag = Submission { by: None, action: Action::Flag, version: None, grant: None };
            // A refusal means that a move, or another node, came first.
            let _ = referee::submit(&app, &room, flag).await;
        }
    }
    Ok(())
}

async fn take_over_turns(app: App, begun_by: i64) -> sqlx::Result<()> {
    for id in app.store.awaiting_computer(begun_by).await? {
        if let Ok(Some(room)) = app.rooms.open(&app.store, &id).await {
            let mut table = room.table.lock().await;
            room.catch_up(&app.store, &mut table).await?;
            computer::attend(&app, &room, &table);
        }
    }
    Ok(())
}

/// Finds the changes that no notice told of: a lost one, or another process on the same SQLite file.
async fn reread_watched(app: App) -> sqlx::Result<()> {
    let rooms = app.rooms.watched();
    let by_id: HashMap<_, _> = rooms.iter().map(|room| (room.id.as_str(), room)).collect();
    let ids: Vec<_> = by_id.keys().copied().collect();
    for (id, version) in app.store.versions(&ids).await? {
        if let Some(room) = by_id.get(id.as_str()) {
            reach(&app, room, version as u32, None);
        }
    }
    Ok(())
}

fn hear(app: &App, game: &str, notice: Notice) {
    let Some(room) = app.rooms.held(game) else { return };
    match notice {
        Notice::Changed(version, entry) if room.is_watched() => reach(app, &room, version, entry),
        Notice::Changed(..) => {}
        Notice::Here(color) => presence::hear(app, &room, color, true),
        Notice::Left(color) => {
            presence::hear(app, &room, color, false);
            // The player may still be connected here, and the sender's word has unseated them.
            presence::repeat(app, &room);
        }
        Notice::Who => presence::repeat(app, &room),
    }
}

/// Brings a room up to a version that is known to be stored, with its entry if that is known too.
fn reach(app: &App, room: &Arc<Room>, version: u32, entry: Option<String>) {
    if room.version() >= version {
        return;
    }
    let (node, room) = (app.clone(), room.clone());
    app.spawn(async move {
        let mut table = room.table.lock().await;
        // If this fails, the next rereading tries again.
        if let Some(entry) = entry.filter(|_| table.version + 1 == version) {
            let _ = room.take_in(&node.store, &mut table, &[entry], store::now()).await;
        } else if table.version < version {
            let _ = room.catch_up(&node.store, &mut table).await;
        }
    });
}
