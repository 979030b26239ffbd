//! Stronger networks. Only the host of a personal server installs and chooses them here.

use std::{fs, io, sync::Arc};

use axum::{
    Json,
    extract::{FromRequestParts, State},
    http::{StatusCode, request::Parts},
};
use dvaoka_app::networks::{BUILT_IN, Choices, NetworkName, NewNetwork, Source};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::access::{Routes, Work};
use crate::{
    error::ApiError,
    http::{Body, Caller, HOST_DEVICE, Path, Query, Upload},
    networks::{NetworkFolder, Networks},
    services::Services,
};

/// Room for the largest network that KataGo publishes.
const LARGEST: usize = 320 << 20;

#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
struct NetworkList {
    /// The installed ones. The built-in network needs no name.
    names: Vec<String>,
}

/// The networks, for their host alone.
struct Hosted(Arc<Networks>);

impl FromRequestParts<Services> for Hosted {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, services: &Services) -> Result<Self, ApiError> {
        let is_host = Caller::from_request_parts(parts, services).await?.device == HOST_DEVICE;
        is_host.then(|| Self(services.0.networks.clone())).ok_or_else(ApiError::forbidden)
    }
}

impl Hosted {
    async fn change(
        self,
        change: impl FnOnce(&NetworkFolder) -> io::Result<()> + Send + 'static,
    ) -> Result<(), ApiError> {
        let change = move || change(self.0.folder.as_ref().ok_or(io::ErrorKind::NotFound)?);
        tokio::task::spawn_blocking(change).await.map_err(ApiError::internal)?.map_err(|error| {
            let message = say!("networks-not-stored", cause = error.to_string());
            ApiError::new(StatusCode::INSUFFICIENT_STORAGE, "not_stored", message)
        })
    }
}

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list, install))
        .routes(routes!(choices, choose))
        .routes(routes!(remove))
}

/// The installed networks.
#[utoipa::path(get, path = "/api/networks", operation_id = "networks",
    responses((status = 200, body = NetworkList)))]
async fn list(State(networks): State<Arc<Networks>>) -> Json<NetworkList> {
    let mut names: Vec<_> = networks.installed().into_iter().map(|file| file.name).collect();
    names.sort();
    Json(NetworkList { names })
}

/// Checks a network's file, installs it and chooses it.
#[utoipa::path(post, path = "/api/networks", operation_id = "install_network", params(Source),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = 200, body = NetworkName)))]
async fn install(
    hosted: Hosted,
    work: Work,
    Query(source): Query<Source>,
    Upload(file): Upload<LARGEST>,
) -> Result<Json<NetworkName>, ApiError> {
    let bytes = file.clone();
    let name = work.live(move |_| Ok(NewNetwork::read(&source, &bytes)?.name)).await?;
    let answer = NetworkName { name: name.clone() };
    let install = move |folder: &NetworkFolder| {
        let path = folder.find(&name)?.map_or_else(|| folder.path(&name, ""), |old| old.path);
        folder.write(&path, &file[..])?;
        folder.choose(&name)
    };
    hosted.change(install).await.map(|()| Json(answer))
}

/// The networks with their times on this computer, the chosen one, and the one to recommend.
#[utoipa::path(get, path = "/api/network-choice", operation_id = "network_choices",
    responses((status = 200, body = Choices)))]
async fn choices(Hosted(networks): Hosted, work: Work) -> Result<Json<Choices>, ApiError> {
    work.live(move |_| Ok(networks.choices())).await.map(Json)
}

/// Chooses the network for analysis, reviews and counts.
#[utoipa::path(put, path = "/api/network-choice", operation_id = "choose_network",
    request_body = NetworkName, responses((status = 204)))]
async fn choose(
    hosted: Hosted,
    work: Work,
    Body(NetworkName { name }): Body<NetworkName>,
) -> Result<StatusCode, ApiError> {
    if name != BUILT_IN {
        let (networks, name) = (hosted.0.clone(), name.clone());
        work.live(move |_| networks.named(&name)).await?;
    }
    hosted.change(move |folder| folder.choose(&name)).await.map(|()| StatusCode::NO_CONTENT)
}

/// Deletes an installed network. If it was chosen, the built-in one takes over.
#[utoipa::path(delete, path = "/api/networks/{name}", operation_id = "remove_network",
    params(("name" = String, Path)), responses((status = 204)))]
async fn remove(hosted: Hosted, Path(name): Path<String>) -> Result<StatusCode, ApiError> {
    let remove = move |folder: &NetworkFolder| {
        folder.find(&name)?.map_or(Ok(()), |file| fs::remove_file(file.path))
    };
    hosted.change(remove).await.map(|()| StatusCode::NO_CONTENT)
}
