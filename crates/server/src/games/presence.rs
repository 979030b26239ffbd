//! Who has a game open. It is never stored: nodes tell each other, and what is not repeated expires.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use dvaoka_rules::{ByColor, Color};

use super::Room;
use crate::{app::App, store::Notice};

/// How often a node repeats who is connected to it.
pub const REPEAT: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Presence {
    /// Connections to this node.
    here: ByColor<u32>,
    /// When another node last said that the player was there.
    elsewhere: ByColor<Option<Instant>>,
}

/// A player's connection, for as long as this lives.
pub struct Sitting {
    app: App,
    room: Arc<Room>,
    color: Color,
}

impl Presence {
    pub fn seen(&self) -> ByColor<bool> {
        ByColor::from_fn(|color| self.here[color] > 0 || self.elsewhere[color].is_some())
    }
}

impl Sitting {
    pub fn new(app: &App, room: &Arc<Room>, color: Color) -> Self {
        update(app, room, |presence| presence.here[color] += 1);
        app.store.bus.send(&room.id, Notice::Here(color));
        Self { app: app.clone(), room: room.clone(), color }
    }
}

impl Drop for Sitting {
    fn drop(&mut self) {
        let Self { app, room, color } = &*self;
        update(app, room, |presence| {
            presence.here[*color] -= 1;
            if presence.here[*color] == 0 {
                app.store.bus.send(&room.id, Notice::Left(*color));
            }
        });
    }
}

/// Takes in what another node says of a player.
pub fn hear(app: &App, room: &Arc<Room>, color: Color, present: bool) {
    update(app, room, |presence| presence.elsewhere[color] = present.then(Instant::now));
}

/// Tells the other nodes who is connected here, and forgets what they have stopped repeating.
pub fn repeat(app: &App, room: &Arc<Room>) {
    update(app, room, |presence| {
        for color in Color::ALL {
            presence.elsewhere[color].take_if(|said| said.elapsed() > REPEAT * 2);
            if presence.here[color] > 0 {
                app.store.bus.send(&room.id, Notice::Here(color));
            }
        }
    });
}

fn update(app: &App, room: &Arc<Room>, change: impl FnOnce(&mut Presence)) {
    let mut presence = room.presence.lock().unwrap();
    let before = presence.seen();
    change(&mut presence);
    if presence.seen() != before {
        let (node, room) = (app.clone(), room.clone());
        app.spawn(async move { room.announce(&node.store, &*room.table.lock().await).await });
    }
}
