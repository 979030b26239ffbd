//! The players of the caller's device.

use axum::{Json, extract::State, http::StatusCode};
use dvaoka_app::player::{self, LearnerChange, LearnerList, Me, NewLearner};
use dvaoka_tutor::Progress;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::{access::Routes, acting::Acting};
use crate::{
    error::ApiError,
    http::{Body, Caller, Path, Query},
    secret,
    services::Services,
    store::Store,
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Deletion {
    /// Also their games and reviews, which otherwise stay on this device.
    #[serde(default)]
    everything: bool,
}

pub fn routes() -> Routes {
    Routes::new().routes(routes!(me))
}

pub fn private_routes() -> Routes {
    Routes::new().routes(routes!(list, create)).routes(routes!(change, remove))
}

/// Stores a new player on the caller's device.
pub async fn add(
    services: &Services,
    caller: &Caller,
    progress: &Progress,
) -> Result<String, ApiError> {
    let (store, id) = (&services.0.store, secret::random());
    player::check_room(store.players_on(&caller.device).await?.len())?;
    services.0.limits.admit(caller.address)?;
    store.add_player(&caller.device, &id, progress).await?;
    Ok(id)
}

/// The current player, or the one that the `Dvaoka-Player` header names.
#[utoipa::path(get, path = "/api/me", responses((status = 200, body = Me)))]
async fn me(player: Acting) -> Result<Json<Me>, ApiError> {
    player.me().await.map(Json)
}

/// This device's players.
#[utoipa::path(get, path = "/api/learners", responses((status = 200, body = LearnerList)))]
pub async fn list(
    State(services): State<Services>,
    caller: Caller,
) -> Result<Json<LearnerList>, ApiError> {
    let current = Acting::find(&services, &caller, None).await?.id;
    let players = services.0.store.players(&caller.device).await?;
    let course = services.0.lessons.clone().course().await?;
    Ok(Json(LearnerList::new(players, &current, &course)))
}

/// Adds a player, who becomes the current one.
#[utoipa::path(post, path = "/api/learners", request_body = NewLearner,
    responses((status = 201, body = LearnerList)))]
async fn create(
    State(services): State<Services>,
    caller: Caller,
    Body(new): Body<NewLearner>,
) -> Result<(StatusCode, Json<LearnerList>), ApiError> {
    let id = add(&services, &caller, &new.progress()?).await?;
    services.0.store.choose_player(&caller.device, &id).await?;
    Ok((StatusCode::CREATED, list(State(services), caller).await?))
}

/// Renames a player, or makes them the current one.
#[utoipa::path(patch, path = "/api/learners/{id}", params(("id" = String, Path)),
    request_body = LearnerChange, responses((status = 200, body = LearnerList)))]
async fn change(
    State(services): State<Services>,
    caller: Caller,
    Path(id): Path<String>,
    Body(change): Body<LearnerChange>,
) -> Result<Json<LearnerList>, ApiError> {
    let player = Acting::find(&services, &caller, Some(&id)).await?;
    player.update(|progress| change.apply(progress)).await?;
    if change.current {
        services.0.store.choose_player(&caller.device, &id).await?;
    }
    list(State(services), caller).await
}

/// Deletes a player with their progress, from all their devices.
#[utoipa::path(delete, path = "/api/learners/{id}", params(("id" = String, Path), Deletion),
    responses((status = 204, description = "Done")))]
async fn remove(
    State(services): State<Services>,
    caller: Caller,
    Path(id): Path<String>,
    Query(deletion): Query<Deletion>,
) -> Result<StatusCode, ApiError> {
    let player = Acting::find(&services, &caller, Some(&id)).await?;
    check_deletable(&services.0.store, &caller.device, &id).await?;
    if deletion.everything {
        erase(&services, &caller.device, &player.id).await?;
    } else {
        services.0.store.remove_player(&caller.device, &player.id).await?;
    }
    Ok(StatusCode::NO_CONTENT)
}

/// Deletes a player with their games and reviews.
pub async fn erase(services: &Services, device: &str, player: &str) -> sqlx::Result<()> {
    let store = &services.0.store;
    for (game, _) in store.roles_of(player).await? {
        services.0.games.forget(&game, device, player).await?;
    }
    store.delete_reviews(player).await?;
    store.remove_player(device, player).await
}

/// A class's pupils and teachers go only with the class, or by a teacher's hand.
pub async fn check_deletable(store: &Store, device: &str, player: &str) -> Result<(), ApiError> {
    let classes = store.classes_on(device).await?;
    if classes.iter().any(|class| class.is_taught_by(player) || class.name_of(player).is_ok()) {
        return Err(ApiError::refused("in_class", say!("class-keeps-player")));
    }
    Ok(())
}
