//! When a learner practised, which the days of practice and the rank are worked out from.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

const HOUR: u64 = 60 * 60;
/// Years of daily practice. Past it the oldest hours are dropped.
const MOST_HOURS: usize = 4000;

/// The hours in which a learner did something. They are hours and not days, so that a day can be
/// the learner's own in any time zone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Journal(BTreeMap<String, Hour>);

/// What was done in one hour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[u16; 3]", into = "[u16; 3]")]
#[non_exhaustive]
pub struct Hour {
    /// Steps of lessons.
    pub steps: u16,
    /// Problems, solved or not.
    pub problems: u16,
    /// The [level](crate::Practice::level) after the last of those, in tenths.
    level: u16,
}

impl From<[u16; 3]> for Hour {
    fn from([steps, problems, level]: [u16; 3]) -> Self {
        Self { steps, problems, level }
    }
}

impl From<Hour> for [u16; 3] {
    fn from(hour: Hour) -> Self {
        [hour.steps, hour.problems, hour.level]
    }
}

impl Hour {
    /// The [level](crate::Practice::level) after its last problem that could move it.
    pub fn level(self) -> Option<f64> {
        (self.level > 0).then(|| f64::from(self.level) / 10.0)
    }
}

impl Journal {
    /// Each hour by its start in seconds since 1970, the oldest first.
    pub fn hours(&self) -> impl Iterator<Item = (u64, Hour)> {
        let start = |key: &String| Some(u64::from(key.parse::<u32>().ok()?) * HOUR);
        self.0.iter().filter_map(move |(key, &hour)| Some((start(key)?, hour)))
    }

    /// Notes a step of a lesson.
    pub fn note_step(&mut self, now: u64) {
        let hour = self.at(now);
        hour.steps = hour.steps.saturating_add(1);
    }

    pub(crate) fn note_problem(&mut self, level: Option<f64>, now: u64) {
        let hour = self.at(now);
        hour.problems = hour.problems.saturating_add(1);
        hour.level = level.map_or(hour.level, |level| (level * 10.0).round() as u16);
    }

    /// Two records of one hour are taken to be an earlier and a later copy.
    pub(crate) fn merge(&mut self, other: Self) {
        for (key, theirs) in other.0 {
            let ours = self.0.entry(key).or_default();
            let busier = if theirs.problems > ours.problems { theirs } else { *ours };
            *ours = Hour { steps: ours.steps.max(theirs.steps), ..busier };
        }
        self.make_room(MOST_HOURS);
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn at(&mut self, now: u64) -> &mut Hour {
        self.make_room(MOST_HOURS - 1);
        self.0.entry(format!("{:06}", now / HOUR)).or_default()
    }

    fn make_room(&mut self, most: usize) {
        while self.0.len() > most {
            self.0.pop_first();
        }
    }
}
