//! The teacher's board.

use std::sync::Arc;

use axum::{Json, extract::State};
use dvaoka_app::class::{Class, ClassRoom, NewStage, StageMove};
use utoipa_axum::routes;

use super::{Member, Teacher};
use crate::{
    classes::Classes,
    error::ApiError,
    http::Body,
    queue::Priority,
    routes::access::{Routes, Work},
};

const MAX_RECORD: usize = 4 << 20;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(room)).routes(routes!(show)).routes(routes!(tap))
}

impl Member {
    /// The pupil as whom the caller sees the class. On a teacher's device that is nobody.
    pub(super) fn viewer(&self) -> Option<&str> {
        self.pupil.as_deref().filter(|_| self.teacher.is_none())
    }
}

/// What is going on in a class, as the caller may see it.
#[utoipa::path(get, path = "/api/classes/{id}/room", params(("id" = String, Path)), responses((status = 200, body = ClassRoom)))]
async fn room(member: Member) -> Result<Json<ClassRoom>, ApiError> {
    Ok(Json(member.class.room(member.viewer())?))
}

/// For a teacher: puts a position or a record on every phone.
#[utoipa::path(put, path = "/api/classes/{id}/board", params(("id" = String, Path)), request_body = NewStage,
    responses((status = 200, body = ClassRoom)))]
async fn show(
    State(classes): State<Arc<Classes>>,
    Teacher { class, .. }: Teacher,
    work: Work,
    Body(new): Body<NewStage, MAX_RECORD>,
) -> Result<Json<ClassRoom>, ApiError> {
    let shown = work.engine(Priority::Live, move |_| new.read()).await?;
    let show = |class: &mut Class| {
        class.show(shown.clone());
        class.room(None)
    };
    Ok(Json(classes.change(class.id(), show).await?.1))
}

/// A move on the teacher's board, or a pupil's answer to "Where would you play?".
#[utoipa::path(post, path = "/api/classes/{id}/board", params(("id" = String, Path)), request_body = StageMove,
    responses((status = 200, body = ClassRoom)))]
async fn tap(
    State(classes): State<Arc<Classes>>,
    member: Member,
    Body(tap): Body<StageMove>,
) -> Result<Json<ClassRoom>, ApiError> {
    let (class, ()) = classes.change(member.class.id(), |it| it.tap(member.viewer(), &tap)).await?;
    Ok(Json(class.room(member.viewer())?))
}
