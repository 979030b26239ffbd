//! A class: its people, the teacher's board, rounds of games and homework.
//!
//! A class is one stored value. A pupil is a player under the same id, so their progress, games and
//! reviews are kept as anybody's are.

mod change;
mod names;
mod pairing;
mod report;
mod roster;
mod round;
mod stage;
mod tournament;
mod view;

use serde::{Deserialize, Serialize};

pub use self::{
    change::ClassChange,
    names::NameList,
    report::{ClassReport, PupilRecord},
    roster::NewClass,
    round::{NewPair, NewRound, RoundTerms, RoundView, Seated, Seating},
    stage::{NewStage, Shown, StageMove},
    view::{ClassEntry, ClassRoom, Doorway},
};
use self::{roster::Pupil, round::Round, stage::Stage};
use crate::{Error, Result, homework::Task, json};

/// A class. This is stored, so a field may be added but never changed.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Class {
    #[serde(skip)]
    id: String,
    name: String,
    /// Eight digits.
    code: String,
    archived: bool,
    /// Their ids as players.
    teachers: Vec<String>,
    /// The hash of the secret that adds one more teacher.
    invitation: Option<String>,
    pupils: Vec<Pupil>,
    stage: Option<Stage>,
    /// The latest ones, the oldest first.
    rounds: Vec<Round>,
    /// How often the phones have been called to the board or to their games.
    calls: u32,
    /// Whether the last call was to the board.
    at_board: bool,
    tasks: Vec<Task>,
    /// Whether its pupils may choose to be listed in the server's club.
    #[serde(default)]
    in_club: bool,
    /// The id of the tournament that it is holding in place of a round.
    #[serde(default)]
    tournament: Option<String>,
}

impl Class {
    /// Reads what [`to_json`](Self::to_json) gives.
    pub fn load(id: &str, stored: &str) -> Result<Self> {
        Ok(Self { id: id.to_owned(), ..serde_json::from_str(stored).map_err(Error::damaged)? })
    }

    /// The stored form.
    pub fn to_json(&self) -> String {
        json(self)
    }

    /// Its id.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The code that lets a phone in. An archived class has none.
    pub fn code(&self) -> Option<&str> {
        (!self.archived).then_some(&self.code)
    }

    /// Whether this player teaches it.
    pub fn is_taught_by(&self, player: &str) -> bool {
        self.teachers.iter().any(|teacher| teacher == player)
    }

    /// Whether this player is a pupil who takes part in it.
    pub fn is_attended_by(&self, player: &str) -> bool {
        !self.archived && self.attending().any(|pupil| pupil.id == player)
    }

    /// Whether this player is its pupil, and must be kept off the club's lists.
    pub fn hides(&self, player: &str) -> bool {
        !self.in_club && self.name_of(player).is_ok()
    }

    /// The ids of its teachers.
    pub fn teachers(&self) -> &[String] {
        &self.teachers
    }

    /// The id and the name of each pupil, those in the archive too.
    pub fn pupils(&self) -> impl Iterator<Item = (&str, &str)> {
        self.pupils.iter().map(|pupil| (pupil.id.as_str(), pupil.name.as_str()))
    }

    /// Sets homework. The same task again adds nothing.
    pub fn set_task(&mut self, task: Task) -> Result<()> {
        const MOST: usize = 100;
        if self.tasks.len() >= MOST {
            return Err(Error::refused(
                "too_many_tasks",
                sentence!("class-many-tasks", limit = MOST),
            ));
        }
        if self.task(task.id()).is_err() {
            self.tasks.push(task);
        }
        Ok(())
    }

    /// One of its tasks.
    pub fn task(&self, id: &str) -> Result<&Task> {
        self.tasks
            .iter()
            .find(|task| task.id() == id)
            .ok_or_else(|| Error::not_found("class-no-task"))
    }

    fn attending(&self) -> impl Iterator<Item = &Pupil> {
        self.pupils.iter().filter(|pupil| !pupil.archived)
    }

    fn present(&self) -> impl Iterator<Item = &Pupil> {
        self.attending().filter(|pupil| pupil.device.is_some() && !pupil.absent)
    }

    fn call(&mut self, to_board: bool) {
        (self.calls, self.at_board) = (self.calls + 1, to_board);
    }
}
