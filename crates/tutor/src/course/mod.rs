//! Lessons: how they are read from their files, played and checked.

mod check;
mod claim;
mod fault;
mod judgment;
mod lesson;
mod play;
mod source;
mod step;
mod text;

use std::{cmp::Ordering, sync::LazyLock};

use dvaoka_rules::Rank;
use dvaoka_text::Lang;
use serde::{Deserialize, Serialize};

pub use fault::{Fault, FaultKind};
pub use lesson::Lesson;
pub use play::Input;
pub use step::{Action, Scoring, Step};
pub use text::Text;

/// A part of the course. Chapters compare in teaching order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Chapter {
    /// The rules, and a first game.
    FirstGame,
    /// Ways to capture and to escape.
    Capturing,
    /// Eyes, seki and races.
    Life,
    /// From the opening to the count.
    WholeGame,
    /// A teacher's own lessons.
    #[default]
    Extra,
    /// Good and bad shape.
    Shape,
    /// Corners, sides and handicaps.
    Opening,
    /// Six corner sequences.
    Joseki,
    /// Attack and defence.
    MiddleGame,
    /// Sente, the size of moves, counting, and two whole games.
    Endgame,
}

/// Lessons in teaching order.
#[derive(Clone, Debug)]
pub struct Course {
    lessons: Vec<Lesson>,
}

/// Reads a lesson that is compiled into the program.
macro_rules! embedded {
    ($parent:literal, $folder:literal) => {
        Lesson::parse(
            $folder,
            embedded!($parent, $folder, "lesson.toml"),
            &[
                (Lang::Uk, embedded!($parent, $folder, "uk.ftl")),
                (Lang::En, embedded!($parent, $folder, "en.ftl")),
            ],
        )
        .unwrap_or_else(|fault| panic!("the built-in lesson {}: {fault}", $folder))
    };
    ($parent:literal, $folder:literal, $file:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $parent, "/", $folder, "/", $file))
    };
}

impl Chapter {
    /// The name used in files, such as `first-game`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::FirstGame => "first-game",
            Self::Capturing => "capturing",
            Self::Life => "life",
            Self::WholeGame => "whole-game",
            Self::Shape => "shape",
            Self::Opening => "opening",
            Self::Joseki => "joseki",
            Self::MiddleGame => "middle-game",
            Self::Endgame => "endgame",
            Self::Extra => "extra",
        }
    }

    /// The rank of a learner who is ready to begin it. That is a teacher's rule of thumb.
    pub const fn rank(self) -> Option<Rank> {
        Some(Rank::kyu(match self {
            Self::FirstGame => 30,
            Self::Capturing => 28,
            Self::Life => 25,
            Self::WholeGame => 22,
            Self::Shape => 20,
            Self::Opening => 18,
            Self::Joseki => 16,
            Self::MiddleGame => 14,
            Self::Endgame => 12,
            Self::Extra => return None,
        }))
    }
}

impl Ord for Chapter {
    fn cmp(&self, other: &Self) -> Ordering {
        let place = |chapter: &Self| (chapter.rank().is_none(), chapter.rank());
        place(self).cmp(&place(other))
    }
}

impl PartialOrd for Chapter {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Course {
    /// The course that comes with the program.
    pub fn built_in() -> &'static Self {
        static COURSE: LazyLock<Course> = LazyLock::new(|| Course {
            lessons: include!(concat!(env!("OUT_DIR"), "/course.rs")).into(),
        });
        &COURSE
    }

    /// The lessons on Dots: its rules, and the way from it to Go.
    pub fn dots() -> &'static Self {
        static COURSE: LazyLock<Course> = LazyLock::new(|| Course {
            lessons: vec![embedded!("dots", "dots-rules"), embedded!("dots", "dots-bridge")],
        });
        &COURSE
    }

    /// The rules on one page, as a lesson whose steps are its sections.
    pub fn rules() -> &'static Lesson {
        static RULES: LazyLock<Lesson> = LazyLock::new(|| embedded!("reference", "rules"));
        &RULES
    }

    /// The glossary, as a lesson whose steps are its terms.
    pub fn glossary() -> &'static Lesson {
        static GLOSSARY: LazyLock<Lesson> = LazyLock::new(|| embedded!("reference", "glossary"));
        &GLOSSARY
    }

    /// Every lesson, chapter by chapter.
    pub fn lessons(&self) -> &[Lesson] {
        &self.lessons
    }

    /// The lesson with this id.
    pub fn lesson(&self, id: &str) -> Option<&Lesson> {
        self.lessons.iter().find(|lesson| lesson.id == id)
    }

    /// Puts a lesson at the end of its chapter. If it replaces one with its id, it takes that one's
    /// place, unless it names another chapter.
    pub fn add(&mut self, lesson: Lesson) {
        if let Some(old) = self.lessons.iter_mut().find(|other| other.id == lesson.id)
            && (old.chapter == lesson.chapter || !lesson.names_chapter)
        {
            *old = Lesson { chapter: old.chapter, ..lesson };
            return;
        }
        self.lessons.retain(|other| other.id != lesson.id);
        let place = self.lessons.partition_point(|other| other.chapter <= lesson.chapter);
        self.lessons.insert(place, lesson);
    }
}
