//! Players coming to a game and leaving it, on this node and on the others.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use dvaoka_rules::Color;

use super::{cache::CachedGame, presence::Presence, referee::Games};
use crate::store::Notice;

/// How often a node repeats who is connected to it.
pub const REPEAT: Duration = Duration::from_secs(10);

/// A player's connection, for as long as this lives.
pub struct Sitting {
    games: Arc<Games>,
    cached: Arc<CachedGame>,
    pub color: Color,
}

impl Sitting {
    pub fn new(games: &Arc<Games>, cached: &Arc<CachedGame>, color: Color) -> Self {
        update(games, cached, |presence| presence.here[color] += 1);
        games.store.bus.send(&cached.id, Notice::Here(color));
        Self { games: games.clone(), cached: cached.clone(), color }
    }
}

impl Drop for Sitting {
    fn drop(&mut self) {
        let Self { games, cached, color } = &*self;
        update(games, cached, |presence| {
            presence.here[*color] -= 1;
            if presence.here[*color] == 0 {
                games.store.bus.send(&cached.id, Notice::Left(*color));
            }
        });
    }
}

/// Takes in what another node says of a player.
pub fn hear(games: &Arc<Games>, cached: &Arc<CachedGame>, color: Color, present: bool) {
    update(games, cached, |presence| presence.elsewhere[color] = present.then(Instant::now));
}

/// Tells the other nodes who is connected here, and forgets what they have stopped repeating.
pub fn repeat(games: &Arc<Games>, cached: &Arc<CachedGame>) {
    update(games, cached, |presence| {
        for color in Color::ALL {
            presence.elsewhere[color].take_if(|said| said.elapsed() > REPEAT * 2);
            if presence.here[color] > 0 {
                games.store.bus.send(&cached.id, Notice::Here(color));
            }
        }
    });
}

fn update(games: &Arc<Games>, cached: &Arc<CachedGame>, change: impl FnOnce(&mut Presence)) {
    let mut presence = cached.presence.lock().unwrap();
    let before = presence.seen();
    change(&mut presence);
    if presence.seen() != before {
        let (node, cached) = (games.clone(), cached.clone());
        games
            .tasks
            .spawn(async move { cached.announce(&node.store, &*cached.game.lock().await).await });
    }
}
