//! The caller's drafts: opening one, listing those with unsaved work, saving and discarding.

use axum::{Json, http::StatusCode};
use dvaoka_app::study::{
    desk::{self, Desk, HowSaved, Wanted},
    draft::{DraftSummary, Import, Opening},
};
use utoipa_axum::routes;

use super::{
    access::{Admitted, Routes},
    desk::OwnDesk,
    editing::OwnDraft,
};
use crate::{
    error::ApiError,
    http::{Body, Query, Upload},
    store::now,
};

/// A file of 4 MiB can take three times as much as UTF-8, and may have been added to.
const MAX_IMPORT: usize = 16 << 20;

type Answer = Result<Json<DraftSummary>, ApiError>;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(unsaved, start))
        .routes(routes!(open))
        .routes(routes!(import))
        .routes(routes!(get, discard))
        .routes(routes!(save))
}

/// The drafts that have unsaved work, the latest first.
#[utoipa::path(get, path = "/api/drafts", responses((status = 200, body = Vec<DraftSummary>)))]
async fn unsaved(own: OwnDesk) -> Result<Json<Vec<DraftSummary>>, ApiError> {
    Ok(Json(desk::unsaved(&own).await?.into_iter().map(Into::into).collect()))
}

/// Opens an SGF, GIB, NGF or UGF file. A source keeps its draft while that has unsaved work, or
/// while the file is the same.
#[utoipa::path(post, path = "/api/drafts", params(Opening),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = 200, body = DraftSummary)))]
async fn start(
    own: OwnDesk,
    _: Admitted,
    Query(opening): Query<Opening>,
    Upload(file): Upload,
) -> Answer {
    Ok(Json(desk::start(&own, opening, file.into()).await?.into()))
}

/// Goes on with a draft, or opens a record of the library. Unsaved work comes before what the
/// library has.
#[utoipa::path(post, path = "/api/drafts/open", request_body = Wanted,
    responses((status = 200, body = DraftSummary)))]
async fn open(own: OwnDesk, Body(wanted): Body<Wanted>) -> Answer {
    Ok(Json(desk::open(&own, wanted).await?.into()))
}

/// Takes over a draft that a browser holds. Sending it twice stores it once.
#[utoipa::path(post, path = "/api/drafts/import", params(Import),
    request_body(content = String, content_type = "application/x-go-sgf"),
    responses((status = 204, description = "Done")))]
async fn import(
    own: OwnDesk,
    _: Admitted,
    Query(import): Query<Import>,
    Upload(file): Upload<MAX_IMPORT>,
) -> Result<StatusCode, ApiError> {
    let owner = own.caller.device.clone();
    let (row, base) = own.work.live(move |_| import.start(&file, &owner, now())).await?;
    own.add_draft(&row, base).await.map(|()| StatusCode::NO_CONTENT)
}

/// A draft's name, and what of it is saved.
#[utoipa::path(get, path = "/api/drafts/{id}", params(("id" = String, Path)),
    responses((status = 200, body = DraftSummary)))]
async fn get(draft: OwnDraft) -> Json<DraftSummary> {
    Json(draft.row.into())
}

/// Drops a draft with any unsaved work. The library keeps what was saved.
#[utoipa::path(delete, path = "/api/drafts/{id}", params(("id" = String, Path)),
    responses((status = 204, description = "Done")))]
async fn discard(own: OwnDesk, draft: OwnDraft) -> Result<StatusCode, ApiError> {
    own.delete_draft(&draft.row.id).await.map(|()| StatusCode::NO_CONTENT)
}

/// Saves a draft to the library. It is refused with 409 if its record has changed there, and with
/// 404 if that is gone.
#[utoipa::path(post, path = "/api/drafts/{id}/save", params(("id" = String, Path), HowSaved),
    responses((status = 200, body = DraftSummary)))]
async fn save(own: OwnDesk, _: Admitted, Query(how): Query<HowSaved>, draft: OwnDraft) -> Answer {
    let name = draft.row.name.clone();
    let contents = draft.with(move |draft, _| draft.contents(&name)).await?;
    Ok(Json(desk::save(&own, draft.row, contents, how).await?.into()))
}
