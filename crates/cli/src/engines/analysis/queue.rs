//! The positions that wait or are being searched.
//!
//! One position with an end is searched at a time, with every thread, and it gives way at once to a
//! more urgent one. It later starts again, from the cache. Endless searches run beside it.

use std::{
    sync::{
        Arc, Condvar, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use super::query::Task;

/// Each takes threads and a tree of its own. Any more wait in line like the others.
const MOST_ENDLESS: usize = 4;

pub struct Running {
    pub task: Task,
    pub cancel: AtomicBool,
    /// Whether it is the one from the line.
    was_in_line: bool,
    /// Whether it was cancelled only to give way.
    gives_way: AtomicBool,
}

#[derive(Default)]
pub struct Queue {
    state: Mutex<State>,
    changed: Condvar,
    forgets: AtomicBool,
}

#[derive(Default)]
struct State {
    /// The most urgent first, and otherwise the oldest.
    waiting: Vec<Task>,
    running: Vec<Arc<Running>>,
    is_closed: bool,
}

impl State {
    fn start(&mut self, task: Task, was_in_line: bool) -> Arc<Running> {
        let (cancel, gives_way) = Default::default();
        let running = Arc::new(Running { task, cancel, was_in_line, gives_way });
        self.running.push(Arc::clone(&running));
        running
    }
}

impl Queue {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Puts tasks in line, but for the endless ones, which the caller must search.
    pub fn add(&self, tasks: Vec<Task>) -> Vec<Arc<Running>> {
        let (mut state, mut endless) = (self.state(), Vec::new());
        for task in tasks {
            let beside = state.running.iter().filter(|it| !it.was_in_line && !it.is_cancelled());
            if task.is_endless() && beside.count() < MOST_ENDLESS {
                endless.push(state.start(task, false));
                continue;
            }
            let current = state.running.iter().find(|it| it.was_in_line && !it.is_cancelled());
            if let Some(current) = current.filter(|it| it.task.priority < task.priority) {
                current.gives_way.store(true, Ordering::Relaxed);
                current.cancel.store(true, Ordering::Relaxed);
            }
            let place = state.waiting.partition_point(|other| other.priority >= task.priority);
            state.waiting.insert(place, task);
        }
        self.changed.notify_all();
        endless
    }

    /// Waits for the most urgent task. There is none once the line is closed and empty.
    pub fn next(&self) -> Option<Arc<Running>> {
        let is_idle = |state: &mut State| state.waiting.is_empty() && !state.is_closed;
        let state = self.changed.wait_while(self.state(), is_idle);
        let mut state = state.unwrap_or_else(PoisonError::into_inner);
        let task = (!state.waiting.is_empty()).then(|| state.waiting.remove(0))?;
        let running = state.start(task, true);
        running.cancel.store(state.is_closed && running.task.is_endless(), Ordering::Relaxed);
        Some(running)
    }

    /// Notes that a search has stopped, and says whether that is its end. If not, it waits again.
    pub fn finish(&self, running: &Arc<Running>, spent: Duration, is_whole: bool) -> bool {
        let mut state = self.state();
        state.running.retain(|other| !Arc::ptr_eq(other, running));
        if is_whole || !running.gives_way.load(Ordering::Relaxed) {
            return true;
        }
        let task = Task { spent: running.task.spent + spent, ..running.task.clone() };
        let place = state.waiting.partition_point(|other| other.priority > task.priority);
        state.waiting.insert(place, task);
        false
    }

    /// Ends the searches of the chosen tasks, and gives those that were still waiting.
    pub fn terminate(&self, is_chosen: impl Fn(&Task) -> bool) -> Vec<Task> {
        let mut state = self.state();
        for running in state.running.iter().filter(|running| is_chosen(&running.task)) {
            running.gives_way.store(false, Ordering::Relaxed);
            running.cancel.store(true, Ordering::Relaxed);
        }
        state.waiting.extract_if(.., |task| is_chosen(task)).collect()
    }

    /// Nothing more will come, so nothing would stop an endless search that holds up the line.
    pub fn close(&self) {
        let mut state = self.state();
        state.is_closed = true;
        for running in state.running.iter().filter(|it| it.was_in_line && it.task.is_endless()) {
            running.cancel.store(true, Ordering::Relaxed);
        }
        self.changed.notify_all();
    }

    /// Asks that the cache be emptied before the next search.
    pub fn forget(&self) {
        self.forgets.store(true, Ordering::Relaxed);
    }

    pub fn should_forget(&self) -> bool {
        self.forgets.swap(false, Ordering::Relaxed)
    }
}

impl Running {
    fn is_cancelled(&self) -> bool {
        self.cancel.load(Ordering::Relaxed)
    }
}
