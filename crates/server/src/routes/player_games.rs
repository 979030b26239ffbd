//! A player's games, as `dvaoka_app` adds to them from a file, a link or a device.

use std::sync::Arc;

use dvaoka_app::{
    Host,
    game::{GameStore, LiveGame, Role, StoredGame},
};

use super::access::Work;
use crate::{error::ApiError, games::Games, store::Grant};

pub struct PlayerGames<'a> {
    pub games: &'a Arc<Games>,
    pub work: &'a Work,
    pub device: &'a str,
    pub player: &'a str,
}

impl Host for PlayerGames<'_> {
    type Error = ApiError;

    async fn work<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> dvaoka_app::Result<T> + Send + 'static,
    ) -> Result<T, ApiError> {
        self.work.live(move |_| job()).await
    }
}

impl GameStore for PlayerGames<'_> {
    fn player(&self) -> &str {
        self.player
    }

    async fn game(&self, id: &str) -> Result<Option<(StoredGame, bool)>, ApiError> {
        let store = &self.games.store;
        // A game and its player are stored together, so in this order one is never seen alone.
        let Some(stored) = store.game(id, 0).await? else { return Ok(None) };
        let players = store.players_of(id, self.device).await?;
        Ok(Some((stored, players.iter().any(|(player, _)| player == self.player))))
    }

    async fn extend(
        &self,
        game: &LiveGame,
        role: Role,
        stored: &StoredGame,
        known: u32,
    ) -> Result<bool, ApiError> {
        let (seat, _) = Grant::new(role, self.device, Some(self.player));
        let is_stored = self.games.store.import_game(game, stored, known, &seat).await?;
        if is_stored {
            self.games.take_over(game).await?;
        }
        Ok(is_stored)
    }
}
