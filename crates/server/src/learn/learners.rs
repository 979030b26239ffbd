//! The people who learn on one computer, or in one browser.

use axum::{
    Json,
    extract::State,
    http::{StatusCode, header},
    response::IntoResponse,
};
use dvaoka_tutor::{ImportError, Progress};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{course, records};
use crate::{
    app::App,
    http::{ApiError, Body, Caller, Path, Upload},
};

const MAX_NAME: usize = 40;
/// Well above the progress of someone who has done everything.
const MAX_FILE: usize = 1 << 20;

#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct LearnerList {
    /// The oldest first.
    learners: Vec<LearnerSummary>,
}

#[derive(Serialize, TS, ToSchema)]
struct LearnerSummary {
    id: String,
    /// It may be empty.
    name: String,
    current: bool,
    lessons_done: usize,
    problems_solved: usize,
}

#[derive(Deserialize, ToSchema)]
pub struct NewLearner {
    name: String,
}

#[derive(Deserialize, ToSchema)]
pub struct LearnerChange {
    name: Option<String>,
    /// Makes this the current learner.
    #[serde(default)]
    current: bool,
}

fn tidy(name: &str) -> Result<String, ApiError> {
    let words = name.split(|c: char| c.is_whitespace() || c.is_control());
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    if name.chars().count() > MAX_NAME {
        return Err(ApiError::invalid(say!("learn-long-name", limit = MAX_NAME)));
    }
    Ok(name)
}

/// The caller's learners.
#[utoipa::path(get, path = "/api/learners", responses((status = 200, body = LearnerList)))]
pub async fn list(State(app): State<App>, caller: Caller) -> Result<Json<LearnerList>, ApiError> {
    let course = course::load(&app).await?;
    let mut learners: Vec<_> = records::all(&app, &caller).await?.into_iter().enumerate().collect();
    learners.sort_by_key(|(_, learner)| learner.created);
    let summary = |(place, records::Learner { id, progress, .. })| {
        let lessons = course.lessons().iter();
        let practice = &progress.practice;
        LearnerSummary {
            id,
            current: place == 0,
            lessons_done: lessons
                .filter(|lesson| lesson.steps.iter().all(|step| progress.has_done(lesson, step)))
                .count(),
            problems_solved: practice.problems().filter(|it| practice.has_solved(&it.id)).count(),
            name: progress.name,
        }
    };
    Ok(Json(LearnerList { learners: learners.into_iter().map(summary).collect() }))
}

/// Adds a learner, who becomes the current one.
#[utoipa::path(post, path = "/api/learners", request_body = NewLearner,
    responses((status = 201, body = LearnerList)))]
pub async fn create(
    State(app): State<App>,
    caller: Caller,
    Body(new): Body<NewLearner>,
) -> Result<(StatusCode, Json<LearnerList>), ApiError> {
    let mut progress = Progress::default();
    progress.name = tidy(&new.name)?;
    records::create(&app, &caller, &progress).await?;
    Ok((StatusCode::CREATED, list(State(app), caller).await?))
}

/// Renames a learner, or makes them the current one.
#[utoipa::path(patch, path = "/api/learners/{id}", params(("id" = String, Path)),
    request_body = LearnerChange, responses((status = 200, body = LearnerList)))]
pub async fn change(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<String>,
    Body(change): Body<LearnerChange>,
) -> Result<Json<LearnerList>, ApiError> {
    let name = change.name.as_deref().map(tidy).transpose()?;
    records::update(&app, &caller, Some(&id), |progress| {
        if let Some(name) = &name {
            progress.name.clone_from(name);
        }
        Ok(())
    })
    .await?;
    if change.current {
        records::choose(&app, &caller, &id).await?;
    }
    list(State(app), caller).await
}

/// Deletes a learner with their progress.
#[utoipa::path(delete, path = "/api/learners/{id}", params(("id" = String, Path)),
    responses((status = 204, description = "Done")))]
pub async fn remove(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<String>,
) -> Result<StatusCode, ApiError> {
    let learner = records::named(&app, &caller, &id).await?;
    records::remove(&app, &caller, &learner.id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// A learner's progress as a file.
#[utoipa::path(get, path = "/api/learners/{id}/export", params(("id" = String, Path)),
    responses((status = 200, body = String, content_type = "application/json")))]
pub async fn export(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<String>,
) -> Result<impl IntoResponse, ApiError> {
    let headers = [
        (header::CONTENT_TYPE, "application/json"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"dvaoka-progress.json\""),
    ];
    Ok((headers, records::named(&app, &caller, &id).await?.progress.to_json()))
}

/// Reads an exported file. It is added to the progress of the learner with the same name, or else
/// makes a new one. That learner becomes the current one.
#[utoipa::path(post, path = "/api/learners/import",
    request_body(content = String, content_type = "application/json"),
    responses((status = 200, body = LearnerList)))]
pub async fn import(
    State(app): State<App>,
    caller: Caller,
    Upload(file): Upload,
) -> Result<Json<LearnerList>, ApiError> {
    let text = str::from_utf8(&file).ok().filter(|text| text.len() <= MAX_FILE);
    let read = text.map_or(Err(ImportError::Foreign), Progress::from_json);
    let mut imported = read.map_err(|error| match error {
        ImportError::Foreign => ApiError::refused("not_progress", say!("learn-import-foreign")),
        ImportError::Newer(_) => ApiError::refused("newer_version", say!("learn-import-newer")),
        _ => ApiError::refused("damaged", say!("learn-import-damaged")),
    })?;
    imported.name = tidy(&imported.name)?;

    let known = records::all(&app, &caller).await?;
    if let Some(learner) = known.iter().find(|learner| learner.progress.name == imported.name) {
        records::update(&app, &caller, Some(&learner.id), |progress| {
            progress.merge(imported.clone());
            if progress.to_json().len() > MAX_FILE {
                return Err(ApiError::refused("damaged", say!("learn-import-damaged")));
            }
            Ok(())
        })
        .await?;
        records::choose(&app, &caller, &learner.id).await?;
    } else {
        records::create(&app, &caller, &imported).await?;
    }
    list(State(app), caller).await
}
