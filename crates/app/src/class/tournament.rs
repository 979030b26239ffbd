//! A class's tournament, which takes one press.

use super::{Class, Seating};
use crate::{
    Error, Result,
    tournament::{Event, NewEntrant, NewTournament},
};

impl Class {
    /// A Swiss with handicaps among those present, with just enough rounds for one winner.
    pub fn new_tournament(&self, size: u8, seating: &Seating, entry_code: String) -> Result<Event> {
        let count = self.present().count();
        if count < 2 {
            return Err(Error::refused("nobody_here", sentence!("class-tournament-few")));
        }
        let mut event = NewTournament::in_class(&self.name, size).start(entry_code)?;
        for pupil in self.present() {
            let rank = seating.rating(&pupil.id).rank();
            event.admit(&NewEntrant::new(pupil.name.clone(), Some(rank)), Some(&pupil.id))?;
        }
        event.close_field(count.next_power_of_two().ilog2() as usize)?;
        Ok(event)
    }

    /// Calls the phones to the tournament with this id.
    pub fn hold_tournament(&mut self, id: &str) {
        if self.tournament.as_deref() != Some(id) {
            self.tournament = Some(id.to_owned());
            self.call(false);
        }
    }
}
