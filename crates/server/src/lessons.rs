//! The course, with a teacher's own lessons from their folder.

use std::{
    borrow::Cow,
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use dvaoka_app::learning::LeftOut;
use dvaoka_tutor::{Course, Fault, FaultKind, Lesson};

use crate::error::ApiError;

#[derive(Clone)]
pub struct Lessons {
    folder: Option<PathBuf>,
    /// A check may take seconds, so its result is kept until the lesson's files change.
    checked: Arc<Mutex<BTreeMap<PathBuf, Checked>>>,
}

struct Checked {
    files: BTreeMap<PathBuf, Vec<u8>>,
    lesson: Result<Lesson, Vec<Fault>>,
}

type Loaded = (Cow<'static, Course>, Vec<LeftOut>);

impl Lessons {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, checked: Arc::default() }
    }

    pub async fn course(self) -> Result<Cow<'static, Course>, ApiError> {
        Ok(self.load().await?.0)
    }

    /// The course, and the lessons that cannot be in it. The folder is read afresh, so that an edit
    /// shows on the next page load.
    pub async fn load(self) -> Result<Loaded, ApiError> {
        tokio::task::spawn_blocking(move || self.read()).await.map_err(ApiError::internal)
    }

    fn read(&self) -> Loaded {
        let folders = self.folder.as_deref().map(Lesson::folders_in).unwrap_or_default();
        let mut checked = self.checked.lock().unwrap_or_else(PoisonError::into_inner);
        checked.retain(|folder, known| folders.contains(folder) && known.files == files_in(folder));
        let has_changed = checked.len() < folders.len();
        for folder in folders {
            checked.entry(folder).or_insert_with_key(|folder| check(folder));
        }

        let (mut course, mut left_out) = (Cow::Borrowed(Course::built_in()), Vec::new());
        for (folder, Checked { lesson, .. }) in checked.iter() {
            let is_replaced = |lesson: &Lesson| {
                let mut later = checked.range(folder.clone()..).skip(1);
                later.any(|(_, it)| it.lesson.as_ref().is_ok_and(|other| other.id == lesson.id))
            };
            let faults = match lesson {
                Ok(lesson) if is_replaced(lesson) => vec![FaultKind::Id(lesson.id.clone()).into()],
                Ok(lesson) => {
                    course.to_mut().add(lesson.clone());
                    continue;
                }
                Err(faults) => faults.clone(),
            };
            for fault in faults.iter().filter(|_| has_changed) {
                tracing::warn!(?folder, %fault, "a lesson is left out");
            }
            let folder = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
            left_out.push(LeftOut { folder, faults });
        }
        (course, left_out)
    }
}

fn check(folder: &Path) -> Checked {
    let files = files_in(folder);
    let lesson = Lesson::read(folder).map_err(|fault| vec![fault]).and_then(|lesson| {
        let faults = lesson.check();
        if faults.is_empty() { Ok(lesson) } else { Err(faults) }
    });
    Checked { files, lesson }
}

fn files_in(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    (paths.filter(|path| path.extension().is_some_and(|it| it == "toml" || it == "ftl")))
        .filter_map(|path| Some((path.clone(), fs::read(path).ok()?)))
        .collect()
}
