//! The caller's saved records.

use axum::{Json, extract::State, http::StatusCode};
use dvaoka_app::study::{
    desk,
    library::{Listing, RecordList, RecordReceipt, SavedRecord, Saving},
    search::{Search, words_of},
};
use utoipa_axum::routes;

use super::{
    access::{Admitted, Routes, Work},
    desk::OwnDesk,
};
use crate::{
    error::ApiError,
    http::{Caller, Path, Query, Upload},
    store::Store,
};

/// The records whose words are made anew in one turn on the queue.
const WORDS_AT_ONCE: usize = 20;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(list, add)).routes(routes!(get, replace, delete))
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
            .map(|(id, SavedRecord { version, name, sgf })| (id, version, words_of(&name, &sgf)));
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
    own: OwnDesk,
    _: Admitted,
    Query(saving): Query<Saving>,
    Upload(file): Upload,
) -> Result<(StatusCode, Json<RecordReceipt>), ApiError> {
    let contents = own.work.live(move |_| saving.contents(&file)).await?;
    Ok((StatusCode::CREATED, Json(desk::add_record(&own, contents).await?)))
}

/// A saved record.
#[utoipa::path(get, path = "/api/records/{id}", params(("id" = String, Path)),
    responses((status = 200, body = SavedRecord)))]
async fn get(own: OwnDesk, Path(id): Path<String>) -> Result<Json<SavedRecord>, ApiError> {
    desk::record(&own, &id).await.map(Json)
}

/// Replaces a saved record. It is refused with 409 if `version` is no longer the latest.
#[utoipa::path(put, path = "/api/records/{id}", params(("id" = String, Path), Saving),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = 200, body = RecordReceipt)))]
async fn replace(
    own: OwnDesk,
    _: Admitted,
    Path(id): Path<String>,
    Query(saving): Query<Saving>,
    Upload(file): Upload,
) -> Result<Json<RecordReceipt>, ApiError> {
    let opened = saving.version.ok_or_else(|| ApiError::invalid_field("version"))?;
    let contents = own.work.live(move |_| saving.contents(&file)).await?;
    desk::replace_record(&own, id, opened.get().into(), contents).await.map(Json)
}

/// Deletes a saved record, and its drafts but for those with unsaved work.
#[utoipa::path(delete, path = "/api/records/{id}", params(("id" = String, Path)),
    responses((status = 204, description = "Done")))]
async fn delete(own: OwnDesk, Path(id): Path<String>) -> Result<StatusCode, ApiError> {
    desk::delete_record(&own, &id).await.map(|()| StatusCode::NO_CONTENT)
}
