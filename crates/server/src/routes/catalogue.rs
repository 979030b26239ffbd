//! All the games of the caller's library.

use axum::Json;
use dvaoka_app::catalogue::{
    self, Catalogue, Explored, GameFilter, ImportReceipt, Importing, Library, LibraryGames,
    MAX_UPLOAD, OwnGames, Question,
};
use utoipa_axum::routes;

use super::{
    access::{Admitted, Routes},
    acting::Acting,
    desk::OwnDesk,
    fair_play::Playing,
};
use crate::{
    error::ApiError,
    http::{Body, Query, Upload},
    language,
};

pub fn routes() -> Routes {
    Routes::new().routes(routes!(list, import)).routes(routes!(explore)).routes(routes!(own_games))
}

impl Library for OwnDesk {
    async fn stamps(&self) -> Result<Vec<(String, i64, i64)>, ApiError> {
        Ok(self.store().record_versions(&self.caller.device, None).await?)
    }

    fn catalogue(&self) -> &Catalogue {
        &self.services.0.catalogue
    }
}

/// The games of all the caller's records.
#[utoipa::path(get, path = "/api/library", params(GameFilter), responses((status = 200, body = LibraryGames)))]
async fn list(
    own: OwnDesk,
    Query(filter): Query<GameFilter>,
) -> Result<Json<LibraryGames>, ApiError> {
    catalogue::list(&own, filter).await.map(Json)
}

/// Adds the games of a file or a zip archive, but for those that are there already or cannot be read.
#[utoipa::path(post, path = "/api/library", params(Importing), request_body(content = String, content_type = "application/octet-stream"), responses((status = 200, body = ImportReceipt)))]
async fn import(
    own: OwnDesk,
    _: Admitted,
    Query(importing): Query<Importing>,
    Upload(file): Upload<MAX_UPLOAD>,
) -> Result<Json<ImportReceipt>, ApiError> {
    // Two imports at once would not see each other's games as duplicates.
    let _turn = own.services.0.limits.import_turn(&own.caller.device).await;
    catalogue::import(&own, importing, file.into(), language::current()).await.map(Json)
}

/// What was played in a position, in the caller's games and in the book.
#[utoipa::path(post, path = "/api/library/search", params(GameFilter), request_body = Question, responses((status = 200, body = Explored)))]
async fn explore(
    own: OwnDesk,
    Query(filter): Query<GameFilter>,
    Body(question): Body<Question>,
) -> Result<Json<Explored>, ApiError> {
    catalogue::explore(&own, question, filter).await.map(Json)
}

/// Makes the latest games of the filter's `player` ready for review, as the caller's own.
#[utoipa::path(post, path = "/api/library/mine", params(GameFilter), responses((status = 200, body = OwnGames)))]
async fn own_games(
    own: OwnDesk,
    player: Acting,
    playing: Playing,
    _: Admitted,
    Query(filter): Query<GameFilter>,
) -> Result<Json<OwnGames>, ApiError> {
    let reviews = catalogue::own_games(&own, filter).await?;
    for review in &reviews {
        playing.check(&own.work, &review.record.clone().into()).await?;
        own.store().add_review(player.owner().await?, review).await?;
    }
    Ok(Json(OwnGames::new(&reviews)))
}
