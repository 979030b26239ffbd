//! The caller's drafts: opening one, listing those with unsaved work, saving and discarding.

use std::sync::Arc;

use axum::{Json, extract::State, http::StatusCode};
use dvaoka_app::study::draft::{DraftRow, DraftSummary, Import, Opening};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::{
    access::{Admitted, Routes, Work},
    editing::{OwnDraft, gone},
    library,
};
use crate::{
    config::Config,
    drafts::Drafts,
    error::ApiError,
    http::{Body, Caller, Query, Upload},
    secret,
    store::{Store, now},
};

/// With unsaved work, for each owner on a shared server. A personal one has no limit.
const MAX_UNSAVED: usize = 200;

/// A file of 4 MiB can take three times as much as UTF-8, and may have been added to.
const MAX_IMPORT: usize = 16 << 20;

type Answer = Result<Json<DraftSummary>, ApiError>;

#[derive(Deserialize, ToSchema)]
struct Wanted {
    /// `record/ID` for a record of the library, or `file/ID` for a draft.
    source: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct HowSaved {
    /// As a new record, and not over the one that it came from.
    copy: Option<bool>,
}

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(unsaved, start))
        .routes(routes!(open))
        .routes(routes!(import))
        .routes(routes!(get, discard))
        .routes(routes!(save))
}

fn check_room(config: &Config, rows: &[DraftRow]) -> Result<(), ApiError> {
    if config.is_shared() && rows.iter().filter(|row| row.is_changed()).count() >= MAX_UNSAVED {
        let message = say!("study-too-many-drafts", limit = MAX_UNSAVED);
        return Err(ApiError::refused("too_many_drafts", message));
    }
    Ok(())
}

async fn resume(store: &Store, row: DraftRow) -> Answer {
    store.touch_draft(&row.id, &row.preview).await?;
    Ok(Json(row.into()))
}

/// The drafts that have unsaved work, the latest first.
#[utoipa::path(get, path = "/api/drafts", responses((status = 200, body = Vec<DraftSummary>)))]
async fn unsaved(
    State(store): State<Store>,
    caller: Caller,
) -> Result<Json<Vec<DraftSummary>>, ApiError> {
    let rows = store.drafts(&caller.device, None).await?;
    Ok(Json(rows.into_iter().filter(DraftRow::is_changed).map(Into::into).collect()))
}

/// Opens an SGF, GIB, NGF or UGF file. A source keeps its draft while that has unsaved work, or
/// while the file is the same.
#[utoipa::path(post, path = "/api/drafts", params(Opening),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = 200, body = DraftSummary)))]
async fn start(
    State(store): State<Store>,
    State(config): State<Arc<Config>>,
    caller: Caller,
    _: Admitted,
    Query(opening): Query<Opening>,
    work: Work,
    Upload(file): Upload,
) -> Answer {
    let (row, base) = work.live(move |_| opening.start(&file, secret::random(), now())).await?;
    let rows = store.drafts(&caller.device, None).await?;
    if let Some(earlier) = DraftRow::named(rows.clone(), &row.source) {
        let is_same = |entries: Vec<(i64, String)>| entries.iter().any(|(_, first)| *first == base);
        if earlier.is_changed() || is_same(store.draft_entries(&earlier.id, 0, 0).await?) {
            return resume(&store, earlier).await;
        }
    }
    check_room(&config, &rows)?;
    store.add_draft(&caller.device, &row, base).await?;
    Ok(Json(row.into()))
}

/// Goes on with a draft, or opens a record of the library. Unsaved work comes before what the
/// library has.
#[utoipa::path(post, path = "/api/drafts/open", request_body = Wanted,
    responses((status = 200, body = DraftSummary)))]
async fn open(
    State(store): State<Store>,
    State(config): State<Arc<Config>>,
    caller: Caller,
    work: Work,
    Body(Wanted { source }): Body<Wanted>,
) -> Answer {
    let rows = store.drafts(&caller.device, None).await?;
    let earlier = DraftRow::named(rows.clone(), &source);
    let id = source.strip_prefix("record/");
    let Some(id) = id.filter(|_| !earlier.as_ref().is_some_and(DraftRow::is_changed)) else {
        return resume(&store, earlier.ok_or_else(gone)?).await;
    };
    let (version, name, sgf) = library::find(&store, &caller, id).await?;
    let record = Some((id.to_owned(), version));
    if let Some(earlier) = earlier.filter(|earlier| earlier.record == record) {
        return resume(&store, earlier).await;
    }
    check_room(&config, &rows)?;
    let opening = Opening { name, source };
    let start = move |_| opening.start(sgf.as_bytes(), secret::random(), now());
    let (row, base) = work.live(start).await?;
    let row = DraftRow { record, ..row };
    store.add_draft(&caller.device, &row, base).await?;
    Ok(Json(row.into()))
}

/// Takes over a draft that a browser holds. Sending it twice stores it once.
#[utoipa::path(post, path = "/api/drafts/import", params(Import),
    request_body(content = String, content_type = "application/x-go-sgf"),
    responses((status = 204, description = "Done")))]
async fn import(
    State(store): State<Store>,
    State(config): State<Arc<Config>>,
    caller: Caller,
    _: Admitted,
    Query(import): Query<Import>,
    work: Work,
    Upload(file): Upload<MAX_IMPORT>,
) -> Result<StatusCode, ApiError> {
    check_room(&config, &store.drafts(&caller.device, None).await?)?;
    let owner = caller.device.clone();
    let (row, base) = work.live(move |_| import.start(&file, &owner, now())).await?;
    store.add_draft(&caller.device, &row, base).await?;
    Ok(StatusCode::NO_CONTENT)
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
async fn discard(
    State(store): State<Store>,
    State(drafts): State<Arc<Drafts>>,
    draft: OwnDraft,
) -> Result<StatusCode, ApiError> {
    store.delete_draft(&draft.row.id).await?;
    drafts.forget(&draft.row.id);
    Ok(StatusCode::NO_CONTENT)
}

/// Saves a draft to the library. It is refused with 409 if its record has changed there, and with
/// 404 if that is gone.
#[utoipa::path(post, path = "/api/drafts/{id}/save", params(("id" = String, Path), HowSaved),
    responses((status = 200, body = DraftSummary)))]
async fn save(
    State(store): State<Store>,
    State(config): State<Arc<Config>>,
    caller: Caller,
    _: Admitted,
    Query(how): Query<HowSaved>,
    draft: OwnDraft,
) -> Answer {
    let name = draft.row.name.clone();
    let (saved, contents) =
        draft.with(move |draft, _| Ok((draft.version() as i64, draft.contents(&name)?))).await?;
    let record = match draft.row.record.clone().filter(|_| how.copy != Some(true)) {
        Some((id, version)) => library::put_over(&store, &caller, id, version, contents).await?,
        None => library::put_new(&store, &caller, &config, contents).await?,
    };
    let row = DraftRow { saved, record: Some((record.id, record.version)), ..draft.row };
    store.mark_draft_saved(&row).await?;
    Ok(Json(row.into()))
}
