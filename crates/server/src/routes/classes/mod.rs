//! Classes. Each route checks the caller's part in the class itself, so guests may call them all.

mod door;
mod homework;
mod lesson;
mod live;
mod manage;
mod rounds;

use axum::{extract::FromRequestParts, http::request::Parts};
use dvaoka_app::class::{Class, PupilRecord};

use super::{
    access::{Id, Routes},
    acting::Acting,
};
use crate::{
    error::ApiError,
    games,
    http::{Caller, Path},
    services::Services,
    store::Store,
};

pub fn routes() -> Routes {
    let parts =
        [door::routes(), lesson::routes(), live::routes(), rounds::routes(), homework::routes()];
    parts.into_iter().fold(manage::routes(), Routes::merge)
}

/// A caller who teaches or attends the class that the `{id}` of a path names.
struct Member {
    class: Class,
    /// A player of the caller's device who teaches it.
    teacher: Option<String>,
    /// The player whom the request is for, if they attend it.
    pupil: Option<String>,
}

/// The same, for a teacher only.
struct Teacher {
    class: Class,
    id: String,
}

impl Member {
    async fn of(
        services: &Services,
        caller: &Caller,
        acting: &str,
        class: &str,
    ) -> Result<Self, ApiError> {
        let class = services.0.classes.get(class).await?;
        let held = services.0.store.players_on(&caller.device).await?;
        let pupil = held.iter().find(|&id| id == acting && class.is_attended_by(id)).cloned();
        let teacher = held.into_iter().find(|id| class.is_taught_by(id));
        if teacher.is_none() && pupil.is_none() {
            return Err(ApiError::forbidden());
        }
        Ok(Self { class, teacher, pupil })
    }
}

impl FromRequestParts<Services> for Member {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, services: &Services) -> Result<Self, ApiError> {
        let Path(Id { id }) = Path::from_request_parts(parts, services).await?;
        let caller = Caller::from_request_parts(parts, services).await?;
        Self::of(services, &caller, &Acting::from_request_parts(parts, services).await?.id, &id)
            .await
    }
}

impl FromRequestParts<Services> for Teacher {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, services: &Services) -> Result<Self, ApiError> {
        let Member { class, teacher, .. } = Member::from_request_parts(parts, services).await?;
        Ok(Self { class, id: teacher.ok_or_else(ApiError::forbidden)? })
    }
}

async fn record(store: &Store, pupil: &str) -> sqlx::Result<PupilRecord> {
    Ok(PupilRecord {
        id: pupil.to_owned(),
        progress: store.progress(pupil).await?.unwrap_or_default(),
        games: games::results(store, pupil).await?,
        handed_in: store.handed_in(pupil).await?,
    })
}

async fn records(store: &Store, class: &Class) -> sqlx::Result<Vec<PupilRecord>> {
    let (mut records, pupils): (_, Vec<_>) =
        (Vec::new(), class.pupils().map(|(id, _)| id).collect());
    for pupil in pupils {
        records.push(record(store, pupil).await?);
    }
    Ok(records)
}
