//! Today's ten minutes.

use std::collections::BTreeSet;

use dvaoka_text::Lang;
use dvaoka_tutor::{Course, Progress};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::{DAY, RankRange, Standing, ladder::FittingGame};
use crate::{game::Summary, learning::CoursePlace};

/// The problems that make a day's practice, when fewer are due.
const DAILY_PROBLEMS: usize = 5;
/// And the steps of lessons.
const DAILY_STEPS: usize = 3;

/// Where the player's day begins.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Zone {
    /// The minutes by which their clock is ahead of UTC.
    #[serde(default)]
    zone: i16,
}

/// What to do today, and how much of it is done.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct Today {
    /// Whether the player has done anything at all, and so is no stranger.
    returning: bool,
    /// How many problems are due to come back.
    due: usize,
    /// How many more make today's practice.
    problems_left: usize,
    /// Absent once the course is done.
    lesson: Option<CoursePlace>,
    lesson_done: bool,
    /// Absent until the player knows the rules, as far as can be told.
    game: Option<FittingGame>,
    game_done: bool,
    rank: Option<RankRange>,
    /// On how many days they have practised, ever.
    days: usize,
    /// Whether they did on each of the last seven, today last.
    week: Vec<bool>,
}

impl Today {
    /// `games` are those of the [`Standing`], and `now` is in seconds since 1970.
    pub fn new(
        progress: &Progress,
        games: &[(String, Summary)],
        course: &Course,
        (now, Zone { zone }): (u64, Zone),
        lang: Lang,
    ) -> Self {
        let day = |time: u64| time.saturating_add_signed(i64::from(zone) * 60) / DAY;
        let journal = &progress.practice.journal;
        let (mut steps, mut problems) = (0, 0);
        for (_, hour) in journal.hours().filter(|&(time, _)| day(time) == day(now)) {
            (steps, problems) =
                (steps + usize::from(hour.steps), problems + usize::from(hour.problems));
        }
        let played = games.iter().filter_map(|(_, game)| game.finished());
        let played: BTreeSet<_> = played.map(|time| day(time.unsigned_abs() / 1000)).collect();
        let mut days: BTreeSet<_> = journal.hours().map(|(time, _)| day(time)).collect();
        days.extend(&played);

        let standing = Standing::new(progress, games);
        let (due, next) = (progress.practice.due(now), progress.next_step(course));
        let has_begun = next.is_none_or(|(lesson, step)| {
            course
                .lessons()
                .first()
                .is_none_or(|it| it.id != lesson.id || it.steps[0].id != step.id)
        });
        let is_new_to_go =
            next.is_some_and(|(lesson, _)| lesson.chapter == course.lessons()[0].chapter);
        Self {
            returning: has_begun || due > 0 || !days.is_empty() || progress.practice.round() > 0,
            due,
            problems_left: DAILY_PROBLEMS.saturating_sub(problems).max(due),
            lesson: next.map(|place| CoursePlace::new(place, lang)),
            lesson_done: steps >= DAILY_STEPS,
            game: (!is_new_to_go || !games.is_empty()).then(|| standing.fitting_game()),
            game_done: played.contains(&day(now)),
            rank: standing.known().map(RankRange::from),
            days: days.len(),
            week: (0..7).rev().map(|ago| days.contains(&day(now).saturating_sub(ago))).collect(),
        }
    }
}
