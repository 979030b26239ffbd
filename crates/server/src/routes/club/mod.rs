//! The club of a shared server.

mod games;
mod members;
mod offers;

use axum::{
    Json,
    extract::FromRequestParts,
    http::{StatusCode, request::Parts},
};
use dvaoka_app::club::{ClubGame, ClubHome, Member};
use serde::Deserialize;
use utoipa::IntoParams;

use super::{
    access::{Bearer, Routes},
    acting::Acting,
};
use crate::{
    error::ApiError,
    http::Caller,
    secret,
    services::Services,
    store::{ClubRow, Store},
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Page {
    /// How many rows to skip.
    #[serde(default)]
    offset: u32,
}

/// Whoever is looking at the club.
struct Visitor {
    store: Store,
    device: String,
    player: Acting,
    member: Option<Member>,
    /// Whether the request has the host's key for a bearer token.
    is_host: bool,
}

pub fn routes() -> Routes {
    members::routes().merge(offers::routes()).merge(games::routes())
}

fn wrong_key() -> ApiError {
    ApiError::new(StatusCode::FORBIDDEN, "wrong_key", say!("club-wrong-key"))
}

impl Visitor {
    fn member(&self) -> Result<&Member, ApiError> {
        self.member.as_ref().ok_or_else(|| ApiError::refused("not_member", say!("club-not-member")))
    }

    fn check_host(&self) -> Result<(), ApiError> {
        self.is_host.then_some(()).ok_or_else(wrong_key)
    }

    async fn find(&self, handle: &str) -> Result<Member, ApiError> {
        let is_handle = dvaoka_app::id::is_well_formed(handle);
        let found = if is_handle { self.store.member_by_handle(handle).await? } else { None };
        found.ok_or_else(no_member)
    }

    fn view(&self, ClubRow { id, meeting, players, board, .. }: ClubRow) -> ClubGame {
        meeting.view((id, board), &players, self.member.as_ref(), self.is_host)
    }

    async fn may_list(&self) -> sqlx::Result<bool> {
        Ok(!self.store.classes_on(&self.device).await?.iter().any(|it| it.hides(&self.player.id)))
    }

    async fn home(&self) -> Result<Json<ClubHome>, ApiError> {
        let (store, id) = (&self.store, &self.player.id);
        let mut home = ClubHome::default();
        if let Some(member) = &self.member {
            // In this order, an offer that is being taken shows as an offer, a game or both.
            let offers = store.offers_of(id).await?;
            let games = store
                .unfinished_club_games(id)
                .await?
                .into_iter()
                .map(|it| self.view(it))
                .collect();
            home = member.home(&offers, games, store.is_anybody_else_waiting(id).await?);
        }
        Ok(Json(home.listable(self.may_list().await?)))
    }
}

fn no_member() -> ApiError {
    ApiError::new(StatusCode::NOT_FOUND, "not_found", say!("club-no-member"))
}

impl FromRequestParts<Services> for Visitor {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, services: &Services) -> Result<Self, ApiError> {
        let (config, store) = (&services.0.config, services.0.store.clone());
        if !config.is_shared() {
            return Err(ApiError::refused("not_shared", say!("club-not-shared")));
        }
        let caller = Caller::from_request_parts(parts, services).await?;
        let Bearer(key) = Bearer::from_request_parts(parts, services).await?;
        if let Some(key) = &key {
            let guess = services.0.limits.guess(caller.address)?;
            if config.host_key.as_deref().map(secret::hash) != Some(secret::hash(key)) {
                return Err(wrong_key());
            }
            guess.was_right();
        }
        let player = Acting::from_request_parts(parts, services).await?;
        let member = store.member(&player.id).await?.map(|(member, _)| member);
        Ok(Self { store, device: caller.device, player, member, is_host: key.is_some() })
    }
}
