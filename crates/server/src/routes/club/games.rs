//! The club's games.

use axum::Json;
use dvaoka_app::club::{ClubGame, ClubPage};
use utoipa_axum::routes;

use super::{Page, Visitor};
use crate::{
    club,
    error::ApiError,
    http::{Path, Query},
    routes::access::Routes,
};

pub fn routes() -> Routes {
    Routes::new().routes(routes!(to_watch)).routes(routes!(game)).routes(routes!(annul))
}

/// The unfinished games between listed members.
#[utoipa::path(get, path = "/api/club/games", params(Page), responses((status = 200, body = ClubPage<ClubGame>)))]
async fn to_watch(
    visitor: Visitor,
    Query(Page { offset }): Query<Page>,
) -> Result<Json<ClubPage<ClubGame>>, ApiError> {
    let games = visitor.store.games_to_watch(offset).await?;
    Ok(Json(ClubPage::new(games, offset, |row| Some(visitor.view(row)))))
}

/// What the club knows of a game, or null for any other. If it has ended, the ranks are those after it.
#[utoipa::path(get, path = "/api/club/games/{id}", params(("id" = String, Path)), responses((status = 200, body = Option<ClubGame>)))]
async fn game(
    visitor: Visitor,
    Path(id): Path<String>,
) -> Result<Json<Option<ClubGame>>, ApiError> {
    club::close(&visitor.store, &id).await?;
    Ok(Json(visitor.store.club_game(&id).await?.map(|row| visitor.view(row))))
}

/// For the host: strikes a finished game from both players' ratings.
#[utoipa::path(post, path = "/api/club/games/{id}/annul", params(("id" = String, Path)), security(("token" = [])), responses((status = 200, body = ClubGame)))]
async fn annul(visitor: Visitor, Path(id): Path<String>) -> Result<Json<ClubGame>, ApiError> {
    visitor.check_host()?;
    club::annul(&visitor.store, &id).await?;
    let row = visitor.store.club_game(&id).await?.ok_or_else(ApiError::not_found)?;
    if row.version == 0 {
        return Err(ApiError::refused("unfinished", say!("club-unfinished")));
    }
    Ok(Json(visitor.view(row)))
}
