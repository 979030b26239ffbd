//! Reading a tournament, and changing it safely from any node.

use axum::{
    Json,
    extract::FromRequestParts,
    http::{StatusCode, request::Parts},
};
use dvaoka_app::{
    id,
    tournament::{Event, TournamentView},
};

use crate::{
    error::ApiError,
    http::Path,
    routes::{access::Id, acting::Acting},
    services::Services,
    store::Store,
};

/// The tournament that the `{id}` of a path names, as it was when last read or changed.
pub struct Stored {
    pub id: String,
    pub event: Event,
    organiser: String,
    version: i64,
    state: String,
    store: Store,
}

/// That tournament, if the caller is its organiser.
pub struct Organised(pub Stored);

impl Stored {
    pub async fn load(store: &Store, id: &str) -> Result<Self, ApiError> {
        let row = if id::is_well_formed(id) { store.tournament(id).await? } else { None };
        let (organiser, version, state) = row.ok_or_else(ApiError::not_found)?;
        let event = Event::load(&state)?;
        Ok(Self { id: id.to_owned(), event, organiser, version, state, store: store.clone() })
    }

    /// If another request changes the tournament first, `change` is applied again to what that left.
    pub async fn change<T>(
        &mut self,
        change: impl Fn(&mut Event) -> dvaoka_app::Result<T>,
    ) -> Result<T, ApiError> {
        loop {
            let mut event = self.event.clone();
            let answer = change(&mut event)?;
            if self.replace(event).await? {
                return Ok(answer);
            }
        }
    }

    /// Stores `event`, unless the tournament has changed meanwhile. Then it is read again.
    pub async fn replace(&mut self, event: Event) -> Result<bool, ApiError> {
        let state = event.to_json();
        if state == self.state {
            return Ok(true);
        }
        if self.store.replace_tournament(&self.id, self.version, &state).await? {
            (self.event, self.state, self.version) = (event, state, self.version + 1);
            return Ok(true);
        }
        *self = Self::load(&self.store, &self.id).await?;
        Ok(false)
    }

    pub fn seen_by(&self, player: &str) -> Json<TournamentView> {
        Json(self.event.view(&self.id, &self.organiser, player))
    }
}

impl Organised {
    /// Makes a change, and gives the tournament after it.
    pub async fn change(
        mut self,
        change: impl Fn(&mut Event) -> dvaoka_app::Result<()>,
    ) -> Result<Json<TournamentView>, ApiError> {
        self.0.change(change).await?;
        Ok(self.0.seen_by(&self.0.organiser))
    }
}

impl FromRequestParts<Services> for Stored {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, services: &Services) -> Result<Self, ApiError> {
        let Path(Id { id }) = Path::from_request_parts(parts, services).await?;
        Self::load(&services.0.store, &id).await
    }
}

impl FromRequestParts<Services> for Organised {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, services: &Services) -> Result<Self, ApiError> {
        let stored = Stored::from_request_parts(parts, services).await?;
        if Acting::from_request_parts(parts, services).await?.id != stored.organiser {
            let message = say!("tournament-not-organiser");
            return Err(ApiError::new(StatusCode::FORBIDDEN, "forbidden", message));
        }
        Ok(Self(stored))
    }
}
