//! Starting a class, keeping its roster, and ending it.

use axum::{
    Json,
    extract::State,
    http::{StatusCode, header},
    response::IntoResponse,
};
use dvaoka_app::class::{ClassChange, ClassEntry, ClassReport, ClassRoom, NameList, NewClass};
use utoipa_axum::routes;

use super::{Teacher, records};
use crate::{
    club,
    error::ApiError,
    http::{Body, Caller, Path, Upload},
    language,
    routes::{
        access::{Admitted, Routes},
        acting::Acting,
        players, site,
    },
    secret,
    services::Services,
    store::{ANY_DEVICE, Store},
};

const MAX_NAMES_FILE: usize = 512 << 10;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(classes, start_class))
        .routes(routes!(read_names))
        .routes(routes!(class_report, delete_class))
        .routes(routes!(class_csv))
        .routes(routes!(change_class))
        .routes(routes!(delete_pupil))
        .routes(routes!(release_name))
}

/// The classes that this device teaches, and those that its current player attends.
#[utoipa::path(get, path = "/api/classes", responses((status = 200, body = Vec<ClassEntry>)))]
async fn classes(
    State(store): State<Store>,
    caller: Caller,
    player: Acting,
) -> Result<Json<Vec<ClassEntry>>, ApiError> {
    let held = store.players_on(&caller.device).await?;
    let entries = store.classes_on(&caller.device).await?.into_iter().filter_map(|class| {
        let teaches = held.iter().any(|id| class.is_taught_by(id));
        (teaches || class.is_attended_by(&player.id)).then(|| class.entry(teaches))
    });
    Ok(Json(entries.collect()))
}

/// Starts a class, which the caller teaches. On a personal server only its owner can.
#[utoipa::path(post, path = "/api/classes", request_body = NewClass, responses((status = 201, body = ClassReport)))]
async fn start_class(
    State(services): State<Services>,
    caller: Caller,
    player: Acting,
    _: Admitted,
    Body(new): Body<NewClass>,
) -> Result<(StatusCode, Json<ClassReport>), ApiError> {
    if site::is_visitor(&services.0.config, &caller) {
        return Err(ApiError::forbidden());
    }
    let class = new.start(&player.id, &secret::random())?;
    let id = player.owner().await?.to_owned();
    services.0.store.put_class(&class, None, &[]).await?;
    let class = services.0.classes.get(class.id()).await?;
    Ok((StatusCode::CREATED, class_report(State(services), Teacher { class, id }).await?))
}

/// The names in a CSV file. Nothing is stored.
#[utoipa::path(post, path = "/api/classes/names", request_body(content = String, content_type = "text/csv"),
    responses((status = 200, body = NameList)))]
async fn read_names(Upload(file): Upload<MAX_NAMES_FILE>) -> Result<Json<NameList>, ApiError> {
    Ok(Json(NameList::read(&file)?))
}

/// For a teacher: how each pupil is getting on.
#[utoipa::path(get, path = "/api/classes/{id}", params(("id" = String, Path)), responses((status = 200, body = ClassReport)))]
async fn class_report(
    State(services): State<Services>,
    Teacher { class, .. }: Teacher,
) -> Result<Json<ClassReport>, ApiError> {
    let course = services.0.lessons.clone().course().await?;
    let records = records(&services.0.store, &class).await?;
    let report = tokio::task::spawn_blocking(move || ClassReport::new(&class, &records, &course));
    report.await.map(Json).map_err(ApiError::internal)
}

/// The same as CSV.
#[utoipa::path(get, path = "/api/classes/{id}/csv", params(("id" = String, Path)),
    responses((status = 200, body = String, content_type = "text/csv")))]
async fn class_csv(
    services: State<Services>,
    teacher: Teacher,
) -> Result<impl IntoResponse, ApiError> {
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"class.csv\""),
    ];
    Ok((headers, class_report(services, teacher).await?.csv(language::current())))
}

/// For a teacher: changes the roster, the board or the tasks.
#[utoipa::path(post, path = "/api/classes/{id}/changes", params(("id" = String, Path)),
    request_body = ClassChange, responses((status = 200, body = ClassRoom)))]
async fn change_class(
    State(services): State<Services>,
    Teacher { class, id }: Teacher,
    Body(change): Body<ClassChange>,
) -> Result<Json<ClassRoom>, ApiError> {
    let (parts, random) = (&services.0, secret::random());
    if matches!(change, ClassChange::AddPupils { .. }) {
        parts.limits.check_storage()?;
    }
    let (class, ()) = parts.classes.change(class.id(), |it| change.apply(it, &id, &random)).await?;
    if let ClassChange::RenamePupil { pupil, .. } = &change {
        let rename = |progress: &mut dvaoka_tutor::Progress| {
            class.name_of(pupil).map(|name| name.clone_into(&mut progress.name))
        };
        parts.store.update_player(pupil, rename).await??;
    }
    if matches!(change, ClassChange::Club { listed: false }) {
        let unlist = |member: &mut dvaoka_app::club::Member| {
            member.unlist();
            Ok(())
        };
        for pupil in class.pupils().map(|(id, _)| id.to_owned()).collect::<Vec<_>>() {
            club::change_member(&parts.store, &pupil, unlist).await?;
        }
    }
    Ok(Json(class.room(None)?))
}

/// For a teacher: takes a pupil's name off every phone. Their work stays.
#[utoipa::path(delete, path = "/api/classes/{id}/pupils/{pupil}/devices",
    params(("id" = String, Path), ("pupil" = String, Path)), responses((status = 204, description = "Done")))]
async fn release_name(
    State(services): State<Services>,
    Teacher { class, .. }: Teacher,
    Path((_, pupil)): Path<(String, String)>,
) -> Result<StatusCode, ApiError> {
    class.name_of(&pupil)?;
    for (device, _) in services.0.store.devices_of(&pupil).await? {
        services.0.store.remove_device(&pupil, &device, ANY_DEVICE).await?;
    }
    services.0.classes.change(class.id(), |class| class.release(&pupil)).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// For a teacher: deletes a pupil with their progress, games, reviews and homework.
#[utoipa::path(delete, path = "/api/classes/{id}/pupils/{pupil}",
    params(("id" = String, Path), ("pupil" = String, Path)), responses((status = 204, description = "Done")))]
async fn delete_pupil(
    State(services): State<Services>,
    Teacher { mut class, .. }: Teacher,
    Path((_, pupil)): Path<(String, String)>,
) -> Result<StatusCode, ApiError> {
    // The roster goes last, so that asking again finishes what a crash cut short.
    erase(&services, &class.remove(&pupil)?, &[&pupil]).await?;
    services.0.classes.change(class.id(), |class| class.remove(&pupil)).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// For a teacher: deletes a class with all its pupils.
#[utoipa::path(delete, path = "/api/classes/{id}", params(("id" = String, Path)), responses((status = 204, description = "Done")))]
async fn delete_class(
    State(services): State<Services>,
    Teacher { class, id }: Teacher,
) -> Result<StatusCode, ApiError> {
    let archive = ClassChange::Archive { archived: true };
    let (class, ()) =
        services.0.classes.change(class.id(), |it| archive.apply(it, &id, "")).await?;
    let pupils: Vec<_> = class.pupils().map(|(id, _)| id).collect();
    erase(&services, &class.all_games(), &pupils).await?;
    services.0.store.delete_class(class.id()).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// A game in class has the pupil's name on it, so it goes from the classmate's list too.
async fn erase(services: &Services, games: &[String], pupils: &[&str]) -> sqlx::Result<()> {
    for game in games {
        services.0.games.delete(game).await?;
    }
    for pupil in pupils {
        players::erase(services, ANY_DEVICE, pupil).await?;
    }
    Ok(())
}
