//! A waiting line for long jobs, of which only so many are under way at once.

use tokio::sync::watch;

use super::{Busy, Priority};

pub struct Line {
    at_once: usize,
    /// Those under way, and then those who wait.
    standing: watch::Sender<Vec<Standing>>,
}

struct Standing {
    ticket: u64,
    asker: String,
    /// How many others its asker had in the line when it came.
    round: usize,
}

/// A place in the line, which is given up when it is dropped.
pub struct Ticket<'a> {
    line: &'a Line,
    number: u64,
}

impl Line {
    pub fn new(at_once: usize) -> Self {
        Self { at_once, standing: watch::Sender::default() }
    }

    /// Everyone's first job waits ahead of anyone's second.
    pub fn join(&self, asker: &str) -> Result<Ticket<'_>, Busy> {
        let mut joined = Err(Busy);
        self.standing.send_modify(|line| {
            let round = line.iter().filter(|other| other.asker == asker).count();
            if Priority::Background.has_room(line.len(), round) {
                let number = line.iter().map(|other| other.ticket + 1).max().unwrap_or(0);
                let ahead = line.iter().rposition(|other| other.round <= round);
                let index = ahead.map_or(0, |last| last + 1).max(self.at_once).min(line.len());
                line.insert(index, Standing { ticket: number, asker: asker.into(), round });
                joined = Ok(Ticket { line: self, number });
            }
        });
        joined
    }
}

impl Ticket<'_> {
    /// Waits for its turn, and meanwhile tells its place, from 1, whenever the line moves.
    pub async fn wait(&self, tell: impl Fn(usize)) {
        let mut changes = self.line.standing.subscribe();
        while let Some(place) = self.place() {
            tell(place);
            let _ = changes.changed().await;
        }
    }

    fn place(&self) -> Option<usize> {
        let index = self.line.standing.borrow().iter().position(|it| it.ticket == self.number)?;
        Some(index.checked_sub(self.line.at_once)? + 1)
    }
}

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        self.line.standing.send_modify(|line| line.retain(|other| other.ticket != self.number));
    }
}

#[cfg(test)]
mod tests {
    use std::{cell::RefCell, pin::pin};

    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_first_job_passes_those_who_wait_with_a_second() {
        let line = Line::new(2);
        let tickets = ["a", "a", "a", "a", "b", "c", "b"].map(|asker| line.join(asker).unwrap());
        let places = tickets.each_ref().map(|ticket| ticket.place().unwrap_or(0));
        assert_eq!(places, [0, 0, 4, 5, 1, 2, 3]);
    }

    #[test]
    fn the_line_moves_when_anyone_ahead_finishes_or_leaves() {
        let (line, told) = (Line::new(1), RefCell::new(Vec::new()));
        let [running, leaving, last] = ["a", "b", "c"].map(|asker| line.join(asker).unwrap());
        let mut waiting = pin!(last.wait(|place| told.borrow_mut().push(place)));
        for ahead in [leaving, running] {
            assert_eq!((&mut waiting).now_or_never(), None);
            drop(ahead);
        }
        assert_eq!((waiting.now_or_never(), told.take()), (Some(()), vec![2, 1]));
    }
}
