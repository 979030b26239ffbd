//! Reading bodies, paths and queries, with limits and with errors of our own form.

use std::time::Duration;

use axum::{
    body::Bytes,
    extract::{self, FromRequest, FromRequestParts, Request},
    http::{StatusCode, header, request::Parts},
};
use futures_util::TryStreamExt;
use serde::de::DeserializeOwned;
use serde_json::error::Category;
use tokio::time::timeout;

use crate::error::ApiError;

const KIB: usize = 1024;

/// A JSON object of at most `LIMIT` bytes. An empty body counts as `{}`.
pub struct Body<T, const LIMIT: usize = { 64 * KIB }>(pub T);

/// A file of at most `LIMIT` bytes.
pub struct Upload<const LIMIT: usize = { dvaoka_app::study::MAX_FILE }>(pub Bytes);

/// The parameters of a path. One that does not parse names nothing: 404.
pub struct Path<T>(pub T);

pub struct Query<T>(pub T);

impl<T: DeserializeOwned, S: Sync, const LIMIT: usize> FromRequest<S> for Body<T, LIMIT> {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> Result<Self, ApiError> {
        let bytes = read(request, LIMIT).await?;
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).trim_ascii();
        let json = if json.is_empty() { b"{}" } else { json };
        // Serde would read a struct from an array too.
        if !json.starts_with(b"{") {
            return Err(malformed(say!("api-not-object")));
        }
        let mut reader = serde_json::Deserializer::from_slice(json);
        let value = serde_path_to_error::deserialize(&mut reader)
            .map_err(|error| unreadable(&error.path().to_string(), error.inner()))?;
        reader.end().map_err(|error| unreadable(".", &error))?;
        Ok(Self(value))
    }
}

impl<S: Sync, const LIMIT: usize> FromRequest<S> for Upload<LIMIT> {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> Result<Self, ApiError> {
        read(request, LIMIT).await.map(Self)
    }
}

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Path<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, ApiError> {
        let path = extract::Path::from_request_parts(parts, state).await;
        path.map(|path| Self(path.0)).map_err(|_| ApiError::not_found())
    }
}

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        extract::Query::try_from_uri(&parts.uri)
            .map(|query| Self(query.0))
            .map_err(|error| malformed(say!("api-bad-query", detail = error.body_text())))
    }
}

async fn read(request: Request, limit: usize) -> Result<Bytes, ApiError> {
    let length = request.headers().get(header::CONTENT_LENGTH);
    let length = length.and_then(|length| length.to_str().ok()?.parse::<usize>().ok());
    let mut chunks = request.into_body().into_data_stream();
    let mut bytes = Vec::new();
    let reading = async {
        while length.unwrap_or(bytes.len()) <= limit {
            let Some(chunk) = chunks.try_next().await? else { return Ok(true) };
            bytes.extend_from_slice(&chunk);
        }
        Ok::<_, axum::Error>(false)
    };
    match timeout(Duration::from_mins(1), reading).await {
        Ok(Ok(true)) => Ok(bytes.into()),
        Ok(Ok(false)) => {
            // A client that is cut off while it is still sending never gets to read the refusal.
            let discard = chunks.try_for_each(async |_| Ok(()));
            tokio::spawn(timeout(Duration::from_secs(5), discard));
            Err(dvaoka_app::Error::over_limit(limit).into())
        }
        _ => Err(ApiError::new(StatusCode::REQUEST_TIMEOUT, "timeout", say!("api-timeout"))),
    }
}

fn unreadable(field: &str, error: &serde_json::Error) -> ApiError {
    if error.classify() != Category::Data {
        return malformed(say!("api-not-json", line = error.line(), column = error.column()));
    }
    let field = if field == "." { "" } else { field };
    ApiError::invalid(say!("api-bad-value", field = field, detail = error.to_string()))
}

fn malformed(message: String) -> ApiError {
    ApiError::new(StatusCode::BAD_REQUEST, "malformed", message)
}
