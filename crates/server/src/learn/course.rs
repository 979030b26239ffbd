//! The course as a whole, with the current learner's place in it.

use std::{borrow::Cow, fs, path::Path};

use axum::{Json, extract::State};
use dvaoka_tutor::{Course, Lesson, Progress};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::records;
use crate::{
    app::App,
    http::{ApiError, Caller},
    language,
};

#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct CourseOutline {
    /// The current learner's name, which may be empty.
    learner: String,
    chapters: Vec<ChapterOutline>,
    /// Where to go on, unless everything is done.
    next: Option<CoursePlace>,
}

#[derive(Serialize, TS, ToSchema)]
struct ChapterOutline {
    id: &'static str,
    title: String,
    lessons: Vec<LessonOutline>,
}

#[derive(Serialize, TS, ToSchema)]
struct LessonOutline {
    id: String,
    title: String,
    /// The first step's position.
    rows: Vec<String>,
    steps: usize,
    done: usize,
}

#[derive(Serialize, TS, ToSchema)]
struct CoursePlace {
    lesson: String,
    step: String,
    title: String,
}

/// The built-in course with the teacher's own lessons, which are read afresh so that an edit shows
/// on the next page load.
pub async fn load(app: &App) -> Result<Cow<'static, Course>, ApiError> {
    let folder = app.config.lessons.clone();
    let read = move || {
        let mut course = Cow::Borrowed(Course::built_in());
        for lesson in folder.as_deref().map(own_lessons).unwrap_or_default() {
            course.to_mut().add(lesson);
        }
        course
    };
    tokio::task::spawn_blocking(read).await.map_err(ApiError::internal)
}

fn own_lessons(folder: &Path) -> Vec<Lesson> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut folders: Vec<_> = entries.map(|entry| entry.path()).filter(|it| it.is_dir()).collect();
    folders.sort();
    let read = |folder: &Path| {
        let left_out = |fault| tracing::warn!(?folder, %fault, "a lesson is left out");
        Lesson::read(folder).map_err(left_out).ok()
    };
    folders.iter().filter_map(|folder| read(folder)).collect()
}

/// The chapters and lessons, and how far the current learner has come.
#[utoipa::path(get, path = "/api/course", responses((status = 200, body = CourseOutline)))]
pub async fn outline(
    State(app): State<App>,
    caller: Caller,
) -> Result<Json<CourseOutline>, ApiError> {
    let (course, progress) = (load(&app).await?, records::current(&app, &caller).await?);
    let chapter = |lessons: &[Lesson]| {
        let id = lessons[0].chapter.name();
        let lessons = lessons.iter().map(|lesson| LessonOutline::of(lesson, &progress)).collect();
        ChapterOutline { id, title: say!(&format!("chapter-{id}")), lessons }
    };
    let chapters = course.lessons().chunk_by(|a, b| a.chapter == b.chapter).map(chapter).collect();
    let next = progress.next_step(&course).map(|(lesson, step)| CoursePlace {
        lesson: lesson.id.clone(),
        step: step.id.clone(),
        title: lesson.title.get(language::current()).to_owned(),
    });
    Ok(Json(CourseOutline { learner: progress.name, chapters, next }))
}

impl LessonOutline {
    fn of(lesson: &Lesson, progress: &Progress) -> Self {
        Self {
            id: lesson.id.clone(),
            title: lesson.title.get(language::current()).to_owned(),
            rows: lesson.steps[0].start.board.rows(),
            steps: lesson.steps.len(),
            done: lesson.steps.iter().filter(|step| progress.has_done(lesson, step)).count(),
        }
    }
}
