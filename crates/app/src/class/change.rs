//! The small changes that a teacher makes to a class.

use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    Class,
    roster::{named, ticket},
};
use crate::{Result, wire::Side};

/// A change to a class. Each can be sent twice with no harm, but for a new code.
#[derive(Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(export)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it")]
pub enum ClassChange {
    Rename {
        name: String,
    },
    Archive {
        archived: bool,
    },
    /// Whether pupils may choose to be listed in the server's club.
    Club {
        listed: bool,
    },
    /// The old code stops working. Those who have joined stay.
    RenewCode,
    /// Leaves only this teacher.
    DropOtherTeachers,
    AddPupils {
        names: Vec<String>,
    },
    RenamePupil {
        pupil: String,
        name: String,
    },
    ArchivePupil {
        pupil: String,
        archived: bool,
    },
    Absent {
        pupil: String,
        absent: bool,
    },
    /// Lets the phone that shows `ticket` have the name, or without one every phone that has asked.
    Allow {
        pupil: String,
        #[ts(type = "number | null")]
        ticket: Option<u64>,
    },
    Refuse {
        pupil: String,
    },
    /// Shows the position after so many moves.
    Step {
        to: usize,
    },
    /// Says whose move it is.
    Turn {
        color: Side,
    },
    /// Asks "Where would you play?", or withdraws the question.
    Ask {
        asking: bool,
    },
    /// Shows the answers to everybody, and takes no more.
    Reveal,
    /// Hands the board to a pupil, or takes it back.
    Hand {
        pupil: Option<String>,
    },
    /// Takes the board off the phones.
    Hide,
    RemoveTask {
        task: String,
    },
}

impl ClassChange {
    /// `by` is the teacher, and `random` a random id.
    pub fn apply(&self, class: &mut Class, by: &str, random: &str) -> Result<()> {
        match self {
            Self::Rename { name } => class.name = named(name)?,
            Self::Archive { archived } => class.archived = *archived,
            Self::Club { listed } => class.in_club = *listed,
            Self::RenewCode => class.renew_code(random),
            Self::DropOtherTeachers => (class.teachers, class.invitation) = (vec![by.into()], None),
            Self::AddPupils { names } => class.add_pupils(names, random)?,
            Self::RenamePupil { pupil, name } => {
                class.pupil(pupil)?.name = class.free_name(name, pupil)?;
            }
            Self::ArchivePupil { pupil, archived } => class.pupil(pupil)?.archived = *archived,
            Self::Absent { pupil, absent } => class.pupil(pupil)?.absent = *absent,
            Self::Allow { pupil, ticket: shown } => {
                for (device, allowed) in &mut class.pupil(pupil)?.asking {
                    *allowed |= shown.is_none_or(|shown| shown == ticket(device));
                }
            }
            Self::Refuse { pupil } => class.pupil(pupil)?.asking.clear(),
            Self::Step { to } => class.stage()?.step(*to),
            Self::Turn { color } => class.stage()?.give_turn(color.0),
            Self::Ask { asking } => {
                class.stage()?.ask(*asking);
                class.call(true);
            }
            Self::Reveal => class.stage()?.reveal(),
            Self::Hand { pupil } => {
                pupil.as_deref().map(|pupil| class.name_of(pupil)).transpose()?;
                class.stage()?.hand(pupil.clone());
                class.call(true);
            }
            Self::Hide => class.stage = None,
            Self::RemoveTask { task } => class.tasks.retain(|it| it.id() != task),
        }
        Ok(())
    }
}
