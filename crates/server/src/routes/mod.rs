//! The table of routes. A handler parses, guards, calls `dvaoka_app`, stores and answers.

mod access;
mod acting;
mod advice;
mod catalogue;
mod classes;
mod club;
mod desk;
mod devices;
mod drafts;
mod editing;
mod fair_play;
mod games;
mod learning;
mod library;
mod live;
mod networks;
mod player_file;
mod player_games;
mod players;
mod reviews;
mod seats;
mod sets;
mod site;
mod standing;
mod study;
mod sync;
mod tournaments;

use axum::{
    Json, Router,
    extract::Request,
    http::StatusCode,
    middleware::{self, Next},
    response::Response,
    routing::get,
};
use utoipa::OpenApi;
use utoipa_axum::router::OpenApiRouter;

use crate::{
    error::{self, ApiError, Conventions},
    http::{self, Caller},
    services::Services,
};

#[derive(OpenApi)]
#[openapi(
    info(title = "Dvaoka", description = "Learn and play Go."),
    components(schemas(error::ErrorBody)),
    modifiers(&Conventions)
)]
struct Description;

pub fn router(services: Services, assets: http::assets::Assets) -> Router {
    let private = OpenApiRouter::new()
        .merge(site::private_routes())
        .merge(games::private_routes())
        .merge(study::routes())
        .merge(drafts::routes())
        .merge(editing::routes())
        .merge(library::routes())
        .merge(catalogue::routes())
        .merge(learning::routes())
        .merge(sets::routes())
        .merge(standing::routes())
        .merge(players::private_routes())
        .merge(devices::private_routes())
        .merge(player_file::routes())
        .merge(sync::routes())
        .merge(tournaments::private_routes())
        .merge(club::routes())
        .merge(networks::routes())
        .merge(reviews::private_routes())
        .route_layer(middleware::from_fn(refuse_guests));
    // A guest from the local network can reach a game that they were invited to, and its review.
    let (router, paths) = private
        .merge(site::routes())
        .merge(players::routes())
        .merge(devices::routes())
        .merge(games::routes())
        .merge(seats::routes())
        .merge(classes::routes())
        .merge(tournaments::routes())
        .merge(live::routes())
        .merge(advice::routes())
        .merge(reviews::routes())
        .split_for_parts();
    let description = error::with_errors(Description::openapi().merge_from(paths));
    router
        .route("/api/openapi.json", get(async move || Json(description)))
        .method_not_allowed_fallback(async || {
            ApiError::new(StatusCode::METHOD_NOT_ALLOWED, "method", say!("api-method"))
        })
        .fallback_service(assets.service())
        .layer(middleware::from_fn_with_state(services.clone(), http::guard))
        .with_state(services)
}

async fn refuse_guests(caller: Caller, request: Request, next: Next) -> Result<Response, ApiError> {
    if caller.guest { Err(ApiError::forbidden()) } else { Ok(next.run(request).await) }
}
