use std::{
    fs, io,
    path::{Path, PathBuf},
};

use dvaoka_text::Lang;
use serde::de::DeserializeOwned;

use super::{
    Chapter, Fault, FaultKind, Step, Text,
    source::{FORMAT, Header, LessonSource},
    text::{Words, as_typed},
};
use crate::Theme;

const FILE: &str = "lesson.toml";

/// A few steps on one subject.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Lesson {
    /// Its folder's name, without the number in front.
    pub id: String,
    /// Where it belongs.
    pub chapter: Chapter,
    /// Its name.
    pub title: Text,
    /// The problems that go with it.
    pub practice: Option<Theme>,
    /// Whether it is the test at the end of a chapter.
    pub is_test: bool,
    /// At least one.
    pub steps: Vec<Step>,
    /// Whether its file says which chapter it belongs to.
    pub(super) names_chapter: bool,
}

impl Lesson {
    /// The folders under `parent` in the order of their names, without the hidden ones.
    pub fn folders_in(parent: &Path) -> Vec<PathBuf> {
        let entries = fs::read_dir(parent).into_iter().flatten().flatten();
        let shown = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
        let mut folders: Vec<_> =
            shown.map(|entry| entry.path()).filter(|it| it.is_dir()).collect();
        folders.sort();
        folders
    }

    /// Reads a folder that holds `lesson.toml`, and `uk.ftl` or `en.ftl` or both.
    pub fn read(folder: &Path) -> Result<Self, Fault> {
        let unreadable = |file: &str, error: io::Error| FaultKind::Syntax {
            file: file.to_owned(),
            detail: error.to_string(),
        };
        let data =
            fs::read_to_string(folder.join(FILE)).map_err(|error| unreadable(FILE, error))?;
        let mut sources = Vec::new();
        for &lang in Lang::ALL {
            let file = format!("{}.ftl", lang.code());
            match fs::read_to_string(folder.join(&file)) {
                Ok(source) => sources.push((lang, source)),
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                Err(error) => return Err(unreadable(&file, error).into()),
            }
        }
        let sources: Vec<_> = sources.iter().map(|(lang, text)| (*lang, text.as_str())).collect();
        let folder = folder.canonicalize().map_err(|error| unreadable(FILE, error))?;
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        Self::parse(&name, &data, &sources)
    }

    /// Reads a lesson from its folder's name, its `lesson.toml` and its catalogues. This checks the
    /// form, and that the lines are legal; [`check`](Self::check) tests what the lesson claims.
    pub fn parse(folder: &str, data: &str, catalogues: &[(Lang, &str)]) -> Result<Self, Fault> {
        let id = folder.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-');
        if !is_id(id) {
            return Err(FaultKind::Id(folder.to_owned()).into());
        }
        // A newer format may have any fields, so its number is read first.
        let Header { format } = from_toml(data)?;
        if format != FORMAT {
            return Err(FaultKind::Format(format).into());
        }
        let source: LessonSource = from_toml(data)?;
        let words = Words::parse(catalogues)?;

        let mut steps: Vec<Step> = Vec::new();
        for step in source.step {
            if step.id.is_empty() {
                return Err(FaultKind::Field("id").into());
            } else if !is_id(&step.id) || steps.iter().any(|other| other.id == step.id) {
                return Err(FaultKind::Id(step.id).into());
            }
            let step = Step::build(&step, source.game, &words, steps.last())
                .map_err(|kind| kind.at(&step.id))?;
            steps.push(step);
        }
        if steps.is_empty() {
            return Err(FaultKind::Field("step").into());
        }
        Ok(Self {
            id: id.to_owned(),
            chapter: source.chapter.unwrap_or_default(),
            names_chapter: source.chapter.is_some(),
            title: words.required("title")?,
            practice: source.practice,
            is_test: source.test,
            steps,
        })
    }

    /// The step with this id.
    pub fn step(&self, id: &str) -> Option<&Step> {
        self.steps.iter().find(|step| step.id == id)
    }
}

fn from_toml<T: DeserializeOwned>(data: &str) -> Result<T, FaultKind> {
    toml::from_str(&as_typed(data)).map_err(|error| FaultKind::Syntax {
        file: FILE.to_owned(),
        detail: error.to_string().trim_end().to_owned(),
    })
}

/// Ids go into links and name Fluent messages.
fn is_id(id: &str) -> bool {
    id.starts_with(|c: char| c.is_ascii_lowercase())
        && id.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-')
}
