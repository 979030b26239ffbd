//! A learner's own books of problems.
//!
//! A set is a record of the library: a collection whose games carry a mark. So it is stored, synced
//! and backed up as any record is, and can be edited on the study board.

mod import;
mod solving;

use dvaoka_record::Tree;
use dvaoka_text::Lang;
use dvaoka_tutor::{BookProblem, Practice};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

pub use self::{
    import::{Adding, SetReceipt, add, not_a_problem},
    solving::{answer, brief, hint},
};
use super::{
    Worksheet,
    problems::{ProblemResult, ProblemView, no_problem},
};
use crate::{
    Result,
    study::desk::{self, Desk},
};

/// A set with its problems read.
pub struct Set {
    name: String,
    /// Each with its name.
    problems: Vec<(String, BookProblem)>,
}

/// A set, and how a learner is doing in it.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct SetView {
    name: String,
    problems: Vec<SetEntry>,
}

#[derive(Serialize, TS, ToSchema)]
struct SetEntry {
    id: String,
    name: String,
    /// Whether the last try was a success.
    solved: bool,
    /// Whether it was missed, and will come back.
    missed: bool,
}

/// Which sheet of a set to print.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct SetSheet {
    /// From 1.
    sheet: Option<usize>,
}

pub(crate) fn trees(sgf: &str) -> Result<Vec<Tree>> {
    Ok(dvaoka_record::read_text(sgf)?.into_iter().map(|record| record.tree).collect())
}

impl Set {
    /// The set with this id. Games that have been edited into something else are left out.
    pub async fn open<D: Desk>(desk: &D, id: &str) -> Result<Self, D::Error> {
        let record = desk::record(desk, id).await?;
        let read = |tree: &Tree| {
            Some((tree.detail("GN").unwrap_or_default(), BookProblem::read(tree).ok()?))
        };
        desk.work(move || {
            Ok(Self {
                problems: trees(&record.sgf)?.iter().filter_map(read).collect(),
                name: record.name,
            })
        })
        .await
    }

    /// Its list.
    pub fn view(self, practice: &Practice) -> SetView {
        let entry = |(name, problem): (String, BookProblem)| {
            let id = problem.id();
            let solved = practice.has_solved(&id);
            SetEntry { name, solved, missed: !solved && practice.will_return(&id), id }
        };
        SetView { name: self.name, problems: self.problems.into_iter().map(entry).collect() }
    }

    fn index(&self, id: &str) -> Result<usize> {
        self.problems.iter().position(|(_, problem)| problem.id() == id).ok_or_else(no_problem)
    }

    /// The problem with this id.
    pub fn into_problem(mut self, id: &str) -> Result<BookProblem> {
        Ok(self.problems.swap_remove(self.index(id)?).1)
    }

    /// One problem as it is set. The id `next` asks for the one that the learner should try now.
    pub fn problem(
        &self,
        id: &str,
        practice: &Practice,
        now: u64,
        lang: Lang,
    ) -> Result<ProblemView> {
        let ids: Vec<_> = self.problems.iter().map(|(_, problem)| problem.id()).collect();
        let index = if id == "next" {
            practice.next_of(&ids, now).ok_or_else(no_problem)?
        } else {
            self.index(id)?
        };
        let place = (index + 1, ids.len());
        Ok(ProblemView::of_book(&self.name, &self.problems[index].1, place, practice, lang))
    }

    /// Notes how a problem went, unless this setting of it already has a result.
    pub fn note(
        &self,
        id: &str,
        result: &ProblemResult,
        practice: &mut Practice,
        now: u64,
    ) -> Result<()> {
        self.index(id)?;
        practice.record_other(id, result.solved, result.round, now);
        Ok(())
    }

    /// One sheet of its problems.
    pub fn worksheet(&self, sheet: &SetSheet, lang: Lang) -> Result<Worksheet> {
        let problems: Vec<_> = self.problems.iter().map(|(_, problem)| problem).collect();
        Worksheet::of_book(&self.name, &problems, sheet.sheet, lang)
    }
}
