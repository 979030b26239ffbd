//! A class as each of its people sees it during a lesson.

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Class, RoundView, roster::ticket, stage::StageView};
use crate::{Result, homework::TaskEntry};

/// A class in somebody's list.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct ClassEntry {
    id: String,
    name: String,
    teaches: bool,
    archived: bool,
}

/// What somebody who has the code sees.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct Doorway {
    id: String,
    name: String,
    pupils: Vec<DoorName>,
}

#[derive(Serialize, TS, ToSchema)]
struct DoorName {
    id: String,
    name: String,
}

/// What is going on in a class just now.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct ClassRoom {
    id: String,
    name: String,
    stage: Option<StageView>,
    /// The viewer's game in the latest round.
    game: Option<String>,
    /// The id of the tournament that is being held in place of a round.
    tournament: Option<String>,
    /// It changes whenever a phone should go to the board or to its game.
    call: String,
    /// Which of the two.
    at_board: bool,
    /// The latest first.
    tasks: Vec<TaskEntry>,
    /// Only for a teacher.
    desk: Option<ClassDesk>,
}

#[derive(Serialize, TS, ToSchema)]
struct ClassDesk {
    code: String,
    archived: bool,
    /// Whether pupils may choose to be listed in the club.
    in_club: bool,
    teachers: usize,
    pupils: Vec<RosterLine>,
    round: Option<RoundView>,
}

#[derive(Serialize, TS, ToSchema)]
#[expect(clippy::struct_excessive_bools, reason = "the fields are the API's")]
struct RosterLine {
    id: String,
    name: String,
    joined: bool,
    /// Whether a classmate has joined from the same phone.
    shares: bool,
    absent: bool,
    archived: bool,
    /// The numbers on the other phones that are asking for this name.
    #[ts(type = "Array<number>")]
    tickets: Vec<u64>,
}

impl Class {
    /// Its line in a list.
    pub fn entry(&self, teaches: bool) -> ClassEntry {
        ClassEntry {
            id: self.id.clone(),
            name: self.name.clone(),
            teaches,
            archived: self.archived,
        }
    }

    /// The names to choose from.
    pub fn doorway(&self) -> Doorway {
        let pupils =
            self.attending().map(|it| DoorName { id: it.id.clone(), name: it.name.clone() });
        Doorway { id: self.id.clone(), name: self.name.clone(), pupils: pupils.collect() }
    }

    /// For a pupil, or else for a teacher.
    pub fn room(&self, pupil: Option<&str>) -> Result<ClassRoom> {
        let mut games = self.rounds.last().into_iter().flat_map(|round| &round.games);
        let game = games.find(|pair| pair.has(pupil.unwrap_or("teacher"))).map(|it| it.id.clone());
        Ok(ClassRoom {
            id: self.id.clone(),
            name: self.name.clone(),
            stage: self.stage.as_ref().map(|stage| stage.view(self, pupil)).transpose()?,
            call: format!("{} {}", self.calls, game.as_deref().unwrap_or_default()),
            game: game.filter(|_| self.tournament.is_none()),
            tournament: self.tournament.clone(),
            at_board: self.at_board,
            tasks: self.tasks.iter().rev().map(TaskEntry::from).collect(),
            desk: pupil.is_none().then(|| self.desk()),
        })
    }

    fn desk(&self) -> ClassDesk {
        let on = |device| self.attending().filter(|it| it.device.as_ref() == Some(device)).count();
        let pupils = self.pupils.iter().map(|pupil| RosterLine {
            id: pupil.id.clone(),
            name: pupil.name.clone(),
            joined: pupil.device.is_some(),
            shares: pupil.device.as_ref().is_some_and(|device| on(device) > 1),
            absent: pupil.absent,
            archived: pupil.archived,
            tickets: pupil.asking.iter().filter(|it| !it.1).map(|it| ticket(&it.0)).collect(),
        });
        ClassDesk {
            code: self.code.clone(),
            archived: self.archived,
            in_club: self.in_club,
            teachers: self.teachers.len(),
            pupils: pupils.collect(),
            round: self.round(),
        }
    }
}
