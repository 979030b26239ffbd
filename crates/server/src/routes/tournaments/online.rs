//! Keeping a tournament in step with its games on this server.

use std::sync::Arc;

use dvaoka_app::game::Role;
use dvaoka_rules::Color;

use super::stored::Stored;
use crate::{
    error::ApiError,
    games::Games,
    store::{self, ANY_DEVICE, Grant},
};

/// Starts the round's games that are not there, and takes the results of those that have ended. Every
/// reading does this, so it also finishes what a crash in the middle of pairing left undone.
pub async fn catch_up(games: &Arc<Games>, stored: &mut Stored) -> Result<(), ApiError> {
    let awaited = stored.event.awaited_games(&stored.id);
    let ids: Vec<_> = awaited.iter().map(|game| game.id.as_str()).collect();
    let endings = games.store.endings(&ids).await?;
    let mut ended = Vec::new();
    for game in &awaited {
        match endings.get(&game.id) {
            Some(false) => {}
            Some(true) => {
                if let Some(cached) = games.open(&game.id).await? {
                    ended.push((game, cached.current(&games.store).await?));
                }
            }
            None => {
                let seat = |(color, player): (Color, &String)| {
                    Grant::new(Role::Player(color), ANY_DEVICE, Some(player)).0
                };
                let seats: Vec<_> = Color::ALL.into_iter().zip(&game.players).map(seat).collect();
                games.create(&game.start(store::now())?, &seats).await?;
            }
        }
    }
    if ended.is_empty() {
        return Ok(());
    }
    let results = stored.change(|event| {
        for (awaited, played) in &ended {
            event.take_result(awaited, played);
        }
        Ok(())
    });
    results.await
}
