//! `dvaoka lessons`: checks a teacher's own lessons.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use dvaoka_tutor::Lesson;

use crate::{context::Context, failure::Failure, language};

#[derive(clap::Args)]
pub struct Lessons {
    #[arg(value_name = "FOLDER")]
    folders: Vec<PathBuf>,
}

impl Lessons {
    pub fn run(mut self, context: &Context) -> Result<(), Failure> {
        if self.folders.is_empty() {
            self.folders = lessons_in(&context.data_folder()?.join("lessons"))?;
        }
        let mut sound = true;
        for folder in &self.folders {
            sound &= check(folder)?;
        }
        if sound { Ok(()) } else { Err(Failure::Reported) }
    }
}

fn lessons_in(parent: &Path) -> Result<Vec<PathBuf>, Failure> {
    let folders = Lesson::folders_in(parent);
    if folders.is_empty() {
        return Err(Failure::Input(say!("lessons-none", folder = parent.display().to_string())));
    }
    Ok(folders)
}

/// Reports on one lesson, given its folder or a file in it, and says whether it is sound.
fn check(path: &Path) -> io::Result<bool> {
    let folder = if path.is_file() { path.with_file_name(".") } else { path.to_owned() };
    let name = path.display().to_string();
    let (steps, faults) = match Lesson::read(&folder) {
        Ok(lesson) => {
            // The tutor's replies rest on the answers, so they are checked once those are right.
            let faults = Some(lesson.check()).filter(|faults| !faults.is_empty());
            (
                lesson.steps.len(),
                faults.unwrap_or_else(|| lesson.check_replies(language::current())),
            )
        }
        Err(fault) => (0, vec![fault]),
    };
    for fault in &faults {
        writeln!(io::stderr(), "{name}: {}", fault.explain(language::current()))?;
    }
    if faults.is_empty() {
        writeln!(io::stdout(), "{}", say!("lessons-sound", folder = name, count = steps))?;
    }
    Ok(faults.is_empty())
}
