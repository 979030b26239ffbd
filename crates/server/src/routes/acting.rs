//! The player whom a request is for.

use axum::{
    extract::FromRequestParts,
    http::{StatusCode, request::Parts},
};
use dvaoka_app::{
    id,
    learning::{TryNote, TutorReply, TutorTry},
    player::{self, Me},
    standing::Standing,
};
use dvaoka_tutor::Progress;

use crate::{error::ApiError, games, http::Caller, services::Services, store::Store};

/// Names the player who began an action, whoever the device has chosen since.
const HEADER: &str = "dvaoka-player";

/// The player that the request names, or else the device's current one.
pub struct Acting {
    pub id: String,
    /// Whether the request named them.
    pub named: bool,
    /// A device's first player has an id from the start, but no row until there is something to keep.
    stored: bool,
    services: Services,
    caller: Caller,
}

/// The id of a device's first player. It is derived, so that two requests at once make one player.
pub async fn first_player(store: &Store, device: &str) -> sqlx::Result<String> {
    let mut id = id::derive(&format!("first learner of {device}"));
    // A player who has left this device keeps their id.
    while store.devices_of(&id).await?.iter().map(|(held, _)| held == device).max() == Some(false) {
        id = id::derive(&id);
    }
    Ok(id)
}

impl Acting {
    /// One of the caller's players, by default the current one.
    pub async fn find(
        services: &Services,
        caller: &Caller,
        named: Option<&str>,
    ) -> Result<Self, ApiError> {
        let missing = || ApiError::new(StatusCode::NOT_FOUND, "not_found", say!("player-missing"));
        Self::look_up(services, caller, named).await?.ok_or_else(missing)
    }

    async fn look_up(
        services: &Services,
        caller: &Caller,
        named: Option<&str>,
    ) -> sqlx::Result<Option<Self>> {
        let store = &services.0.store;
        let held = store.players_on(&caller.device).await?;
        let found = held.into_iter().find(|id| named.is_none_or(|named| named == id));
        let stored = found.is_some();
        let id =
            if let Some(id) = found { id } else { first_player(store, &caller.device).await? };
        if named.is_some_and(|named| named != id) {
            return Ok(None);
        }
        Ok(Some(Self {
            id,
            named: named.is_some(),
            stored,
            services: services.clone(),
            caller: caller.clone(),
        }))
    }

    /// Their id, for something that is about to be stored as theirs.
    pub async fn owner(&self) -> Result<&str, ApiError> {
        if !self.stored {
            let parts = &self.services.0;
            parts.limits.admit(self.caller.address)?;
            parts.store.add_player(&self.caller.device, &self.id, &Progress::default()).await?;
        }
        Ok(&self.id)
    }

    pub async fn progress(&self) -> Result<Progress, ApiError> {
        Ok(self.services.0.store.progress(&self.id).await?.unwrap_or_default())
    }

    pub async fn standing(&self) -> Result<Standing, ApiError> {
        let games = games::results(&self.services.0.store, &self.id).await?;
        Ok(Standing::new(&self.progress().await?, &games))
    }

    pub async fn me(&self) -> Result<Me, ApiError> {
        let games = games::results(&self.services.0.store, &self.id).await?;
        Ok(Me::new(self.id.clone(), self.progress().await?, &games))
    }

    pub async fn update(
        &self,
        change: impl Fn(&mut Progress) -> dvaoka_app::Result<()>,
    ) -> Result<(), ApiError> {
        if !self.stored {
            change(&mut Progress::default())?;
        }
        Ok(self.services.0.store.update_player(self.owner().await?, change).await??)
    }

    /// Keeps a wrong move for a teacher to see. The player gets their answer even if that fails.
    pub async fn note_try(&self, item: &str, tried: &TutorTry, reply: &TutorReply) {
        if let Some(note) = TryNote::new(item, tried, reply) {
            let _ = self.update(|progress| note.keep(progress)).await;
        }
    }

    /// Like [`owner`](Self::owner), for a seat. A player with no name takes the one typed for it.
    pub async fn sit_as(&self, name: Option<&str>) -> Result<&str, ApiError> {
        let Some(name) = name else { return self.owner().await };
        self.update(|progress| {
            player::name_if_unnamed(progress, name);
            Ok(())
        })
        .await?;
        Ok(&self.id)
    }
}

impl FromRequestParts<Services> for Acting {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, services: &Services) -> Result<Self, ApiError> {
        let caller = Caller::from_request_parts(parts, services).await?;
        let named = parts.headers.get(HEADER).map(|id| id.to_str().unwrap_or_default());
        // The code tells a page that its player is gone, and not just the thing that it asked for.
        let gone = ApiError::new(StatusCode::NOT_FOUND, "no_player", say!("player-gone"));
        Self::look_up(services, &caller, named).await?.ok_or(gone)
    }
}
