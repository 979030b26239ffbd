//! The web app: the embedded bundle, or else a site that `scripts/build-site` wrote, which also has
//! the engine and so can be installed.

use std::{collections::HashMap, fs, io, path::Path, sync::Arc};

use axum::{
    Router,
    body::Bytes,
    extract::State,
    http::{HeaderMap, HeaderValue, Method, Uri, header},
    response::{IntoResponse, Response},
};
use rust_embed::Embed;
use tower_http::compression::CompressionLayer;
use walkdir::WalkDir;

use crate::error::ApiError;

const PAGE: &str = "index.html";
/// A site's own `index.html` is for file hosts.
const SITE_PAGE: &str = "server.html";

#[derive(Embed)]
#[folder = "assets"]
struct Bundle;

pub enum Assets {
    Embedded,
    /// By their paths. They are read once, so an upgrade on disk changes nothing before a restart.
    Site(HashMap<String, Bytes>),
}

impl Assets {
    pub fn read(site: Option<&Path>) -> io::Result<Self> {
        let Some(site) = site else { return Ok(Self::Embedded) };
        // First, so that a wrong folder is refused before all of it is read.
        let page = fs::read(site.join(SITE_PAGE))?;
        let mut files = HashMap::new();
        for entry in WalkDir::new(site) {
            let entry = entry?;
            if let Ok(path) = entry.path().strip_prefix(site)
                && entry.file_type().is_file()
            {
                let name = path.to_string_lossy().replace('\\', "/");
                files.insert(name, fs::read(entry.path())?.into());
            }
        }
        files.insert(PAGE.into(), page.into());
        Ok(Self::Site(files))
    }

    fn get(&self, name: &str) -> Option<Bytes> {
        match self {
            Self::Embedded => Bundle::get(name).map(|file| Bytes::from_owner(file.data)),
            Self::Site(files) => files.get(name).cloned(),
        }
    }

    pub fn service(self) -> Router {
        Router::new().fallback(asset).layer(CompressionLayer::new()).with_state(Arc::new(self))
    }
}

/// A file of the app, or the page itself for any path that the app's router may know.
async fn asset(
    State(assets): State<Arc<Assets>>,
    method: Method,
    uri: Uri,
    request: HeaderMap,
) -> Result<Response, ApiError> {
    let path = uri.path().trim_start_matches('/');
    if path.starts_with("api/") || ![Method::GET, Method::HEAD].contains(&method) {
        return Err(ApiError::not_found());
    }
    let is_static = path.starts_with("static/");
    let name = if is_static || path.contains('.') { path } else { PAGE };
    let kind = match mime_guess::from_path(name).first_or_octet_stream().essence_str() {
        text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
        other => other.to_owned(),
    };
    // A static file's name holds the hash of its content.
    let caching = if is_static { "public, max-age=31536000, immutable" } else { "no-store" };
    let headers = [(header::CONTENT_TYPE, kind.as_str()), (header::CACHE_CONTROL, caching)];
    // The engine comes with a compressed copy, as it is too large to compress for each request.
    if takes_gzip(&request)
        && let Some(packed) = assets.get(&format!("{name}.gz"))
    {
        let encoding = [(header::CONTENT_ENCODING, "gzip"), (header::VARY, "accept-encoding")];
        return Ok((headers, encoding, packed).into_response());
    }
    Ok((headers, assets.get(name).ok_or_else(ApiError::not_found)?).into_response())
}

fn takes_gzip(request: &HeaderMap) -> bool {
    let encodings = request.get(header::ACCEPT_ENCODING).map(HeaderValue::to_str);
    encodings.and_then(Result::ok).is_some_and(|all| all.split(',').any(|it| it.trim() == "gzip"))
}
