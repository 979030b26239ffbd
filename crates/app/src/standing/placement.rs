//! The placement: a few problems, each harder after a success and easier after a miss. It keeps no
//! state but its result.

use dvaoka_club::{Challenge, Rating};
use dvaoka_rules::Rank;
use dvaoka_text::Lang;
use dvaoka_tutor::{Course, Problem, Progress};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::stones_at;
use crate::{
    Error, Result,
    learning::problems::{ProblemView, Showing},
    wire::RankName,
};

/// At half a minute each.
pub(super) const PROBLEMS: usize = 10;
/// Before the first, anything from a beginner to a dan player is taken to be possible.
const START: (Rank, f64) = (Rank::kyu(18), 8.0);
/// How surely a stronger player solves what a weaker one misses, beside winning on 19×19.
const WEIGHT: f64 = 0.7;

/// A placement so far, or the rank of somebody who knows it.
#[derive(Default, Deserialize, TS, ToSchema)]
#[serde(default)]
#[ts(export, optional_fields)]
pub struct Placing {
    /// Any number. The same one gives the same problems.
    pub(super) seed: u32,
    /// Whether each problem so far was solved.
    pub(super) solved: Vec<bool>,
    rank: Option<String>,
}

/// The next problem of a placement, or its result.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct Placed {
    problem: Option<ProblemView>,
    /// How many problems there are in all.
    count: usize,
    rank: Option<RankName>,
}

impl Placing {
    /// The rating so far, and the difficulty to set next.
    pub(super) fn estimate(&self) -> (Rating, u8) {
        let nearest = |rating: Rating| {
            let gap = |&level: &u8| (stones_at(level.into()) - rating.stones()).abs();
            Problem::DIFFICULTIES.min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(1)
        };
        let rating =
            self.solved.iter().fold(Rating::new(START.0.stones(), START.1), |rating, &solved| {
                let opponent = Rating::new(stones_at(nearest(rating).into()), 1.0);
                rating.after(&Challenge { opponent, weight: WEIGHT }, solved.into())
            });
        (rating, nearest(rating))
    }

    /// The rank, once there is nothing more to ask.
    pub fn rank(&self) -> Result<Option<Rank>> {
        match (&self.rank, self.solved.len()) {
            (Some(typed), _) => crate::game::rank(typed).map(Some),
            (None, ..PROBLEMS) => Ok(None),
            (None, PROBLEMS) => Ok(Some(self.estimate().0.rank())),
            _ => Err(Error::invalid_field("solved")),
        }
    }

    /// Starts the player at the rank, if there is one. `now` is in seconds since 1970.
    pub fn apply(&self, progress: &mut Progress, course: &Course, now: u64) -> Result<()> {
        self.rank()?.inspect(|&rank| progress.place(rank, course, now));
        Ok(())
    }

    /// What to show next.
    pub fn next(&self, lang: Lang) -> Result<Placed> {
        let rank = self.rank()?;
        let (problem, variant) = Problem::drawn(self.estimate().1, self.seed, self.solved.len());
        let problem = rank.is_none().then(|| Showing::from(variant).view(problem, lang));
        Ok(Placed { problem: problem.transpose()?, count: PROBLEMS, rank: rank.map(RankName) })
    }
}
