//! Getting into a class: pupils by its code, and another teacher by a secret.

use axum::{Json, extract::State, http::StatusCode};
use dvaoka_app::{
    class::{Class, ClassEntry, Doorway},
    player::{self, Me},
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Teacher;
use crate::{
    error::ApiError,
    http::{Body, Caller, Path},
    routes::{access::Routes, acting::Acting},
    secret,
    services::Services,
};

#[derive(Deserialize, ToSchema)]
struct ClassCode {
    code: String,
}

#[derive(Deserialize, ToSchema)]
struct Knock {
    code: String,
    /// An id.
    pupil: String,
}

#[derive(Serialize, Deserialize, TS, ToSchema)]
#[ts(export)]
struct TeacherLink {
    /// It works once.
    secret: String,
}

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(find_class))
        .routes(routes!(join_class))
        .routes(routes!(invite_teacher))
        .routes(routes!(teach))
}

async fn with_code(
    services: &Services,
    caller: &Caller,
    typed: &str,
    id: Option<&str>,
) -> Result<Class, ApiError> {
    let guess = services.0.limits.guess(caller.address)?;
    let class = services.0.store.class_with_code(&Class::read_code(typed)).await?;
    let class = class.filter(|class| id.is_none_or(|id| id == class.id()));
    let wrong = || ApiError::new(StatusCode::FORBIDDEN, "wrong_code", say!("class-wrong-code"));
    class.inspect(|_| guess.was_right()).ok_or_else(wrong)
}

/// The class that has a code, with the names to choose from.
#[utoipa::path(post, path = "/api/classes/find", request_body = ClassCode, responses((status = 200, body = Doorway)))]
async fn find_class(
    State(services): State<Services>,
    caller: Caller,
    Body(ClassCode { code }): Body<ClassCode>,
) -> Result<Json<Doorway>, ApiError> {
    Ok(Json(with_code(&services, &caller, &code, None).await?.doorway()))
}

/// Makes this device a pupil. If another has the name it is 409, until the teacher allows it.
#[utoipa::path(post, path = "/api/classes/{id}/join", params(("id" = String, Path)), request_body = Knock,
    responses((status = 200, body = Me)))]
async fn join_class(
    State(services): State<Services>,
    caller: Caller,
    Path(id): Path<String>,
    Body(Knock { code, pupil }): Body<Knock>,
) -> Result<Json<Me>, ApiError> {
    with_code(&services, &caller, &code, Some(&id)).await?;
    let (store, device) = (&services.0.store, &caller.device);
    let held = store.players_on(device).await?;
    let holds = held.contains(&pupil);
    player::check_room(held.len() - usize::from(holds))?;
    services.0.classes.change(&id, |class| class.knock(&pupil, device, holds)).await?.1?;
    store.admit(device, &pupil).await?;
    store.choose_player(device, &pupil).await?;
    Acting::find(&services, &caller, Some(&pupil)).await?.me().await.map(Json)
}

/// For a teacher: makes the secret that adds another. An earlier one stops working.
#[utoipa::path(post, path = "/api/classes/{id}/teachers", params(("id" = String, Path)),
    responses((status = 201, body = TeacherLink)))]
async fn invite_teacher(
    State(services): State<Services>,
    Teacher { class, .. }: Teacher,
) -> Result<(StatusCode, Json<TeacherLink>), ApiError> {
    let secret = secret::random();
    let invite = |class: &mut Class| {
        class.invite(&secret::hash(&secret));
        Ok(())
    };
    services.0.classes.change(class.id(), invite).await?;
    Ok((StatusCode::CREATED, Json(TeacherLink { secret })))
}

/// Makes the current player a teacher of the class.
#[utoipa::path(post, path = "/api/classes/{id}/teach", params(("id" = String, Path)), request_body = TeacherLink,
    responses((status = 200, body = ClassEntry)))]
async fn teach(
    State(services): State<Services>,
    caller: Caller,
    player: Acting,
    Path(id): Path<String>,
    Body(link): Body<TeacherLink>,
) -> Result<Json<ClassEntry>, ApiError> {
    let (teacher, hash) = (player.owner().await?, secret::hash(&link.secret));
    let (class, is_in) =
        services.0.classes.change(&id, |it| Ok(it.add_teacher(teacher, &hash))).await?;
    if !is_in {
        return Err(ApiError::new(StatusCode::FORBIDDEN, "wrong_link", say!("class-wrong-link")));
    }
    services.0.store.admit(&caller.device, teacher).await?;
    Ok(Json(class.entry(true)))
}
