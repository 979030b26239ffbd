//! The caller's saved records.

use std::sync::Arc;

use axum::{Json, extract::State, http::StatusCode};
use dvaoka_app::{
    id,
    study::library::{RecordList, Saving, Search},
};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::access::{Admitted, Routes, Work};
use crate::{
    config::Config,
    error::ApiError,
    http::{Caller, Path, Query, Upload},
    secret,
    store::Store,
};

const PAGE: u32 = 30;

/// For each owner on a shared server. A personal one has no limit.
const MAX_RECORDS: i64 = 5000;

#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
struct SavedRecord {
    version: i64,
    name: String,
    sgf: String,
}

#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
struct RecordReceipt {
    id: String,
    version: i64,
}

pub fn routes() -> Routes {
    Routes::new().routes(routes!(list, add)).routes(routes!(get, replace, delete))
}

fn checked(id: &str) -> Result<&str, ApiError> {
    if id::is_well_formed(id) { Ok(id) } else { Err(ApiError::not_found()) }
}

/// The caller's library.
#[utoipa::path(get, path = "/api/records", params(Search), responses((status = 200, body = RecordList)))]
async fn list(
    State(store): State<Store>,
    caller: Caller,
    Query(search): Query<Search>,
) -> Result<Json<RecordList>, ApiError> {
    let (text, offset) = (search.text(), search.offset.unwrap_or(0));
    let mut rows = store.records(&caller.device, &text, offset, PAGE + 1).await?;
    let next = (rows.len() > PAGE as usize).then(|| offset.saturating_add(PAGE));
    rows.truncate(PAGE as usize);
    Ok(Json(RecordList::new(rows, next)))
}

/// Saves a record of any format to the library, as SGF.
#[utoipa::path(post, path = "/api/records", params(Saving),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = 201, body = RecordReceipt)))]
async fn add(
    State(store): State<Store>,
    caller: Caller,
    State(config): State<Arc<Config>>,
    _: Admitted,
    Query(saving): Query<Saving>,
    work: Work,
    Upload(file): Upload,
) -> Result<(StatusCode, Json<RecordReceipt>), ApiError> {
    if config.is_shared() && store.record_count(&caller.device).await? >= MAX_RECORDS {
        return Err(ApiError::refused(
            "library_full",
            say!("study-library-full", limit = MAX_RECORDS),
        ));
    }
    let id = secret::random();
    let contents = work.live(move |_| saving.contents(&file)).await?;
    store.put_record(&caller.device, &id, 1, contents).await?;
    Ok((StatusCode::CREATED, Json(RecordReceipt { id, version: 1 })))
}

/// A saved record.
#[utoipa::path(get, path = "/api/records/{id}", params(("id" = String, Path)),
    responses((status = 200, body = SavedRecord)))]
async fn get(
    State(store): State<Store>,
    caller: Caller,
    Path(id): Path<String>,
) -> Result<Json<SavedRecord>, ApiError> {
    let record = store.record(&caller.device, checked(&id)?).await?;
    let (version, name, sgf) = record.ok_or_else(ApiError::not_found)?;
    Ok(Json(SavedRecord { version, name, sgf }))
}

/// Replaces a saved record. It is refused with 409 if `version` is no longer the latest.
#[utoipa::path(put, path = "/api/records/{id}", params(("id" = String, Path), Saving),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = 200, body = RecordReceipt)))]
async fn replace(
    State(store): State<Store>,
    caller: Caller,
    _: Admitted,
    Path(id): Path<String>,
    Query(saving): Query<Saving>,
    work: Work,
    Upload(file): Upload,
) -> Result<Json<RecordReceipt>, ApiError> {
    let opened = saving.version.ok_or_else(|| ApiError::invalid_field("version"))?;
    let version = i64::from(opened.get()) + 1;
    let contents = work.live(move |_| saving.contents(&file)).await?;
    if store.put_record(&caller.device, checked(&id)?, version, contents).await? {
        return Ok(Json(RecordReceipt { id, version }));
    }
    store.record(&caller.device, &id).await?.ok_or_else(ApiError::not_found)?;
    Err(ApiError::new(StatusCode::CONFLICT, "stale", say!("study-changed-elsewhere")))
}

/// Deletes a saved record.
#[utoipa::path(delete, path = "/api/records/{id}", params(("id" = String, Path)),
    responses((status = 204, description = "Done")))]
async fn delete(
    State(store): State<Store>,
    caller: Caller,
    Path(id): Path<String>,
) -> Result<StatusCode, ApiError> {
    let deleted = store.delete_record(&caller.device, checked(&id)?).await?;
    if deleted { Ok(StatusCode::NO_CONTENT) } else { Err(ApiError::not_found()) }
}
