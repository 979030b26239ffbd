//! Keeping the engine from a device whose player is in a live game with a person.

use axum::{extract::FromRequestParts, http::request::Parts};
use dvaoka_app::{
    game::{LiveGame, refuse_live},
    study::{first_game, replay},
};

use super::access::Work;
use crate::{error::ApiError, games, http::Caller, queue::Priority, services::Services};

/// The caller's unfinished games with other people.
pub struct Playing(Vec<LiveGame>);

impl FromRequestParts<Services> for Playing {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, services: &Services) -> Result<Self, ApiError> {
        let (caller, store) =
            (Caller::from_request_parts(parts, services).await?, &services.0.store);
        let mut live = Vec::new();
        for (row, game) in
            games::summaries(store, store.unfinished_games(&caller.device).await?).await?
        {
            if game.is_live_between_people()
                && let Some(cached) = services.0.games.open(&row.id).await?
            {
                live.push(cached.current(store).await?);
            }
        }
        Ok(Self(live))
    }
}

impl Playing {
    /// Refuses a record that is about one of them.
    pub async fn check(&self, work: &Work, file: &axum::body::Bytes) -> Result<(), ApiError> {
        if self.0.is_empty() {
            return Ok(());
        }
        let file = file.clone();
        let asked = work.engine(Priority::Live, move |_| replay(first_game(&file)?)).await?;
        Ok(refuse_live(&self.0, &asked)?)
    }
}
