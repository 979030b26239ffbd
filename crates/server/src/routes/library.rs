//! The caller's saved records.

use std::sync::Arc;

use axum::{Json, extract::State, http::StatusCode};
use dvaoka_app::{
    id,
    study::{
        library::{Contents, Listing, RecordList, Saving},
        search::{Search, words_of},
    },
};
use serde::Serialize;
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

/// The records whose words are made anew in one turn on the queue.
const WORDS_AT_ONCE: usize = 20;

/// For each owner on a shared server. A personal one has no limit.
const MAX_RECORDS: i64 = 5000;

#[derive(Serialize, ToSchema)]
struct SavedRecord {
    version: i64,
    name: String,
    sgf: String,
}

#[derive(Serialize, ToSchema)]
pub struct RecordReceipt {
    pub id: String,
    pub version: i64,
}

pub fn routes() -> Routes {
    Routes::new().routes(routes!(list, add)).routes(routes!(get, replace, delete))
}

fn checked(id: &str) -> Result<&str, ApiError> {
    if id::is_well_formed(id) { Ok(id) } else { Err(ApiError::not_found()) }
}

/// A record's version, name and SGF.
pub async fn find(
    store: &Store,
    caller: &Caller,
    id: &str,
) -> Result<(i64, String, String), ApiError> {
    store.record(&caller.device, checked(id)?).await?.ok_or_else(ApiError::not_found)
}

pub async fn put_new(
    store: &Store,
    caller: &Caller,
    config: &Config,
    contents: Contents,
) -> Result<RecordReceipt, ApiError> {
    if config.is_shared() && store.record_count(&caller.device).await? >= MAX_RECORDS {
        let message = say!("study-library-full", limit = MAX_RECORDS);
        return Err(ApiError::refused("library_full", message));
    }
    let id = secret::random();
    store.put_record(&caller.device, &id, 1, contents).await?;
    Ok(RecordReceipt { id, version: 1 })
}

/// Replaces a record, if it still has the version that was opened.
pub async fn put_over(
    store: &Store,
    caller: &Caller,
    id: String,
    opened: i64,
    contents: Contents,
) -> Result<RecordReceipt, ApiError> {
    let version = opened + 1;
    if store.put_record(&caller.device, checked(&id)?, version, contents).await? {
        return Ok(RecordReceipt { id, version });
    }
    find(store, caller, &id).await?;
    Err(ApiError::new(StatusCode::CONFLICT, "stale", say!("study-changed-elsewhere")))
}

/// Makes the words of records that an earlier release saved, or that came from its backups.
async fn renew_words(store: &Store, caller: &Caller, work: &Work) -> Result<(), ApiError> {
    for ids in store.records_with_old_words(&caller.device).await?.chunks(WORDS_AT_ONCE) {
        let mut records = Vec::new();
        for id in ids {
            // One that cannot be read keeps the words that it has.
            let record = store.record(&caller.device, id).await.ok().flatten();
            records.extend(record.map(|record| (id.clone(), record)));
        }
        let words = records
            .into_iter()
            .map(|(id, (version, name, sgf))| (id, version, words_of(&name, &sgf)));
        store.put_words(work.live(move |_| Ok(words.collect())).await?).await?;
    }
    Ok(())
}

/// The caller's library.
#[utoipa::path(get, path = "/api/records", params(Search), responses((status = 200, body = RecordList)))]
async fn list(
    State(store): State<Store>,
    caller: Caller,
    Query(search): Query<Search>,
    work: Work,
) -> Result<Json<RecordList>, ApiError> {
    let mut listing = Listing::new(&search);
    if !listing.needle().is_empty() {
        renew_words(&store, &caller, &work).await?;
    }
    store.list_records(&caller.device, &mut listing).await?;
    Ok(Json(listing.finish()))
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
    let contents = work.live(move |_| saving.contents(&file)).await?;
    Ok((StatusCode::CREATED, Json(put_new(&store, &caller, &config, contents).await?)))
}

/// A saved record.
#[utoipa::path(get, path = "/api/records/{id}", params(("id" = String, Path)),
    responses((status = 200, body = SavedRecord)))]
async fn get(
    State(store): State<Store>,
    caller: Caller,
    Path(id): Path<String>,
) -> Result<Json<SavedRecord>, ApiError> {
    let (version, name, sgf) = find(&store, &caller, &id).await?;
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
    let contents = work.live(move |_| saving.contents(&file)).await?;
    put_over(&store, &caller, id, opened.get().into(), contents).await.map(Json)
}

/// Deletes a saved record, and its drafts but for those with unsaved work.
#[utoipa::path(delete, path = "/api/records/{id}", params(("id" = String, Path)),
    responses((status = 204, description = "Done")))]
async fn delete(
    State(store): State<Store>,
    caller: Caller,
    Path(id): Path<String>,
) -> Result<StatusCode, ApiError> {
    let deleted = store.delete_record(&caller.device, checked(&id)?).await?;
    for draft in store.drafts(&caller.device, None).await? {
        if !draft.is_changed() && draft.record.is_some_and(|(record, _)| record == id) {
            store.delete_draft(&draft.id).await?;
        }
    }
    if deleted { Ok(StatusCode::NO_CONTENT) } else { Err(ApiError::not_found()) }
}
