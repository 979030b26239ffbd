//! The networks that the study board may analyse with.

use std::{
    path::{Path, PathBuf},
    sync::Mutex,
};

use axum::{Json, extract::State};
use dvaoka_engine::{Network, builtin_network};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::app::App;

/// The last installed network used. One is kept, since a large one takes hundreds of megabytes.
#[derive(Default)]
pub struct Networks(Mutex<Option<(PathBuf, Network)>>);

#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct NetworkList {
    /// The installed ones. The built-in network needs no name.
    names: Vec<String>,
}

/// The networks that `dvaoka models` has installed.
#[utoipa::path(get, path = "/api/networks", responses((status = 200, body = NetworkList)))]
pub async fn list(State(app): State<App>) -> Json<NetworkList> {
    let mut names: Vec<_> =
        installed(app.config.networks.as_deref()).map(|(name, _)| name).collect();
    names.sort();
    Json(NetworkList { names })
}

impl Networks {
    /// Loads a network, which blocks. A name is only ever matched against the folder's own list.
    pub fn get(&self, folder: Option<&Path>, name: Option<&str>) -> Option<Network> {
        let Some(name) = name else { return Some(builtin_network()) };
        let (_, path) = installed(folder).find(|(known, _)| known == name)?;
        let mut last = self.0.lock().unwrap();
        if last.as_ref().is_none_or(|(loaded, _)| *loaded != path) {
            *last = Network::load(&path).ok().map(|network| (path, network));
        }
        last.as_ref().map(|(_, network)| network.clone())
    }
}

fn installed(folder: Option<&Path>) -> impl Iterator<Item = (String, PathBuf)> {
    let entries = folder.and_then(|folder| folder.read_dir().ok()).into_iter().flatten().flatten();
    entries.filter_map(|entry| {
        let file = entry.file_name().into_string().ok()?;
        let file = file.strip_suffix(".gz").unwrap_or(&file);
        let name = file.strip_suffix(".bin").or_else(|| file.strip_suffix(".txt"))?;
        Some((name.to_owned(), entry.path()))
    })
}
