//! What a request may reach: a game, a seat in it, room to store, and the engine's time.

use std::sync::Arc;

use axum::{
    extract::FromRequestParts,
    http::{StatusCode, header, request::Parts},
};
use dvaoka_app::game::{LiveGame, Role};
use dvaoka_engine::{Job, Network};
use dvaoka_text::Lang;
use serde::Deserialize;
use utoipa_axum::router::OpenApiRouter;

use crate::{
    error::ApiError,
    games::CachedGame,
    http::{Caller, Path},
    language,
    queue::{Priority, Ticket},
    services::Services,
    store::Store,
};

/// Routes together with their OpenAPI description.
pub type Routes = OpenApiRouter<Services>;

/// The `{id}` of a path that may have other parts too.
#[derive(Deserialize)]
pub struct Id {
    pub id: String,
}

/// The game that the `{id}` of a path names, if the caller may read it.
pub struct Named(pub Arc<CachedGame>);

/// That game as the database has it now.
pub struct Current(pub LiveGame);

/// The token of an `Authorization` header, not yet checked.
pub struct Bearer(pub Option<String>);

/// Proof that the caller may store something new, such as a game or a record.
pub struct Admitted;

/// The caller's way to the queue, for anything too slow for a request's thread.
pub struct Work {
    services: Services,
    asker: String,
}

impl Bearer {
    /// The seat that the token holds in a game.
    pub async fn seat(&self, store: &Store, game: &str) -> Result<Role, ApiError> {
        let missing = || ApiError::new(StatusCode::UNAUTHORIZED, "no_token", say!("api-no-token"));
        let role = store.role(game, self.0.as_ref().ok_or_else(missing)?).await?;
        role.filter(|&role| role != Role::Invite).ok_or_else(no_seat)
    }
}

pub fn no_seat() -> ApiError {
    ApiError::new(StatusCode::FORBIDDEN, "no_seat", say!("api-no-seat"))
}

impl Work {
    /// For a player who is waiting at the board. The job is done in one slice.
    pub async fn live<T: Send + 'static>(
        &self,
        job: impl FnOnce(Lang) -> dvaoka_app::Result<T> + Send + 'static,
    ) -> Result<T, ApiError> {
        let (lang, job) = (language::current(), Box::new(job));
        self.services
            .0
            .queue
            .run(&self.asker, Priority::Live, move || job(lang).map(Job::ready))
            .await
    }

    /// For a job that needs the network.
    pub async fn engine<T: Send + 'static>(
        &self,
        priority: Priority,
        start: impl FnOnce(&Network) -> dvaoka_app::Result<Job<T>> + Send + 'static,
    ) -> Result<T, ApiError> {
        let (networks, start) = (self.services.0.networks.clone(), Box::new(start));
        self.services.0.queue.run(&self.asker, priority, move || start(&networks.chosen())).await
    }

    /// A place in the line of reviews.
    pub fn line_up(&self) -> Result<Ticket<'_>, ApiError> {
        Ok(self.services.0.queue.reviews.join(&self.asker)?)
    }
}

impl FromRequestParts<Services> for Named {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, services: &Services) -> Result<Self, ApiError> {
        let Path(Id { id }) = Path::from_request_parts(parts, services).await?;
        let caller = Caller::from_request_parts(parts, services).await?;
        let cached = services.0.games.open(&id).await?;
        let readable = cached.filter(|cached| cached.between_friends || !caller.guest);
        readable.map(Self).ok_or_else(ApiError::not_found)
    }
}

impl FromRequestParts<Services> for Current {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, services: &Services) -> Result<Self, ApiError> {
        let Named(cached) = Named::from_request_parts(parts, services).await?;
        cached.current(&services.0.store).await.map(Self)
    }
}

impl FromRequestParts<Services> for Bearer {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &Services) -> Result<Self, ApiError> {
        let value = parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
        let bearer = value.and_then(|value| value.split_once(' '));
        let bearer = bearer.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        Ok(Self(bearer.map(|(_, token)| token.trim().to_owned())))
    }
}

impl FromRequestParts<Services> for Admitted {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, services: &Services) -> Result<Self, ApiError> {
        let caller = Caller::from_request_parts(parts, services).await?;
        services.0.limits.admit(caller.address).map(|()| Self)
    }
}

impl FromRequestParts<Services> for Work {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, services: &Services) -> Result<Self, ApiError> {
        let asker = Caller::from_request_parts(parts, services).await?.device;
        Ok(Self { services: services.clone(), asker })
    }
}
