//! The embedded web app.

use axum::{
    Router,
    http::{Method, Uri, header},
    response::{IntoResponse, Response},
};
use rust_embed::Embed;
use tower_http::compression::CompressionLayer;

use crate::error::ApiError;

#[derive(Embed)]
#[folder = "assets"]
struct Assets;

pub fn service() -> Router {
    Router::new().fallback(asset).layer(CompressionLayer::new())
}

/// A file of the bundle, or the page itself for any path that the app's router may know.
async fn asset(method: Method, uri: Uri) -> Result<Response, ApiError> {
    let path = uri.path().trim_start_matches('/');
    if path.starts_with("api/") || ![Method::GET, Method::HEAD].contains(&method) {
        return Err(ApiError::not_found());
    }
    let is_static = path.starts_with("static/");
    let is_file = is_static || path.contains('.');
    let file = Assets::get(if is_file { path } else { "index.html" });
    let file = file.ok_or_else(ApiError::not_found)?;
    let kind = match file.metadata.mimetype() {
        text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
        other => other.to_owned(),
    };
    // A static file's name holds the hash of its content.
    let caching = if is_static { "public, max-age=31536000, immutable" } else { "no-store" };
    let headers = [(header::CONTENT_TYPE, kind.as_str()), (header::CACHE_CONTROL, caching)];
    Ok((headers, file.data).into_response())
}
