//! Whose turn it is: the asker who has had the least time, and of their jobs the one that has had
//! the least. So cheap work goes first without anyone having to know its cost.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use super::Busy;

/// How far behind the busy askers an idle one may fall. Up to so much work is done at once.
const HEAD_START: Duration = Duration::from_millis(100);

/// A slice that has run this long is work that cannot pause, such as reading a huge file. It no
/// longer counts as holding a core, so that a spare thread goes on with the others' turns.
pub const OVERRUN: Duration = Duration::from_millis(50);

/// Who is waiting for the work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// A player at the board: a computer move, a hint, an answer in a problem.
    Live,
    /// A review or an analysis.
    Background,
}

impl Priority {
    /// How many times over its time is counted.
    const fn price(self) -> u32 {
        match self {
            Self::Live => 1,
            Self::Background => 4,
        }
    }

    /// Whether one more such job may wait, beside `all` of which its asker has `own`.
    pub(super) const fn has_room(self, all: usize, own: usize) -> bool {
        // A class of 40 can all be waiting for a move, and all ask for a review at the bell.
        let room = match self {
            Self::Live => 128,
            Self::Background => 64,
        };
        all < room && own < room * 3 / 4
    }
}

pub type Id = u64;

pub struct Turns<J> {
    cores: usize,
    /// The slices under way, and when each began.
    running: Vec<(Turn, Instant)>,
    /// In the order of arrival.
    entries: Vec<Entry<J>>,
    /// The time that each asker has had, where that is above `floor`.
    accounts: HashMap<Arc<str>, Duration>,
    /// The least time that anyone is counted as having had, so that idling saves nothing up.
    floor: Duration,
    last_id: Id,
}

struct Entry<J> {
    turn: Turn,
    had: Duration,
    /// Absent while it runs, and once it has ended.
    job: Option<J>,
}

/// What a slice is charged to.
#[derive(Clone)]
pub struct Turn {
    id: Id,
    asker: Arc<str>,
    priority: Priority,
}

impl<J> Turns<J> {
    pub fn new(cores: usize) -> Self {
        let (running, entries, accounts) = (Vec::new(), Vec::new(), HashMap::new());
        Self { cores, running, entries, accounts, floor: Duration::ZERO, last_id: 0 }
    }

    pub fn add(&mut self, asker: &str, priority: Priority, job: J) -> Result<Id, Busy> {
        let own = self.alike(priority).filter(|turn| *turn.asker == *asker).count();
        if !priority.has_room(self.count(priority), own) {
            return Err(Busy);
        }
        self.last_id += 1;
        let turn = Turn { id: self.last_id, asker: asker.into(), priority };
        self.entries.push(Entry { turn, had: Duration::ZERO, job: Some(job) });
        Ok(self.last_id)
    }

    pub fn remove(&mut self, id: Id) {
        self.entries.retain(|entry| entry.turn.id != id);
    }

    pub fn count(&self, priority: Priority) -> usize {
        self.alike(priority).count()
    }

    pub fn is_idle(&self) -> bool {
        self.running.is_empty()
    }

    /// The job to run next, until it is given back. No asker runs more at once than there are cores.
    pub fn take(&mut self, now: Instant) -> Option<(Turn, J)> {
        if self.entries.iter().all(|entry| entry.job.is_none()) {
            // Time that nobody else wanted is not held against anyone.
            self.accounts.clear();
        }
        let in_time = self.running.iter().filter(|(_, began)| now < *began + OVERRUN);
        (in_time.count() < self.cores).then_some(())?;
        let may_run = |entry: &Entry<J>| {
            let own = self.running.iter().filter(|(turn, _)| turn.asker == entry.turn.asker);
            entry.job.is_some() && own.count() < self.cores
        };
        let waiting = self.entries.iter().enumerate().filter(|(_, entry)| may_run(entry));
        let claims = waiting.map(|(index, entry)| (self.had(&entry.turn.asker), entry.had, index));
        let (had, _, index) = claims.min()?;
        self.floor = self.floor.max(had.saturating_sub(HEAD_START));
        self.accounts.retain(|_, had| *had > self.floor);
        let entry = &mut self.entries[index];
        self.running.push((entry.turn.clone(), now));
        Some((entry.turn.clone(), entry.job.take()?))
    }

    /// Charges a slice, and keeps what is left of its job unless that was removed meanwhile.
    pub fn give_back(&mut self, turn: Turn, took: Duration, rest: Option<J>) {
        self.running.retain(|(other, _)| other.id != turn.id);
        let cost = took * turn.priority.price();
        if let Some(entry) = self.entries.iter_mut().find(|entry| entry.turn.id == turn.id) {
            (entry.had, entry.job) = (entry.had + cost, rest);
        }
        let had = self.had(&turn.asker) + cost;
        self.accounts.insert(turn.asker, had);
    }

    fn had(&self, asker: &str) -> Duration {
        self.accounts.get(asker).copied().unwrap_or(self.floor)
    }

    fn alike(&self, priority: Priority) -> impl Iterator<Item = &Turn> {
        self.entries.iter().map(|entry| &entry.turn).filter(move |turn| turn.priority == priority)
    }
}

#[cfg(test)]
mod tests {
    use super::{
        Priority::{Background, Live},
        *,
    };

    const SLICE: Duration = Duration::from_millis(10);

    /// Endless jobs, each a letter.
    fn turns(jobs: &[(&str, Priority, char)]) -> Turns<char> {
        let mut turns = Turns::new(1);
        for &(asker, priority, job) in jobs {
            turns.add(asker, priority, job).unwrap();
        }
        turns
    }

    /// The jobs that get the next slices.
    fn run(turns: &mut Turns<char>, slices: usize) -> String {
        let slice = |_| {
            let (turn, job) = turns.take(Instant::now()).unwrap();
            turns.give_back(turn, SLICE, Some(job));
            job
        };
        (0..slices).map(slice).collect()
    }

    #[test]
    fn askers_share_alike_however_many_jobs_they_have() {
        let jobs = [("1", Live, 'a'), ("1", Live, 'b'), ("1", Live, 'c'), ("2", Live, 'z')];
        assert_eq!(run(&mut turns(&jobs), 12), "azbzczazbzcz");
    }

    #[test]
    fn a_newcomer_goes_first_but_not_for_long() {
        let mut turns = turns(&[("1", Live, 'a'), ("2", Live, 'b')]);
        run(&mut turns, 1000);
        turns.add("3", Live, 'n').unwrap();
        assert_eq!(run(&mut turns, 11), "n".repeat(11));
        assert_eq!(run(&mut turns, 300).matches('n').count(), 100);
    }

    #[test]
    fn an_askers_new_job_goes_before_their_long_one() {
        let mut turns = turns(&[("1", Live, 'a')]);
        run(&mut turns, 50);
        turns.add("1", Live, 'n').unwrap();
        assert_eq!(run(&mut turns, 5), "nnnnn");
    }

    #[test]
    fn asking_anew_for_each_slice_gains_nothing() {
        let mut turns = turns(&[("1", Live, 'a')]);
        let mut order = String::new();
        for _ in 0..100 {
            let id = turns.add("2", Live, 'n').unwrap();
            order += &run(&mut turns, 1);
            turns.remove(id);
        }
        assert_eq!(order.matches('n').count(), 50);
    }

    #[test]
    fn background_work_gets_a_smaller_share_but_never_none() {
        let mut turns = turns(&[("1", Background, 'r'), ("2", Live, 'm')]);
        assert_eq!(run(&mut turns, 100).matches('r').count(), 20);
    }

    #[test]
    fn a_job_removed_while_it_runs_never_comes_back() {
        let mut turns = turns(&[("1", Live, 'a')]);
        let (turn, job) = turns.take(Instant::now()).unwrap();
        assert!(turns.take(Instant::now()).is_none());
        turns.remove(turn.id);
        turns.give_back(turn, SLICE, Some(job));
        assert!(turns.take(Instant::now()).is_none() && turns.accounts.is_empty());
    }

    #[test]
    fn work_that_cannot_pause_holds_up_only_its_asker() {
        let mut turns = turns(&[("1", Live, 'a'), ("1", Live, 'b'), ("2", Live, 'z')]);
        let began = Instant::now();
        let mut take = |after| turns.take(began + after).map(|(_, job)| job);
        let taken = [Duration::ZERO, SLICE, OVERRUN, OVERRUN * 9].map(&mut take);
        assert_eq!(taken, [Some('a'), None, Some('z'), None]);
    }

    #[test]
    fn one_asker_cannot_fill_the_room() {
        let mut turns = Turns::new(1);
        let mut admitted = |asker| (0..200).filter(|_| turns.add(asker, Live, ()).is_ok()).count();
        assert_eq!([admitted("1"), admitted("2"), admitted("3")], [96, 32, 0]);
    }
}
