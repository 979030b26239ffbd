//! The course, with a teacher's own lessons from their folder.

use std::{
    borrow::Cow,
    fs,
    path::{Path, PathBuf},
};

use dvaoka_tutor::{Course, Lesson};

use crate::error::ApiError;

#[derive(Clone)]
pub struct Lessons {
    pub folder: Option<PathBuf>,
}

impl Lessons {
    /// The folder is read afresh, so that an edit shows on the next page load.
    pub async fn course(self) -> Result<Cow<'static, Course>, ApiError> {
        let read = move || {
            let mut course = Cow::Borrowed(Course::built_in());
            for lesson in self.folder.as_deref().map(own_lessons).unwrap_or_default() {
                course.to_mut().add(lesson);
            }
            course
        };
        tokio::task::spawn_blocking(read).await.map_err(ApiError::internal)
    }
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
