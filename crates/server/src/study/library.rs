//! The caller's saved records.

use std::num::NonZero;

use axum::{Json, extract::State, http::StatusCode};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::{
    open::AboutRecord,
    reading::with_games,
    shelf::{Contents, Shelf},
};
use crate::{
    app::App,
    http::{Admitted, ApiError, Caller, Path, Query, Upload},
    position::Bases,
    secret,
};

const PAGE: u32 = 30;

/// For each owner on a shared server. A personal one has no limit.
const MAX_RECORDS: i64 = 5000;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Search {
    /// Text to look for in the name, the title, the players and the date.
    text: Option<String>,
    /// How many of the latest records to skip.
    offset: Option<u32>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Saving {
    /// The name of the file that the record came from.
    name: Option<String>,
    /// To replace a record: the version that was opened.
    #[param(value_type = Option<u32>)]
    version: Option<NonZero<u32>>,
}

#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct RecordList {
    /// The latest first.
    records: Vec<RecordSummary>,
    /// The `offset` of the next page, if there is one.
    next: Option<u32>,
}

#[derive(Serialize, TS, ToSchema)]
struct RecordSummary {
    id: String,
    name: String,
    /// Milliseconds since 1970.
    updated: i64,
    preview: RecordPreview,
}

/// The number of games in a record, and the first of them.
#[derive(Serialize, Deserialize, TS, ToSchema)]
struct RecordPreview {
    games: usize,
    about: AboutRecord,
    rows: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    dots: Option<Bases>,
}

#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct SavedRecord {
    version: i64,
    name: String,
    sgf: String,
}

#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct RecordReceipt {
    id: String,
    version: i64,
}

fn shelf<'a>(app: &'a App, caller: &'a Caller) -> Shelf<'a> {
    Shelf { pool: app.store.pool(), owner: &caller.owner }
}

fn checked(id: &str) -> Result<&str, ApiError> {
    if secret::is_well_formed(id) { Ok(id) } else { Err(ApiError::not_found()) }
}

fn one_line(text: Option<String>) -> String {
    text.unwrap_or_default().replace(char::is_control, " ").trim().chars().take(200).collect()
}

async fn contents(app: &App, name: Option<String>, upload: Upload) -> Result<Contents, ApiError> {
    let name = one_line(name);
    let (preview, sgf) = with_games(app, upload, |records| {
        records[1..].iter().try_for_each(|record| record.tree.summary().map(drop))?;
        let (tree, summary) = (&records[0].tree, records[0].tree.summary()?);
        let about = AboutRecord::new(tree, &summary);
        let dots = tree.is_dots().then(|| tree.replay_dots(usize::MAX)).transpose()?;
        let dots = dots.map(|replay| replay.field().into());
        let preview = RecordPreview { games: records.len(), about, rows: summary.rows, dots };
        let sgf: String = records.iter().map(|record| record.tree.to_string()).collect();
        // PostgreSQL's text cannot hold NUL.
        Ok((preview, sgf.replace('\0', " ")))
    })
    .await?;
    let words = preview.about.words().chain([&*name]).collect::<Vec<_>>().join("\n").to_lowercase();
    let preview = serde_json::to_string(&preview).map_err(ApiError::internal)?;
    Ok(Contents { name, words, preview, sgf })
}

/// The caller's library.
#[utoipa::path(get, path = "/api/records", params(Search), responses((status = 200, body = RecordList)))]
pub async fn list(
    State(app): State<App>,
    caller: Caller,
    Query(search): Query<Search>,
) -> Result<Json<RecordList>, ApiError> {
    let (text, offset) = (one_line(search.text).to_lowercase(), search.offset.unwrap_or(0));
    let rows = shelf(&app, &caller).list(&text, offset, PAGE + 1).await?;
    let next = (rows.len() > PAGE as usize).then(|| offset.saturating_add(PAGE));
    let records = rows.into_iter().take(PAGE as usize).map(|(id, updated, name, preview)| {
        serde_json::from_str(&preview).map(|preview| RecordSummary { id, name, updated, preview })
    });
    let records = records.collect::<Result<_, _>>().map_err(ApiError::internal)?;
    Ok(Json(RecordList { records, next }))
}

/// Saves a record of any format to the library, as SGF.
#[utoipa::path(post, path = "/api/records", params(Saving),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = 201, body = RecordReceipt)))]
pub async fn add(
    State(app): State<App>,
    caller: Caller,
    _: Admitted,
    Query(saving): Query<Saving>,
    upload: Upload,
) -> Result<(StatusCode, Json<RecordReceipt>), ApiError> {
    let shelf = shelf(&app, &caller);
    if app.config.is_shared() && shelf.count().await? >= MAX_RECORDS {
        return Err(ApiError::refused(
            "library_full",
            say!("study-library-full", limit = MAX_RECORDS),
        ));
    }
    let id = secret::random();
    shelf.put(&id, 1, contents(&app, saving.name, upload).await?).await?;
    Ok((StatusCode::CREATED, Json(RecordReceipt { id, version: 1 })))
}

/// A saved record.
#[utoipa::path(get, path = "/api/records/{id}", params(("id" = String, Path)),
    responses((status = 200, body = SavedRecord)))]
pub async fn get(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<String>,
) -> Result<Json<SavedRecord>, ApiError> {
    let record = shelf(&app, &caller).get(checked(&id)?).await?;
    let (version, name, sgf) = record.ok_or_else(ApiError::not_found)?;
    Ok(Json(SavedRecord { version, name, sgf }))
}

/// Replaces a saved record. It is refused with 409 if `version` is no longer the latest.
#[utoipa::path(put, path = "/api/records/{id}", params(("id" = String, Path), Saving),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = 200, body = RecordReceipt)))]
pub async fn replace(
    State(app): State<App>,
    caller: Caller,
    _: Admitted,
    Path(id): Path<String>,
    Query(saving): Query<Saving>,
    upload: Upload,
) -> Result<Json<RecordReceipt>, ApiError> {
    let opened = saving.version.ok_or_else(|| ApiError::invalid_field("version"))?;
    let (shelf, version) = (shelf(&app, &caller), i64::from(opened.get()) + 1);
    if shelf.put(checked(&id)?, version, contents(&app, saving.name, upload).await?).await? {
        return Ok(Json(RecordReceipt { id, version }));
    }
    shelf.get(&id).await?.ok_or_else(ApiError::not_found)?;
    Err(ApiError::new(StatusCode::CONFLICT, "stale", say!("study-changed-elsewhere")))
}

/// Deletes a saved record.
#[utoipa::path(delete, path = "/api/records/{id}", params(("id" = String, Path)),
    responses((status = 204, description = "Done")))]
pub async fn delete(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<String>,
) -> Result<StatusCode, ApiError> {
    let deleted = shelf(&app, &caller).delete(checked(&id)?).await?;
    if deleted { Ok(StatusCode::NO_CONTENT) } else { Err(ApiError::not_found()) }
}
