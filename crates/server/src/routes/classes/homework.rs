//! Setting homework, opening it, and handing it in.

use axum::{Json, extract::State, http::StatusCode};
use dvaoka_app::{
    class::{ClassRoom, Doorway},
    homework::{HandIn, NewTask, TaskView},
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::{Member, Teacher, record};
use crate::{
    error::ApiError,
    http::{Body, Caller, Path},
    routes::{
        access::{Admitted, Routes, Work},
        acting::Acting,
    },
    secret,
    services::Services,
    store,
};

#[derive(Deserialize, ToSchema)]
struct Handing {
    /// The result's code, or a link that ends in it.
    code: String,
    /// Whose it is, if a teacher hands it in and its name is not on the roster.
    pupil: Option<String>,
}

/// What became of a result.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
struct Handed {
    /// The pupil's name if it was taken, and otherwise the name that came with it.
    name: String,
    /// If it was not taken: the pupils, for the teacher to say whose it is.
    whose: Option<Doorway>,
}

pub fn routes() -> Routes {
    Routes::new().routes(routes!(set_task)).routes(routes!(task)).routes(routes!(hand_in))
}

/// For a teacher: sets homework.
#[utoipa::path(post, path = "/api/classes/{id}/tasks", params(("id" = String, Path)), request_body = NewTask,
    responses((status = 201, body = ClassRoom)))]
async fn set_task(
    State(services): State<Services>,
    caller: Caller,
    Teacher { class, .. }: Teacher,
    work: Work,
    _: Admitted,
    Body(new): Body<NewTask>,
) -> Result<(StatusCode, Json<ClassRoom>), ApiError> {
    let (parts, id) = (&services.0, class.id().to_owned());
    let course = parts.lessons.clone().course().await?;
    let set = match new.set() {
        Some(set) => {
            parts.store.record(&caller.device, set).await?.ok_or_else(ApiError::not_found)?.sgf
        }
        None => String::new(),
    };
    let task =
        work.live(move |_| new.task(&id, &course, &set, &secret::random(), store::now())).await?;
    let (class, ()) = parts.classes.change(class.id(), |it| it.set_task(task.clone())).await?;
    Ok((StatusCode::CREATED, Json(class.room(None)?)))
}

/// A task, with how much of it the current player has done.
#[utoipa::path(get, path = "/api/classes/{id}/tasks/{task}", params(("id" = String, Path), ("task" = String, Path)),
    responses((status = 200, body = TaskView)))]
async fn task(
    State(services): State<Services>,
    member: Member,
    player: Acting,
    work: Work,
    Path((_, task)): Path<(String, String)>,
) -> Result<Json<TaskView>, ApiError> {
    let (task, course) =
        (member.class.task(&task)?.clone(), services.0.lessons.clone().course().await?);
    let own = record(&services.0.store, &player.id).await?;
    work.live(move |lang| task.view(&course, &own.progress, &own.games, &own.handed_in, lang))
        .await
        .map(Json)
}

/// Takes a result from a phone at home. From a pupil it is their own. Twice counts once.
#[utoipa::path(post, path = "/api/classes/results", request_body = Handing, responses((status = 200, body = Handed)))]
async fn hand_in(
    State(services): State<Services>,
    caller: Caller,
    player: Acting,
    _: Admitted,
    Body(handing): Body<Handing>,
) -> Result<Json<Handed>, ApiError> {
    let result = HandIn::read(&handing.code)?;
    let member = Member::of(&services, &caller, &player.id, &result.class).await?;
    let (class, task) = (&member.class, member.class.task(&result.task)?);
    let pupil = member.viewer().or(handing.pupil.as_deref()).or(class.pupil_named(&result.name));
    let Some(pupil) = pupil else {
        return Ok(Json(Handed { name: result.name, whose: Some(class.doorway()) }));
    };
    let name = class.name_of(pupil)?.to_owned();
    services.0.store.hand_in(class.id(), pupil, &result.to_json(task)).await?;
    Ok(Json(Handed { name, whose: None }))
}
