//! How each pupil is getting on.

use dvaoka_club::Rating;
use dvaoka_text::{Lang, tr};
use dvaoka_tutor::{Course, Progress};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::Class;
use crate::{
    game::Summary,
    homework::{Outcomes, TaskEntry},
    player, spreadsheet,
    standing::Standing,
    wire::RankName,
};

/// All that a host has stored about a pupil.
pub struct PupilRecord {
    /// The pupil's.
    pub id: String,
    /// As on this server.
    pub progress: Progress,
    /// Their latest finished games, by id.
    pub games: Vec<(String, Summary)>,
    /// What they have handed in from elsewhere, as [`HandIn::to_json`](crate::homework::HandIn::to_json) gave it.
    pub handed_in: Vec<String>,
}

/// A class, with each pupil's progress.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct ClassReport {
    id: String,
    name: String,
    code: String,
    pupils: Vec<PupilReport>,
    /// The oldest first.
    tasks: Vec<TaskEntry>,
}

#[derive(Serialize, TS, ToSchema)]
struct PupilReport {
    id: String,
    name: String,
    archived: bool,
    lessons_done: usize,
    problems_solved: usize,
    /// Of the latest hundred.
    games_played: usize,
    rank: Option<RankName>,
    /// One for each of the class's `tasks`.
    homework: Vec<Outcomes>,
}

impl PupilRecord {
    pub(super) fn rating(&self) -> Rating {
        Standing::new(&self.progress, &self.games).rating()
    }
}

impl ClassReport {
    /// `records` has one for each pupil, in the class's order.
    pub fn new(class: &Class, records: &[PupilRecord], course: &Course) -> Self {
        let pupils = class.pupils.iter().zip(records).map(|(pupil, record)| {
            let PupilRecord { progress, games, handed_in, .. } = record;
            let homework =
                class.tasks.iter().map(|task| task.outcomes(course, progress, games, handed_in));
            PupilReport {
                id: pupil.id.clone(),
                name: pupil.name.clone(),
                archived: pupil.archived,
                lessons_done: player::lessons_done(progress, course),
                problems_solved: player::problems_solved(progress),
                games_played: games.len(),
                rank: Standing::new(progress, games).rank().map(RankName),
                homework: homework.collect(),
            }
        });
        Self {
            id: class.id.clone(),
            name: class.name.clone(),
            code: class.code.clone(),
            pupils: pupils.collect(),
            tasks: class.tasks.iter().map(TaskEntry::from).collect(),
        }
    }

    /// The same as a CSV file. A task's column has the parts done, since Excel takes `3/5` for a date.
    pub fn csv(&self, lang: Lang) -> Vec<u8> {
        let columns = ["name", "lessons", "problems", "games", "rank"];
        let columns = columns.iter().map(|column| tr!(lang, &format!("class-column-{column}")));
        let heading = columns.chain(self.tasks.iter().map(|task| task.heading(lang))).collect();
        let rows = self.pupils.iter().map(|pupil| {
            let counts = [pupil.lessons_done, pupil.problems_solved, pupil.games_played];
            let rank = pupil.rank.map(|rank| rank.0.to_string()).unwrap_or_default();
            let homework = pupil.homework.iter().map(|work| work.done().to_string());
            let cells = [pupil.name.clone()].into_iter().chain(counts.map(|it| it.to_string()));
            cells.chain([rank]).chain(homework).collect()
        });
        spreadsheet::write([heading].into_iter().chain(rows))
    }
}
