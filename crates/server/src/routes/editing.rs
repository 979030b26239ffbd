//! The games of a draft: showing and editing them.

use std::sync::Arc;

use axum::{
    Json,
    extract::{FromRequestParts, State},
    http::{header, request::Parts},
    response::{IntoResponse, Response},
};
use dvaoka_app::{
    id,
    study::{
        desk::gone,
        draft::{Draft, DraftGame, DraftGames, DraftPosition, DraftRow, EditRequest, Edited},
        search::Search,
    },
};
use dvaoka_text::Lang;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::access::{Routes, Work};
use crate::{
    error::ApiError,
    http::{Body, Caller, Path, Query},
    limits::Limits,
    services::Services,
};

/// Room for the longest comment that a file can hold, before and after.
const MAX_EDIT: usize = 8 << 20;

/// The caller's draft that the path names.
pub struct OwnDraft {
    pub row: DraftRow,
    services: Services,
    work: Work,
}

#[derive(Deserialize)]
struct Place {
    id: String,
    #[serde(default)]
    game: usize,
    #[serde(default)]
    node: usize,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Since {
    /// Only the nodes that have changed after this version.
    since: Option<usize>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Which {
    /// Only this game, from 0.
    game: Option<usize>,
}

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(games))
        .routes(routes!(game, edit))
        .routes(routes!(position))
        .routes(routes!(sgf))
}

impl FromRequestParts<Services> for OwnDraft {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, services: &Services) -> Result<Self, ApiError> {
        let caller = Caller::from_request_parts(parts, services).await?;
        let Path(Place { id, .. }) = Path::from_request_parts(parts, services).await?;
        if !id::is_well_formed(&id) {
            return Err(gone().into());
        }
        let row =
            services.0.store.drafts(&caller.device, Some(&id)).await?.pop().ok_or_else(gone)?;
        let work = Work::from_request_parts(parts, services).await?;
        Ok(Self { row, services: services.clone(), work })
    }
}

impl OwnDraft {
    /// Runs a job on the draft, which is at least as new as its row.
    pub async fn with<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Draft, Lang) -> dvaoka_app::Result<T> + Send + 'static,
    ) -> Result<T, ApiError> {
        let fetched = self.services.0.drafts.fetch(&self.services.0.store, &self.row).await?;
        self.work.live(move |lang| fetched.with(|draft| job(draft, lang))).await
    }
}

/// The games of a draft.
#[utoipa::path(get, path = "/api/drafts/{id}/games", params(("id" = String, Path), Search),
    responses((status = 200, body = DraftGames)))]
async fn games(
    Query(search): Query<Search>,
    draft: OwnDraft,
) -> Result<Json<DraftGames>, ApiError> {
    let name = draft.row.name.clone();
    draft.with(move |draft, _| Ok(draft.games(&name, &search))).await.map(Json)
}

/// One game, counted from 0.
#[utoipa::path(get, path = "/api/drafts/{id}/games/{game}",
    params(("id" = String, Path), ("game" = usize, Path), Since),
    responses((status = 200, body = DraftGame)))]
async fn game(
    Path(Place { game, .. }): Path<Place>,
    Query(Since { since }): Query<Since>,
    draft: OwnDraft,
) -> Result<Response, ApiError> {
    draft.with(move |draft, lang| Ok(Json(draft.view(game, since, lang)?).into_response())).await
}

/// Edits a game. The edit is stored before it is answered.
#[utoipa::path(patch, path = "/api/drafts/{id}/games/{game}",
    params(("id" = String, Path), ("game" = usize, Path)), request_body = EditRequest,
    responses((status = 200, body = Edited)))]
async fn edit(
    State(limits): State<Arc<Limits>>,
    caller: Caller,
    Path(Place { game, .. }): Path<Place>,
    mut draft: OwnDraft,
    Body(request): Body<EditRequest, MAX_EDIT>,
) -> Result<Response, ApiError> {
    limits.check_storage()?;
    let (request, store) = (Arc::new(request), draft.services.0.store.clone());
    let prepared = loop {
        let request = request.clone();
        let prepare = move |draft: &Draft, _| Ok((draft.version(), draft.prepare(game, &request)?));
        let (version, prepared) = draft.with(prepare).await?;
        let Some(entry) = &prepared.entry else { break prepared };
        draft.row.version = version as i64 + 1;
        if store.add_draft_entry(&draft.row.id, draft.row.version, entry).await? {
            break prepared;
        }
        // Another edit took that version, or the draft was discarded.
        let row = store.drafts(&caller.device, Some(&draft.row.id)).await?.pop();
        draft.row = row.filter(|row| row.version > version as i64).ok_or_else(gone)?;
    };
    let answer = draft.with(move |draft, lang| {
        Ok((Json(draft.answer(game, &request, &prepared, lang)?).into_response(), draft.preview()))
    });
    let (answer, preview) = answer.await?;
    store.touch_draft(&draft.row.id, &preview).await?;
    Ok(answer)
}

/// The position at a node.
#[utoipa::path(get, path = "/api/drafts/{id}/games/{game}/nodes/{node}",
    params(("id" = String, Path), ("game" = usize, Path), ("node" = usize, Path)),
    responses((status = 200, body = DraftPosition)))]
async fn position(
    Path(Place { game, node, .. }): Path<Place>,
    draft: OwnDraft,
) -> Result<Json<DraftPosition>, ApiError> {
    draft.with(move |draft, lang| draft.position(game, node, lang)).await.map(Json)
}

/// A draft as it stands, as UTF-8 FF\[4\].
#[utoipa::path(get, path = "/api/drafts/{id}/sgf", params(("id" = String, Path), Which),
    responses((status = 200, body = String, content_type = "application/x-go-sgf")))]
async fn sgf(
    Query(Which { game }): Query<Which>,
    draft: OwnDraft,
) -> Result<impl IntoResponse, ApiError> {
    let kind = "application/x-go-sgf; charset=utf-8";
    let headers = [(header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, "attachment")];
    Ok((headers, draft.with(move |draft, _| draft.sgf(game)).await?))
}
