//! HTTP: connections, who is calling, limits, errors, and the table of routes.

mod assets;
mod caller;
mod connections;
mod error;
mod extract;
mod guard;
mod limits;
mod metrics;

use self::error::Conventions;
use axum::{
    Json, Router,
    extract::{Request, State},
    http::StatusCode,
    middleware::{self, Next},
    response::Response,
    routing::get,
};
pub use caller::Caller;
pub use connections::{Door, bind, serve};
pub use error::ApiError;
pub use extract::{Body, Path, Query, Upload};
pub use limits::{Admitted, Limits, maintain_limits};
pub use metrics::Metrics;
use utoipa::OpenApi;
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::{app::App, games, learn, review, site, study};

/// Routes together with their OpenAPI description.
pub type Routes = OpenApiRouter<App>;

#[derive(OpenApi)]
#[openapi(
    info(title = "Dvaoka", description = "Learn and play Go."),
    components(schemas(error::ErrorBody)),
    modifiers(&Conventions)
)]
struct Description;

fn router(app: &App) -> Router {
    let private = Routes::new()
        .routes(routes!(metrics::metrics))
        .merge(site::private_routes())
        .merge(games::private_routes())
        .merge(study::routes())
        .merge(learn::routes())
        .merge(review::private_routes())
        .route_layer(middleware::from_fn(refuse_guests));
    let (router, paths) = private
        .routes(routes!(health))
        .merge(site::routes())
        .merge(games::routes())
        .merge(review::routes())
        .split_for_parts();
    let description = error::with_errors(Description::openapi().merge_from(paths));
    router
        .route("/api/openapi.json", get(async move || Json(description)))
        .method_not_allowed_fallback(async || {
            ApiError::new(StatusCode::METHOD_NOT_ALLOWED, "method", say!("api-method"))
        })
        .fallback_service(assets::service())
        .layer(middleware::from_fn_with_state(app.clone(), guard::guard))
        .with_state(app.clone())
}

async fn refuse_guests(caller: Caller, request: Request, next: Next) -> Result<Response, ApiError> {
    if caller.guest { Err(ApiError::forbidden()) } else { Ok(next.run(request).await) }
}

/// Whether the server is ready, its database included.
#[utoipa::path(get, path = "/healthz", responses((status = 200, body = String)))]
async fn health(State(app): State<App>) -> Result<&'static str, ApiError> {
    app.store.ping().await?;
    Ok("ok\n")
}
