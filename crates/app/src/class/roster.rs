//! Who is in a class, and which phones may use their names.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Class;
use crate::{Error, ErrorKind, Result, id, player::tidy};

const MAX_PUPILS: usize = 200;
const MAX_TEACHERS: usize = 10;
/// A later request for a name pushes out the oldest.
const MAX_ASKING: usize = 3;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Pupil {
    pub id: String,
    pub name: String,
    pub absent: bool,
    pub archived: bool,
    /// The device that last took the name. Any other needs the teacher's consent.
    pub device: Option<String>,
    /// The devices that have asked for the name, each with whether the teacher has allowed it.
    pub asking: Vec<(String, bool)>,
}

/// A class to start.
#[derive(Deserialize, ToSchema)]
pub struct NewClass {
    name: String,
    /// Names. Blank ones are skipped.
    #[serde(default)]
    pupils: Vec<String>,
    /// Any text that the caller has made up. A request sent again with it gives the same class.
    key: Option<String>,
}

/// The number that a phone shows while it waits, so that the teacher knows which one is asking.
pub(super) fn ticket(device: &str) -> u64 {
    100 + id::number(&format!("ticket of {device}")) % 900
}

pub(super) fn named(typed: &str) -> Result<String> {
    let name = tidy(typed)?;
    if name.is_empty() { Err(Error::invalid(sentence!("class-no-name"))) } else { Ok(name) }
}

fn is_same(one: &str, other: &str) -> bool {
    let plain = |name: &str| name.to_lowercase().replace(['’', 'ʼ'], "'");
    plain(one) == plain(other)
}

impl NewClass {
    /// The class, taught by this player. `random` is a random id.
    pub fn start(&self, teacher: &str, random: &str) -> Result<Class> {
        let seed = self.key.as_ref().map_or(random.to_owned(), |key| format!("{teacher} {key}"));
        let mut class =
            Class { id: id::derive(&seed), name: named(&self.name)?, ..Class::default() };
        class.teachers.push(teacher.to_owned());
        class.renew_code(random);
        class.add_pupils(&self.pupils, random)?;
        Ok(class)
    }
}

impl Class {
    /// A code as it is stored, from one as a child types it.
    pub fn read_code(typed: &str) -> String {
        typed.chars().filter(char::is_ascii_digit).collect()
    }

    pub(super) fn renew_code(&mut self, random: &str) {
        self.code = (10_000_000 + id::number(&format!("code {random}")) % 90_000_000).to_string();
    }

    pub(super) fn add_pupils(&mut self, names: &[String], random: &str) -> Result<()> {
        for typed in names.iter().filter(|name| !name.trim().is_empty()) {
            if self.pupils.len() >= MAX_PUPILS {
                let message = sentence!("class-many-pupils", limit = MAX_PUPILS);
                return Err(Error::refused("too_many_pupils", message));
            }
            let name = self.free_name(typed, "")?;
            let id = id::derive(&format!("{random} {name}"));
            self.pupils.push(Pupil { id, name, ..Pupil::default() });
        }
        Ok(())
    }

    /// The name, tidied, unless a pupil other than `of` has it.
    pub(super) fn free_name(&self, typed: &str, of: &str) -> Result<String> {
        let name = named(typed)?;
        match self.pupil_named(&name) {
            Some(id) if id != of => Err(Error::invalid(sentence!("class-same-name", name = &name))),
            _ => Ok(name),
        }
    }

    /// The id of the pupil who has this name.
    pub fn pupil_named(&self, name: &str) -> Option<&str> {
        self.pupils().find(|(_, own)| is_same(own, name)).map(|(id, _)| id)
    }

    /// A pupil's name.
    pub fn name_of(&self, pupil: &str) -> Result<&str> {
        self.pupils().find(|&(id, _)| id == pupil).map(|(_, name)| name).ok_or_else(no_pupil)
    }

    pub(super) fn pupil(&mut self, id: &str) -> Result<&mut Pupil> {
        self.pupils.iter_mut().find(|pupil| pupil.id == id).ok_or_else(no_pupil)
    }

    /// A device asks for a pupil's name, which it `holds` already or not. The inner refusal leaves
    /// the request in the class, for the teacher to see.
    pub fn knock(&mut self, pupil: &str, device: &str, holds: bool) -> Result<Result<()>> {
        self.is_attended_by(pupil).then_some(()).ok_or_else(no_pupil)?;
        let pupil = self.pupil(pupil)?;
        let asked = pupil.asking.iter().position(|(asker, _)| asker == device);
        let is_free = pupil.device.as_ref().is_none_or(|holder| holder == device);
        if holds || is_free || asked.is_some_and(|index| pupil.asking[index].1) {
            pupil.asking.retain(|(asker, _)| asker != device);
            (pupil.device, pupil.absent) = (Some(device.to_owned()), false);
            return Ok(Ok(()));
        }
        if asked.is_none() {
            pupil.asking.drain(..pupil.asking.len().saturating_sub(MAX_ASKING - 1));
            pupil.asking.push((device.to_owned(), false));
        }
        let message = sentence!("class-name-taken", ticket = ticket(device).to_string());
        Ok(Err(Error::new(ErrorKind::Conflict, "name_taken", message)))
    }

    /// Makes a pupil's name free for the first phone that asks.
    pub fn release(&mut self, pupil: &str) -> Result<()> {
        let pupil = self.pupil(pupil)?;
        pupil.device = None;
        pupil.asking.clear();
        Ok(())
    }

    /// Strikes a pupil off, and gives the ids of their games in its rounds.
    pub fn remove(&mut self, pupil: &str) -> Result<Vec<String>> {
        self.pupil(pupil)?;
        self.pupils.retain(|it| it.id != pupil);
        self.stage.iter_mut().for_each(|stage| stage.forget(pupil));
        Ok(self.rounds.iter_mut().flat_map(|round| round.forget(pupil)).collect())
    }

    /// Keeps the hash of a secret that adds a teacher. An earlier one stops working.
    pub fn invite(&mut self, hash: &str) {
        self.invitation = Some(hash.to_owned());
    }

    /// Makes a player a teacher, if the secret with this hash is the one that was given out.
    pub fn add_teacher(&mut self, player: &str, hash: &str) -> bool {
        let has_room = self.teachers.len() < MAX_TEACHERS && self.name_of(player).is_err();
        if !self.is_taught_by(player)
            && has_room
            && self.invitation.take_if(|it| it == hash).is_some()
        {
            self.teachers.push(player.to_owned());
        }
        self.is_taught_by(player)
    }
}

fn no_pupil() -> Error {
    Error::not_found("class-no-pupil")
}
