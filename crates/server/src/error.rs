//! The one form that every refusal takes.

use axum::{
    Extension, Json,
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use dvaoka_app::ErrorKind;
use serde::Serialize;
use utoipa::{
    Modify, ToSchema,
    openapi::{
        Content, OpenApi, Ref, ResponseBuilder,
        security::{Http, HttpAuthScheme, SecurityScheme},
    },
};

use crate::{language, store::Fault};

/// A refusal: a status, a stable code, and a sentence in the caller's language.
#[derive(Debug)]
pub struct ApiError {
    status: StatusCode,
    error: Problem,
    /// It goes with the response as an extension, so that the server remembers it.
    fault: Option<Fault>,
}

#[derive(Serialize, ToSchema)]
pub struct ErrorBody {
    error: Problem,
}

#[derive(Debug, Serialize, ToSchema)]
struct Problem {
    code: &'static str,
    /// In the language of the request's `Accept-Language`.
    message: String,
}

impl ApiError {
    pub fn new(status: StatusCode, code: &'static str, message: String) -> Self {
        Self { status, error: Problem { code, message }, fault: None }
    }

    /// A well-formed request that the rules or the state of things do not allow.
    pub fn refused(code: &'static str, message: String) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, code, message)
    }

    /// A request with a value that cannot be used.
    pub fn invalid(message: String) -> Self {
        Self::refused("invalid", message)
    }

    pub fn invalid_field(field: &str) -> Self {
        Self::invalid(say!("api-invalid-field", field = field))
    }

    pub fn not_found() -> Self {
        Self::new(StatusCode::NOT_FOUND, "not_found", say!("api-not-found"))
    }

    pub fn forbidden() -> Self {
        Self::new(StatusCode::FORBIDDEN, "forbidden", say!("api-forbidden"))
    }

    /// The sentence, if asking again would be refused again. Otherwise the error itself.
    pub fn into_refusal(self) -> Result<String, Self> {
        let is_final =
            self.status.is_client_error() && self.status != StatusCode::TOO_MANY_REQUESTS;
        if is_final { Ok(self.error.message) } else { Err(self) }
    }

    /// For an answer that has begun already, and so can no longer have this status.
    pub fn into_body(self) -> ErrorBody {
        ErrorBody { error: self.error }
    }

    /// A fault of ours. The cause goes to the log, not to the caller.
    pub fn internal(cause: impl std::fmt::Display) -> Self {
        tracing::error!(%cause, "internal error");
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "internal", say!("api-internal"))
    }

    /// One stored thing cannot be read, though the database works.
    fn damaged(cause: impl std::fmt::Display) -> Self {
        tracing::error!(%cause, "a stored row is damaged");
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "internal", say!("api-damaged-row"))
    }
}

impl From<dvaoka_app::Error> for ApiError {
    fn from(error: dvaoka_app::Error) -> Self {
        let status = match error.kind() {
            ErrorKind::NotFound => StatusCode::NOT_FOUND,
            ErrorKind::Conflict => StatusCode::CONFLICT,
            ErrorKind::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            ErrorKind::Damaged(cause) => return Self::damaged(cause),
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        Self::new(status, error.code(), error.text(language::current()).to_owned())
    }
}

impl From<sqlx::Error> for ApiError {
    fn from(error: sqlx::Error) -> Self {
        if let sqlx::Error::Decode(_) | sqlx::Error::ColumnDecode { .. } = error {
            return Self::damaged(error);
        }
        let fault = Fault::of(&error);
        let (code, message) = match fault {
            Some(Fault::Full) => ("disk_full", say!("api-disk-full")),
            Some(Fault::Damaged) => ("database_damaged", say!("api-database-damaged")),
            None => ("database", say!("api-database")),
        };
        if let Some(fault) = fault {
            tracing::error!(%error, "{fault}");
        } else {
            tracing::warn!(%error, "the database did not answer");
        }
        Self { fault, ..Self::new(StatusCode::SERVICE_UNAVAILABLE, code, message) }
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let mut response =
            (self.status, self.fault.map(Extension), Json(self.into_body())).into_response();
        let (name, value) = match response.status() {
            StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => {
                (header::RETRY_AFTER, "1")
            }
            StatusCode::UNAUTHORIZED => (header::WWW_AUTHENTICATE, "Bearer"),
            _ => return response,
        };
        response.headers_mut().insert(name, HeaderValue::from_static(value));
        response
    }
}

/// Describes the seat token.
pub struct Conventions;

impl Modify for Conventions {
    fn modify(&self, description: &mut OpenApi) {
        let scheme = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
        description.components.get_or_insert_default().add_security_scheme("token", scheme);
    }
}

/// Says once, for every operation, that any other answer is an error of this form.
pub fn with_errors(mut description: OpenApi) -> OpenApi {
    let body = Content::new(Some(Ref::from_schema_name("ErrorBody")));
    let refusal = ResponseBuilder::new().description("A refusal").content("application/json", body);
    let refusal = refusal.build();
    for path in description.paths.paths.values_mut() {
        let operations =
            [&mut path.get, &mut path.post, &mut path.put, &mut path.patch, &mut path.delete];
        for operation in operations.into_iter().flatten() {
            // Handlers in different modules share names, and ids must be unique.
            operation.operation_id = None;
            operation.responses.responses.insert("default".into(), refusal.clone().into());
        }
    }
    description
}
