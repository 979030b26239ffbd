//! Chooses a learner's next problem.
//!
//! New problems are picked near the learner's level, which moves as an Elo rating does. A missed
//! problem comes back after a few others, and then after longer and longer gaps until it has been
//! solved at each of them.

use std::collections::{BTreeMap, BTreeSet};

use dvaoka_rules::Rank;
use serde::{Deserialize, Serialize};

use crate::{Journal, Problem, Theme, Variant};

const DAY: u64 = 24 * 60 * 60;
/// The seconds before a missed problem returns, by how often it has been solved since.
const GAPS: [u64; 3] = [10 * 60, DAY, 7 * DAY];
/// Its first return comes sooner if so many other problems have been tried.
const BETWEEN: u32 = 3;
/// How far one surprising result moves the level.
const STRIDE: f64 = 0.9;
/// The most positions that are kept from a learner's own games.
const MAX_OWN: usize = 200;

/// One learner's record with the problems. Times are seconds since 1970.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Practice {
    level: f64,
    attempts: u32,
    solved: BTreeSet<String>,
    returning: BTreeMap<String, Card>,
    own: Vec<Problem>,
    /// The most problems solved in a run against the clock.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    best_run: Option<u16>,
    /// When the learner practised, lessons included.
    #[serde(default, skip_serializing_if = "Journal::is_empty")]
    pub journal: Journal,
}

/// A problem that will come back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Card {
    /// The times in a row that it has been solved since it was missed.
    streak: u8,
    /// The times that it has been tried.
    tries: u32,
    due: u64,
    /// The learner's count of attempts when it was last tried.
    attempt: u32,
}

/// A problem to set, and how to show it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Assignment<'a> {
    /// The problem as it is stored.
    pub problem: &'a Problem,
    /// How to turn it.
    pub variant: Variant,
    /// Whether the learner missed it before.
    pub is_review: bool,
}

impl Default for Practice {
    fn default() -> Self {
        let (solved, returning) = (BTreeSet::new(), BTreeMap::new());
        let (own, journal) = (Vec::new(), Journal::default());
        Self { level: 1.0, attempts: 0, solved, returning, own, best_run: None, journal }
    }
}

impl Practice {
    /// The difficulty that the learner now solves about three times in four.
    pub const fn level(&self) -> f64 {
        self.level
    }

    /// Whether the last try at this problem was a success.
    pub fn has_solved(&self, id: &str) -> bool {
        self.solved.contains(id)
    }

    /// The built-in problems, then those from the learner's own games.
    pub fn problems(&self) -> impl Iterator<Item = &Problem> {
        Problem::built_in().iter().chain(&self.own)
    }

    /// How many problems are due to come back.
    pub fn due(&self, now: u64) -> usize {
        self.problems().filter(|problem| self.due_card(&problem.id, now).is_some()).count()
    }

    /// The problem to try next, of one theme or of any. `None` only if the theme has no problems.
    pub fn next(&self, theme: Option<Theme>, now: u64) -> Option<Assignment<'_>> {
        let pool =
            || self.problems().filter(|problem| theme.is_none_or(|only| only == problem.theme));
        let due = pool().filter_map(|problem| Some((problem, self.due_card(&problem.id, now)?)));
        if let Some((problem, card)) = due.min_by_key(|(_, card)| (card.due, card.attempt)) {
            // Turned differently on each of seven returns, and with the colors swapped on every
            // other one, so that the idea is recalled and not the picture.
            let variant = match card.tries.checked_sub(1) {
                Some(earlier) => (1 + (earlier % 7 * 3 + 2) % 7 + 8 * (card.tries % 2)) as u8,
                None => 0,
            };
            return Some(Assignment {
                problem,
                variant: variant.into(),
                is_review: card.tries > 0,
            });
        }

        let problem = pool().min_by_key(|problem| {
            let seen = u8::from(self.has_solved(&problem.id))
                + 2 * u8::from(self.returning.contains_key(&problem.id));
            let gap = (f64::from(problem.difficulty) - self.level).abs().round() as u8;
            (seen, gap, problem.shuffled(self.attempts))
        })?;
        Some(Assignment { problem, variant: Variant::default(), is_review: false })
    }

    /// How many results have been noted. A problem that is set now is set in this round.
    pub const fn round(&self) -> u32 {
        self.attempts
    }

    /// As [`record`](Self::record), but only the first result counts each time that a problem is
    /// set, so sending one again or solving a problem just seen changes nothing.
    ///
    /// `round` is the [`round`](Self::round) in which [`next`](Self::next) set it. Without one, the
    /// result counts if the problem is new, is due, or is the next of a built-in theme.
    pub fn record_once(&mut self, id: &str, solved: bool, round: Option<u32>, now: u64) -> bool {
        let Some(problem) = self.problems().find(|problem| problem.id == id) else { return false };
        let due = self.due_card(id, now);
        let is_open = match round {
            Some(round) => self.is_open(id, round, now),
            None if problem.theme == Theme::OwnGame => due.is_some(),
            None => {
                let next = || self.next(Some(problem.theme), now);
                due.is_some() || next().is_some_and(|next| next.problem.id == id)
            }
        };
        !(self.is_new(id) || is_open) || self.record(id, solved, now)
    }

    /// Notes how a problem went at the first try. Says whether there is such a problem.
    pub fn record(&mut self, id: &str, solved: bool, now: u64) -> bool {
        let found = self.problems().find(|problem| problem.id == id);
        let Some(&Problem { difficulty, theme, .. }) = found else { return false };
        let counts = self.is_new(id) && theme != Theme::OwnGame;
        if counts {
            let expected = 1.0 / (1.0 + (f64::from(difficulty) - self.level).exp() / 3.0);
            self.level = within_range(self.level + STRIDE * (f64::from(solved) - expected));
        }
        self.journal.note_problem(counts.then_some(self.level), now);
        self.schedule(id, solved, now);
        true
    }

    /// Of a book's problems, the index of the one to try next: one that is due, or else the first
    /// that is new, or else the one that was missed longest ago, or else each in turn.
    pub fn next_of(&self, ids: &[String], now: u64) -> Option<usize> {
        let cards = || {
            ids.iter()
                .enumerate()
                .filter_map(|(index, id)| Some((index, id, self.returning.get(id)?)))
        };
        let due = cards().filter(|(_, id, _)| self.due_card(id, now).is_some());
        let missed = cards().filter(|(_, id, _)| !self.has_solved(id));
        (due.min_by_key(|(.., card)| (card.due, card.attempt)).map(|it| it.0))
            .or_else(|| ids.iter().position(|id| self.is_new(id)))
            .or_else(|| missed.min_by_key(|(.., card)| card.attempt).map(|it| it.0))
            .or_else(|| (self.attempts as usize).checked_rem(ids.len()))
    }

    /// As [`record_once`](Self::record_once) for a book's problem, which does not move the level.
    pub fn record_other(&mut self, id: &str, solved: bool, round: Option<u32>, now: u64) {
        if self.is_new(id)
            || round.map_or(self.due_card(id, now).is_some(), |round| self.is_open(id, round, now))
        {
            self.journal.note_problem(None, now);
            self.schedule(id, solved, now);
        }
    }

    /// Whether a problem was missed, and has not been solved often enough since.
    pub fn will_return(&self, id: &str) -> bool {
        self.returning.contains_key(id)
    }

    /// The most problems solved in a run against the clock.
    pub fn best_run(&self) -> u16 {
        self.best_run.unwrap_or(0)
    }

    /// Notes a run's score.
    pub fn record_run(&mut self, solved: u16) {
        self.best_run = self.best_run.max(Some(solved).filter(|&solved| solved > 0));
    }

    /// Sets the level to the difficulty that suits a rank.
    pub(crate) fn start_at(&mut self, rank: Rank) {
        let gap = |&difficulty: &u8| {
            (Rank::kyu(Problem::kyu_at(difficulty)).stones() - rank.stones()).abs() as u8
        };
        self.level = Problem::DIFFICULTIES.min_by_key(gap).map_or(self.level, f64::from);
    }

    fn is_new(&self, id: &str) -> bool {
        !self.has_solved(id) && !self.will_return(id)
    }

    fn is_open(&self, id: &str, round: u32, now: u64) -> bool {
        round == self.attempts || self.due_card(id, now).is_some_and(|card| card.attempt <= round)
    }

    fn schedule(&mut self, id: &str, solved: bool, now: u64) {
        self.attempts = self.attempts.wrapping_add(1);
        let card = self.returning.remove(id);
        let streak = if solved { card.map(|card| card.streak.saturating_add(1)) } else { Some(0) };
        if let Some((streak, gap)) = streak.and_then(|n| Some((n, GAPS.get(usize::from(n))?))) {
            let tries = card.map_or(0, |card| card.tries).saturating_add(1);
            let card = Card { streak, tries, due: now + gap, attempt: self.attempts };
            self.returning.insert(id.to_owned(), card);
        }
        if solved {
            self.solved.insert(id.to_owned());
        } else {
            self.solved.remove(id);
        }
    }

    /// Queues a position from the learner's own game, to be set before any new problem. Queuing it
    /// again only brings its answers up to date. Past 200, the oldest is dropped.
    pub fn queue(&mut self, problem: Problem, now: u64) {
        if let Some(known) = self.own.iter_mut().find(|known| known.id == problem.id) {
            *known = problem;
        } else if self.problems().all(|known| known.id != problem.id) {
            self.returning.insert(problem.id.clone(), Card { due: now, ..Card::default() });
            self.own.push(problem);
            self.drop_oldest();
        }
    }

    /// Adds what another record of the same learner holds. Where they differ, the busier one wins.
    pub(crate) fn merge(&mut self, mut other: Self) {
        if other.attempts > self.attempts {
            std::mem::swap(self, &mut other);
        }
        self.level = within_range(self.level);
        for (id, card) in other.returning {
            if !self.solved.contains(&id) {
                self.returning.entry(id).or_insert(card);
            }
        }
        self.solved.extend(other.solved);
        self.journal.merge(other.journal);
        self.best_run = self.best_run.max(other.best_run);
        let mut known: BTreeSet<_> = self.own.iter().map(|problem| problem.id.clone()).collect();
        self.own.extend(other.own.into_iter().filter(|problem| known.insert(problem.id.clone())));
        self.drop_oldest();
    }

    /// Whether every position from the learner's own games can be played.
    pub(crate) fn is_sound(&self) -> bool {
        self.own.iter().all(|problem| problem.board().is_ok())
    }

    fn drop_oldest(&mut self) {
        for old in self.own.drain(..self.own.len().saturating_sub(MAX_OWN)) {
            self.returning.remove(&old.id);
            self.solved.remove(&old.id);
        }
    }

    fn due_card(&self, id: &str, now: u64) -> Option<&Card> {
        self.returning.get(id).filter(|card| {
            card.due <= now
                || card.streak == 0 && self.attempts.wrapping_sub(card.attempt) >= BETWEEN
        })
    }
}

fn within_range(level: f64) -> f64 {
    let (easiest, hardest) = Problem::DIFFICULTIES.into_inner();
    level.clamp(easiest.into(), hardest.into())
}
