//! The course as a whole, with the current learner's place in it.

use dvaoka_text::{Lang, tr};
use dvaoka_tutor::{Course, Fault, Lesson, Progress, Step};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::wire::RankName;

/// The chapters and lessons, and how far a learner has come.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct CourseOutline {
    /// The current learner's name, which may be empty.
    learner: String,
    chapters: Vec<ChapterOutline>,
    /// Where to go on, unless everything is done.
    next: Option<CoursePlace>,
    /// A teacher's lessons that are not in the course.
    left_out: Vec<LeftOutLesson>,
}

/// A teacher's lesson that cannot be read, or fails its check.
pub struct LeftOut {
    /// Its folder's name.
    pub folder: String,
    /// What is wrong with it.
    pub faults: Vec<Fault>,
}

#[derive(Serialize, TS, ToSchema)]
struct LeftOutLesson {
    folder: String,
    faults: Vec<String>,
}

#[derive(Serialize, TS, ToSchema)]
struct ChapterOutline {
    id: &'static str,
    title: String,
    /// About the rank at which to begin it.
    rank: Option<RankName>,
    lessons: Vec<LessonOutline>,
}

#[derive(Serialize, TS, ToSchema)]
struct LessonOutline {
    id: String,
    title: String,
    /// The first step's position.
    rows: Vec<String>,
    /// Whether it is the test at the end of its chapter.
    test: bool,
    steps: usize,
    done: usize,
}

#[derive(Serialize, TS, ToSchema)]
pub struct CoursePlace {
    lesson: String,
    step: String,
    title: String,
}

impl CourseOutline {
    /// The course as this learner sees it.
    pub fn new(course: &Course, left_out: &[LeftOut], progress: &Progress, lang: Lang) -> Self {
        let chapter = |lessons: &[Lesson]| {
            let (id, rank) = (lessons[0].chapter.name(), lessons[0].chapter.rank().map(RankName));
            let lessons =
                lessons.iter().map(|lesson| LessonOutline::of(lesson, progress, lang)).collect();
            ChapterOutline { id, title: tr!(lang, &format!("chapter-{id}")), rank, lessons }
        };
        let chapters =
            course.lessons().chunk_by(|a, b| a.chapter == b.chapter).map(chapter).collect();
        let next = progress.next_step(course).map(|place| CoursePlace::new(place, lang));
        let explain = |LeftOut { folder, faults }: &LeftOut| LeftOutLesson {
            folder: folder.clone(),
            faults: faults.iter().map(|fault| fault.explain(lang)).collect(),
        };
        let left_out = left_out.iter().map(explain).collect();
        Self { learner: progress.name.clone(), chapters, next, left_out }
    }
}

impl CoursePlace {
    pub fn new((lesson, step): (&Lesson, &Step), lang: Lang) -> Self {
        let title = lesson.title.get(lang).to_owned();
        Self { lesson: lesson.id.clone(), step: step.id.clone(), title }
    }
}

impl LessonOutline {
    fn of(lesson: &Lesson, progress: &Progress, lang: Lang) -> Self {
        Self {
            id: lesson.id.clone(),
            title: lesson.title.get(lang).to_owned(),
            rows: lesson.steps[0].start.board.rows(),
            test: lesson.is_test,
            steps: lesson.steps.len(),
            done: lesson.steps.iter().filter(|step| progress.has_done(lesson, step)).count(),
        }
    }
}
