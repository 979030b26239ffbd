//! Both players' clocks in a live game.

use std::time::Duration;

use dvaoka_rules::{ByColor, Clock, Color, TimeControl};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::wire::Side;

const DAY: u32 = 24 * 60 * 60;

/// A time control, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Timing {
    Absolute { main: u32 },
    Fischer { main: u32, increment: u32 },
    Byoyomi { main: u32, period: u32, periods: u32 },
    Canadian { main: u32, period: u32, stones: u32 },
}

#[derive(Clone, Debug)]
pub struct Clocks {
    timing: Timing,
    left: ByColor<Clock>,
    /// Whose clock is running, and the service time up to which it has been charged.
    running: Option<(Color, i64)>,
}

/// The clocks at the moment that the game was sent.
#[derive(Serialize, TS, ToSchema)]
pub struct ClocksView {
    control: Timing,
    /// They start once each player has moved, and stand still during the count.
    running: Option<Side>,
    black: Face,
    white: Face,
}

#[derive(Serialize, TS, ToSchema)]
struct Face {
    /// Milliseconds of main time or, in overtime, of the current period.
    showing: u64,
    overtime: bool,
    /// Byo-yomi periods left, the current one included, or moves due in this Canadian period.
    count: u32,
}

impl Timing {
    /// Whether there is some time to play in, and no number is absurd.
    pub fn is_playable(self) -> bool {
        let span = |seconds| (1..=DAY).contains(&seconds);
        match self {
            Self::Absolute { main } => span(main),
            Self::Fischer { main, increment } => span(main) && increment <= DAY,
            Self::Byoyomi { main, period, periods: count }
            | Self::Canadian { main, period, stones: count } => {
                main <= DAY && (1..=7 * DAY).contains(&period) && (1..=100).contains(&count)
            }
        }
    }

    /// The length of a period of byo-yomi, or 0.
    pub fn period_millis(self) -> i64 {
        if let Self::Byoyomi { period, .. } = self { i64::from(period) * 1000 } else { 0 }
    }

    /// The main time, and the overtime as SGF's `OT` customarily puts it.
    pub fn sgf(self) -> (u32, Option<String>) {
        match self {
            Self::Absolute { main } => (main, None),
            Self::Fischer { main, increment } => (main, Some(format!("{increment} fischer"))),
            Self::Byoyomi { main, period, periods } => {
                (main, Some(format!("{periods}x{period} byo-yomi")))
            }
            Self::Canadian { main, period, stones } => {
                (main, Some(format!("{stones}/{period} Canadian")))
            }
        }
    }

    fn control(self) -> TimeControl {
        let time = |seconds: u32| Duration::from_secs(seconds.into());
        match self {
            Self::Absolute { main } => TimeControl::Absolute { main: time(main) },
            Self::Fischer { main, increment } => {
                TimeControl::Fischer { main: time(main), increment: time(increment) }
            }
            Self::Byoyomi { main, period, periods } => {
                TimeControl::ByoYomi { main: time(main), period: time(period), periods }
            }
            Self::Canadian { main, period, stones } => {
                TimeControl::Canadian { main: time(main), period: time(period), stones }
            }
        }
    }
}

impl Clocks {
    pub fn new(timing: Timing) -> Self {
        Self { timing, left: ByColor::from_fn(|_| Clock::new(timing.control())), running: None }
    }

    /// When the running clock's flag falls.
    pub fn deadline(&self) -> Option<i64> {
        let (color, since) = self.running?;
        Some(since + self.left[color].time_to_flag().as_millis() as i64)
    }

    /// When the running clock was started.
    pub fn started(&self) -> Option<i64> {
        self.running.map(|(_, since)| since)
    }

    /// Stops the running clock, and charges it nothing.
    pub fn stop(&mut self) {
        self.running = None;
    }

    /// Charges the running clock up to `now`, credits it with a move if one was made, and then runs
    /// the clock of `next`.
    pub fn press(&mut self, now: i64, moved: bool, next: Option<Color>) {
        if let Some((color, _)) = self.running
            && let Some(clock) = self.reading(color, now)
        {
            self.left[color] = if moved { clock.moved() } else { clock };
        }
        self.running = next.map(|color| (color, now));
    }

    /// `flagged` is the player who has lost on time, if any.
    pub fn view(&self, now: i64, flagged: Option<Color>) -> ClocksView {
        let face = |color| match self.reading(color, now).filter(|_| flagged != Some(color)) {
            Some(clock) => Face {
                showing: clock.showing().as_millis() as u64,
                overtime: clock.in_overtime(),
                count: clock.count(),
            },
            None => Face { showing: 0, overtime: false, count: 0 },
        };
        ClocksView {
            control: self.timing,
            running: self.running.map(|(color, _)| Side(color)),
            black: face(Color::Black),
            white: face(Color::White),
        }
    }

    fn reading(&self, color: Color, now: i64) -> Option<Clock> {
        let since =
            self.running.filter(|&(running, _)| running == color).map_or(now, |(_, since)| since);
        self.left[color].after(Duration::from_millis((now - since).max(0) as u64))
    }
}
